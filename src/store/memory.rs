//! Gives back memory that loading no longer needs. Only Linux with glibc is known to keep it.

pub use system::{release_free_heap, release_linker_tables};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod system {
    use std::ffi::{c_int, c_void};

    /// glibc keeps what each thread has freed, in case that thread should want it again.
    pub fn release_free_heap() {
        // SAFETY: it touches only memory that is free.
        unsafe { libc::malloc_trim(0) };
    }

    /// The dynamic linker has read the symbols and relocations of some eighty libraries. They leave
    /// this process, though not the system's file cache, and come back if they are read again.
    pub fn release_linker_tables() {
        // SAFETY: the callback uses only the first of its arguments.
        unsafe { libc::dl_iterate_phdr(Some(release_tables_of), std::ptr::null_mut()) };
    }

    unsafe extern "C" fn release_tables_of(
        object: *mut libc::dl_phdr_info,
        _: usize,
        _: *mut c_void,
    ) -> c_int {
        // SAFETY: the linker describes a loaded object, and keeps it loaded until this returns.
        let (base, headers) = unsafe {
            let object = &*object;
            (
                object.dlpi_addr,
                std::slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into()),
            )
        };
        let first = headers.iter().find(|header| header.p_type == libc::PT_LOAD);
        if let Some(tables) = first.filter(|header| header.p_flags == libc::PF_R) {
            // SAFETY: a first segment that is neither code nor writable is the file's own bytes,
            // which the kernel maps again when they are read.
            unsafe {
                let start = base.wrapping_add(tables.p_vaddr) as *mut c_void;
                let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
                libc::madvise(start, tables.p_filesz as usize / page * page, libc::MADV_DONTNEED);
            }
        }
        0
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub fn release_free_heap() {}

    pub fn release_linker_tables() {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_use_reads_the_same_afterwards() {
        let text: &'static str = std::hint::black_box(include_str!("../../locales/en/errors.ftl"));
        let copy = text.to_owned();
        release_linker_tables();
        release_free_heap();
        assert_eq!(text, copy);
    }
}
