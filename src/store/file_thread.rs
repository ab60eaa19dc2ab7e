//! The thread that uses the disk, so that no key waits for it. A write that fails is kept, and
//! tried again until it works.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::error::StoreError;
use super::fault::{FailedWrite, Fault, WriteTarget};
use super::pending::Waker;

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// A panic on another thread is no reason to lose what it shared.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It may run more than once. It adds to the list any repair that the player should hear of.
pub type WriteJob = Box<dyn FnMut(&mut Vec<Fault>) -> Result<(), StoreError> + Send>;

pub enum FileRequest {
    Write(WriteTarget, WriteJob),
    /// Skipped while a write is failing.
    Tidy(Box<dyn FnOnce() + Send>),
    /// Done after each failed write has been tried again.
    Run(Box<dyn FnOnce() + Send>),
    Stop,
}

/// What other threads leave for the window's.
pub struct Outbox {
    pub faults: Mutex<Vec<Fault>>,
    pub failed: Mutex<Vec<FailedWrite>>,
    pub wake: Waker,
}

impl Outbox {
    pub fn report(&self, mut faults: Vec<Fault>) {
        if !faults.is_empty() {
            locked(&self.faults).append(&mut faults);
            (self.wake)();
        }
    }
}

/// One target's writes that are still to do.
struct WriteQueue {
    target: WriteTarget,
    jobs: VecDeque<WriteJob>,
    /// Why the first of them last failed.
    cause: Option<StoreError>,
}

impl WriteQueue {
    fn run(&mut self, faults: &mut Vec<Fault>) {
        self.cause = None;
        while let Some(job) = self.jobs.front_mut() {
            if let Err(error) = job(faults) {
                return self.cause = Some(error);
            }
            self.jobs.pop_front();
        }
    }

    fn failure(&self) -> Option<FailedWrite> {
        Some(FailedWrite { subject: self.target, cause: self.cause.clone()? })
    }
}

struct FileThread {
    failing: Vec<WriteQueue>,
    outbox: Arc<Outbox>,
}

/// Returns when it is asked to stop, having given every write its last try.
pub fn serve(requests: &Receiver<FileRequest>, outbox: Arc<Outbox>) {
    let (mut thread, mut retry_at) = (FileThread { failing: Vec::new(), outbox }, None::<Instant>);
    loop {
        let request = match retry_at {
            Some(due) => requests.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(FileRequest::Write(target, job)) => thread.write(target, job),
            Ok(FileRequest::Tidy(job)) if thread.failing.is_empty() => job(),
            Ok(FileRequest::Tidy(_)) => {}
            Ok(FileRequest::Run(job)) => {
                thread.retry();
                job();
            }
            Err(RecvTimeoutError::Timeout) => {
                retry_at = None;
                thread.retry();
            }
            Ok(FileRequest::Stop) | Err(RecvTimeoutError::Disconnected) => return thread.retry(),
        }
        retry_at =
            (!thread.failing.is_empty()).then(|| retry_at.unwrap_or(Instant::now() + RETRY_EVERY));
    }
}

impl FileThread {
    fn write(&mut self, target: WriteTarget, job: WriteJob) {
        let waiting = self.failing.iter().position(|queue| queue.target == target);
        let mut queue = waiting.map_or_else(
            || WriteQueue { target, jobs: VecDeque::new(), cause: None },
            |place| self.failing.remove(place),
        );
        // Each write of these stores the latest state, so it takes the place of one that waits,
        // whose failure the player has heard of.
        let replaces =
            waiting.is_some() && matches!(target, WriteTarget::Game(_) | WriteTarget::Settings);
        if replaces {
            queue.jobs.clear();
        }
        queue.jobs.push_back(job);
        let mut faults = Vec::new();
        queue.run(&mut faults);
        faults.extend(queue.failure().filter(|_| !replaces).map(Fault::NotWritten));
        self.failing.push(queue);
        self.report(faults);
    }

    fn retry(&mut self) {
        let mut faults = Vec::new();
        self.failing.iter_mut().for_each(|queue| queue.run(&mut faults));
        self.report(faults);
    }

    fn report(&mut self, faults: Vec<Fault>) {
        self.failing.retain(|queue| !queue.jobs.is_empty());
        let failed: Vec<_> = self.failing.iter().filter_map(WriteQueue::failure).collect();
        if std::mem::replace(&mut *locked(&self.outbox.failed), failed.clone()) != failed {
            (self.outbox.wake)();
        }
        self.outbox.report(faults);
    }
}
