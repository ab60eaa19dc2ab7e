//! Encrypted connections between a host and its guests. Each carries every message once and in
//! order, across cuts.
//!
//! Only `tcp`, `internet` and `peer` touch the network or a clock. The rest takes bytes and the time as arguments.

mod acceptor;
mod address;
mod code;
mod connect;
mod endpoint;
mod error;
#[cfg(test)]
pub mod first_release;
mod frame;
#[cfg(test)]
mod frozen;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod handshake;
#[cfg_attr(not(feature = "internet"), path = "no_internet.rs")]
mod internet;
mod invitation;
mod io;
mod link;
mod message;
mod peer;
mod relay;
mod remote;
mod room_message;
#[cfg(test)]
pub mod simulated;
mod tcp;
#[cfg(test)]
mod tests;
mod wire_input;
mod wire_rules;

pub use address::{Address, AddressError, Listen, ListenError};
pub use code::Code;
pub use connect::{Destination, HAS_INTERNET, Listener};
pub use endpoint::{NetCommand, NetEvent, PeerId, RESUME_WITHIN};
pub use error::{InternetError, Misbehaviour, NetError};
#[cfg(all(test, feature = "internet"))]
pub use internet::tests::LocalRelay;
pub use invitation::{Invitation, LONGEST_INVITATION};
pub use io::PathKind;
pub use message::{Message, MessageVersion, ProtocolError, WireConfig};
pub use peer::Peer;
pub use relay::{LONGEST_RELAY, Relay, RelayError};
pub use remote::Health;
pub use room_message::*;
pub use wire_input::WireInput;
pub use wire_rules::WireRules;
