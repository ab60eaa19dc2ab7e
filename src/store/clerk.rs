//! The thread that does the writing, so that no key waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// Rouses the sleeping event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A panic on another thread is no reason to lose what it shared.
pub fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Its error is a message for the player.
type Job = Box<dyn FnOnce() -> Result<(), String> + Send>;

/// Runs jobs in the order they came.
pub struct Clerk {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    complaints: Receiver<String>,
}

impl Clerk {
    pub fn hire(wake: Waker) -> Self {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (complain, complaints) = mpsc::channel();
        let thread = thread::spawn(move || {
            for complaint in inbox.iter().filter_map(|job| job().err()) {
                if complain.send(complaint).is_ok() {
                    wake();
                }
            }
        });
        Self { worker: Some((jobs, thread)), complaints }
    }

    pub fn assign(&self, job: impl FnOnce() -> Result<(), String> + Send + 'static) {
        if self.worker.as_ref().is_none_or(|(jobs, _)| jobs.send(Box::new(job)).is_err()) {
            log::error!("the thread that writes files has stopped");
        }
    }

    pub fn take_complaints(&self) -> Vec<String> {
        self.complaints.try_iter().collect()
    }

    /// Waits for the jobs so far, before reading what they write.
    pub fn catch_up(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.assign(move || {
            drop(done);
            Ok(())
        });
        // It ends, with an error, when the job drops its sender.
        let _ = wait.recv();
    }

    /// Waits for every job to be done.
    pub fn finish(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            if thread.join().is_err() {
                log::error!("the thread that writes files failed");
            }
        }
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.finish();
    }
}
