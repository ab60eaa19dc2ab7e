//! Encrypted connections between a host and its guests. Each carries every message once and in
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
mod remote;
mod room_message;
#[cfg(test)]
pub mod simulated;
mod socket;
#[cfg(test)]
mod tests;
mod wire_input;
mod wire_rules;

pub use address::{Address, AddressError, Listen, ListenError};
pub use code::Code;
pub use endpoint::{NetCommand, NetEvent, PeerId, RESUME_WITHIN};
pub use error::{Misbehaviour, NetError};
pub use message::{Message, MessageVersion, ProtocolError, WireConfig};
pub use remote::Health;
pub use room_message::*;
pub use socket::{Listener, Peer};
pub use wire_input::WireInput;
pub use wire_rules::WireRules;
