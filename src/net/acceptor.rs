//! The host's callers, from their connecting until one has shown that it has the code.

use std::collections::BTreeMap;

use super::code::Code;
use super::error::NetError;
use super::frame::{Cipher, FrameReader, PeerRole};
use super::handshake::{Exchange, Handshake, Proof};
use super::io::{ConnectionId, IoAction, Origin};
use super::wire_rules::WireRules;
use crate::engine::Micros;

const MOST_CALLERS: usize = 64;
const MOST_FROM_ONE_ADDRESS: usize = 8;
const PATIENCE: Micros = Micros::from_millis(10_000);
/// After a wrong code, no other is tried for this long.
const PENALTY: Micros = Micros::from_millis(500);
const MOST_SUSPECTS: usize = 4096;

enum CallerState {
    Silent,
    Greeted(Cipher),
    /// Its sealed proof waits its turn.
    Claiming(Cipher, Vec<u8>),
}

struct Caller {
    id: ConnectionId,
    from: Origin,
    since: Micros,
    frames: FrameReader,
    state: CallerState,
}

/// A caller who has the code.
pub struct Admitted {
    pub id: ConnectionId,
    pub cipher: Cipher,
    pub proof: Proof,
}

#[derive(Default)]
pub struct Acceptor {
    /// Oldest first.
    callers: Vec<Caller>,
    next_try: Micros,
    /// How many wrong codes each address has sent.
    suspects: BTreeMap<Origin, u32>,
}

impl Acceptor {
    /// When it is crowded, the address with the most callers loses the oldest of those that have said least.
    pub fn open(
        &mut self,
        id: ConnectionId,
        from: Origin,
        now: Micros,
        actions: &mut Vec<IoAction>,
    ) {
        self.callers.push(Caller {
            id,
            from,
            since: now,
            frames: FrameReader::default(),
            state: CallerState::Silent,
        });
        let crowd = |from| self.callers.iter().filter(|caller| caller.from == from).count();
        if self.callers.len() > MOST_CALLERS || crowd(from) > MOST_FROM_ONE_ADDRESS {
            let said = |caller: &Caller| match caller.state {
                CallerState::Silent if caller.id != id => 0,
                CallerState::Greeted(_) => 1,
                CallerState::Claiming(..) => 2,
                CallerState::Silent => 3,
            };
            let least = self
                .callers
                .iter()
                .min_by_key(|caller| (usize::MAX - crowd(caller.from), said(caller)));
            self.turn_away(least.map_or(id, |caller| caller.id), actions);
        }
    }

    pub fn forget(&mut self, id: ConnectionId) {
        self.callers.retain(|caller| caller.id != id);
    }

    fn turn_away(&mut self, id: ConnectionId, actions: &mut Vec<IoAction>) {
        self.forget(id);
        actions.push(IoAction::Close(id));
    }

    /// An error says why the caller was turned away.
    pub fn on_received(
        &mut self,
        id: ConnectionId,
        bytes: &[u8],
        code: &Code,
        actions: &mut Vec<IoAction>,
    ) -> Result<(), NetError> {
        let Some(caller) = self.callers.iter_mut().find(|caller| caller.id == id) else {
            return Ok(());
        };
        let heard = caller.on_received(bytes, code, actions);
        if let Err(cause) = &heard {
            if *cause != NetError::Stranger {
                // From this it can tell its own player what differs.
                actions.push(IoAction::Send(
                    id,
                    Handshake::Greeting(WireRules::ours(), Vec::new()).to_frame(),
                ));
            }
            self.turn_away(id, actions);
        }
        heard
    }

    /// Tries one waiting code, if it is time. Addresses that have not guessed wrong go first.
    ///
    /// Once nobody new is let in, a wrong code gets the same answer as a right one. That leaves nothing
    /// to learn by guessing, so nobody is slowed, and a guest comes back from a cut at once.
    pub fn try_next(
        &mut self,
        is_full: bool,
        now: Micros,
        actions: &mut Vec<IoAction>,
    ) -> Option<Result<Admitted, NetError>> {
        actions.extend(
            self.callers
                .extract_if(.., |caller| now > caller.since + PATIENCE)
                .map(|caller| IoAction::Close(caller.id)),
        );
        let claiming = self.callers.iter().enumerate().filter(|(_, caller)| {
            (is_full || now >= self.next_try) && matches!(caller.state, CallerState::Claiming(..))
        });
        let (place, _) = claiming.min_by_key(|(_, caller)| self.suspects.get(&caller.from))?;
        let Caller { id, from, state: CallerState::Claiming(mut cipher, sealed), .. } =
            self.callers.remove(place)
        else {
            return None;
        };
        if let Ok(proof) = cipher.open(&sealed) {
            return Some(Ok(Admitted { id, cipher, proof }));
        }
        if is_full {
            actions.extend([IoAction::Send(id, Handshake::Busy.to_frame()), IoAction::Close(id)]);
            return Some(Err(NetError::Busy));
        }
        if self.suspects.len() >= MOST_SUSPECTS {
            self.suspects.clear();
        }
        *self.suspects.entry(from).or_default() += 1;
        self.next_try = now + PENALTY;
        actions.extend([IoAction::Send(id, Handshake::WrongCode.to_frame()), IoAction::Close(id)]);
        Some(Err(NetError::WrongCode))
    }
}

impl Caller {
    fn on_received(
        &mut self,
        bytes: &[u8],
        code: &Code,
        actions: &mut Vec<IoAction>,
    ) -> Result<(), NetError> {
        self.frames.add(bytes);
        while let Some(frame) = self.frames.take().or(Err(NetError::Stranger))? {
            self.state = match (
                std::mem::replace(&mut self.state, CallerState::Silent),
                Handshake::read(&frame)?,
            ) {
                (CallerState::Silent, Handshake::Greeting(_, half)) => {
                    let (exchange, greeting) = Exchange::begin(code, PeerRole::Host);
                    actions.push(IoAction::Send(self.id, greeting.to_frame()));
                    CallerState::Greeted(exchange.finish(&half).or(Err(NetError::Stranger))?)
                }
                (CallerState::Greeted(cipher), Handshake::Proof(sealed)) => {
                    CallerState::Claiming(cipher, sealed)
                }
                _ => return Err(NetError::Stranger),
            };
        }
        Ok(())
    }
}
