//! What carries a match's messages to the other machines.

use std::time::Duration;

use crate::net::{Health, NetCommand, NetEvent, Peer, PeerId};

/// For the others to hear that we have left.
pub const CLOSE_TIMEOUT: Duration = Duration::from_millis(400);

/// In order, and each once. Nothing but `finish` waits.
pub trait Transport: Send {
    fn execute(&mut self, commands: Vec<NetCommand>);

    fn receive(&mut self) -> Option<NetEvent>;

    fn health(&self, _peer: PeerId) -> Health {
        Health::default()
    }

    /// A host has lost its relay, so nobody new can find it.
    fn is_unreachable(&self) -> bool {
        false
    }

    /// Waits for so long at most until the others have heard everything.
    fn finish(&mut self, _patience: Duration) {}
}

impl Transport for Peer {
    fn execute(&mut self, commands: Vec<NetCommand>) {
        Peer::execute(self, commands);
    }

    fn receive(&mut self) -> Option<NetEvent> {
        self.next_event()
    }

    fn health(&self, peer: PeerId) -> Health {
        Peer::health(self, peer)
    }

    fn is_unreachable(&self) -> bool {
        Peer::is_unreachable(self)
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
    use crate::net::Message;

    /// The far end of a transport, for a test to play the network.
    pub struct Pipe {
        pub incoming: Sender<NetEvent>,
        #[cfg_attr(not(test), expect(dead_code, reason = "fuzzing only keeps it open"))]
        pub outgoing: Receiver<NetCommand>,
    }

    impl Pipe {
        pub fn new() -> (Self, Box<dyn Transport>) {
            let ((incoming, receiver), (sender, outgoing)) = (channel(), channel());
            (Self { incoming, outgoing }, Box::new((sender, receiver)))
        }

        /// As the host, or as the first guest.
        pub fn say(&self, message: Message) {
            self.incoming.send(NetEvent::Message(PeerId::FIRST, message)).unwrap();
        }
    }

    impl Transport for (Sender<NetCommand>, Receiver<NetEvent>) {
        fn execute(&mut self, commands: Vec<NetCommand>) {
            commands.into_iter().for_each(|command| self.0.send(command).unwrap());
        }

        fn receive(&mut self) -> Option<NetEvent> {
            self.1.try_recv().ok()
        }
    }
}
