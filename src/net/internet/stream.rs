//! One QUIC stream, as a task that carries its bytes both ways.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use iroh::endpoint::Connection;
use tokio::sync::mpsc::{self, Sender, UnboundedSender};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::calls::Opened;
use crate::net::io::{ConnectionId, PathKind};
use crate::net::peer::MOST_UNSENT;
use crate::trace::Trace;

/// For the last bytes of a stream that is being closed.
const FLUSH_WITHIN: Duration = Duration::from_secs(1);

pub enum Arrival {
    Bytes(Vec<u8>),
    End,
}

/// Dropping it closes the connection, once what was sent has arrived.
pub struct Stream {
    connection: Connection,
    outbox: UnboundedSender<Vec<u8>>,
    unsent: Arc<AtomicUsize>,
    path: Option<PathKind>,
    _open: oneshot::Sender<()>,
}

impl Stream {
    /// With the work that carries it. While `arrivals` is full, the streams take turns.
    pub fn new(
        id: ConnectionId,
        Opened { connection, halves: (mut sending, mut receiving), socket }: Opened,
        arrivals: Sender<(ConnectionId, Arrival)>,
    ) -> (Self, impl Future<Output = ()>) {
        let (outbox, mut queued) = mpsc::unbounded_channel::<Vec<u8>>();
        let (_open, dropped) = oneshot::channel();
        let stream = Self {
            connection: connection.clone(),
            outbox,
            unsent: Arc::default(),
            path: None,
            _open,
        };
        let unsent = stream.unsent.clone();
        let work = async move {
            let write = async {
                while let Some(bytes) = queued.recv().await {
                    sending.write_all(&bytes).await.ok()?;
                    unsent.fetch_sub(bytes.len(), Ordering::Relaxed);
                }
                sending.finish().ok()?;
                sending.stopped().await.ok()
            };
            let read = async {
                let mut bytes = [0; 2048];
                while let Ok(Some(count)) = receiving.read(&mut bytes).await
                    && arrivals.send((id, Arrival::Bytes(bytes[..count].into()))).await.is_ok()
                {
                }
                let _ = arrivals.send((id, Arrival::End)).await;
            };
            let overdue = async {
                let _ = dropped.await;
                sleep(FLUSH_WITHIN).await;
            };
            tokio::select! { _ = async { tokio::join!(write, read) } => {}, () = overdue => {} }
            connection.close(0u8.into(), &[]);
            if let Some(socket) = socket {
                let _ = timeout(FLUSH_WITHIN, socket.close()).await;
            }
        };
        (stream, work)
    }

    /// Says whether the other side is keeping up.
    pub fn send(&self, bytes: Vec<u8>) -> bool {
        self.unsent.fetch_add(bytes.len(), Ordering::Relaxed) <= MOST_UNSENT
            && self.outbox.send(bytes).is_ok()
    }

    /// Looks again.
    pub fn path(&mut self) -> PathKind {
        let paths = self.connection.paths();
        let is_direct = paths.iter().any(|path| path.is_selected() && path.is_ip());
        let path = if is_direct { PathKind::Direct } else { PathKind::Relayed };
        if self.path.replace(path) != Some(path) {
            Trace::Path { is_direct }.emit();
        }
        path
    }
}
