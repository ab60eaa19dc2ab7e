//! Connections through `iroh`: QUIC to a host's key, straight through routers where that works,
//! and by way of a relay where it does not.

mod calls;
mod driver;
mod listener;
mod socket;
mod stream;
#[cfg(test)]
pub mod tests;

pub use driver::join;
pub use listener::Listener;
