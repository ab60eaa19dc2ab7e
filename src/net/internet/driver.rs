//! The loop that joins an endpoint to iroh's connections.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use iroh::endpoint::Incoming;
use tokio::runtime::{self, Runtime};
use tokio::sync::{Notify, mpsc};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::calls::{self, Opened, keep_trying};
use super::socket::home_relay;
use super::stream::{Arrival, Stream};
use crate::engine::Micros;
use crate::net::code::Code;
use crate::net::endpoint::Endpoint;
use crate::net::error::{InternetError, NetError};
use crate::net::frame::PeerRole;
use crate::net::invitation::Invitation;
use crate::net::io::{ConnectionId, IoAction, Origin};
use crate::net::peer::{Driver, Peer, TICK, Wake};
use crate::net::relay::Relay;

const CLOSE_WITHIN: Duration = Duration::from_secs(1);
/// Callers who have not finished QUIC's handshake.
const MOST_OPENING: usize = 64;
const MOST_ARRIVALS: usize = 64;
/// A host that hears no guest for so long may be the one that is cut off.
const SUSPECT_CUT_AFTER: Micros = Micros::from_seconds(3);

pub enum Side {
    Host(iroh::Endpoint),
    /// With the host's key.
    Guest([u8; 32]),
}

impl Side {
    async fn next_caller(&self) -> Option<Incoming> {
        if let Self::Host(socket) = self { socket.accept().await } else { None }
    }
}

/// It runs on whichever thread waits for it, and only for so long.
pub fn runtime() -> Result<Runtime, InternetError> {
    runtime::Builder::new_current_thread().enable_all().build().map_err(InternetError::set_up)
}

pub fn join(Invitation { key, code, relay }: Invitation, wake: Wake) -> Result<Peer, NetError> {
    Ok(spawn(runtime()?, Side::Guest(key), relay, code, wake))
}

pub fn spawn(runtime: Runtime, side: Side, relay: Relay, code: Code, wake: Wake) -> Peer {
    let role = if matches!(side, Side::Host(_)) { PeerRole::Host } else { PeerRole::Guest };
    let woken = Arc::new(Notify::new());
    let waker = woken.clone();
    let (driver, peer) =
        Driver::new(Endpoint::new(role, code), wake, Box::new(move || waker.notify_one()));
    let connections = Connections {
        driver,
        side,
        relay,
        opening: JoinSet::new(),
        streams: HashMap::new(),
        streams_opened: 0,
        carrying: JoinSet::new(),
        reopening: None,
    };
    thread::spawn(move || runtime.block_on(connections.run(&woken)));
    peer
}

struct Connections {
    driver: Driver,
    side: Side,
    /// The host's. A guest uses no other.
    relay: Relay,
    /// A caller who fails is nothing to a host.
    opening: JoinSet<Result<Option<Opened>, InternetError>>,
    streams: HashMap<ConnectionId, Stream>,
    streams_opened: usize,
    carrying: JoinSet<()>,
    /// A host's next socket, while it hears nobody. It is empty once that has been taken.
    reopening: Option<JoinSet<iroh::Endpoint>>,
}

impl Connections {
    async fn run(mut self, woken: &Notify) {
        let (arrive, mut arrivals) = mpsc::channel(MOST_ARRIVALS);
        loop {
            self.driver.take_commands();
            self.act();
            self.watch_relay();
            if self.driver.report().is_break() {
                break;
            }
            tokio::select! {
                Some((id, arrival)) = arrivals.recv() => self.receive(id, arrival),
                Some(incoming) = self.side.next_caller() => self.answer(incoming),
                Some(Ok(opened)) = self.opening.join_next() => match opened {
                    Ok(opened) => opened.into_iter().for_each(|it| self.open(it, arrive.clone())),
                    Err(cause) => self.driver.endpoint.dial_failed(cause.into(), self.driver.now()),
                },
                Some(_) = self.carrying.join_next() => {}
                () = woken.notified() => {}
                () = sleep(TICK) => {}
            }
        }
        // Unlike TCP, QUIC sends nothing once the program has gone.
        arrivals.close();
        self.streams.clear();
        self.opening.abort_all();
        self.reopening = None;
        let _ = timeout(CLOSE_WITHIN, self.carrying.join_all()).await;
        if let Side::Host(socket) = self.side {
            let _ = timeout(CLOSE_WITHIN, socket.close()).await;
        }
    }

    fn act(&mut self) {
        let now = self.driver.now();
        for action in self.driver.endpoint.actions(now) {
            match action {
                IoAction::Send(id, bytes) => {
                    if self.streams.get(&id).is_some_and(|stream| !stream.send(bytes)) {
                        self.receive(id, Arrival::End);
                    }
                }
                IoAction::Close(id) => _ = self.streams.remove(&id),
                IoAction::Dial => self.call(),
            }
        }
        for (&id, stream) in &mut self.streams {
            self.driver.endpoint.path_changed(id, stream.path());
        }
    }

    fn receive(&mut self, id: ConnectionId, arrival: Arrival) {
        let now = self.driver.now();
        match arrival {
            Arrival::Bytes(bytes) => self.driver.endpoint.received(id, &bytes, now),
            Arrival::End => {
                self.streams.remove(&id);
                self.driver.endpoint.closed(id, now);
            }
        }
    }

    fn answer(&mut self, incoming: Incoming) {
        match self.opening.len() < MOST_OPENING {
            true => _ = self.opening.spawn(async { Ok(calls::answer(incoming).await) }),
            false => incoming.refuse(),
        }
    }

    fn call(&mut self) {
        let (&Side::Guest(key), relay) = (&self.side, self.relay.clone()) else { return };
        let is_first = self.streams_opened == 0;
        self.opening.spawn(async move {
            let call = || calls::call(key, relay.clone());
            let again = || {
                let call = call();
                async { call.await.ok() }
            };
            Ok(Some(if is_first { call().await? } else { keep_trying(again).await }))
        });
    }

    fn watch_relay(&mut self) {
        let Side::Host(socket) = &mut self.side else { return };
        let guests = self.driver.endpoint.health(self.driver.now());
        let silence = guests.values().map(|guest| guest.silence).min();
        if silence.is_none_or(|silence| silence < SUSPECT_CUT_AFTER) {
            self.reopening = None;
        } else if let Some(reopening) = &mut self.reopening {
            if let Some(Ok(new)) = reopening.try_join_next() {
                let old = std::mem::replace(socket, new);
                self.carrying.spawn(async move { _ = timeout(CLOSE_WITHIN, old.close()).await });
            }
        } else {
            let (key, relay) = (socket.secret_key().clone(), self.relay.clone());
            let reopen = keep_trying(move || calls::reopen(key.clone(), relay.clone()));
            self.reopening = Some(JoinSet::from_iter([reopen]));
        }
        self.driver.is_unreachable = home_relay(socket).is_none();
    }

    fn open(&mut self, opened: Opened, arrive: mpsc::Sender<(ConnectionId, Arrival)>) {
        self.streams_opened += 1;
        let (id, key) =
            (ConnectionId(self.streams_opened), *opened.connection.remote_id().as_bytes());
        let (stream, work) = Stream::new(id, opened, arrive);
        self.streams.insert(id, stream);
        self.carrying.spawn(work);
        self.driver.endpoint.opened(id, Origin::Key(key), self.driver.now());
    }
}
