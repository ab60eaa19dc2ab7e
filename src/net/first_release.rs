//! The first release's end of a connection, for tests. It spells out protocol 1 byte by byte and
//! shares no code with the real end, so that a change to either is noticed. Never change it.

use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::endpoint::Endpoint;
use super::frame::PeerRole;
use super::io::{ConnectionId, IoAction};
use super::simulated::LOOPBACK;
use crate::engine::Micros;

const CODE: &str = "SESAME";
const CONNECTION: ConnectionId = ConnectionId(1);
const HANDSHAKE: &[u8] = b"MINOFALL\x01\x00";
/// Its kind, the rules and their revision, and the length of the key's half that follows.
const GREETING: &[u8] = b"\x00\x06modern\x01\x21";
const PROOF: u8 = 1;
const WELCOME: u8 = 2;
const MESSAGE: u8 = 0;
const PING: u8 = 1;
const PONG: u8 = 2;

/// Joined, with no delay, to an endpoint of today's code.
pub struct FirstRelease {
    pub other: Endpoint,
    is_host: bool,
    key: Option<ChaCha20Poly1305>,
    sealed: u64,
    opened: u64,
    received: u64,
}

impl FirstRelease {
    pub fn hosting() -> Self {
        let (mut host, secret, half) = Self::call(PeerRole::Guest, Spake2::start_b);
        host.agree(secret);
        host.say(&[HANDSHAKE, GREETING, &half], Micros::ZERO);
        let proof = host.sealed_word(PROOF);
        assert_eq!(postcard::from_bytes::<(u128, u64)>(&proof).unwrap().1, 0);
        let welcome = host.seal(&[0]);
        host.say(&[HANDSHAKE, &[WELCOME, welcome.len() as u8], &welcome], Micros::ZERO);
        host
    }

    pub fn joining() -> Self {
        let (mut guest, secret, half) = Self::call(PeerRole::Host, Spake2::start_a);
        guest.say(&[HANDSHAKE, GREETING, &half], Micros::ZERO);
        guest.agree(secret);
        let (ticket, received) = (7, 0);
        let proof = guest.seal(&[ticket, received]);
        guest.say(&[HANDSHAKE, &[PROOF, proof.len() as u8], &proof], Micros::ZERO);
        assert_eq!(guest.sealed_word(WELCOME), [0]);
        guest
    }

    fn call(
        other_role: PeerRole,
        start: impl Fn(&Password, &Identity, &Identity) -> (Spake2<Ed25519Group>, Vec<u8>),
    ) -> (Self, Spake2<Ed25519Group>, Vec<u8>) {
        let mut other = Endpoint::new(other_role, CODE.parse().unwrap());
        other.actions(Micros::ZERO);
        other.opened(CONNECTION, LOOPBACK, Micros::ZERO);
        let (secret, half) = start(
            &Password::new(CODE),
            &Identity::new(b"\x08MINOFALL\x01\x06modern\x01\x05guest"),
            &Identity::new(b"\x08MINOFALL\x01\x06modern\x01\x04host"),
        );
        let is_host = other_role == PeerRole::Guest;
        (Self { other, is_host, key: None, sealed: 0, opened: 0, received: 0 }, secret, half)
    }

    fn agree(&mut self, secret: Spake2<Ed25519Group>) {
        let greeting = self.frames(Micros::ZERO).remove(0);
        let half = greeting.strip_prefix(&[HANDSHAKE, GREETING].concat()[..]).unwrap();
        self.key = ChaCha20Poly1305::new_from_slice(&secret.finish(half).unwrap()).ok();
    }

    /// What a frame of the handshake holds. A first ping may follow it.
    fn sealed_word(&mut self, kind: u8) -> Vec<u8> {
        let frames = self.frames(Micros::ZERO);
        let frame = frames[0].strip_prefix(&[HANDSHAKE, &[kind]].concat()[..]).unwrap();
        let content = self.open(&frame[1..]);
        frames[1..].iter().for_each(|ping| assert_eq!(self.open(ping)[0], PING));
        content
    }

    fn frames(&mut self, now: Micros) -> Vec<Vec<u8>> {
        let mut frames = Vec::new();
        for action in self.other.actions(now) {
            let IoAction::Send(CONNECTION, bytes) = action else { panic!("{action:?}") };
            let mut rest = &bytes[..];
            while let Some((&length, more)) = rest.split_first_chunk() {
                let (frame, after) = more.split_at(u16::from_le_bytes(length).into());
                frames.push(frame.to_vec());
                rest = after;
            }
        }
        frames
    }

    fn say(&mut self, parts: &[&[u8]], now: Micros) {
        let body = parts.concat();
        self.other.received(
            CONNECTION,
            &[&(body.len() as u16).to_le_bytes(), &body[..]].concat(),
            now,
        );
    }

    fn nonce(from_host: bool, count: u64) -> [u8; 12] {
        [&[from_host.into(); 4][..], &count.to_le_bytes()].concat().try_into().unwrap()
    }

    fn seal(&mut self, plain: &[u8]) -> Vec<u8> {
        let nonce = Self::nonce(self.is_host, self.sealed);
        self.sealed += 1;
        self.key.as_ref().unwrap().encrypt(&nonce.into(), plain).unwrap()
    }

    fn open(&mut self, sealed: &[u8]) -> Vec<u8> {
        let nonce = Self::nonce(!self.is_host, self.opened);
        self.opened += 1;
        self.key.as_ref().unwrap().decrypt(&nonce.into(), sealed).unwrap()
    }

    pub fn send(&mut self, message: &[u8], now: Micros) {
        let packet = self.seal(&[&[MESSAGE], message].concat());
        self.say(&[&packet], now);
    }

    /// The messages that the other end has sent since the last call. Its pings are answered.
    pub fn receive(&mut self, now: Micros) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        for frame in self.frames(now) {
            match self.open(&frame).split_first().unwrap() {
                (&MESSAGE, message) => {
                    self.received += 1;
                    messages.push(message.to_vec());
                }
                (&PING, ping) => {
                    let (sent_at, _): (u64, u64) = postcard::from_bytes(ping).unwrap();
                    let pong = postcard::to_stdvec(&(PONG, sent_at, self.received)).unwrap();
                    let packet = self.seal(&pong);
                    self.say(&[&packet], now);
                }
                packet => panic!("{packet:?}"),
            }
        }
        messages
    }
}
