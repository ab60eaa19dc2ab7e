//! In a debug build, catches the window's thread waiting for the disk.

use std::cell::Cell;

thread_local! {
    static IS_FORBIDDEN: Cell<bool> = const { Cell::new(false) };
}

/// While this lives, its thread may not use the disk or wait for a thread that does.
pub struct NoBlocking(());

impl NoBlocking {
    pub fn begin() -> Self {
        IS_FORBIDDEN.set(true);
        Self(())
    }
}

impl Drop for NoBlocking {
    fn drop(&mut self) {
        IS_FORBIDDEN.set(false);
    }
}

#[track_caller]
pub fn assert_may_block() {
    debug_assert!(!IS_FORBIDDEN.get(), "the window's thread must not wait for the disk");
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;

    #[test]
    fn only_the_guarded_thread_is_caught_and_only_meanwhile() {
        let guard = NoBlocking::begin();
        assert!(std::panic::catch_unwind(assert_may_block).is_err());
        std::thread::spawn(assert_may_block).join().unwrap();
        drop(guard);
        assert_may_block();
    }
}
