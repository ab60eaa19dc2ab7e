//! What stands for `internet/` in a build without that feature. It only refuses.

use std::convert::Infallible;

use super::address::Listen;
use super::code::Code;
use super::error::{InternetError, NetError};
use super::invitation::Invitation;
use super::peer::{Peer, Wake};
use super::relay::Relay;

pub struct Listener {
    pub invitation: Invitation,
    never: Infallible,
}

impl Listener {
    pub fn open(
        _relay: Option<Relay>,
        _listen: Option<Listen>,
        _code: Code,
        _should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, NetError> {
        Err(InternetError::NotBuilt.into())
    }

    pub fn host(self, _wake: Wake) -> Peer {
        match self.never {}
    }
}

pub fn join(_invitation: Invitation, _wake: Wake) -> Result<Peer, NetError> {
    Err(InternetError::NotBuilt.into())
}
