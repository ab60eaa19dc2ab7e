//! Gives back memory that loading no longer needs.

/// glibc keeps what each thread has freed, in case that thread should want it again.
pub fn release_free_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
