//! What is said before the internet is used.

use crate::i18n::{Message, msg};
use crate::net::Relay;

/// With none, the relay is a public one.
pub fn relay_notice(relay: Option<&Relay>) -> Message {
    relay.map_or(msg!("relay-notice-public"), |relay| msg!("relay-notice", relay = relay.name()))
}
