//! One side of a connection, as a host or a guest. It is told what happens on the network and
//! when, and answers with what to do there.

use std::net::IpAddr;

use super::code::Code;
use super::door::{Admitted, Door};
use super::error::NetError;
use super::frame::{Cipher, Frames, Garbled, Role, framed};
use super::handshake::{Exchange, Proof, Ticket, Word};
use super::link::Link;
use super::message::Message;
use crate::engine::Micros;

/// The longest cut that a match survives.
pub const RESUME_WITHIN: Micros = Micros::from_millis(15_000);
/// Besides that, for the handshake of a connection that has just come back.
const GRACE: Micros = Micros::from_millis(1500);
/// A guest gives up on a connection that has been silent for this long, and makes another.
const STALE: Micros = Micros::from_millis(2500);
/// For the answer to a code, which may have to wait its turn.
const VERDICT_WITHIN: Micros = Micros::from_millis(6000);
const REDIAL_AFTER: Micros = Micros::from_millis(250);
/// For a guest to be let in at first.
const JOIN_WITHIN: Micros = Micros::from_millis(10_000);

/// One TCP connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineId(pub usize);

/// Something to do on the network.
#[derive(Debug)]
pub enum Deed {
    /// Answer with `opened` or `dial_failed`.
    Dial,
    Send(LineId, Vec<u8>),
    Close(LineId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Message(Message),
    /// Someone else than the guest called, and this is what they were told.
    TurnedAway(NetError),
    /// Nothing more will come.
    Ended(NetError),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub ping: Option<Micros>,
    /// Since the other side was last heard.
    pub silence: Micros,
}

/// How far the connection to the other player has come. A host's is open from the start.
enum Stage {
    Greeted(Exchange),
    Proved(Cipher),
    Open(Cipher),
}

struct Line {
    id: LineId,
    frames: Frames,
    stage: Option<Stage>,
    heard_at: Micros,
}

pub struct Endpoint {
    role: Role,
    code: Code,
    /// The guest's. A host has none until one is let in.
    ticket: Option<Ticket>,
    door: Door,
    line: Option<Line>,
    /// For a guest with no connection and none on the way.
    dial_at: Option<Micros>,
    link: Link,
    first_opened_at: Option<Micros>,
    /// None until the two have met.
    heard_at: Option<Micros>,
    /// When it was last told the time.
    awake_at: Micros,
    /// A connection was given up because its answer was too slow.
    has_timed_out: bool,
    they_left: bool,
    has_ended: bool,
    deeds: Vec<Deed>,
    news: Vec<News>,
}

impl Endpoint {
    /// Its clock starts at zero.
    pub fn new(role: Role, code: Code) -> Self {
        let is_guest = role == Role::Guest;
        Self {
            role,
            code,
            ticket: is_guest.then(|| Ticket(rand::random())),
            door: Door::default(),
            line: None,
            dial_at: is_guest.then_some(Micros::ZERO),
            link: Link::default(),
            first_opened_at: None,
            heard_at: None,
            awake_at: Micros::ZERO,
            has_timed_out: false,
            they_left: false,
            has_ended: false,
            deeds: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn health(&self, now: Micros) -> Health {
        Health { ping: self.link.ping, silence: now - self.heard_at.unwrap_or(now) }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether anything sent may yet be waited for.
    pub fn owes_messages(&self) -> bool {
        self.heard_at.is_some() && !self.has_ended && !self.they_left && !self.link.is_settled()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// It is kept until the other side has it.
    pub fn send(&mut self, message: Message) {
        if message.is_last() {
            self.link.ping_now();
        }
        self.link.send(message).unwrap_or_else(|cause| self.end(cause));
    }

    pub fn opened(&mut self, id: LineId, from: IpAddr, now: Micros) {
        if self.role == Role::Host {
            return self.door.open(id, from, now, &mut self.deeds);
        }
        self.first_opened_at.get_or_insert(now);
        let (exchange, greeting) = Exchange::begin(&self.code, Role::Guest);
        self.deeds.push(Deed::Send(id, greeting.to_frame()));
        self.line = Some(Line {
            id,
            frames: Frames::default(),
            stage: Some(Stage::Greeted(exchange)),
            heard_at: now,
        });
    }

    pub fn dial_failed(&mut self, cause: NetError, now: Micros) {
        self.drop_line(now);
        self.end_unless_met(cause);
    }

    pub fn closed(&mut self, id: LineId, now: Micros) {
        self.door.forget(id);
        if self.line.as_ref().is_some_and(|line| line.id == id) {
            self.drop_line(now);
        }
    }

    pub fn received(&mut self, id: LineId, bytes: &[u8], now: Micros) {
        self.wake(now);
        let Some(line) = self.line.as_mut().filter(|line| line.id == id) else {
            let refusal = self.door.hear(id, bytes, &self.code, &mut self.deeds).err();
            return self.news.extend(
                refusal.filter(|cause| *cause != NetError::Stranger).map(News::TurnedAway),
            );
        };
        line.frames.add(bytes);
        while let Some(frame) = self.line.as_mut().and_then(|line| line.frames.take().transpose()) {
            match frame.or(Err(NetError::Stranger)).and_then(|frame| self.hear(&frame, now)) {
                Ok(()) => {}
                Err(cause @ NetError::Misbehaved(_)) => self.end(cause),
                // Once the two have met, damage on the way is only a cut.
                Err(cause) => {
                    self.drop_line(now);
                    self.end_unless_met(cause);
                }
            }
        }
    }

    fn hear(&mut self, frame: &[u8], now: Micros) -> Result<(), NetError> {
        let (Some(line), Some(ticket)) = (&mut self.line, self.ticket) else { return Ok(()) };
        let strange = |Garbled| NetError::Stranger;
        line.heard_at = now;
        let stage = match line.stage.take() {
            Some(Stage::Open(mut cipher)) => {
                let message = self.link.hear(cipher.open(frame).map_err(strange)?, now)?;
                if message.as_ref().is_some_and(Message::is_last) {
                    self.they_left = true;
                    self.link.ping_now();
                }
                self.news.extend(message.map(News::Message));
                Stage::Open(cipher)
            }
            stage => match (stage, Word::read(frame)?) {
                (Some(Stage::Greeted(exchange)), Word::Greeting(_, half)) => {
                    let mut cipher = exchange.finish(&half).map_err(strange)?;
                    let proof =
                        Word::Proof(cipher.seal(&Proof { ticket, received: self.link.received }));
                    self.deeds.push(Deed::Send(line.id, proof.to_frame()));
                    Stage::Proved(cipher)
                }
                (Some(Stage::Proved(mut cipher)), Word::Welcome(sealed)) => {
                    self.link.resume(cipher.open(&sealed).map_err(strange)?)?;
                    Stage::Open(cipher)
                }
                (_, Word::WrongCode) => return Err(NetError::WrongCode),
                (_, Word::Busy) => return Err(NetError::Busy),
                _ => return Err(NetError::Stranger),
            },
        };
        if matches!(stage, Stage::Open(_)) {
            self.heard_at = Some(now);
        }
        line.stage = Some(stage);
        Ok(())
    }

    fn admit(&mut self, Admitted { id, mut cipher, proof }: Admitted, now: Micros) {
        // A new guest has heard nothing yet; one that has is looking for another match.
        if self.ticket.map_or(proof.received > 0, |ticket| ticket != proof.ticket) {
            self.news.push(News::TurnedAway(NetError::Busy));
            return self.deeds.extend([Deed::Send(id, Word::Busy.to_frame()), Deed::Close(id)]);
        }
        self.drop_line(now);
        self.ticket = Some(proof.ticket);
        self.deeds.push(Deed::Send(id, Word::Welcome(cipher.seal(&self.link.received)).to_frame()));
        self.line = Some(Line {
            id,
            frames: Frames::default(),
            stage: Some(Stage::Open(cipher)),
            heard_at: now,
        });
        self.heard_at = Some(now);
        self.link.resume(proof.received).unwrap_or_else(|cause| self.end(cause));
    }

    fn drop_line(&mut self, now: Micros) {
        self.deeds.extend(self.line.take().map(|line| Deed::Close(line.id)));
        self.dial_at = (self.role == Role::Guest && !self.they_left).then_some(now + REDIAL_AFTER);
    }

    fn end_unless_met(&mut self, cause: NetError) {
        if self.heard_at.is_none() {
            self.end(cause);
        }
    }

    fn end(&mut self, cause: NetError) {
        self.deeds.extend(self.line.take().map(|line| Deed::Close(line.id)));
        if !std::mem::replace(&mut self.has_ended, true) {
            self.news.push(News::Ended(cause));
        }
    }

    /// A game that was stopped for longer than a cut may last knows that it was the one to drop out.
    fn wake(&mut self, now: Micros) {
        if now > std::mem::replace(&mut self.awake_at, now) + RESUME_WITHIN + GRACE
            && self.heard_at.is_some()
        {
            self.end(NetError::Away);
        }
    }

    fn watch_the_clock(&mut self, now: Micros) {
        match self.heard_at {
            Some(heard) if now > heard + RESUME_WITHIN + GRACE => return self.end(NetError::Lost),
            None if self.first_opened_at.is_some_and(|opened| now > opened + JOIN_WITHIN) => {
                return self.end(if self.has_timed_out {
                    NetError::TimedOut
                } else {
                    NetError::Stranger
                });
            }
            _ => {}
        }
        let patience = |line: &Line| {
            if matches!(line.stage, Some(Stage::Proved(_))) { VERDICT_WITHIN } else { STALE }
        };
        if self.role == Role::Guest
            && self.line.as_ref().is_some_and(|line| now > line.heard_at + patience(line))
        {
            self.has_timed_out = true;
            self.drop_line(now);
        }
        self.deeds.extend(self.dial_at.take_if(|due| *due <= now).map(|_| Deed::Dial));
        while let Some(tried) = self.door.try_next(self.ticket.is_some(), now, &mut self.deeds) {
            match tried {
                Ok(admitted) => self.admit(admitted, now),
                Err(cause) => self.news.push(News::TurnedAway(cause)),
            }
        }
    }

    /// What is to be done now. Ask after everything that it is told, and twenty times a second.
    pub fn deeds(&mut self, now: Micros) -> Vec<Deed> {
        self.wake(now);
        if !self.has_ended {
            self.watch_the_clock(now);
        }
        if let Some(Line { id, stage: Some(Stage::Open(cipher)), .. }) = &mut self.line {
            let bytes: Vec<_> = self
                .link
                .packets(now)
                .iter()
                .flat_map(|packet| framed(&cipher.seal(packet)))
                .collect();
            self.deeds.extend((!bytes.is_empty()).then_some(Deed::Send(*id, bytes)));
        }
        std::mem::take(&mut self.deeds)
    }
}
