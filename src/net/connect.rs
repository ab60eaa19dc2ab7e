//! The two ways for games to meet: at an address, or by an invitation over the internet.

use std::fmt;

use super::address::{Address, Listen};
use super::code::Code;
use super::error::NetError;
use super::invitation::Invitation;
use super::peer::Peer;
use super::relay::Relay;
use super::{internet, tcp};

/// Whether this build can use invitations.
pub const HAS_INTERNET: bool = cfg!(feature = "internet");

/// All that a guest needs to get into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Direct(Address, Code),
    Internet(Invitation),
}

impl Destination {
    pub fn address(&self) -> Option<&Address> {
        if let Self::Direct(address, _) = self { Some(address) } else { None }
    }

    /// `wake` is called when there is an event.
    pub fn join(self, wake: impl Fn() + Send + 'static) -> Result<Peer, NetError> {
        match self {
            Self::Direct(address, code) => tcp::join(address, code, Box::new(wake)),
            Self::Internet(invitation) => internet::join(invitation, Box::new(wake)),
        }
    }
}

/// As a guest pastes it.
impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Direct(address, code) => write!(out, "{address} {code}"),
            Self::Internet(invitation) => invitation.fmt(out),
        }
    }
}

/// Ready for a room's guests to call.
pub enum Listener {
    Direct(tcp::Listener, Code),
    Internet(Box<internet::Listener>),
}

impl Listener {
    pub fn direct(listen: Listen, code: Code) -> Result<Self, NetError> {
        Ok(Self::Direct(tcp::Listener::bind(listen)?, code))
    }

    /// Blocks until the relay has answered. With no relay, it takes the nearest public one.
    pub fn internet(
        relay: Option<Relay>,
        listen: Option<Listen>,
        code: Code,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, NetError> {
        Ok(Self::Internet(Box::new(internet::Listener::open(relay, listen, code, should_stop)?)))
    }

    /// The likeliest first. There is always one.
    pub fn destinations(&self) -> Vec<Destination> {
        match self {
            Self::Direct(listener, code) => {
                let with_code = |address| Destination::Direct(address, code.clone());
                listener.addresses().into_iter().map(with_code).collect()
            }
            Self::Internet(listener) => vec![Destination::Internet(listener.invitation.clone())],
        }
    }

    /// `wake` is called when there is an event.
    pub fn host(self, wake: impl Fn() + Send + 'static) -> Result<Peer, NetError> {
        match self {
            Self::Direct(listener, code) => listener.host(code, Box::new(wake)),
            Self::Internet(listener) => Ok(listener.host(Box::new(wake))),
        }
    }
}
