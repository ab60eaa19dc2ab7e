//! A direct, encrypted connection between two players, which carries each message once and in
//! order, across cuts.
//!
//! Only `socket` touches the network or a clock. The rest takes bytes and the time as arguments.

mod acceptor;
mod address;
mod code;
mod endpoint;
mod error;
#[cfg(test)]
pub mod first_release;
mod frame;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod handshake;
mod io;
mod link;
mod message;
#[cfg(test)]
pub mod simulated;
mod socket;
#[cfg(test)]
mod tests;

pub use address::{Address, AddressError, Listen, ListenError};
pub use code::Code;
pub use endpoint::{Health, NetEvent, RESUME_WITHIN};
pub use error::{Misbehaviour, NetError};
pub use message::WireInput;
pub use message::{Message, MessageVersion, ProtocolError, WireConfig, WireRules};
pub use socket::{Listener, Peer};
