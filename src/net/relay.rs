//! Where a relay is, as a player types it.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

use crate::formats::plain_text;
use crate::i18n::{Message, ToMessage, msg};

/// In bytes. It leaves room for the rest of an invitation.
pub const LONGEST_RELAY: usize = 300;

/// A server that introduces two games to each other, and carries their bytes if nothing else can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay(Box<Url>);

impl Relay {
    /// With none, the public ones are used.
    pub fn of_setting(text: &str) -> Result<Option<Self>, RelayError> {
        Some(text).filter(|text| !text.trim().is_empty()).map(str::parse).transpose()
    }

    /// As a player knows it.
    pub fn name(&self) -> String {
        let host = self.0.host_str().unwrap_or_default().trim_end_matches('.');
        self.0.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"))
    }

    #[cfg_attr(not(feature = "internet"), allow(dead_code))]
    pub(super) fn is_on_this_machine(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }
}

impl From<Url> for Relay {
    fn from(url: Url) -> Self {
        Self(Box::new(url))
    }
}

impl From<Relay> for Url {
    fn from(relay: Relay) -> Self {
        *relay.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct RelayError;

impl ToMessage for RelayError {
    fn to_message(&self) -> Message {
        msg!("relay-form", limit = LONGEST_RELAY)
    }
}

impl FromStr for Relay {
    type Err = RelayError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain_text(text);
        let scheme = if text.contains("://") { "" } else { "https://" };
        let url = Url::parse(&[scheme, text.trim()].concat()).or(Err(RelayError))?;
        let is_sound = ["https", "http"].contains(&url.scheme())
            && (url.username(), url.password()) == ("", None)
            && url.as_str().len() <= LONGEST_RELAY;
        is_sound.then_some(url.into()).ok_or(RelayError)
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relays_as_people_type_them() {
        for (typed, url, name) in [
            (" Relay.Example.org ", "https://relay.example.org/", "relay.example.org"),
            ("https://relay.example.org./", "https://relay.example.org./", "relay.example.org"),
            ("ｈｔｔｐ：／／１０。０。０。１：３３４０", "http://10.0.0.1:3340/", "10.0.0.1:3340"),
            ("[fd00::1]:8443", "https://[fd00::1]:8443/", "[fd00::1]:8443"),
        ] {
            let relay: Relay = typed.parse().unwrap();
            assert_eq!((relay.to_string(), relay.name()), (url.into(), name.into()));
        }
        for typed in ["", "a b", "ftp://a", "file:///a", "me@a", "a:b", &"a.".repeat(200)] {
            assert_eq!(typed.parse::<Relay>(), Err(RelayError), "{typed}");
        }
        assert_eq!(Relay::of_setting(" "), Ok(None));
    }
}
