//! The thread that does the writing, so that no key waits for the disk. A write that fails is kept,
//! and tried again until it works.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::disk::StoreError;
use super::games::GameId;

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// Rouses the sleeping event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A panic on another thread is no reason to lose what it shared.
pub fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a write stores. Writes of one subject keep their order, even through failures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Scores,
    Game(GameId),
    Replay(GameId),
    Stars,
    Settings,
    Solved,
    Practice,
    Draft,
    Pads,
}

impl Subject {
    /// Each of its writes stores the latest state, so one that waits will do.
    fn needs_one_write(self) -> bool {
        matches!(self, Self::Game(_) | Self::Settings)
    }

    fn failure(self) -> &'static str {
        match self {
            Self::Scores => "Scores are not kept",
            Self::Game(_) => "The game is not saved",
            Self::Replay(_) => "The replay is not kept",
            Self::Stars => "The star is not kept",
            Self::Settings => "Settings are not kept",
            Self::Solved => "The tick is not kept",
            Self::Practice => "Your practice is not kept",
            Self::Draft => "The draft is not kept",
            Self::Pads => "The pad's set-up is not kept",
        }
    }
}

/// A write that has not worked yet, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedWrite {
    pub subject: Subject,
    pub cause: String,
}

/// It may run more than once. It adds to the list any repair that the player should hear of.
type Job = Box<dyn FnMut(&mut Vec<String>) -> Result<(), StoreError> + Send>;

enum Request {
    Write(Subject, Job),
    Tidy(&'static str, Job),
    /// The sender is dropped when it is done.
    Flush(Sender<()>),
}

pub struct FileWriter {
    worker: Option<(Sender<Request>, JoinHandle<()>)>,
    faults: Receiver<String>,
    failed: Arc<Mutex<Vec<FailedWrite>>>,
}

impl FileWriter {
    pub fn spawn(wake: Waker) -> Self {
        let ((requests, inbox), (outbox, faults)) = (mpsc::channel(), mpsc::channel());
        let failed = Arc::<Mutex<_>>::default();
        let worker = Worker { queues: Vec::new(), failed: failed.clone(), outbox, wake };
        let thread = thread::spawn(move || worker.run(&inbox));
        Self { worker: Some((requests, thread)), faults, failed }
    }

    fn send(&self, request: Request) {
        if self.worker.as_ref().is_none_or(|(requests, _)| requests.send(request).is_err()) {
            log::error!("the thread that writes files has stopped");
        }
    }

    pub fn write(
        &self,
        subject: Subject,
        job: impl FnMut(&mut Vec<String>) -> Result<(), StoreError> + Send + 'static,
    ) {
        self.send(Request::Write(subject, Box::new(job)));
    }

    /// For a job that removes or repairs files. It is tried once, and not at all while a write is
    /// failing: what it goes by would be out of date.
    pub fn tidy(
        &self,
        failure: &'static str,
        job: impl FnMut(&mut Vec<String>) -> Result<(), StoreError> + Send + 'static,
    ) {
        self.send(Request::Tidy(failure, Box::new(job)));
    }

    pub fn take_faults(&self) -> Vec<String> {
        self.faults.try_iter().collect()
    }

    pub fn failed(&self) -> Vec<FailedWrite> {
        held(&self.failed).clone()
    }

    /// Waits until every write so far has been tried, and each failed one again.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Request::Flush(done));
        // It ends, with an error, when the sender is dropped.
        let _ = wait.recv();
    }

    /// Flushes, and stops the thread.
    pub fn finish(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            if thread.join().is_err() {
                log::error!("the thread that writes files failed");
            }
        }
    }
}

impl Drop for FileWriter {
    fn drop(&mut self) {
        self.finish();
    }
}

/// One subject's writes that are still to do.
struct Queue {
    subject: Subject,
    jobs: VecDeque<Job>,
    /// Why the first of them last failed.
    cause: Option<String>,
}

impl Queue {
    fn run(&mut self, faults: &mut Vec<String>) {
        while let Some(job) = self.jobs.front_mut() {
            if let Err(error) = job(faults) {
                self.cause = Some(error.to_string());
                return;
            }
            self.jobs.pop_front();
        }
        self.cause = None;
    }
}

struct Worker {
    queues: Vec<Queue>,
    failed: Arc<Mutex<Vec<FailedWrite>>>,
    outbox: Sender<String>,
    wake: Waker,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Request>) {
        let mut retry_at: Option<Instant> = None;
        loop {
            let request = match retry_at {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(Request::Write(subject, job)) => self.write(subject, job),
                Ok(Request::Tidy(failure, job)) => self.tidy(failure, job),
                Ok(Request::Flush(_done)) => self.retry(),
                Err(RecvTimeoutError::Timeout) => {
                    retry_at = None;
                    self.retry();
                }
                Err(RecvTimeoutError::Disconnected) => return self.retry(),
            }
            retry_at =
                (!self.queues.is_empty()).then(|| retry_at.unwrap_or(Instant::now() + RETRY_EVERY));
        }
    }

    fn write(&mut self, subject: Subject, job: Job) {
        let waiting = self.queues.iter().position(|queue| queue.subject == subject);
        let mut queue = waiting.map_or_else(
            || Queue { subject, jobs: VecDeque::new(), cause: None },
            |place| self.queues.remove(place),
        );
        let is_told = waiting.is_some() && subject.needs_one_write();
        if subject.needs_one_write() {
            queue.jobs.clear();
        }
        queue.jobs.push_back(job);
        let mut faults = Vec::new();
        queue.run(&mut faults);
        let cause = queue.cause.as_ref().filter(|_| !is_told);
        faults.extend(cause.map(|cause| format!("{}: {cause}", subject.failure())));
        self.queues.push(queue);
        self.report(faults);
    }

    fn tidy(&mut self, failure: &str, mut job: Job) {
        let mut faults = Vec::new();
        if self.queues.is_empty()
            && let Err(error) = job(&mut faults)
        {
            faults.push(format!("{failure}: {error}"));
        }
        self.report(faults);
    }

    fn retry(&mut self) {
        let mut faults = Vec::new();
        self.queues.iter_mut().for_each(|queue| queue.run(&mut faults));
        self.report(faults);
    }

    fn report(&mut self, faults: Vec<String>) {
        self.queues.retain(|queue| !queue.jobs.is_empty());
        let failed: Vec<_> = (self.queues.iter())
            .filter_map(|queue| {
                Some(FailedWrite { subject: queue.subject, cause: queue.cause.clone()? })
            })
            .collect();
        let is_news = !faults.is_empty() || *held(&self.failed) != failed;
        *held(&self.failed) = failed;
        if is_news && faults.into_iter().all(|fault| self.outbox.send(fault).is_ok()) {
            (self.wake)();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn a_failed_write_keeps_its_place_and_holds_up_only_its_subject_and_tidying() {
        let writer = FileWriter::spawn(Arc::new(|| ()));
        let (done, is_full) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicBool::new(true)));
        let job = |name: &'static str, needs_room: bool| {
            let (done, is_full) = (done.clone(), is_full.clone());
            move |_: &mut Vec<String>| {
                if needs_room && is_full.load(Ordering::SeqCst) {
                    return Err(StoreError::InUse { path: name.into() });
                }
                held(&done).push(name);
                Ok(())
            }
        };
        writer.write(Subject::Scores, job("first score", true));
        writer.write(Subject::Scores, job("second score", false));
        writer.write(Subject::Stars, job("star", false));
        writer.tidy("Not pruned", job("pruning", false));
        writer.flush();
        assert_eq!(*held(&done), ["star"]);
        assert!(matches!(writer.failed()[..], [FailedWrite { subject: Subject::Scores, .. }]));
        assert!(writer.take_faults()[0].starts_with("Scores are not kept: first score"));

        is_full.store(false, Ordering::SeqCst);
        writer.flush();
        assert_eq!(*held(&done), ["star", "first score", "second score"]);
        assert_eq!(writer.failed(), []);
    }
}
