//! A match, here or over the network.

use std::time::{Duration, Instant};

use crate::bot::Bot;
use crate::controls::{Action, Bindings};
use crate::engine::{Micros, Seed};
use crate::formats::ProgressEvent;
use crate::net::RESUME_WITHIN;
use crate::session::{
    BotPlayer, MatchConfig, Outcome, Participant, PlayedBy, Rematch, Run, SeatId, Session, Status,
    Versus,
};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::match_panels::MatchPanels;
use crate::ui::panels::match_results::match_results;
use crate::ui::panels::match_terms::match_terms;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply, Results};
use crate::ui::screens::game::pause::{Choice, PauseCard};
use crate::ui::session_input;
use crate::ui::wording::stored;

const LINGER: Duration = Duration::from_millis(1400);
/// How often the numbers and the state of the connection are looked at.
const REFRESH: Duration = Duration::from_millis(250);
/// Five pings have gone missing.
const SILENCE: Micros = Micros::from_millis(1250);

enum MatchKind {
    /// With no bot, two people share the machine.
    Local(Option<BotPlayer>),
    Network,
}

pub struct VersusView {
    session: Session<Versus>,
    kind: MatchKind,
}

impl VersusView {
    pub fn local(bot: Option<BotPlayer>, config: MatchConfig, context: &Context) -> Self {
        let session = Session::local_match(Self::participants(bot.as_ref(), context), config);
        Self { session, kind: MatchKind::Local(bot) }
    }

    /// One round from a moment of a replay, against the bot that the versus menu is set to.
    pub fn taking_over(runs: Vec<Run>, context: &Context) -> Self {
        let (versus, rules) = (&context.settings().versus, runs[0].game.position().rules.clone());
        let bot = Some(BotPlayer { bot: Bot::BuiltIn(versus.strength), speed: versus.bot_speed });
        let config = MatchConfig { rules, ..MatchConfig::new(1, Seed(rand::random())) };
        let session =
            Session::local_match_from(runs, Self::participants(bot.as_ref(), context), config);
        Self { session, kind: MatchKind::Local(bot) }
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

    pub fn network(session: Session<Versus>) -> Self {
        Self { session, kind: MatchKind::Network }
    }

    fn is_local(&self) -> bool {
        matches!(self.kind, MatchKind::Local(_))
    }

    fn was_played_out(&self) -> bool {
        self.session.mode.game.outcome() == Some(&Outcome::Played)
    }

    fn their_name(&self) -> Message {
        stored::player(&self.session.mode.game.names[SeatId::SECOND.0])
    }

    /// The terms and the key for the menu, unless the connection is in doubt.
    fn foot<'a>(&self, bindings: &'a Bindings) -> Node<'a> {
        let silence = self.session.mode.connection().map_or(Micros::ZERO, |health| health.silence);
        if silence < SILENCE {
            let key = action_hint(
                &[Action::Pause],
                bindings,
                if self.is_local() { msg!("action-pause") } else { msg!("menu") },
            );
            return match_terms(&self.session, &self.session.mode.game.matches_won, hints([key]));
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
        let (game, first_to) = (&self.session.mode.game, self.session.mode.game.config.first_to);
        let note = match self.session.mode.connection().and_then(|health| health.ping) {
            Some(ping) => {
                msg!("match-first-to-ping", count = first_to, ping = ping.0.div_ceil(1000))
            }
            None => msg!("match-first-to", count = first_to),
        };
        let panels = MatchPanels {
            boards,
            names: &game.names,
            wins: game.wins(),
            first_to,
            note,
            won: game.round_winners(),
        };
        column([panels.view(self.foot(&boards.settings.bindings))]).padding(Gap::Medium)
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        match &self.kind {
            // A bot that gave up has to be started again.
            MatchKind::Local(bot)
                if self.session.status() == Status::Over && !self.was_played_out() =>
            {
                let game = &self.session.mode.game;
                let config = MatchConfig { seed: Seed(rand::random()), ..game.config.clone() };
                let matches_won = game.matches_won.clone();
                *self = Self::local(bot.clone(), config, context);
                self.session.mode.game.matches_won = matches_won;
                Reply::Started
            }
            _ => {
                self.session.ask_for_rematch();
                // It has no countdown of its own.
                if self.session.mode.game.is_taken_over() {
                    self.session.pause();
                    return Reply::Paused;
                }
                Reply::Handled
            }
        }
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        match intent {
            Intent::Interrupt if phase == Phase::Playing && !self.is_local() => {
                session_input::follow_held_keys(&mut self.session, context);
                Reply::Handled
            }
            // With two at the keyboard, Q is one of their keys.
            Intent::Nav(Nav::Quit) if session_input::is_shared(&self.session) => Reply::Handled,
            _ => Reply::Ignored,
        }
    }

    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        let (title, note, choices): (_, _, &[_]) = match self.kind {
            MatchKind::Local(_) => (
                msg!("paused"),
                msg!("match-paused"),
                &[Choice::Resume, Choice::Settings, Choice::LeaveMatch],
            ),
            MatchKind::Network => (
                msg!("match-leave-question"),
                msg!("match-leave-detail"),
                &[Choice::Resume, Choice::LeaveMatch],
            ),
        };
        Some(PauseCard { title, note, choices })
    }

    fn results<'a>(&'a self, context: &'a Context, shown: Instant) -> Option<Results<'a>> {
        let (rematch, them) = (self.session.mode.rematch(), self.their_name());
        let news = match rematch {
            Rematch::Impossible => self.was_played_out().then(|| msg!("rematch-left", name = them)),
            Rematch::AskedHere => Some(msg!("rematch-waiting", name = them)),
            Rematch::AskedThere => Some(msg!("rematch-wanted", name = them)),
            Rematch::NotAsked => None,
        };
        let played_by =
            if self.session.seats().first().has_keys() && !self.session.mode.game.is_taken_over() {
                PlayedBy::Us
            } else {
                PlayedBy::Others
            };
        Some(Results {
            body: match_results(&self.session, news, context.settings().figures, shown),
            is_earned: self.was_played_out()
                && self.session.winner().is_some_and(|id| self.session.seats()[id].has_keys()),
            again: matches!(rematch, Rematch::NotAsked | Rematch::AskedThere)
                .then_some(msg!("rematch")),
            replay: (self.session.mode.game.has_replay() && rematch != Rematch::AskedHere)
                .then_some(played_by),
        })
    }

    fn linger(&self) -> Duration {
        if self.was_played_out() { LINGER } else { Duration::ZERO }
    }

    fn advance(&mut self, context: &mut Context) -> Reply {
        let game = &self.session.mode.game;
        if let MatchKind::Local(Some(bot)) = &self.kind
            && self.was_played_out()
            && self.session.winner() == Some(SeatId::FIRST)
            && !game.is_taken_over()
        {
            let step = bot
                .ladder_step(&game.config)
                .filter(|step| !context.profile.progress.bots_beaten.contains(step));
            context.profile.progress.record(step.map(ProgressEvent::Beat));
        }
        Reply::Ignored
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let is_running = self.session.status() == Status::Playing && !self.session.is_paused();
        (is_running || self.session.mode.connection().is_some()).then_some(now + REFRESH)
    }

    /// A match over the network cannot wait for a screen that opens over it.
    fn may_be_covered(&self) -> bool {
        let is_idle = self.session.status() == Status::Over
            && self.session.mode.rematch() != Rematch::AskedHere;
        is_idle || self.session.mode.connection().is_none()
    }
}
