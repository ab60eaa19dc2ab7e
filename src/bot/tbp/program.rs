//! Another bot's process, which can neither stall the game nor outlive it.

use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::guard::ProcessGuard;
use super::messages::{ReadLine, ToBot, read_line, to_line};
use crate::i18n::{Message, ToMessage, msg};

/// Lines that may wait in either direction.
const BACKLOG: usize = 32;
const TIME_TO_QUIT: Duration = Duration::from_millis(150);

/// A command, split as a shell would split it but never given to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    path: String,
    arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum ProgramError {
    OpenQuote,
    Empty,
}

impl ToMessage for ProgramError {
    fn to_message(&self) -> Message {
        match self {
            Self::OpenQuote => msg!("command-open-quote"),
            Self::Empty => msg!("command-empty"),
        }
    }
}

impl FromStr for Program {
    type Err = ProgramError;

    fn from_str(command: &str) -> Result<Self, Self::Err> {
        if Path::new(command).is_file() {
            return Ok(Self { path: command.to_owned(), arguments: Vec::new() });
        }
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
        let mut words = shlex::split(&command).ok_or(ProgramError::OpenQuote)?.into_iter();
        Ok(Self { path: words.next().ok_or(ProgramError::Empty)?, arguments: words.collect() })
    }
}

/// The names of its files, without their folders or its options.
impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.path]
            .into_iter()
            .chain(self.arguments.iter().take_while(|word| !word.starts_with('-')));
        let names: Vec<_> = words
            .map(|word| Path::new(word).file_name().unwrap_or(word.as_ref()).to_string_lossy())
            .collect();
        write!(out, "{:.40}", names.join(" "))
    }
}

pub struct Process {
    child: Child,
    _guard: ProcessGuard,
    pub input: SyncSender<Vec<u8>>,
    pub output: Receiver<ReadLine>,
    /// The last line of its standard error.
    pub report: Arc<Mutex<String>>,
}

impl Program {
    pub fn is_found(&self) -> bool {
        let (path, folders) = (Path::new(&self.path), std::env::var_os("PATH").unwrap_or_default());
        let is_there = |path: PathBuf| {
            path.is_file() || path.with_extension(std::env::consts::EXE_EXTENSION).is_file()
        };
        is_there(path.to_owned())
            || std::env::split_paths(&folders).any(|folder| is_there(folder.join(path)))
    }

    pub(super) fn spawn(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.path);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, guard) = ProcessGuard::spawn(&mut command)?;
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
        let report = Arc::default();
        if let Some(stderr) = child.stderr.take() {
            let report = Arc::clone(&report);
            thread::spawn(move || keep_last_line(stderr, &report));
        }
        Ok(Process { child, _guard: guard, input, output, report })
    }
}

fn keep_last_line(stream: impl Read, last: &Mutex<String>) {
    let mut stream = BufReader::new(stream);
    while let Ok(Some(ReadLine::Whole(line))) = read_line(&mut stream) {
        let line = format!("{:.160}", String::from_utf8_lossy(&line).trim());
        log::debug!("a bot says: {line}");
        if let (Ok(mut last), false) = (last.lock(), line.is_empty()) {
            *last = line;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let asked = self.input.try_send(to_line(&ToBot::Quit)).map(|()| Instant::now());
        while asked.as_ref().is_ok_and(|asked| asked.elapsed() < TIME_TO_QUIT)
            && matches!(self.child.try_wait(), Ok(None))
        {
            thread::sleep(Duration::from_millis(2));
        }
        // Both fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
