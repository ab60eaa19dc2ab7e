//! How a connection is opened: a guest calls, and the host answers.

use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, RecvStream, SendStream};
use iroh::{EndpointAddr, EndpointId, SecretKey};
use tokio::task::JoinSet;
use tokio::time::{interval, timeout};

use super::socket::{self, ALPN, home_relay, url_of};
use crate::net::error::InternetError;
use crate::net::relay::Relay;

/// A relay does not say that a host has gone, so only time tells.
const OPEN_WITHIN: Duration = Duration::from_secs(10);
const RETRY_EVERY: Duration = Duration::from_secs(1);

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
pub async fn call(key: [u8; 32], relay: Relay) -> Result<Opened, InternetError> {
    let socket = socket::bind(std::slice::from_ref(&relay), None, SecretKey::generate()).await?;
    let opening = async {
        let host = EndpointAddr::new(EndpointId::from_bytes(&key).ok()?);
        let connection = socket.connect(host.with_relay_url(url_of(&relay)), ALPN).await.ok()?;
        Some((connection.open_bi().await.ok()?, connection))
    };
    match timeout(OPEN_WITHIN, opening).await {
        Ok(Some((halves, connection))) => Ok(Opened { connection, halves, socket: Some(socket) }),
        _ if home_relay(&socket).is_some() => Err(InternetError::RoomClosed),
        _ => Err(InternetError::HostsRelayUnreachable(relay)),
    }
}

/// A host's new socket, with the same key, once the relay has answered it.
pub async fn reopen(key: SecretKey, relay: Relay) -> Option<iroh::Endpoint> {
    let socket = socket::bind(&[relay], None, key).await.ok()?;
    socket.set_alpns(vec![ALPN.into()]);
    timeout(OPEN_WITHIN, socket.online()).await.ok().map(|()| socket)
}

/// For the end of a cut. TCP and QUIC wait twice as long after each lost packet, so a new attempt
/// is heard sooner than an old one. The old ones go on, in case the network is only slow.
pub async fn keep_trying<T, F>(attempt: impl Fn() -> F) -> T
where
    T: Send + 'static,
    F: Future<Output = Option<T>> + Send + 'static,
{
    let (mut attempts, mut ticks) = (JoinSet::new(), interval(RETRY_EVERY));
    loop {
        tokio::select! {
            _ = ticks.tick() => drop(attempts.spawn(attempt())),
            Some(ended) = attempts.join_next() => if let Ok(Some(success)) = ended {
                return success;
            },
        }
    }
}
