//! Another bot's process, which can neither stall the game nor outlive it.

use std::fmt;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::messages::{Line, read_line};

/// Lines that may wait in either direction.
const BACKLOG: usize = 32;

/// A command, split as a shell would split it but never given to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    path: String,
    arguments: Vec<String>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(command: &str) -> Result<Self, Self::Err> {
        if Path::new(command).is_file() {
            return Ok(Self { path: command.to_owned(), arguments: Vec::new() });
        }
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
        let mut words = shlex::split(&command)
            .ok_or("a quotation mark in the command is not closed")?
            .into_iter();
        Ok(Self { path: words.next().ok_or("the command is empty")?, arguments: words.collect() })
    }
}

/// Its file's name.
impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Path::new(&self.path).file_name().unwrap_or(self.path.as_ref()).display().fmt(out)
    }
}

pub struct Process {
    child: Child,
    _guard: Guard,
    pub input: SyncSender<Vec<u8>>,
    pub output: Receiver<Line>,
}

impl Program {
    pub(super) fn spawn(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.path);
        let errors =
            if log::log_enabled!(log::Level::Debug) { Stdio::inherit() } else { Stdio::null() };
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        let guard = Guard::over(&mut command)?;
        let mut child = command.spawn()?;
        let ((input, unwritten), (read, output)) =
            (mpsc::sync_channel::<Vec<u8>>(BACKLOG), mpsc::sync_channel(BACKLOG));
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            thread::spawn(move || unwritten.iter().try_for_each(|line| stdin.write_all(&line)));
            thread::spawn(move || {
                let mut stdout = BufReader::new(stdout);
                while let Ok(Some(line)) = read_line(&mut stdout)
                    && read.send(line).is_ok()
                {}
            });
        }
        Ok(Process { child, _guard: guard, input, output })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// On Unix, a shell that leads the bot's process group and waits on a pipe from us. However this
/// program ends, the pipe closes, and the shell ends the bot and all that the bot started.
struct Guard(Option<Child>);

impl Guard {
    #[cfg(unix)]
    fn over(bot: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -KILL 0"]).process_group(0);
        let shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        bot.process_group(shell.id() as i32);
        Ok(Self(Some(shell)))
    }

    #[cfg(not(unix))]
    fn over(_: &mut Command) -> io::Result<Self> {
        Ok(Self(None))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}
