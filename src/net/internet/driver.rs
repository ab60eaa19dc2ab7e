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

use super::calls::{self, OPEN_WITHIN, Opened, REOPEN_WITHIN};
use super::stream::{Arrival, Stream};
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

pub enum Side {
    Host(iroh::Endpoint),
    /// With the host's key. It uses the host's relay, and no other.
    Guest([u8; 32], Relay),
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
    Ok(spawn(runtime()?, Side::Guest(key, relay), code, wake))
}

pub fn spawn(runtime: Runtime, side: Side, code: Code, wake: Wake) -> Peer {
    let role = if matches!(side, Side::Host(_)) { PeerRole::Host } else { PeerRole::Guest };
    let woken = Arc::new(Notify::new());
    let waker = woken.clone();
    let (driver, peer) =
        Driver::new(Endpoint::new(role, code), wake, Box::new(move || waker.notify_one()));
    let (opening, streams, carrying) = Default::default();
    let connections = Connections { driver, side, opening, streams, streams_opened: 0, carrying };
    thread::spawn(move || runtime.block_on(connections.run(&woken)));
    peer
}

struct Connections {
    driver: Driver,
    side: Side,
    /// A caller who fails is nothing to a host.
    opening: JoinSet<Result<Option<Opened>, InternetError>>,
    streams: HashMap<ConnectionId, Stream>,
    streams_opened: usize,
    carrying: JoinSet<()>,
}

impl Connections {
    async fn run(mut self, woken: &Notify) {
        let (arrive, mut arrivals) = mpsc::channel(MOST_ARRIVALS);
        loop {
            self.driver.take_commands();
            self.act();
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
        let Side::Guest(key, relay) = &self.side else { return };
        let patience = if self.streams_opened == 0 { OPEN_WITHIN } else { REOPEN_WITHIN };
        let call = calls::call(*key, relay.clone(), patience);
        self.opening.spawn(async { call.await.map(Some) });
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
