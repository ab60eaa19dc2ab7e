//! What carries a match's messages to the other machine.

use std::time::Duration;

use crate::net::{Health, Message, NetEvent, Peer};

/// For the other side to hear that we have left.
pub const CLOSE_TIMEOUT: Duration = Duration::from_millis(400);

/// In order, and each once. Nothing but `finish` waits.
pub trait Transport: Send {
    fn send(&mut self, messages: Vec<Message>);

    fn receive(&mut self) -> Option<NetEvent>;

    fn health(&self) -> Health {
        Health::default()
    }

    /// Waits for so long at most until the other side has heard everything.
    fn finish(&mut self, _patience: Duration) {}
}

impl Transport for Peer {
    fn send(&mut self, messages: Vec<Message>) {
        Peer::send(self, messages);
    }

    fn receive(&mut self) -> Option<NetEvent> {
        self.next_event()
    }

    fn health(&self) -> Health {
        Peer::health(self)
    }

    fn finish(&mut self, timeout: Duration) {
        Peer::finish(self, timeout);
    }
}

#[cfg(any(test, fuzzing))]
pub use pipe::Pipe;

#[cfg(any(test, fuzzing))]
mod pipe {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use super::*;

    /// The far end of a transport, for a test to play the network.
    pub struct Pipe {
        pub incoming: Sender<NetEvent>,
        pub outgoing: Receiver<Message>,
    }

    impl Pipe {
        pub fn new() -> (Self, impl Transport + 'static) {
            let ((incoming, receiver), (sender, outgoing)) = (channel(), channel());
            (Self { incoming, outgoing }, (sender, receiver))
        }

        pub fn say(&self, message: Message) {
            self.incoming.send(NetEvent::Message(message)).unwrap();
        }
    }

    impl Transport for (Sender<Message>, Receiver<NetEvent>) {
        fn send(&mut self, messages: Vec<Message>) {
            messages.into_iter().for_each(|message| self.0.send(message).unwrap());
        }

        fn receive(&mut self) -> Option<NetEvent> {
            self.1.try_recv().ok()
        }
    }
}
