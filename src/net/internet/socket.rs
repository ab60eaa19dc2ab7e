//! How iroh is set up. It contacts the relays given here, the other players, and the system's own
//! name server: no address-lookup service, no public resolver, and no router.

use std::net::{Ipv4Addr, SocketAddr};

use iroh::dns::DnsResolver;
use iroh::endpoint::{PortmapperConfig, QuicTransportConfig, RelayStatus, presets};
use iroh::tls::CaTlsConfig;
use iroh::{NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher};
use url::Url;

use crate::net::address::Listen;
use crate::net::error::InternetError;
use crate::net::relay::Relay;

/// Our own handshake, which says its version, follows inside the stream.
pub const ALPN: &[u8] = b"minofall";

/// iroh's own. No test can reach them, because only a release build has them.
#[cfg(not(any(test, fuzzing, debug_assertions)))]
pub fn public_relays() -> Vec<Relay> {
    let urls: Vec<_> = iroh::defaults::prod::default_relay_map().urls();
    urls.into_iter().map(|url| Url::from(url).into()).collect()
}

#[cfg(any(test, fuzzing, debug_assertions))]
pub fn public_relays() -> Vec<Relay> {
    Vec::new()
}

pub fn url_of(relay: &Relay) -> RelayUrl {
    Url::from(relay.clone()).into()
}

/// The relay through which others can reach it, once that has answered.
pub fn home_relay(socket: &iroh::Endpoint) -> Option<Relay> {
    let home = socket.home_relay_status().get().into_iter().find(RelayStatus::is_connected)?;
    Some(Url::from(home.url().clone()).into())
}

pub async fn bind(
    relays: &[Relay],
    listen: Option<Listen>,
    key: SecretKey,
) -> Result<iroh::Endpoint, InternetError> {
    // Nobody else can reach such a relay, so nothing has to leave this machine.
    let is_local = relays.iter().all(Relay::is_on_this_machine);
    // Random keys and fuzzed files can spell any name.
    if relays.is_empty() || cfg!(any(test, fuzzing)) && !is_local {
        return Err(InternetError::NoPublicRelay);
    }
    let config = |relay| match is_local {
        true => RelayConfig::new(url_of(relay), None),
        false => RelayConfig::from(url_of(relay)),
    };
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let one_stream = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None);
    let mut builder = iroh::Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .relay_mode(RelayMode::Custom(relays.iter().map(config).collect()))
        .portmapper_config(PortmapperConfig::Disabled)
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .net_report_config(probes)
        .transport_config(one_stream.build());
    // The system's list, so that a relay's certificate may be from an authority of one's own.
    if relays.iter().any(|relay| url_of(relay).scheme() == "https") {
        builder = builder.ca_tls_config(CaTlsConfig::system());
    }
    if is_local || listen.is_some() {
        let Listen { ip, port } = listen.unwrap_or(Listen { ip: None, port: 0 });
        let usual = if is_local { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let address = SocketAddr::new(ip.unwrap_or(usual.into()), port);
        builder =
            builder.clear_ip_transports().bind_addr(address).map_err(InternetError::set_up)?;
    }
    builder.bind().await.map_err(InternetError::set_up)
}
