//! How a connection is opened: a guest calls, and the host answers.

use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, RecvStream, SendStream};
use iroh::{EndpointAddr, EndpointId};
use tokio::time::timeout;

use super::socket::{self, ALPN, home_relay, url_of};
use crate::net::error::InternetError;
use crate::net::relay::Relay;

/// A relay does not say that a host has gone, so only time tells.
pub const OPEN_WITHIN: Duration = Duration::from_secs(10);
/// TCP and QUIC wait twice as long after each lost packet, so after a cut a new call is heard sooner.
pub const REOPEN_WITHIN: Duration = Duration::from_secs(2);

/// A connection, with the one stream that it has.
pub struct Opened {
    pub connection: Connection,
    pub halves: (SendStream, RecvStream),
    /// A guest's, which serves only this connection.
    pub socket: Option<iroh::Endpoint>,
}

pub async fn answer(incoming: Incoming) -> Option<Opened> {
    let opening = async {
        let connection = incoming.await.ok()?;
        Some(Opened { halves: connection.accept_bi().await.ok()?, connection, socket: None })
    };
    timeout(OPEN_WITHIN, opening).await.ok()?
}

/// From a new socket, since the last one's connection to the relay may be what was cut.
pub async fn call(
    key: [u8; 32],
    relay: Relay,
    patience: Duration,
) -> Result<Opened, InternetError> {
    let socket = socket::bind(std::slice::from_ref(&relay), None).await?;
    let opening = async {
        let host = EndpointAddr::new(EndpointId::from_bytes(&key).ok()?);
        let connection = socket.connect(host.with_relay_url(url_of(&relay)), ALPN).await.ok()?;
        Some((connection.open_bi().await.ok()?, connection))
    };
    match timeout(patience, opening).await {
        Ok(Some((halves, connection))) => Ok(Opened { connection, halves, socket: Some(socket) }),
        _ if home_relay(&socket).is_some() => Err(InternetError::RoomClosed),
        _ => Err(InternetError::HostsRelayUnreachable(relay)),
    }
}
