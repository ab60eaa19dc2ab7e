//! Rooms through a relay that runs in this process, on loopback.

use std::net::{Ipv4Addr, TcpListener};
use std::time::{Duration, Instant};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use tokio::runtime::Runtime;

use crate::net::*;

pub struct LocalRelay {
    pub address: Relay,
    _server: Server,
    _runtime: Runtime,
}

impl LocalRelay {
    pub fn start() -> Self {
        let (runtime, mut config) = (Runtime::new().unwrap(), ServerConfig::default());
        config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
        let server = runtime.block_on(Server::spawn(config)).unwrap();
        let address = format!("http://{}", server.http_addr().unwrap()).parse().unwrap();
        Self { address, _server: server, _runtime: runtime }
    }

    pub fn host(&self) -> (Peer, Invitation) {
        let listener = listen(Some(self.address.clone())).unwrap();
        let [Destination::Internet(invitation)] = &listener.destinations()[..] else { panic!() };
        (listener.host(|| {}).unwrap(), invitation.clone())
    }
}

fn listen(relay: Option<Relay>) -> Result<Listener, NetError> {
    Listener::internet(relay, None, Code::long_random(), &|| false)
}

fn join(invitation: Invitation) -> Peer {
    Destination::Internet(invitation).join(|| {}).unwrap()
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + Duration::from_secs(120);
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(Instant::now() < give_up),
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn next_event(peer: &Peer) -> NetEvent {
    eventually(|| peer.next_event())
}

fn ended(cause: impl Into<NetError>) -> NetEvent {
    NetEvent::Ended(PeerId::FIRST, cause.into())
}

#[test]
fn guests_meet_through_the_relay_go_direct_and_hear_everything_in_order() {
    let relay = LocalRelay::start();
    let (mut host, invitation) = relay.host();
    let clocks = || (0..2000).map(|at| Message::Clock { at });
    let guests = [PeerId(0), PeerId(1)].map(|id| {
        let guest = join(invitation.clone());
        guest.execute(clocks().map(|clock| NetCommand::Send(PeerId::FIRST, clock)).collect());
        clocks().for_each(|clock| assert_eq!(next_event(&host), NetEvent::Message(id, clock)));
        eventually(|| {
            Some(host.health(id)).filter(|it| it.ping.is_some() && it.path == PathKind::Direct)
        });
        guest
    });
    host.execute([0, 1].map(|id| NetCommand::Send(PeerId(id), Message::Leave)).into());
    host.finish(Duration::from_secs(60));
    for guest in &guests {
        assert_eq!(next_event(guest), NetEvent::Message(PeerId::FIRST, Message::Leave));
    }
}

#[test]
fn the_hosts_key_lets_nobody_in_without_the_secret_and_a_full_room_says_so() {
    let relay = LocalRelay::start();
    let (host, invitation) = relay.host();
    let guess = Invitation { code: Code::long_random(), ..invitation.clone() };
    assert_eq!(next_event(&join(guess)), ended(NetError::WrongCode));
    assert_eq!(next_event(&host), NetEvent::TurnedAway(NetError::WrongCode));
    host.execute(vec![NetCommand::Shut]);
    assert_eq!(next_event(&join(invitation)), ended(NetError::Busy));
}

#[test]
fn an_old_invitation_is_told_from_a_relay_that_does_not_answer() {
    let (relay, silent) = (LocalRelay::start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let silent: Relay = format!("http://{}", silent.local_addr().unwrap()).parse().unwrap();
    let (mut host, old) = relay.host();
    host.finish(Duration::from_secs(60));
    let guests = [join(old.clone()), join(Invitation { relay: silent.clone(), ..old })];
    let own = InternetError::OwnRelayUnreachable(Some(silent.clone()));
    assert_eq!(listen(Some(silent.clone())).err(), Some(own.into()));
    assert_eq!(
        guests.each_ref().map(next_event),
        [InternetError::RoomClosed, InternetError::HostsRelayUnreachable(silent)].map(ended)
    );
}

#[test]
fn a_host_knows_when_its_relay_has_gone() {
    let relay = LocalRelay::start();
    let (host, _) = relay.host();
    assert!(!host.is_unreachable());
    drop(relay);
    eventually(|| host.is_unreachable().then_some(()));
}

#[test]
fn an_attempt_that_is_slower_than_the_next_is_not_given_up() {
    let (runtime, attempts) = (Runtime::new().unwrap(), std::cell::Cell::new(0));
    let second_has_begun = std::sync::Arc::new(tokio::sync::Notify::new());
    let winner = runtime.block_on(super::calls::keep_trying(|| {
        let (number, signal) = (attempts.replace(attempts.get() + 1), second_has_begun.clone());
        async move {
            if number == 0 {
                signal.notified().await
            } else {
                signal.notify_one()
            }
            (number == 0).then_some(number)
        }
    }));
    assert_eq!((winner, attempts.get() > 1), (0, true));
}

#[test]
fn a_build_for_tests_has_no_public_relay() {
    assert_eq!(super::socket::public_relays(), []);
    assert_eq!(listen(None).err(), Some(InternetError::NoPublicRelay.into()));
}
