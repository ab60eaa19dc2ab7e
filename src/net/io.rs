//! What the protocol asks of the network.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

/// One stream of bytes to another machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub usize);

/// Who is calling, as far as the network can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Address(IpAddr),
    /// A relay hides the address of its callers.
    #[cfg(feature = "internet")]
    Key([u8; 32]),
}

impl From<IpAddr> for Origin {
    fn from(address: IpAddr) -> Self {
        Self::Address(address)
    }
}

/// Which way a connection's bytes go. It can change while the connection lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PathKind {
    #[default]
    Direct,
    Relayed,
}

/// Something to do on the network.
#[derive(Debug)]
pub enum IoAction {
    /// Answer with `opened` or `dial_failed`.
    Dial,
    Send(ConnectionId, Vec<u8>),
    Close(ConnectionId),
}
