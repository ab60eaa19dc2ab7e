//! An answer that another thread is working on, so that the window's thread never waits for it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::blocking::assert_may_block;

/// Wakes the sleeping event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// One kind of channel and of thread serves every type of answer. A kind for each of some forty
/// types would add most of a megabyte to the program.
type Answer = Box<dyn Any + Send>;

fn opened<T: 'static>(answer: Answer) -> T {
    *answer.downcast().expect("a promise is of its pending's type")
}

fn spawn(work: Box<dyn FnOnce() + Send>) {
    thread::spawn(work);
}

/// The event loop is woken when the answer comes. Dropping it asks a computation to stop; a change
/// to a file is made all the same.
pub struct Pending<T> {
    answer: Receiver<Answer>,
    kind: PhantomData<fn() -> T>,
    /// None if it was ready from the start.
    wake: Option<Waker>,
    /// Work has a weak reference to this, and so sees when nobody waits for it.
    wanted: Arc<()>,
}

/// The working thread's end of a `Pending`.
pub(super) struct Promise<T> {
    answer: Sender<Answer>,
    kind: PhantomData<fn(T)>,
    wake: Waker,
}

impl<T: Send + 'static> Promise<T> {
    pub fn fulfil(self, answer: T) {
        if self.answer.send(Box::new(answer)).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static> Pending<T> {
    pub(super) fn promised(wake: Waker) -> (Promise<T>, Self) {
        let (sender, answer) = mpsc::channel();
        let promise = Promise { answer: sender, kind: PhantomData, wake: wake.clone() };
        (promise, Self { answer, kind: PhantomData, wake: Some(wake), wanted: Arc::default() })
    }

    pub fn ready(value: T) -> Self {
        let (sender, answer) = mpsc::channel::<Answer>();
        sender.send(Box::new(value)).expect("the receiver is here");
        Self { answer, kind: PhantomData, wake: None, wanted: Arc::default() }
    }

    /// Does `work` on a thread of its own. It is given a way to ask whether it should stop.
    pub fn spawn(wake: Waker, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let (promise, pending) = Self::promised(wake);
        let wanted = Arc::downgrade(&pending.wanted);
        spawn(Box::new(move || promise.fulfil(work(&|| wanted.strong_count() == 0))));
        pending
    }

    /// The answer, if it has come. It is given once.
    pub fn take(&self) -> Option<T> {
        self.answer.try_recv().ok().map(opened)
    }

    /// As `take`, for one that may not have been asked for. With the answer, it leaves none.
    pub fn poll(asked: &mut Option<Self>) -> Option<T> {
        asked.as_ref()?.take().inspect(|_| *asked = None)
    }

    /// Blocks, so it is for the command line, for tests and for other threads.
    pub fn wait(self) -> T {
        assert_may_block();
        opened(self.answer.recv().expect("the thread that was to answer has failed"))
    }

    /// Goes on from the answer on a thread of its own, which holds up neither the window nor any
    /// write. After `ready` there is no loop to wake, and `work` is done at once.
    pub fn map<U: Send + 'static>(self, work: impl FnOnce(T) -> U + Send + 'static) -> Pending<U> {
        let Self { answer, wake, wanted, .. } = self;
        let Some(wake) = wake else {
            return Pending::ready(work(opened(
                answer.recv().expect("the answer was taken before"),
            )));
        };
        let (promise, next) = Pending::promised(wake);
        spawn(Box::new(move || {
            if let Ok(answer) = answer.recv() {
                promise.fulfil(work(opened(answer)));
            }
        }));
        Pending { wanted, ..next }
    }

    /// As `map`, for work that asks a store for something more.
    pub fn then<U: Send + 'static>(
        self,
        work: impl FnOnce(T) -> Pending<U> + Send + 'static,
    ) -> Pending<U> {
        match self.wake {
            Some(_) => self.map(|answer| work(answer).wait()),
            None => work(self.take().expect("the answer was taken before")),
        }
    }

    /// Both answers, once both have come.
    pub fn zip<U: Send + 'static>(self, other: Pending<U>) -> Pending<(T, U)> {
        self.then(|first| other.map(|second| (first, second)))
    }
}

impl<T: Send + 'static> Pending<Option<T>> {
    /// As `map`, for a read that may have failed and been reported.
    pub fn and_then<U: Send + 'static>(
        self,
        work: impl FnOnce(T) -> Option<U> + Send + 'static,
    ) -> Pending<Option<U>> {
        self.map(|answer| answer.and_then(work))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waker() -> (Waker, Receiver<()>) {
        let (sender, woken) = mpsc::channel();
        (Arc::new(move || _ = sender.send(())), woken)
    }

    #[test]
    fn the_answer_wakes_the_loop_and_is_given_once() {
        let (wake, woken) = waker();
        let (promise, pending) = Pending::promised(wake);
        assert_eq!(pending.take(), None);
        promise.fulfil(7);
        woken.recv().unwrap();
        assert_eq!([pending.take(), pending.take()], [Some(7), None]);
    }

    #[test]
    fn later_work_is_done_on_another_thread() {
        let (promise, pending) = Pending::promised(waker().0);
        promise.fulfil(7);
        let mapped = pending.map(|number| (number + 1, thread::current().id()));
        let (word, (number, worker)) = Pending::ready("and").zip(mapped).wait();
        assert_eq!((word, number), ("and", 8));
        assert_ne!(worker, thread::current().id());
    }

    #[test]
    fn work_is_stopped_by_dropping_what_follows_from_it() {
        let (stopped, has_stopped) = mpsc::channel();
        let endless = Pending::spawn(waker().0, move |should_stop| {
            while !should_stop() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
        });
        let mapped = endless.map(|()| 1);
        assert!(has_stopped.try_recv().is_err());
        drop(mapped);
        has_stopped.recv().unwrap();
    }
}
