//! A host's first contact with its relay, which gives the invitation.

use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio::time::sleep;

use super::driver::{self, Side};
use super::socket::{self, ALPN, home_relay, public_relays, url_of};
use crate::net::address::Listen;
use crate::net::code::Code;
use crate::net::error::{InternetError, NetError};
use crate::net::invitation::Invitation;
use crate::net::peer::{Peer, Wake};
use crate::net::relay::Relay;

/// Where UDP is blocked, iroh spends three of these seconds on finding that out.
const RELAY_WITHIN: Duration = Duration::from_secs(12);
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// A host that its relay knows.
pub struct Listener {
    pub invitation: Invitation,
    socket: iroh::Endpoint,
    runtime: Runtime,
}

impl Listener {
    pub fn open(
        relay: Option<Relay>,
        listen: Option<Listen>,
        code: Code,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, NetError> {
        let runtime = driver::runtime()?;
        let relays = relay.clone().map_or_else(public_relays, |own| vec![own]);
        let socket =
            runtime.block_on(socket::bind(&relays, listen, iroh::SecretKey::generate()))?;
        socket.set_alpns(vec![ALPN.into()]);
        let nearest = runtime.block_on(keep_nearest(&socket, &relays, should_stop));
        let relay = nearest.ok_or(InternetError::OwnRelayUnreachable(relay))?;
        let invitation = Invitation { key: *socket.id().as_bytes(), code, relay };
        Ok(Self { invitation, socket, runtime })
    }

    pub fn host(self, wake: Wake) -> Peer {
        let Invitation { code, relay, .. } = self.invitation;
        driver::spawn(self.runtime, Side::Host(self.socket), relay, code, wake)
    }
}

/// Waits for the nearest relay to answer. The invitation names only that, so the others are dropped.
async fn keep_nearest(
    socket: &iroh::Endpoint,
    relays: &[Relay],
    should_stop: &dyn Fn() -> bool,
) -> Option<Relay> {
    let began = Instant::now();
    while !should_stop() && began.elapsed() < RELAY_WITHIN {
        if let Some(nearest) = home_relay(socket) {
            for other in relays.iter().map(url_of).filter(|other| *other != url_of(&nearest)) {
                socket.remove_relay(&other).await;
            }
            return Some(nearest);
        }
        sleep(LOOK_EVERY).await;
    }
    None
}
