//! Where a host is, as a player types it.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use crate::formats::plain_text;
use crate::i18n::{Message, ToMessage, msg};

pub const USUAL_PORT: u16 = 24680;
const LONGEST_NAME: usize = 253;

/// A host name or an IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(super) host: String,
    pub(super) port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum AddressError {
    Host,
    Port,
}

impl ToMessage for AddressError {
    fn to_message(&self) -> Message {
        match self {
            Self::Host => msg!("address-host"),
            Self::Port => msg!("address-port"),
        }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain_text(text).trim().to_lowercase();
        let is_ipv6 = |host: &str| {
            host.split('%').next().is_some_and(|host| host.parse::<Ipv6Addr>().is_ok())
        };
        let (host, port) = match text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((host, "")) => (host, None),
            Some((host, rest)) => (host, Some(rest.strip_prefix(':').ok_or(AddressError::Port)?)),
            None if is_ipv6(&text) => (text.as_str(), None),
            None => text
                .split_once(':')
                .map_or((text.as_str(), None), |(host, port)| (host, Some(port))),
        };
        let is_name = (1..=LONGEST_NAME).contains(&host.len())
            && host.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter));
        if !is_name && !is_ipv6(host) {
            return Err(AddressError::Host);
        }
        Ok(Self {
            host: host.to_owned(),
            port: port.map_or(Ok(USUAL_PORT), str::parse).or(Err(AddressError::Port))?,
        })
    }
}

/// Without the usual port.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            USUAL_PORT => out.write_str(&self.host),
            port if self.host.contains(':') => write!(out, "[{}]:{port}", self.host),
            port => write!(out, "{}:{port}", self.host),
        }
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

/// Where to wait for a guest. Port 0 is any that is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listen {
    /// With none, every address of this machine.
    pub ip: Option<IpAddr>,
    pub port: u16,
}

impl Default for Listen {
    fn default() -> Self {
        Self { ip: None, port: USUAL_PORT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct ListenError;

impl ToMessage for ListenError {
    fn to_message(&self) -> Message {
        msg!("address-to-listen")
    }
}

impl FromStr for Listen {
    type Err = ListenError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain_text(text);
        let text = text.trim();
        if text.is_empty() {
            return Ok(Self::default());
        }
        if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
            return Ok(Self { ip: None, port });
        }
        let Address { host, port } = text.parse().or(Err(ListenError))?;
        Ok(Self {
            ip: Some(host.replace("localhost", "127.0.0.1").parse().or(Err(ListenError))?),
            port,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_as_people_type_them() {
        for (typed, shown) in [
            (" 10.0.0.2 ", "10.0.0.2"),
            ("My-Laptop.local:24680", "my-laptop.local"),
            ("localhost:7", "localhost:7"),
            ("::1", "::1"),
            ("１９２。１６８．０。７：８０", "192.168.0.7:80"),
            ("[FD00::1]", "fd00::1"),
            ("[fe80::1%3]:99", "[fe80::1%3]:99"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), shown);
        }
        for typed in ["", ":7", "a b", "a:", "a:65536", "[::1]7", "http://a", &"a".repeat(254)] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_place_to_listen_is_a_port_or_an_address() {
        let read = |typed: &str| {
            typed.parse().map(|Listen { ip, port }| (ip.map(|ip| ip.to_string()), port))
        };
        assert_eq!(["7", ":7", "：７"].map(read), [const { Ok((None, 7)) }; 3]);
        assert_eq!(read("::1"), Ok((Some("::1".into()), USUAL_PORT)));
        assert_eq!(read("LOCALHOST:0"), Ok((Some("127.0.0.1".into()), 0)));
        assert!(read("my-laptop").is_err());
    }
}
