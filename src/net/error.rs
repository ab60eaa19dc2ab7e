//! Why there is no connection, and what to try.

use std::io::{self, ErrorKind};

use super::address::Address;
use super::message::RulesId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("Port {0} is in use. Close the other game that is hosting, or host on another port.")]
    PortInUse(u16),
    #[error(
        "Cannot host on port {0}: {1}. Try another port above 1023, or another address of this machine."
    )]
    CannotListen(u16, ErrorKind),
    #[error(
        "No computer called {0} was found. Check the spelling, or use the numbers that the host sees."
    )]
    UnknownHost(String),
    #[error(
        "{0} refused the connection. Check the address and port, and that your friend has chosen Host first."
    )]
    Refused(Address),
    #[error(
        "{0} cannot be reached: {1}. Check the address and the host's firewall. Over the internet, use a VPN or forward the port."
    )]
    Unreachable(Address, ErrorKind),
    #[error("What answers there is not a Minofall host. Check the address and port.")]
    Stranger,
    #[error(
        "The connection timed out: the host did not answer in time. Check the address and port, or try a faster network."
    )]
    TimedOut,
    #[error("The code is wrong. Check it against the one on the host's screen.")]
    WrongCode,
    #[error("The host already has a guest. Ask them to host again when that match is over.")]
    Busy,
    #[error(
        "The other game speaks protocol {theirs}, and this one {ours}. Update the one with the lower number."
    )]
    OtherProtocol { ours: u16, theirs: u16 },
    #[error(
        "The other game plays by revision {their_revision} of the {their_name:.20} rules, and this one by revision {our_revision} of the {our_name} rules. Use the same version of Minofall on both.",
        their_revision = .theirs.revision,
        their_name = .theirs.name.escape_debug().to_string(),
        our_revision = .ours.revision,
        our_name = .ours.name
    )]
    OtherRules { ours: RulesId, theirs: RulesId },
    #[error("The connection was lost, and did not come back.")]
    Lost,
    #[error("This game stood still for so long that the other gave up on it.")]
    Away,
    #[error(transparent)]
    Misbehaved(#[from] Misbehaviour),
}

/// What no honest game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misbehaviour {
    #[error("The other game began without a hello, so the connection was closed.")]
    NoHello,
    #[error(
        "The other game asked for a match that cannot be played, so the connection was closed."
    )]
    UnplayableMatch,
    #[error("The other game stopped confirming messages, so the connection was closed.")]
    NotConfirming,
    #[error("The other game lost count of its messages, so the connection was closed.")]
    LostCount,
    #[error("The other game sent more than 2,000 messages a second, so the connection was closed.")]
    Flooding,
}

impl NetError {
    pub(super) fn listening(port: u16, cause: &io::Error) -> Self {
        if cause.kind() == ErrorKind::AddrInUse {
            Self::PortInUse(port)
        } else {
            Self::CannotListen(port, cause.kind())
        }
    }

    pub(super) fn dialling(address: &Address, cause: &io::Error) -> Self {
        match cause.kind() {
            ErrorKind::ConnectionRefused => Self::Refused(address.clone()),
            kind => Self::Unreachable(address.clone(), kind),
        }
    }
}
