//! An endpoint on a thread of its own: the game's handle on it, and the thread's side of that.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use super::endpoint::{Endpoint, NetCommand, NetEvent, PeerId};
use super::remote::Health;
use crate::engine::Micros;

/// An endpoint is asked for its actions so often at least.
pub const TICK: Duration = Duration::from_millis(50);
/// A connection with more bytes than this waiting to go out counts as cut.
pub const MOST_UNSENT: usize = 1 << 22;

/// Ends another thread's sleep.
pub type Wake = Box<dyn Fn() + Send>;

/// What the game may look at, whenever it likes.
#[derive(Default)]
struct Status {
    peers: BTreeMap<PeerId, Health>,
    is_unreachable: bool,
}

/// Dropping it closes its sockets.
pub struct Peer {
    outbox: Option<Sender<NetCommand>>,
    wake_driver: Wake,
    events: Receiver<NetEvent>,
    status: Arc<Mutex<Status>>,
}

impl Peer {
    /// After the end it goes nowhere.
    pub fn execute(&self, commands: Vec<NetCommand>) {
        if let Some(outbox) = self.outbox.as_ref().filter(|_| !commands.is_empty())
            && commands.into_iter().all(|command| outbox.send(command).is_ok())
        {
            (self.wake_driver)();
        }
    }

    pub fn next_event(&self) -> Option<NetEvent> {
        self.events.try_recv().ok()
    }

    pub fn health(&self, peer: PeerId) -> Health {
        self.status.lock().ok().and_then(|it| it.peers.get(&peer).copied()).unwrap_or_default()
    }

    /// A host has lost its relay, so nobody new can find it.
    pub fn is_unreachable(&self) -> bool {
        self.status.lock().is_ok_and(|status| status.is_unreachable)
    }

    /// Waits, for so long at most, until the other side has all that was sent.
    pub fn finish(&mut self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
        self.outbox = None;
        (self.wake_driver)();
        while deadline
            .checked_duration_since(Instant::now())
            .is_some_and(|left| self.events.recv_timeout(left).is_ok())
        {}
    }
}

/// What a network's thread holds. `Peer::finish` waits until it is dropped.
pub struct Driver {
    pub endpoint: Endpoint,
    pub is_unreachable: bool,
    commands: Receiver<NetCommand>,
    events: Sender<NetEvent>,
    wake_game: Wake,
    /// Gone once the `Peer` is dropped.
    status: Weak<Mutex<Status>>,
    is_finishing: bool,
    began: Instant,
}

impl Driver {
    pub fn new(endpoint: Endpoint, wake_game: Wake, wake_driver: Wake) -> (Self, Peer) {
        let ((outbox, commands), (events, inbox)) = (mpsc::channel(), mpsc::channel());
        let peer =
            Peer { outbox: Some(outbox), wake_driver, events: inbox, status: Arc::default() };
        let driver = Self {
            endpoint,
            is_unreachable: false,
            commands,
            events,
            wake_game,
            status: Arc::downgrade(&peer.status),
            is_finishing: false,
            began: Instant::now(),
        };
        (driver, peer)
    }

    pub fn now(&self) -> Micros {
        self.began.elapsed().into()
    }

    pub fn take_commands(&mut self) {
        self.is_finishing = loop {
            match self.commands.try_recv() {
                Ok(command) => self.endpoint.execute(command),
                Err(cause) => break cause == TryRecvError::Disconnected,
            }
        };
    }

    /// Tells the game what has happened, and says whether the thread is to go on.
    pub fn report(&mut self) -> ControlFlow<()> {
        let Some(status) = self.status.upgrade() else { return ControlFlow::Break(()) };
        let (peers, is_unreachable) = (self.endpoint.health(self.now()), self.is_unreachable);
        let mut has_news = status.lock().is_ok_and(|mut status| {
            let last = std::mem::replace(&mut *status, Status { peers, is_unreachable });
            last.is_unreachable != is_unreachable
        });
        for event in self.endpoint.take_events() {
            has_news |= self.events.send(event).is_ok();
        }
        if has_news {
            (self.wake_game)();
        }
        match self.endpoint.has_ended() || self.is_finishing && !self.endpoint.owes_messages() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}
