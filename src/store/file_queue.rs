//! The handle by which every store reaches the file thread, and the player hears of its faults.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::backup::{self, Codec};
use super::blocking::assert_may_block;
use super::error::StoreError;
use super::fault::{FailedWrite, Fault, Faults, WriteTarget};
use super::file_thread::{self, FileRequest, Outbox, locked};
use super::folder::DataFolder;
use super::pending::{Pending, Waker};

/// Cheap to clone. Jobs are done in the order that they are asked for.
#[derive(Clone)]
pub struct FileQueue {
    requests: Sender<FileRequest>,
    outbox: Arc<Outbox>,
}

/// Stops the file thread when it drops, once every write has had its last try.
pub(super) struct FileThreadGuard {
    queue: FileQueue,
    thread: Option<JoinHandle<()>>,
}

impl FileThreadGuard {
    pub fn finish(&mut self) {
        if let Some(thread) = self.thread.take() {
            assert_may_block();
            self.queue.send(FileRequest::Stop);
            if thread.join().is_err() {
                log::error!("the thread that writes files failed");
            }
        }
    }
}

impl Drop for FileThreadGuard {
    fn drop(&mut self) {
        self.finish();
    }
}

impl FileQueue {
    pub(super) fn spawn(wake: Waker) -> (Self, FileThreadGuard) {
        let (requests, inbox) = mpsc::channel();
        let outbox = Arc::new(Outbox { faults: Mutex::default(), failed: Mutex::default(), wake });
        let queue = Self { requests, outbox: outbox.clone() };
        let thread = thread::spawn(move || file_thread::serve(&inbox, outbox));
        (queue.clone(), FileThreadGuard { queue, thread: Some(thread) })
    }

    pub fn waker(&self) -> Waker {
        self.outbox.wake.clone()
    }

    /// What the player has not been told yet. A read's faults are here before its answer comes.
    pub fn take_faults(&self) -> Vec<Fault> {
        std::mem::take(&mut locked(&self.outbox.faults))
    }

    /// The writes that have failed so far, and are being tried again.
    pub fn failed_writes(&self) -> Vec<FailedWrite> {
        locked(&self.outbox.failed).clone()
    }

    /// Tries every write so far, and each failed one again. Gives those that still fail.
    pub fn flush(&self) -> Pending<Vec<FailedWrite>> {
        let queue = self.clone();
        self.run(move |_| queue.failed_writes())
    }

    pub(super) fn report(&self, faults: Vec<Fault>) {
        self.outbox.report(faults);
    }

    /// The job is tried until it works.
    pub(super) fn write(
        &self,
        target: WriteTarget,
        job: impl FnMut(&mut Vec<Fault>) -> Result<(), StoreError> + Send + 'static,
    ) {
        self.send(FileRequest::Write(target, Box::new(job)));
    }

    /// A write that reads the file afresh first.
    pub(super) fn change<T: Default + 'static>(
        &self,
        target: WriteTarget,
        folder: &DataFolder,
        path: PathBuf,
        codec: Codec<T>,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        let folder = folder.clone();
        self.write(target, move |faults| backup::change(&folder, &path, faults, codec, &change));
    }

    /// For a job that removes or repairs files. It is tried once, and not at all while a write is
    /// failing: what it goes by would be out of date.
    pub(super) fn tidy(
        &self,
        job: impl FnOnce(&mut Vec<Fault>) -> Result<(), Fault> + Send + 'static,
    ) {
        let job = self.reporting(noting_error(job));
        self.send(FileRequest::Tidy(Box::new(|| _ = job())));
    }

    /// Does a short job once, on the file thread, after the writes so far.
    pub(super) fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Vec<Fault>) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((promise, pending), job) = (Pending::promised(self.waker()), self.reporting(job));
        self.send(FileRequest::Run(Box::new(|| promise.fulfil(job()))));
        pending
    }

    /// As `run`. An error is reported, and gives none.
    pub(super) fn try_run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Vec<Fault>) -> Result<T, Fault> + Send + 'static,
    ) -> Pending<Option<T>> {
        self.run(noting_error(job))
    }

    /// As `try_run`, but on a thread of its own, where a long job holds up no write. It may take no
    /// lock and change no file.
    pub(super) fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Vec<Fault>) -> Result<T, Fault> + Send + 'static,
    ) -> Pending<Option<T>> {
        let job = self.reporting(noting_error(job));
        self.run(|_| ()).map(|()| job())
    }

    fn reporting<T, Job: FnOnce(&mut Vec<Fault>) -> T>(
        &self,
        job: Job,
    ) -> impl FnOnce() -> T + use<T, Job> {
        let outbox = self.outbox.clone();
        move || {
            let mut faults = Vec::new();
            let answer = job(&mut faults);
            outbox.report(faults);
            answer
        }
    }

    fn send(&self, request: FileRequest) {
        if self.requests.send(request).is_err() {
            log::error!("the thread that writes files has stopped");
        }
    }
}

fn noting_error<T>(
    job: impl FnOnce(&mut Vec<Fault>) -> Result<T, Fault>,
) -> impl FnOnce(&mut Vec<Fault>) -> Option<T> {
    |faults| {
        let outcome = job(faults);
        faults.note(outcome)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn a_failed_write_keeps_its_place_and_holds_up_only_its_target_and_tidying() {
        let (queue, _thread) = FileQueue::spawn(Arc::new(|| ()));
        let (done, is_full) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicBool::new(true)));
        let job = |name: &'static str| {
            let (done, is_full) = (done.clone(), is_full.clone());
            move |_: &mut Vec<Fault>| {
                if name == "first score" && is_full.load(Ordering::SeqCst) {
                    return Err(StoreError::InUse { path: name.into() });
                }
                locked(&done).push(name);
                Ok(())
            }
        };
        queue.write(WriteTarget::Scores, job("first score"));
        queue.write(WriteTarget::Scores, job("second score"));
        queue.write(WriteTarget::Stars, job("star"));
        let prune = job("pruning");
        queue.tidy(move |faults| Ok(prune(faults)?));
        let cause = StoreError::InUse { path: "first score".into() };
        let failure = FailedWrite { subject: WriteTarget::Scores, cause };
        assert_eq!(queue.flush().wait(), std::slice::from_ref(&failure));
        assert_eq!(*locked(&done), ["star"]);
        assert_eq!(queue.take_faults()[0], Fault::NotWritten(failure));

        is_full.store(false, Ordering::SeqCst);
        assert_eq!(queue.flush().wait(), []);
        assert_eq!(*locked(&done), ["star", "first score", "second score"]);
    }

    #[test]
    fn a_long_read_sees_earlier_writes_and_holds_up_no_later_one() {
        let (queue, _thread) = FileQueue::spawn(Arc::new(|| ()));
        let (written, writes) = mpsc::channel();
        let write = |name: &'static str| {
            let written = written.clone();
            queue.write(WriteTarget::Scores, move |_| {
                written.send(name).unwrap();
                Ok(())
            });
        };
        write("earlier");
        let read = queue.read(move |_| Ok((writes.try_recv().ok(), writes.recv().ok())));
        write("later");
        assert_eq!(read.wait(), Some((Some("earlier"), Some("later"))));
    }

    #[test]
    fn a_read_that_fails_gives_none_and_its_fault() {
        let (queue, _thread) = FileQueue::spawn(Arc::new(|| ()));
        let fault = || Fault::File(StoreError::InUse { path: "game".into() });
        assert_eq!(queue.read::<()>(move |_| Err(fault())).wait(), None);
        assert_eq!(queue.take_faults(), [fault()]);
    }
}
