//! Why there is no connection, and what to try.

use std::io::{self, ErrorKind};

use super::address::Address;
use super::message::ProtocolError;
use super::relay::Relay;
use super::room_message::Departure;
use super::wire_rules::WireRules;
use crate::i18n::{Message, SystemMessage, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum NetError {
    PortInUse(u16),
    CannotListen(u16, ErrorKind),
    UnknownHost(String),
    Refused(Address),
    Unreachable(Address, ErrorKind),
    Internet(#[from] InternetError),
    Stranger,
    TimedOut,
    WrongCode,
    Busy,
    OtherProtocol {
        ours: u16,
        theirs: u16,
    },
    OtherRules {
        ours: WireRules,
        theirs: WireRules,
    },
    /// The host's, which a later release may know.
    UnknownRules,
    /// The host's rules are not those of the Tetris Bot Protocol program that plays here.
    ProgramNeedsModern,
    Lost,
    HostLeft,
    FirstReleaseInRoom,
    /// By the host of a room.
    Dismissed(Departure),
    Protocol(#[from] ProtocolError),
    Away,
    Misbehaved(#[from] Misbehaviour),
}

impl ToMessage for NetError {
    fn to_message(&self) -> Message {
        match self {
            Self::PortInUse(port) => msg!("net-port-in-use", port = port.to_string()),
            Self::CannotListen(port, kind) => msg!(
                "net-cannot-listen",
                port = port.to_string(),
                cause = SystemMessage::from(&io::Error::from(*kind))
            ),
            Self::UnknownHost(name) => msg!("net-unknown-host", name),
            Self::Refused(address) => msg!("net-refused", address = address.to_string()),
            Self::Unreachable(address, kind) => msg!(
                "net-unreachable",
                address = address.to_string(),
                cause = SystemMessage::from(&io::Error::from(*kind))
            ),
            Self::Internet(cause) => cause.to_message(),
            Self::Stranger => msg!("net-stranger"),
            Self::TimedOut => msg!("net-timed-out"),
            Self::WrongCode => msg!("net-wrong-code"),
            Self::Busy => msg!("net-busy"),
            Self::OtherProtocol { ours, theirs } => {
                msg!("net-other-protocol", theirs = theirs.to_string(), ours = ours.to_string())
            }
            Self::OtherRules { ours, theirs } => msg!(
                "net-other-rules",
                their_name = format!("{:.20}", theirs.name.escape_debug().to_string()),
                their_revision = theirs.revision,
                our_name = ours.name,
                our_revision = ours.revision
            ),
            Self::UnknownRules => msg!("net-unknown-rules"),
            Self::ProgramNeedsModern => msg!("net-program-needs-modern"),
            Self::Lost => msg!("net-lost"),
            Self::FirstReleaseInRoom => msg!("net-first-release-in-room"),
            Self::HostLeft => msg!("net-host-left"),
            Self::Dismissed(Departure::NoRoom) => msg!("net-busy"),
            Self::Dismissed(Departure::Removed) => msg!("net-removed"),
            Self::Dismissed(Departure::Left) => msg!("net-we-left"),
            Self::Dismissed(Departure::Lost) => msg!("net-fell-behind"),
            Self::Dismissed(Departure::Strayed) => msg!("net-strayed"),
            Self::Protocol(cause) => cause.to_message(),
            Self::Away => msg!("net-away"),
            Self::Misbehaved(cause) => cause.to_message(),
        }
    }
}

/// Why an invitation cannot be made or used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[cfg_attr(not(feature = "internet"), allow(dead_code))]
pub enum InternetError {
    #[cfg(not(feature = "internet"))]
    NotBuilt,
    NoPublicRelay,
    /// In iroh's own words.
    SetUp(Message),
    /// None for the public ones.
    OwnRelayUnreachable(Option<Relay>),
    HostsRelayUnreachable(Relay),
    RoomClosed,
}

#[cfg(feature = "internet")]
impl InternetError {
    pub(super) fn set_up(cause: impl std::error::Error) -> Self {
        Self::SetUp(crate::i18n::verbatim(format!("{cause:#}")))
    }
}

impl ToMessage for InternetError {
    fn to_message(&self) -> Message {
        match self {
            #[cfg(not(feature = "internet"))]
            Self::NotBuilt => msg!("internet-not-built"),
            Self::NoPublicRelay => msg!("internet-no-public-relay"),
            Self::SetUp(cause) => msg!("internet-set-up", cause),
            Self::OwnRelayUnreachable(None) => msg!("internet-public-relays-silent"),
            Self::OwnRelayUnreachable(Some(relay)) => {
                msg!("internet-own-relay-silent", relay = relay.name())
            }
            Self::HostsRelayUnreachable(relay) => {
                msg!("internet-hosts-relay-silent", relay = relay.name())
            }
            Self::RoomClosed => msg!("internet-room-closed"),
        }
    }
}

/// What no honest game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Misbehaviour {
    NoHello,
    UnplayableMatch,
    NotConfirming,
    LostCount,
    Flooding,
}

impl ToMessage for Misbehaviour {
    fn to_message(&self) -> Message {
        match self {
            Self::NoHello => msg!("net-no-hello"),
            Self::UnplayableMatch => msg!("net-unplayable-match"),
            Self::NotConfirming => msg!("net-not-confirming"),
            Self::LostCount => msg!("net-lost-count"),
            Self::Flooding => msg!("net-flooding"),
        }
    }
}

impl ToMessage for ProtocolError {
    fn to_message(&self) -> Message {
        match self {
            Self::Diverged => msg!("protocol-diverged"),
            Self::Garbage => msg!("protocol-garbage"),
            Self::Clock => msg!("protocol-clock"),
            Self::Unexpected => msg!("protocol-unexpected"),
        }
    }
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
