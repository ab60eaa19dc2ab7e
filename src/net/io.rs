//! What the protocol asks of the network.

/// One TCP connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub usize);

/// Something to do on the network.
#[derive(Debug)]
pub enum IoAction {
    /// Answer with `opened` or `dial_failed`.
    Dial,
    Send(ConnectionId, Vec<u8>),
    Close(ConnectionId),
}
