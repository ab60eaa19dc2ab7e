//! Windows gives a program that prints a console window of its own, even when it is started from an icon.

/// Closes that window, and says whether it has. A shell's console stays, so that commands still print.
#[cfg(windows)]
pub fn leave_if_ours_alone() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut sharers = [0; 2];
    // SAFETY: the list is as long as it is said to be. Rust drops what is written to a console that has gone.
    unsafe {
        GetConsoleProcessList(sharers.as_mut_ptr(), sharers.len() as u32) == 1 && FreeConsole() != 0
    }
}

#[cfg(not(windows))]
pub fn leave_if_ours_alone() -> bool {
    false
}
