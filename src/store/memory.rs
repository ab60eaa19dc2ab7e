//! Gives back memory that loading no longer needs.

/// glibc keeps what each thread has freed, in case that thread should want it again.
pub fn release_free_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// What glibc does with a large block that is freed.
#[derive(Clone, Copy)]
pub enum LargeBlocks {
    /// Keeps it for the next. Decoding a scene in strips then has half the page faults.
    Reused,
    /// Gives it back at once. Left to itself, glibc stops doing so once it has seen one freed.
    Released,
}

pub fn treat_large_blocks(how: LargeBlocks) {
    let (least_mapped, most_kept) = match how {
        LargeBlocks::Reused => (1 << 20, 4 << 20),
        LargeBlocks::Released => (128 << 10, 256 << 10),
    };
    set_thresholds(least_mapped, most_kept);
    release_free_heap();
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn set_thresholds(least_mapped: i32, most_kept: i32) {
    // SAFETY: these only set thresholds.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, least_mapped);
        libc::mallopt(libc::M_TRIM_THRESHOLD, most_kept);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn set_thresholds(_least_mapped: i32, _most_kept: i32) {}
