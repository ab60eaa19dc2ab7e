//! Frames on a stream of bytes, and their encryption.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first release's limit. A longer text is sent in parts.
pub const LONGEST_FRAME: usize = 512;

/// A little-endian 16-bit length, and then the body.
pub fn framed(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u16).to_le_bytes(), body].concat()
}

pub fn encoded(content: &impl Serialize) -> Vec<u8> {
    // Writing to memory fails only for types that the protocol does not have.
    postcard::to_stdvec(content).unwrap_or_default()
}

/// What has arrived is not the protocol.
#[derive(Debug, PartialEq, Eq)]
pub struct Garbled;

#[derive(Default)]
pub struct FrameReader(Vec<u8>);

impl FrameReader {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    /// The next body, once it is whole.
    pub fn take(&mut self) -> Result<Option<Vec<u8>>, Garbled> {
        let Some((&length, rest)) = self.0.split_first_chunk() else { return Ok(None) };
        match usize::from(u16::from_le_bytes(length)) {
            length if length > LONGEST_FRAME => Err(Garbled),
            length if length > rest.len() => Ok(None),
            length => Ok(Some(self.0.drain(..2 + length).skip(2).collect())),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PeerRole {
    Host,
    Guest,
}

/// One connection's key. A nonce is its sender and its frame's number, so a frame that is
/// changed, repeated, reflected or left out cannot be opened.
pub struct Cipher {
    key: ChaCha20Poly1305,
    is_host: bool,
    sealed: u64,
    opened: u64,
}

fn nonce(from_host: bool, count: &mut u64) -> Nonce {
    let mut nonce = [from_host.into(); 12];
    nonce[4..].copy_from_slice(&count.to_le_bytes());
    *count += 1;
    nonce.into()
}

impl Cipher {
    pub fn new(key: &[u8], role: PeerRole) -> Result<Self, Garbled> {
        Ok(Self {
            key: ChaCha20Poly1305::new_from_slice(key).or(Err(Garbled))?,
            is_host: role == PeerRole::Host,
            sealed: 0,
            opened: 0,
        })
    }

    pub fn seal(&mut self, content: &impl Serialize) -> Vec<u8> {
        // It fails only past 256 GB.
        self.key
            .encrypt(&nonce(self.is_host, &mut self.sealed), &encoded(content)[..])
            .unwrap_or_default()
    }

    pub fn open<T: DeserializeOwned>(&mut self, sealed: &[u8]) -> Result<T, Garbled> {
        let plain =
            self.key.decrypt(&nonce(!self.is_host, &mut self.opened), sealed).or(Err(Garbled))?;
        postcard::from_bytes(&plain).or(Err(Garbled))
    }
}
