//! A guest's side of a room. It does as the host says, in the order that it is said.

use std::collections::VecDeque;
use std::sync::Arc;

use super::chat::ChatLine;
use super::seating::RoomContext;
use super::state::MOST_SPECTATORS;
use crate::engine::{CustomName, Micros, RuleSet, RuleSetName};
use crate::formats::{
    LONGEST_RULE_FILE, MOST_ROUNDS_TO_WIN, MOST_SEATS, decode_text, handicap_of, parse_rule_file,
    player_name,
};
use crate::net::{
    Member, Message, Misbehaviour, NetCommand, NetError, NetEvent, Notice, PeerId, ProtocolError,
    REPORTS_A_MESSAGE, Request, WireRules,
};
use crate::session::modes::versus::remote_game::{CLOCK_SLACK, MOST_WAITING};

const UNPLAYABLE: NetError = NetError::Misbehaved(Misbehaviour::UnplayableMatch);

#[derive(Default)]
pub struct Guest {
    inbox: VecDeque<Notice>,
    /// Among those. Nothing waits for a round that is already over.
    round_ends: usize,
    rule_file: Vec<u8>,
}

pub fn ask(request: Request, commands: &mut Vec<NetCommand>) {
    commands.push(NetCommand::Send(PeerId::FIRST, Message::Request(request)));
}

impl Guest {
    /// An error is why the room has closed for us.
    pub fn on_event(&mut self, event: NetEvent, room: &mut RoomContext) -> Result<(), NetError> {
        let cause = match event {
            NetEvent::Message(_, Message::Notice(Notice::Dismissed(why))) => {
                NetError::Dismissed(why)
            }
            NetEvent::Message(_, Message::Notice(notice)) if self.inbox.len() < MOST_WAITING => {
                self.round_ends += usize::from(matches!(notice, Notice::RoundOver(_)));
                self.inbox.push_back(notice);
                return Ok(());
            }
            NetEvent::Message(_, Message::Leave) => NetError::HostLeft,
            NetEvent::Message(..) => ProtocolError::Unexpected.into(),
            NetEvent::Ended(_, cause) => cause,
            NetEvent::TurnedAway(_) => return Ok(()),
        };
        // What was heard before counts.
        self.round_ends += 1;
        self.advance(room).and(Err(cause))
    }

    pub fn advance(&mut self, room: &mut RoomContext) -> Result<(), NetError> {
        self.report(room);
        while self.waits_until(room)?.is_none()
            && let Some(notice) = self.inbox.pop_front()
        {
            self.follow(notice, room)?;
        }
        self.report(room);
        Ok(())
    }

    fn report(&self, RoomContext { seating, match_, seats, commands, now, .. }: &mut RoomContext) {
        let Some(round) = &mut seating.round else { return };
        for reports in round.advance(match_, seats, *now).chunks(REPORTS_A_MESSAGE) {
            ask(
                Request::Reports(round.number, reports.iter().map(|report| report.1).collect()),
                commands,
            );
        }
    }

    /// The time in the round of what is next to be followed.
    pub fn next_time(&self) -> Option<Micros> {
        let Notice::Reports(reports) = self.inbox.front()? else { return None };
        reports.iter().map(|(_, report)| report.time()).max()
    }

    /// So that no attack lands before its time, though the host's round began first.
    fn waits_until(&self, room: &RoomContext) -> Result<Option<Micros>, ProtocolError> {
        let due = room
            .seating
            .round
            .as_ref()
            .zip(self.next_time())
            .map(|(round, at)| (room.now - round.began, at));
        match due {
            Some((time, at)) if at > time + CLOCK_SLACK => Err(ProtocolError::Clock),
            due => Ok(due.filter(|(time, at)| at > time && self.round_ends == 0).map(|due| due.1)),
        }
    }

    fn follow(&mut self, notice: Notice, room: &mut RoomContext) -> Result<(), NetError> {
        match notice {
            Notice::Welcome(me) => _ = room.seating.me.get_or_insert(me),
            Notice::RuleFile(part) if self.rule_file.len() + part.len() <= LONGEST_RULE_FILE => {
                self.rule_file.extend(part)
            }
            Notice::Rules(built_in) => {
                let rules = self.read_rules(built_in).ok_or(NetError::UnknownRules)?;
                if room
                    .seating
                    .player
                    .bot
                    .as_ref()
                    .is_some_and(|player| !player.bot.can_play(&rules))
                {
                    return Err(NetError::ProgramNeedsModern);
                }
                room.state.rules =
                    Some(rules).filter(|rules| rules.has_attack()).ok_or(UNPLAYABLE)?;
            }
            Notice::Options(options) if (1..=MOST_ROUNDS_TO_WIN).contains(&options.first_to) => {
                room.state.options = options
            }
            Notice::Member(member) => take_in(member, room).ok_or(UNPLAYABLE)?,
            Notice::Gone(member, why) => room.depart(member, why),
            Notice::Said(member, text) => _ = room.state.hear(member, &text),
            Notice::Start { round, seed, lineup } => room.start(round, seed, lineup)?,
            Notice::Reports(reports) => {
                // One who has come in during a round waits for the next.
                let Some(round) = &mut room.seating.round else { return Ok(()) };
                for (place, report) in reports {
                    let id = room.match_.seat_at(place).ok_or(ProtocolError::Unexpected)?;
                    round.follow(id, report, room.match_, room.seats)?;
                }
            }
            Notice::RoundOver(results) if results.iter().any(|result| result.0) => {
                self.round_ends -= 1;
                room.end_round(&results);
            }
            Notice::RuleFile(_)
            | Notice::Options(_)
            | Notice::RoundOver(_)
            | Notice::Dismissed(_) => return Err(UNPLAYABLE),
        }
        Ok(())
    }

    fn read_rules(&mut self, built_in: Option<WireRules>) -> Option<Arc<RuleSet>> {
        let file = std::mem::take(&mut self.rule_file);
        match built_in {
            Some(WireRules { name, revision }) => {
                name.parse::<RuleSetName>().ok()?.revision(revision)
            }
            None => parse_rule_file(&decode_text(&file).ok()?, CustomName::new("?")).ok(),
        }
    }
}

/// None if no room could have such a member.
fn take_in(member: Member, RoomContext { state, seating, .. }: &mut RoomContext) -> Option<()> {
    handicap_of(member.handicap).filter(|_| member.matches < u32::MAX)?;
    let member = Member { name: player_name(&member.name)?, ..member };
    if let Some(known) = state.member_mut(member.id) {
        *known = member;
    } else {
        if seating.me.is_some_and(|me| state.member(me).is_some()) {
            state.chat.add(ChatLine::Came(member.name.clone()));
        }
        state.members.push(member);
    }
    (state.members.len() <= MOST_SEATS + MOST_SPECTATORS).then_some(())
}
