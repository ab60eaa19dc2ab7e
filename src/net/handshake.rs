//! How a connection begins, and begins again after a cut. SPAKE2 turns the code into a key
//! without giving it away, and the guest shows that it has the key first, so each guess at the
//! code needs a new connection to the host.

use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::code::Code;
use super::error::NetError;
use super::frame::{Cipher, Garbled, PeerRole, encoded, framed};
use super::wire_rules::WireRules;

/// Every protocol, past or future, begins its handshake's frames with this and its number.
const MARK: &[u8] = b"MINOFALL";
const PROTOCOL: u16 = 1;

/// In the order that they are said.
#[derive(Serialize, Deserialize)]
pub enum Handshake {
    /// From the guest, and then from the host: its rules and its half of the key.
    Greeting(WireRules, Vec<u8>),
    /// A sealed `Proof`.
    Proof(Vec<u8>),
    /// How many messages the host has received, sealed.
    Welcome(Vec<u8>),
    WrongCode,
    Busy,
}

/// Drawn by a guest, who alone can then come back with it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u128);

#[derive(Serialize, Deserialize)]
pub struct Proof {
    pub ticket: Ticket,
    /// Messages.
    pub received: u64,
}

impl Handshake {
    pub fn to_frame(&self) -> Vec<u8> {
        framed(&[MARK, &PROTOCOL.to_le_bytes(), &encoded(self)].concat())
    }

    pub fn read(frame: &[u8]) -> Result<Self, NetError> {
        let (&protocol, body) = frame
            .strip_prefix(MARK)
            .and_then(<[u8]>::split_first_chunk)
            .ok_or(NetError::Stranger)?;
        match (u16::from_le_bytes(protocol), postcard::from_bytes(body)) {
            (PROTOCOL, Ok(Self::Greeting(theirs, _))) if theirs != WireRules::ours() => {
                Err(NetError::OtherRules { ours: WireRules::ours(), theirs })
            }
            (PROTOCOL, handshake) => handshake.or(Err(NetError::Stranger)),
            (theirs, _) => Err(NetError::OtherProtocol { ours: PROTOCOL, theirs }),
        }
    }
}

/// One side's secret, until the other's half comes.
pub struct Exchange(Spake2<Ed25519Group>, PeerRole);

impl Exchange {
    pub fn begin(code: &Code, role: PeerRole) -> (Self, Handshake) {
        let start = if role == PeerRole::Guest { Spake2::start_a } else { Spake2::start_b };
        let name = |role: &str| Identity::new(&encoded(&(MARK, PROTOCOL, WireRules::ours(), role)));
        let (secret, half) = start(&Password::new(code.as_bytes()), &name("guest"), &name("host"));
        (Self(secret, role), Handshake::Greeting(WireRules::ours(), half))
    }

    pub fn finish(self, their_half: &[u8]) -> Result<Cipher, Garbled> {
        Cipher::new(&self.0.finish(their_half).or(Err(Garbled))?, self.1)
    }
}
