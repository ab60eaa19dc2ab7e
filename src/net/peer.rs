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

/// Dropping it closes its sockets.
pub struct Peer {
    outbox: Option<Sender<NetCommand>>,
    wake_driver: Wake,
    events: Receiver<NetEvent>,
    health: Arc<Mutex<BTreeMap<PeerId, Health>>>,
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
        self.health.lock().ok().and_then(|health| health.get(&peer).copied()).unwrap_or_default()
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
    commands: Receiver<NetCommand>,
    events: Sender<NetEvent>,
    wake_game: Wake,
    /// Gone once the `Peer` is dropped.
    health: Weak<Mutex<BTreeMap<PeerId, Health>>>,
    is_finishing: bool,
    began: Instant,
}

impl Driver {
    pub fn new(endpoint: Endpoint, wake_game: Wake, wake_driver: Wake) -> (Self, Peer) {
        let ((outbox, commands), (events, inbox)) = (mpsc::channel(), mpsc::channel());
        let peer =
            Peer { outbox: Some(outbox), wake_driver, events: inbox, health: Arc::default() };
        let (health, began) = (Arc::downgrade(&peer.health), Instant::now());
        (Self { endpoint, commands, events, wake_game, health, is_finishing: false, began }, peer)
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
        let Some(health) = self.health.upgrade() else { return ControlFlow::Break(()) };
        if let Ok(mut health) = health.lock() {
            *health = self.endpoint.health(self.now());
        }
        let events = self.endpoint.take_events();
        if !events.is_empty() && events.into_iter().all(|event| self.events.send(event).is_ok()) {
            (self.wake_game)();
        }
        match self.endpoint.has_ended() || self.is_finishing && !self.endpoint.owes_messages() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}
