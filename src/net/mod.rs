//! A direct, encrypted connection between two players, which carries each message once and in
//! order, across cuts.
//!
//! Only `socket` touches the network or a clock. The rest takes bytes and the time as arguments.

mod address;
mod code;
mod door;
mod endpoint;
mod error;
#[cfg(test)]
pub mod first_release;
mod frame;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod handshake;
mod link;
mod message;
#[cfg(test)]
pub mod pretend;
mod socket;
#[cfg(test)]
mod tests;

pub use address::{Address, Listen};
pub use code::Code;
pub use endpoint::{News, RESUME_WITHIN};
pub use error::NetError;
#[cfg(test)]
pub use message::WireInput;
pub use message::{Breach, Message, Terms};
pub use socket::{Connection, Listener};
