//! Ends another bot, and whatever it has started, however this program ends.

use std::io;
use std::process::{Child, Command};

/// A shell that candidates the bot's process group, and ends the group when its pipe from us closes.
#[cfg(unix)]
pub struct ProcessGuard(Child);

#[cfg(unix)]
impl ProcessGuard {
    pub fn spawn(bot: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -KILL 0"]).process_group(0);
        let guard =
            Self(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        Ok((bot.process_group(guard.0.id() as i32).spawn()?, guard))
    }
}

#[cfg(unix)]
impl Drop for ProcessGuard {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.wait();
    }
}

/// A job, whose processes the system ends when its last handle closes.
#[cfg(windows)]
pub struct ProcessGuard {
    _job: win32job::Job,
}

#[cfg(windows)]
impl ProcessGuard {
    pub fn spawn(bot: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        use win32job::{ExtendedLimitInfo, Job};
        use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = bot.creation_flags(CREATE_NO_WINDOW).spawn()?;
        if let Err(cause) = job.assign_process(child.as_raw_handle() as isize) {
            log::debug!("the bot may outlive the game: {cause}");
        }
        Ok((child, Self { _job: job }))
    }
}
