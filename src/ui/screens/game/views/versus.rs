//! A match, here or over the network.

use std::time::{Duration, Instant};

use super::lobby::{LobbyPage, chat_line, lobby_dialog, lobby_view};
use crate::bot::Bot;
use crate::controls::{Action, Bindings};
use crate::engine::{HandlingSwitches, Micros, Seed};
use crate::net::{Destination, NetError, RESUME_WITHIN, Request, Role};
use crate::session::{
    BotPlayer, MatchConfig, Outcome, Participant, PlayedBy, Rematch, Room, RoomAction, Run, SeatId,
    Session, Status, Targeting, Versus,
};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::match_panels::MatchPanels;
use crate::ui::panels::match_results::match_results;
use crate::ui::panels::match_terms::match_terms;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply, Results};
use crate::ui::screens::game::pause::{PauseCard, PauseChoice};
use crate::ui::session_input;
use crate::ui::wording::stored;

const LINGER: Duration = Duration::from_millis(1400);
/// How often the numbers and the state of the connection are looked at.
const REFRESH: Duration = Duration::from_millis(250);
const OWN_END_SHOWN: Micros = Micros::from_seconds(2);
/// Five pings have gone missing.
const SILENCE: Micros = Micros::from_millis(1250);

enum MatchKind {
    /// With no bot, two people share the machine.
    Local(Option<BotPlayer>),
    /// A room, or a match against the first release.
    Remote(LobbyPage),
}

pub struct VersusView {
    session: Session<Versus>,
    kind: MatchKind,
    /// Whom a player who is out has chosen to watch.
    watched: Option<SeatId>,
    chat_lines_seen: usize,
    has_warned_of_handling: bool,
}

impl VersusView {
    fn new(session: Session<Versus>, kind: MatchKind) -> Self {
        Self { session, kind, watched: None, chat_lines_seen: 0, has_warned_of_handling: false }
    }

    pub fn local(bot: Option<BotPlayer>, config: MatchConfig, context: &Context) -> Self {
        let ladder_step = bot.as_ref().and_then(|bot| bot.ladder_step(&config));
        let mut session = Session::local_match(Self::participants(bot.as_ref(), context), config);
        session.mode.ladder_step = ladder_step;
        Self::new(session, MatchKind::Local(bot))
    }

    /// One round from a moment of a replay, against the bot that the versus menu is set to.
    pub fn taking_over(runs: Vec<Run>, context: &Context) -> Self {
        let (versus, rules) = (&context.settings().versus, runs[0].game.position().rules.clone());
        let bot = Some(BotPlayer { bot: Bot::BuiltIn(versus.strength), speed: versus.bot_speed });
        let config = MatchConfig { rules, ..MatchConfig::new(1, Seed(rand::random())) };
        let session =
            Session::local_match_from(runs, Self::participants(bot.as_ref(), context), config);
        Self::new(session, MatchKind::Local(bot))
    }

    fn participants(bot: Option<&BotPlayer>, context: &Context) -> Vec<Participant> {
        let (own, other) = match bot {
            Some(BotPlayer { bot, .. }) => (
                context
                    .settings()
                    .versus
                    .name
                    .clone()
                    .unwrap_or_else(|| msg!("player-you").to_string()),
                bot.to_string(),
            ),
            None => (msg!("player-left").to_string(), msg!("player-right").to_string()),
        };
        vec![context.participant(own, None), context.participant(other, bot)]
    }

    /// `destinations` are what a host passes to its friends.
    pub fn remote(session: Session<Versus>, destinations: Vec<Destination>) -> Self {
        Self::new(session, MatchKind::Remote(LobbyPage::new(destinations)))
    }

    fn lobby(&self) -> Option<(&LobbyPage, &Room)> {
        let MatchKind::Remote(page) = &self.kind else { return None };
        Some((page, self.session.mode.lobby()?))
    }

    /// Whether our keys have a board that is still in.
    fn is_playing(&self) -> bool {
        self.session.seats().first().has_keys() && self.session.game().ending().is_none()
    }

    /// Ours, until a moment after it is out.
    fn focus(&self) -> SeatId {
        let (seats, ours) = (self.session.seats(), self.session.game());
        let has_gone_on = |&id: &SeatId| {
            seats[id].game().ending().is_none()
                && seats[id].game().now() > ours.now() + OWN_END_SHOWN
        };
        let other = || seats.ids().find(has_gone_on).filter(|_| ours.ending().is_some());
        self.watched
            .filter(|id| id.0 < seats.count() && !self.is_playing())
            .or_else(other)
            .unwrap_or(SeatId::FIRST)
    }

    fn target(&self) -> Option<(SeatId, Message)> {
        let match_ = &self.session.mode.match_;
        let how = match match_.targets.targeting(SeatId::FIRST) {
            Targeting::Random => msg!("target-random"),
            Targeting::Payback => msg!("target-payback"),
            Targeting::Seat(_) => msg!("target-chosen"),
        };
        (self.is_playing() && self.session.status() == Status::Playing)
            .then(|| (match_.target(self.session.seats(), SeatId::FIRST), how))
    }

    /// The key for the target does what there is to do with it just then.
    fn use_target_key(&mut self) {
        match self.session.status() {
            Status::Intermission => {
                self.session.act_in_room(RoomAction::Request(Request::Ready(false)))
            }
            _ if self.is_playing() => self.session.cycle_target(),
            _ => self.watched = Some(SeatId((self.focus().0 + 1) % self.session.seats().count())),
        }
    }

    fn keys<'a>(&self, bindings: &'a Bindings) -> Node<'a> {
        let (mode, is_crowd) = (&self.session.mode, self.session.seats().count() > 2);
        let target = match self.session.status() {
            Status::Intermission => mode.room().map(|_| msg!("room-to-lobby")),
            _ if self.is_playing() => is_crowd.then_some(msg!("action-target")),
            _ => is_crowd.then_some(msg!("watch-another")),
        };
        let can_skip = mode.room().is_some_and(|room| room.can_call_round(self.session.seats()));
        hints([
            action_hint(&[Action::Target], bindings, target.clone().unwrap_or_default())
                .when(target.is_some()),
            action_hint(&[Action::Restart], bindings, msg!("room-call-round")).when(can_skip),
            action_hint(
                &[Action::Pause],
                bindings,
                if mode.is_online() { msg!("menu") } else { msg!("action-pause") },
            ),
        ])
    }

    /// Tells of what the screen would not show by itself.
    fn pass_on_news(&mut self, context: &mut Context) {
        context.warnings.extend(self.session.mode.take_turned_away().map(|cause| match cause {
            NetError::WrongCode => msg!("lobby-wrong-code"),
            cause => msg!("lobby-turned-away", cause),
        }));
        if let Some(chat) = self.session.mode.room().map(|room| &room.state.chat)
            && self.session.status() != Status::Playing
            && std::mem::replace(&mut self.chat_lines_seen, chat.count) < chat.count
        {
            context.play(Sound::Hold);
            context.news = chat
                .lines
                .back()
                .filter(|_| self.lobby().is_none())
                .map(chat_line)
                .or(context.news.take());
        }
        let has_switches = context.settings().handling.switches != HandlingSwitches::default();
        if self.session.mode.match_.config.is_first_release
            && has_switches
            && self.is_playing()
            && !std::mem::replace(&mut self.has_warned_of_handling, true)
        {
            context.warnings.push(msg!("first-release-handling"));
        }
    }

    fn was_played_out(&self) -> bool {
        self.session.mode.match_.outcome() == Some(&Outcome::Played)
    }

    fn their_name(&self) -> Message {
        match &self.session.mode.match_.names[..] {
            [_, theirs] if self.session.seats().first().has_keys() => stored::player(theirs),
            _ => msg!("player-host"),
        }
    }

    /// The terms and the key for the menu, unless the connection is in doubt.
    fn foot<'a>(&self, bindings: &'a Bindings) -> Node<'a> {
        let silence = self.session.mode.connection().map_or(Micros::ZERO, |health| health.silence);
        if silence < SILENCE {
            return match_terms(
                &self.session,
                &self.session.mode.match_.matches_won,
                self.keys(bindings),
            );
        }
        let (name, left) = (self.their_name(), (RESUME_WITHIN - silence).0.div_ceil(1_000_000));
        let warning = text(msg!("match-silence", name, seconds = left));
        row([warning.bold().ink(Ink::OnAccent)])
            .padding_xy(Gap::Large, Gap::Small)
            .fill(Ink::Accent)
    }
}

impl ModeView for VersusView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        if let Some((page, _)) = self.lobby().filter(|_| phase != Phase::Paused) {
            return page.id(&self.session.mode);
        }
        match phase {
            Phase::Over => ScreenId::MatchOver,
            Phase::Paused => ScreenId::MatchMenu,
            Phase::Playing if self.session.status() == Status::Intermission => {
                ScreenId::BetweenRounds
            }
            Phase::Playing if self.session.game().countdown().is_some() => ScreenId::Countdown,
            Phase::Playing => ScreenId::Match,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        if let Some((page, room)) = self.lobby() {
            return lobby_view(page, &self.session.mode, room);
        }
        let (match_, first_to) =
            (&self.session.mode.match_, self.session.mode.match_.config.first_to);
        let note = match self.session.mode.connection().and_then(|health| health.ping) {
            Some(ping) => {
                msg!("match-first-to-ping", count = first_to, ping = ping.0.div_ceil(1000))
            }
            None => msg!("match-first-to", count = first_to),
        };
        let panels = MatchPanels {
            boards,
            names: &match_.names,
            teams: &match_.teams,
            focus: self.focus(),
            target: self.target(),
            wins: match_.wins(),
            first_to,
            note,
            won: match_.round_winners(),
        };
        column([panels.view(self.foot(&boards.settings.bindings))]).padding(Gap::Medium)
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        match &self.kind {
            // A bot that gave up has to be started again.
            MatchKind::Local(bot)
                if self.session.status() == Status::Over && !self.was_played_out() =>
            {
                let match_ = &self.session.mode.match_;
                let config = MatchConfig { seed: Seed(rand::random()), ..match_.config.clone() };
                let matches_won = match_.matches_won.clone();
                *self = Self::local(bot.clone(), config, context);
                self.session.mode.match_.matches_won = matches_won;
                Reply::Started
            }
            _ => {
                self.session.ask_for_rematch();
                // It has no countdown of its own.
                if self.session.mode.match_.is_taken_over() {
                    self.session.pause();
                    return Reply::Paused;
                }
                Reply::Handled
            }
        }
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        if let MatchKind::Remote(page) = &mut self.kind
            && self.session.mode.lobby().is_some()
            && phase != Phase::Paused
        {
            return Reply::Go(page.handle(intent, &mut self.session, context));
        }
        let is_in_room = self.session.mode.room().is_some_and(|room| room.closed.is_none());
        match intent {
            Intent::Act(Action::Target) if phase == Phase::Playing => {
                self.use_target_key();
                Reply::Handled
            }
            Intent::Act(Action::Restart) if phase == Phase::Playing && is_in_room => {
                self.session.act_in_room(RoomAction::CallRound);
                Reply::Handled
            }
            Intent::Nav(Nav::Back) if phase == Phase::Over && is_in_room => {
                self.session.close_results();
                Reply::Handled
            }
            // With two at the keyboard, Q is one of their keys.
            Intent::Nav(Nav::Quit) if session_input::is_shared(&self.session) => Reply::Handled,
            _ => Reply::Ignored,
        }
    }

    fn input_mode(&self, phase: Phase) -> Option<InputMode> {
        self.lobby().filter(|_| phase != Phase::Paused).map(|(page, _)| page.input_mode())
    }

    fn dialog<'a>(&'a self, context: &'a Context) -> Node<'a> {
        optional(self.lobby().map(|(page, room)| lobby_dialog(page, room, context.input.device)))
    }

    fn is_real_time(&self) -> bool {
        self.lobby().is_none()
    }

    fn is_in_menu(&self) -> bool {
        self.lobby().is_some()
    }

    fn is_online(&self) -> bool {
        self.session.mode.is_online()
    }

    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        let (title, note, choices): (_, _, &[_]) = match self.session.mode.is_online() {
            false => (
                msg!("paused"),
                msg!("match-paused"),
                &[PauseChoice::Resume, PauseChoice::Settings, PauseChoice::LeaveMatch],
            ),
            true if self.session.mode.room().is_some_and(Room::is_host) => (
                msg!("match-leave-question"),
                msg!("room-leave-host"),
                &[PauseChoice::Resume, PauseChoice::LeaveMatch],
            ),
            true => (
                msg!("match-leave-question"),
                msg!("match-leave-detail"),
                &[PauseChoice::Resume, PauseChoice::LeaveMatch],
            ),
        };
        Some(PauseCard { title, note, choices })
    }

    fn results<'a>(&'a self, context: &'a Context, shown: Instant) -> Option<Results<'a>> {
        let (rematch, them) = (self.session.mode.rematch(), self.their_name());
        let news = match rematch {
            Rematch::Impossible => self.was_played_out().then(|| {
                let closed = self.session.mode.room().and_then(|room| room.closed.as_ref());
                closed.map_or(msg!("rematch-left", name = them), ToMessage::to_message)
            }),
            Rematch::AskedHere => Some(msg!("rematch-waiting", name = them)),
            Rematch::AskedThere => Some(msg!("rematch-wanted", name = them)),
            Rematch::NotAsked => None,
        };
        let played_by = if self.session.seats().first().has_keys()
            && !self.session.mode.match_.is_taken_over()
        {
            PlayedBy::Us
        } else {
            PlayedBy::Others
        };
        let me = self.session.mode.room().and_then(Room::me);
        let is_watching = me.is_some_and(|me| me.role == Role::Spectator);
        Some(Results {
            body: match_results(&self.session, news, context.settings().figures, shown),
            is_earned: self.was_played_out()
                && self.session.winner().is_some_and(|id| self.session.seats()[id].has_keys()),
            again: matches!(rematch, Rematch::NotAsked | Rematch::AskedThere)
                .then_some(if is_watching { msg!("room-to-lobby") } else { msg!("rematch") }),
            replay: (self.session.mode.match_.has_replay() && rematch != Rematch::AskedHere)
                .then_some(played_by),
        })
    }

    fn linger(&self) -> Duration {
        if self.was_played_out() { LINGER } else { Duration::ZERO }
    }

    fn advance(&mut self, context: &mut Context) -> Reply {
        self.pass_on_news(context);
        if let MatchKind::Remote(page) = &mut self.kind {
            page.follow(&self.session.mode);
        }
        Reply::Ignored
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let is_running = self.session.status() == Status::Playing && !self.session.is_paused();
        (is_running || self.lobby().is_none() && self.session.mode.is_online())
            .then_some(now + REFRESH)
    }

    /// A match over the network cannot wait for a screen that opens over it.
    fn may_be_covered(&self) -> bool {
        let is_idle = self.session.status() == Status::Over
            && self.session.mode.rematch() != Rematch::AskedHere;
        let is_closed = self.session.mode.room().is_some_and(|room| room.closed.is_some());
        is_idle || is_closed || !self.session.mode.is_online()
    }
}
