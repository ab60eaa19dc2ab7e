//! A match being played, here or over the network.

mod cues;
mod drawing;

use std::time::{Duration, Instant};

use strum::VariantArray;

use crate::bot::Bot;
use crate::controls::{Action, Side, Sides};
use crate::engine::{Button, Micros, Seed};
use crate::gfx::Area;
use crate::net::MatchConfig;
use crate::session::{Clock, FROZEN, Local, Match, MatchDriver, MatchState, Outcome, Remote};
use crate::store::AnyRecording;
use crate::trace::ScreenId;
use crate::trace::Trace;
use crate::ui::canvas::Canvas;
use crate::ui::effects::Effects;
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::screen::{Command, Context, FRAME, Screen};
use crate::ui::screens::replay::{self, Look, Whose};
use crate::ui::screens::settings;

use crate::ui::widgets::duel;

use crate::ui::widgets::menu::Menu;

use crate::ui::wording;

/// The last wells stay in view this long before the results.
const LINGER: Duration = Duration::from_millis(1400);
/// How often the numbers and the state of the connection are looked at.
const GLANCE: Duration = Duration::from_millis(250);
/// For the other side to hear that we have left.
const FAREWELL: Duration = Duration::from_millis(400);

enum MatchKind {
    /// With the bot on the right, or none for two people.
    Here(Box<Local>, Option<Bot>),
    Network(Box<Remote>),
}

impl MatchKind {
    fn game(&self) -> &dyn MatchDriver {
        match self {
            Self::Here(local, _) => &**local,
            Self::Network(remote) => &**remote,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Settings,
    Leave,
}

pub struct MatchScreen {
    kind: MatchKind,
    clock: Clock,
    /// It pauses a match on this machine, and no other.
    menu: Option<Menu<Choice>>,
    effects: Sides<Effects>,
    /// What has been sounded or set up for: the round, its countdown's number and its end.
    round: u64,
    counted: Option<u64>,
    has_round_ended: bool,
    /// Once the match is over.
    results_from: Option<Instant>,
}

impl MatchScreen {
    pub fn local(bot: Option<Bot>, config: MatchConfig, context: &Context) -> Self {
        let (own, other) = match &bot {
            Some(bot) => (
                context.settings().versus.name.clone().unwrap_or_else(|| "You".into()),
                bot.to_string(),
            ),
            None => ("Left player".into(), "Right player".into()),
        };
        let participants =
            Sides([context.participant(own, None), context.participant(other, bot.as_ref())]);
        Self::at(MatchKind::Here(Box::new(Local::new(participants, config)), bot), context)
    }

    pub fn remote(remote: Remote, context: &Context) -> Self {
        Self::at(MatchKind::Network(Box::new(remote)), context)
    }

    fn at(kind: MatchKind, context: &Context) -> Self {
        let clock = Clock { wall: context.now, game: Micros::ZERO };
        Self {
            kind,
            clock,
            menu: None,
            effects: Sides::default(),
            round: 0,
            counted: None,
            has_round_ended: false,
            results_from: None,
        }
    }

    fn game(&self) -> &dyn MatchDriver {
        self.kind.game()
    }

    fn game_mut(&mut self) -> &mut dyn MatchDriver {
        match &mut self.kind {
            MatchKind::Here(local, _) => &mut **local,
            MatchKind::Network(remote) => &mut **remote,
        }
    }

    fn contest(&self) -> &Match {
        self.game().contest()
    }

    fn is_shared(&self) -> bool {
        matches!(self.kind, MatchKind::Here(_, None))
    }

    fn is_paused(&self) -> bool {
        self.menu.is_some() && matches!(self.kind, MatchKind::Here(..))
    }

    /// Whether it is played from this machine's keys or pads.
    fn is_ours(&self, side: Side) -> bool {
        self.is_shared()
            || (side == Side::Left && self.contest().players[side].bot_controller.is_none())
    }

    fn takes_keys(&self, side: Side) -> bool {
        self.is_ours(side) && self.game().is_live(side)
    }

    fn shows_results(&self, now: Instant) -> bool {
        self.results_from.is_some_and(|from| now >= from)
    }

    fn push_button(&mut self, side: Side, button: Button, down: bool) {
        if self.takes_keys(side) {
            let player = &mut self.game_mut().contest_mut().players[side];
            if down { player.press(button) } else { player.release(button) }
        }
    }

    /// Makes the games' buttons what the hands hold, as after a pause or for a new round.
    fn follow_input(&mut self, context: &Context) {
        for side in Side::BOTH {
            let (is_shared, is_listening) = (self.is_shared(), self.menu.is_none());
            let holds = |button| {
                is_listening
                    && if is_shared {
                        context.input.shared.holds(side, button)
                    } else {
                        context.input.holds(button)
                    }
            };
            if self.takes_keys(side) {
                self.game_mut().contest_mut().players[side].resume(context.settings(), holds);
            }
            for &button in Button::VARIANTS
                .iter()
                .filter(|&&button| Action::Play(button).lasts() && holds(button))
            {
                if !self.contest().players[side].game().buttons_down().contains(button) {
                    self.push_button(side, button, true);
                }
            }
        }
    }

    fn open_menu(&mut self, context: &Context) {
        let here = matches!(self.kind, MatchKind::Here(..)).then_some(Choice::Settings);
        self.menu = Some(Menu::new(
            [Some(Choice::Resume), here, Some(Choice::Leave)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>(),
        ));
        if !self.is_paused() {
            self.follow_input(context);
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Command {
        match choice {
            Choice::Resume => {
                if self.is_paused() {
                    self.clock.wall = context.now;
                }
                self.menu = None;
                self.follow_input(context);
            }
            Choice::Settings => return Command::push(settings::screen(context)),
            Choice::Leave => return Command::Pop,
        }
        Command::Stay
    }

    fn can_rematch(&self) -> bool {
        !matches!(&self.kind, MatchKind::Network(remote) if remote.online.is_alone)
    }

    fn rematch(&mut self, context: &mut Context) {
        let (now, first_to) = (self.clock.game_time(context.now), self.contest().first_to);
        match &self.kind {
            // A bot that gave up has to be started again.
            MatchKind::Here(_, bot) if self.contest().outcome() != Some(&Outcome::Played) => {
                *self = Self::local(
                    bot.clone(),
                    MatchConfig { first_to, seed: Seed(rand::random()) },
                    context,
                );
            }
            _ => self.game_mut().ask_for_rematch(now),
        }
    }

    fn handle_results(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            // A press meant for the last piece must not skip the results.
            _ if !self.shows_results(context.now) => {}
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) | Intent::Act(Action::Restart) => self.rematch(context),
            Intent::Nav(nav @ (Nav::NextPage | Nav::Review)) if !self.game().is_waiting() => {
                let Some(recording) = self.contest().recording() else { return Command::Stay };
                let whose = Whose::own_if(self.is_ours(Side::Left));
                return replay::open(
                    AnyRecording::Match(recording),
                    "The replay",
                    whose,
                    Look::by(nav),
                    context,
                );
            }
            _ => {}
        }
        Command::Stay
    }

    /// Who won the round on the screen, once it is over.
    fn won(&self) -> Option<Sides<bool>> {
        let contest = self.contest();
        contest
            .rounds()
            .last()
            .filter(|_| !matches!(contest.stage, MatchState::Playing { .. }))
            .map(|round| round.won)
    }

    /// Keeps the replay, if the match has just ended.
    fn conclude(&mut self, context: &mut Context) {
        let Some(outcome) = self.contest().outcome().filter(|_| self.results_from.is_none()) else {
            return;
        };
        let forfeited_by =
            if let Outcome::Forfeit(side, _) = outcome { Some(*side as usize) } else { None };
        Trace::MatchOver {
            wins: self.contest().wins().0.into(),
            forfeited_by,
            checksum: self.contest().checksum(),
        }
        .emit();
        let linger = if *outcome == Outcome::Played { LINGER } else { Duration::ZERO };
        (self.results_from, self.menu) = (Some(context.now + linger), None);
        self.contest()
            .recording()
            .into_iter()
            .for_each(|recording| context.profile.keep_replay(AnyRecording::Match(recording)));
    }
}

impl Screen for MatchScreen {
    fn id(&self) -> ScreenId {
        match (&self.contest().stage, self.counted) {
            (MatchState::Over(_), _) => ScreenId::MatchOver,
            _ if self.menu.is_some() => ScreenId::MatchMenu,
            (MatchState::Between { .. }, _) => ScreenId::BetweenRounds,
            (_, Some(_)) => ScreenId::Countdown,
            (_, None) => ScreenId::Match,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.menu.is_some() || self.results_from.is_some() {
            true => InputMode::OverGame,
            false if self.is_shared() => InputMode::Shared,
            false => InputMode::Game { undo: false },
        }
    }

    fn has_music(&self) -> bool {
        !self.is_paused() && self.results_from.is_none()
    }

    fn notice_column(&self) -> Area {
        Area::new(540.0, 84.0, 380.0, 500.0)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if self.results_from.is_some() {
            return self.handle_results(intent, context);
        }
        let is_shared = self.is_shared();
        match (&mut self.menu, intent) {
            (Some(menu), Intent::Nav(Nav::Confirm)) => {
                let choice = menu.focused();
                return self.choose(choice, context);
            }
            (Some(_), Intent::Nav(Nav::Back) | Intent::Act(Action::Pause)) => {
                return self.choose(Choice::Resume, context);
            }
            // With two at the keyboard, Q is one of their keys.
            (Some(_), Intent::Nav(Nav::Quit)) if !is_shared => return Command::Quit,
            (Some(menu), _) => menu.navigate(intent, context),
            (None, Intent::Interrupt) if matches!(self.kind, MatchKind::Network(_)) => {
                self.follow_input(context)
            }
            (None, Intent::Act(Action::Pause) | Intent::Interrupt) => {
                self.clock = Clock { wall: context.now, game: self.clock.game_time(context.now) };
                self.open_menu(context);
            }
            (None, Intent::Shared { side, button, down }) => self.push_button(side, button, down),
            (None, Intent::Act(Action::Play(button))) if !is_shared => {
                self.push_button(Side::Left, button, true)
            }
            (None, Intent::LetGo(button)) if !is_shared => {
                self.push_button(Side::Left, button, false)
            }
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let due = self
            .game()
            .deadline()
            .filter(|_| matches!(self.kind, MatchKind::Here(..)) && self.menu.is_none());
        if let Some(due) = due.filter(|&due| {
            self.clock.wall_time(due).is_some_and(|wall| context.now > wall + FROZEN)
        }) {
            self.clock.game = due;
            self.open_menu(context);
        }
        if !self.is_paused() {
            let now = self.clock.game_time(context.now);
            self.game_mut().advance(now);
        }
        self.show_events(context);
        self.conclude(context);
        Command::Stay
    }

    /// A match over the network cannot wait for a screen that opens over it.
    fn may_be_covered(&self) -> bool {
        !matches!(&self.kind, MatchKind::Network(remote) if !remote.online.is_alone && (self.results_from.is_none() || remote.is_waiting()))
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let lingering = self.results_from.filter(|&from| from > context.now);
        let MatchState::Playing { began } = self.contest().stage else {
            let glance = matches!(self.kind, MatchKind::Network(_)).then_some(context.now + GLANCE);
            let next = self
                .game()
                .deadline()
                .filter(|_| !self.is_paused())
                .and_then(|due| self.clock.wall_time(due));
            return [lingering, glance, next].into_iter().flatten().min();
        };
        if self.is_paused() {
            return None;
        }
        let frames = Side::BOTH.into_iter().flat_map(|side| {
            let game = self.contest().players[side].game();
            let beat = game
                .countdown()
                .map(|left| game.now() + Micros((left.0 - 1) % wording::BEAT.0 + 1));
            [
                self.effects[side].next_change(game.now(), context.settings().reduced_motion),
                duel::next_ready(game),
                beat,
            ]
        });
        // The other machine's well moves only with its messages, which wake us themselves.
        let own_frames =
            frames.take(if matches!(self.kind, MatchKind::Here(..)) { 6 } else { 3 }).flatten();
        let frame = own_frames
            .min()
            .and_then(|change| self.clock.wall_time(began + change))
            .map(|due| due.max(context.now + FRAME));
        let next = self.game().deadline().and_then(|due| self.clock.wall_time(due));
        [frame, next, Some(context.now + GLANCE)].into_iter().flatten().min()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_stage(canvas, context);
    }

    fn close(&mut self, context: &mut Context) {
        match &mut self.kind {
            MatchKind::Here(local, _) => local.leave(),
            MatchKind::Network(remote) => remote.hang_up(FAREWELL),
        }
        self.conclude(context);
    }
}
