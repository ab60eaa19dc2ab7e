//! Any bytes, as each layer of a connection would get them.

use std::net::Ipv4Addr;

use super::code::Code;
use super::endpoint::Endpoint;
use super::frame::PeerRole;
use super::io::ConnectionId;
use super::link::ReliableLink;
use super::message::Message;
use crate::engine::Micros;

/// From a stranger, to a host and to a guest.
pub fn hear_as_handshake(bytes: &[u8]) {
    for role in [PeerRole::Host, PeerRole::Guest] {
        let mut endpoint = Endpoint::new(role, Code::random());
        endpoint.opened(
            ConnectionId(0),
            super::io::Origin::Address(Ipv4Addr::LOCALHOST.into()),
            Micros::ZERO,
        );
        for part in bytes.chunks(40) {
            endpoint.received(ConnectionId(0), part, Micros::ZERO);
            endpoint.actions(Micros::ZERO);
        }
    }
}

/// From someone who has the code, once they are decrypted. Gives the messages up to the first fault.
pub fn hear_as_packets(mut bytes: &[u8]) -> Vec<Message> {
    let (mut link, mut messages, now) =
        (ReliableLink::default(), Vec::new(), Micros::from_millis(1000));
    while let Ok((packet, rest)) = postcard::take_from_bytes(bytes)
        && let Ok(message) = link.on_received(packet, now)
    {
        bytes = rest;
        messages.extend(message);
        link.packets(now);
    }
    messages
}
