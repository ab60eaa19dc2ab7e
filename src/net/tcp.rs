//! Connections over TCP, straight to a host's address.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{self, IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token, Waker};
use socket2::{Domain, Socket, Type};

use super::address::{Address, Listen};
use super::code::Code;
use super::endpoint::Endpoint;
use super::error::NetError;
use super::frame::PeerRole;
use super::io::{ConnectionId, IoAction};
use super::peer::{Driver, MOST_UNSENT, Peer, TICK, Wake};

const FIRST_DIAL: Duration = Duration::from_secs(4);
const REDIAL: Duration = Duration::from_millis(900);
/// Reads of one connection before the others get their turn.
const TURN: usize = 64;
/// Events say only that it is worth looking at everything.
const ANYTHING: Token = Token(0);

pub struct Listener(net::TcpListener, SocketAddr);

impl Listener {
    pub fn bind(Listen { ip, port }: Listen) -> Result<Self, NetError> {
        let bind = |ip: IpAddr| {
            let address = SocketAddr::new(ip, port);
            let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
            if ip == Ipv6Addr::UNSPECIFIED {
                socket.set_only_v6(false)?;
            }
            // On Windows this would let two games share a port, and is not needed.
            socket.set_reuse_address(cfg!(unix))?;
            socket.bind(&address.into())?;
            socket.listen(128)?;
            socket.set_nonblocking(true)?;
            let listener = net::TcpListener::from(socket);
            listener.local_addr().map(|address| Self(listener, address))
        };
        let bound = match bind(ip.unwrap_or(Ipv6Addr::UNSPECIFIED.into())) {
            Err(cause) if ip.is_none() && cause.kind() != ErrorKind::AddrInUse => {
                bind(Ipv4Addr::UNSPECIFIED.into())
            }
            bound => bound,
        };
        bound.map_err(|cause| NetError::listening(port, &cause))
    }

    /// Where a guest may find it, likeliest first. The system is asked; nothing is sent.
    pub fn addresses(&self) -> Vec<Address> {
        let (own, mut ips) = (self.1.ip(), vec![self.1.ip()]);
        if own.is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let usable = interfaces
                .iter()
                .filter(|interface| !interface.is_loopback() && !interface.is_link_local());
            ips = usable
                .map(if_addrs::Interface::ip)
                .filter(|ip| ip.is_ipv4() || own.is_ipv6())
                .collect();
            ips.sort_by_key(|ip| {
                (ip.is_ipv6(), !matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 192))
            });
            ips.extend(ips.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
        }
        ips.into_iter().map(|ip| SocketAddr::new(ip, self.1.port()).into()).collect()
    }

    pub fn host(self, code: Code, wake: Wake) -> Result<Peer, NetError> {
        let Self(listener, address) = self;
        let role = SocketRole::Listening(TcpListener::from_std(listener));
        start(Endpoint::new(PeerRole::Host, code), role, wake)
            .map_err(|cause| NetError::listening(address.port(), &cause))
    }
}

pub fn join(address: Address, code: Code, wake: Wake) -> Result<Peer, NetError> {
    start(Endpoint::new(PeerRole::Guest, code), SocketRole::Dialling(address.clone(), None), wake)
        .map_err(|cause| NetError::dialling(&address, &cause))
}

fn start(endpoint: Endpoint, mut role: SocketRole, wake: Wake) -> io::Result<Peer> {
    let poll = Poll::new()?;
    if let SocketRole::Listening(listener) = &mut role {
        poll.registry().register(listener, ANYTHING, Interest::READABLE)?;
    }
    let waker = Waker::new(poll.registry(), ANYTHING)?;
    // If waking fails, the next tick serves.
    let (driver, peer) = Driver::new(endpoint, wake, Box::new(move || _ = waker.wake()));
    let sockets = Sockets { driver, role, poll, streams: HashMap::new(), streams_opened: 0 };
    thread::spawn(move || sockets.run());
    Ok(peer)
}

enum SocketRole {
    Listening(TcpListener),
    /// With where it was found, once it has been.
    Dialling(Address, Option<SocketAddr>),
}

struct BufferedStream {
    tcp: TcpStream,
    unsent: Vec<u8>,
}

impl BufferedStream {
    fn flush(&mut self) -> io::Result<()> {
        while !self.unsent.is_empty() {
            match self.tcp.write(&self.unsent) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => _ = self.unsent.drain(..written),
                Err(cause)
                    if cause.kind() == ErrorKind::WouldBlock
                        && self.unsent.len() <= MOST_UNSENT =>
                {
                    break;
                }
                Err(cause) => return Err(cause),
            }
        }
        Ok(())
    }
}

struct Sockets {
    driver: Driver,
    role: SocketRole,
    poll: Poll,
    streams: HashMap<ConnectionId, BufferedStream>,
    streams_opened: usize,
}

impl Sockets {
    fn run(mut self) {
        let mut ready = Events::with_capacity(64);
        loop {
            self.driver.take_commands();
            let is_busy = self.accept() | self.read() | self.act();
            if self.driver.report().is_break() {
                return;
            }
            // An interrupted wait is only a short one.
            let _ = self.poll.poll(&mut ready, Some(if is_busy { Duration::ZERO } else { TICK }));
        }
    }

    fn open(&mut self, mut stream: TcpStream, from: SocketAddr) -> io::Result<()> {
        stream.set_nodelay(true)?;
        self.poll.registry().register(
            &mut stream,
            ANYTHING,
            Interest::READABLE | Interest::WRITABLE,
        )?;
        self.streams_opened += 1;
        let id = ConnectionId(self.streams_opened);
        self.streams.insert(id, BufferedStream { tcp: stream, unsent: Vec::new() });
        let now = self.driver.now();
        self.driver.endpoint.opened(id, from.ip(), now);
        Ok(())
    }

    /// This and the next two say whether there is more to do at once.
    fn accept(&mut self) -> bool {
        let SocketRole::Listening(listener) = &self.role else { return false };
        let Ok((stream, from)) = listener.accept() else { return false };
        self.open(stream, from).unwrap_or_else(|cause| log::debug!("a caller is dropped: {cause}"));
        true
    }

    fn read(&mut self) -> bool {
        let (now, mut bytes, mut is_busy) = (self.driver.now(), [0; 2048], false);
        self.streams.retain(|&id, stream| {
            for _ in 0..TURN {
                match stream.tcp.read(&mut bytes) {
                    Ok(count @ 1..) => self.driver.endpoint.received(id, &bytes[..count], now),
                    Err(cause) if cause.kind() == ErrorKind::WouldBlock => return true,
                    _ => {
                        self.driver.endpoint.closed(id, now);
                        return false;
                    }
                }
            }
            is_busy = true;
            true
        });
        is_busy
    }

    fn act(&mut self) -> bool {
        let (now, mut has_dialled) = (self.driver.now(), false);
        for action in self.driver.endpoint.actions(now) {
            match action {
                IoAction::Send(id, bytes) => self
                    .streams
                    .get_mut(&id)
                    .into_iter()
                    .for_each(|stream| stream.unsent.extend(&bytes)),
                // Its last bytes get one try.
                IoAction::Close(id) => {
                    _ = self.streams.remove(&id).map(|mut stream| stream.flush())
                }
                IoAction::Dial => {
                    self.dial().unwrap_or_else(|cause| {
                        let now = self.driver.now();
                        self.driver.endpoint.dial_failed(cause, now)
                    });
                    has_dialled = true;
                }
            }
        }
        for (id, _) in self.streams.extract_if(|_, stream| stream.flush().is_err()) {
            self.driver.endpoint.closed(id, now);
        }
        has_dialled
    }

    /// It blocks, for a guest has nothing else to do meanwhile.
    fn dial(&mut self) -> Result<(), NetError> {
        let SocketRole::Dialling(address, found) = &mut self.role else { return Ok(()) };
        let (address, mut failure) = (address.clone(), NetError::UnknownHost(address.host.clone()));
        let (candidates, timeout) = match *found {
            Some(found) => (vec![found], REDIAL),
            None => (
                (address.host.as_str(), address.port)
                    .to_socket_addrs()
                    .into_iter()
                    .flatten()
                    .take(4)
                    .collect(),
                FIRST_DIAL,
            ),
        };
        for candidate in candidates {
            match net::TcpStream::connect_timeout(&candidate, timeout) {
                Ok(stream) => {
                    *found = Some(candidate);
                    let opened = stream
                        .set_nonblocking(true)
                        .and_then(|()| self.open(TcpStream::from_std(stream), candidate));
                    return opened.map_err(|cause| NetError::dialling(&address, &cause));
                }
                Err(cause) => failure = NetError::dialling(&address, &cause),
            }
        }
        Err(failure)
    }
}
