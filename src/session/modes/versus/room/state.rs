//! What every machine knows of a room. The host changes it, and tells the guests.

use std::sync::Arc;

use super::chat::{Chat, ChatLine};
use crate::engine::{Handicap, RuleSet, Seed};
use crate::formats::{LONGEST_NAME, MOST_SEATS, Team, Teams, shown_text};
use crate::net::{Departure, LONGEST_CHAT_LINE, Member, MemberId, Role, RoomOptions};
use crate::session::modes::versus::config::MatchConfig;

pub const MOST_SPECTATORS: usize = 8;

pub struct RoomState {
    /// In the order that they came.
    pub members: Vec<Member>,
    pub rules: Arc<RuleSet>,
    pub options: RoomOptions,
    pub chat: Chat,
}

impl RoomState {
    pub(super) fn new(rules: Arc<RuleSet>, options: RoomOptions) -> Self {
        Self { members: Vec::new(), rules, options, chat: Chat::default() }
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(move |member| member.role == role)
    }

    pub fn has_room_for(&self, role: Role) -> bool {
        let most = match role {
            Role::Player => self.options.players.map_or(MOST_SEATS, usize::from),
            Role::Spectator => MOST_SPECTATORS,
        };
        self.with_role(role).count() < most
    }

    /// Whether any two players would be against each other.
    pub fn has_rivals(&self) -> bool {
        self.has_rivals_without(None)
    }

    pub(super) fn has_rivals_without(&self, going: Option<MemberId>) -> bool {
        let mut players = self.with_role(Role::Player).filter(|player| Some(player.id) != going);
        players.next().is_some_and(|first| {
            players.any(|other| !self.options.has_teams || other.team != first.team)
        })
    }

    /// Those whom the next round waits for. The host is among them even if it only watches.
    pub fn unready(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| {
            !member.is_ready && (member.role == Role::Player || member.id == MemberId::HOST)
        })
    }

    pub(super) fn smaller_team(&self) -> Team {
        let size = |&team: &Team| {
            self.with_role(Role::Player).filter(|member| member.team == team).count()
        };
        [Team::Blue, Team::Orange].into_iter().min_by_key(size).unwrap_or(Team::Blue)
    }

    /// A team's score is that of each of its players.
    pub(super) fn put_in_team(&mut self, id: MemberId, team: Team) {
        let allies = self.with_role(Role::Player).filter(|ally| ally.team == team && ally.id != id);
        let wins = allies.map(|ally| ally.wins).max().unwrap_or(0);
        let wins = self.options.has_teams.then_some(wins);
        if let Some(member) = self.member_mut(id) {
            (member.team, member.wins) = (team, wins.unwrap_or(member.wins));
        }
    }

    /// With a number after it, if someone has it already.
    pub(super) fn free_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| {
            format!("{} {number}", shown_text(wanted, LONGEST_NAME - 3).unwrap_or_default())
        });
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names
            .find(|name| self.members.iter().all(|member| member.name != *name))
            .unwrap_or_default()
    }

    pub(super) fn remove(&mut self, id: MemberId, why: Departure) {
        for member in self.members.extract_if(.., |member| member.id == id) {
            self.chat.add(ChatLine::Went(member.name, why));
        }
    }

    /// Gives the line as it is shown, unless there is nothing to it.
    pub(super) fn hear(&mut self, id: MemberId, text: &str) -> Option<String> {
        let (name, text) = (self.member(id)?.name.clone(), shown_text(text, LONGEST_CHAT_LINE)?);
        self.chat.add(ChatLine::Said(name, text.clone()));
        Some(text)
    }

    pub(super) fn config_for(&self, players: &[&Member]) -> MatchConfig {
        MatchConfig {
            rules: self.rules.clone(),
            handicaps: players.iter().map(|player| Handicap::receiving(player.handicap)).collect(),
            teams: Teams(
                players
                    .iter()
                    .map(|player| player.team)
                    .filter(|_| self.options.has_teams)
                    .collect(),
            ),
            ..MatchConfig::new(self.options.first_to, Seed(0))
        }
    }
}
