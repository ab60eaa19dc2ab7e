//! One player's game, tied to the wall clock.

use std::time::Instant;

use super::clock::{Clock, FROZEN};
use super::history::History;
use super::plan::Plan;
use super::player::Player;
use super::run::{Ranking, Run, Scoreboard};
use crate::bot::BotController;
use crate::engine::{Button, Ending, Event, Game, Goal, Handling, Input, Micros, Mode, Seed};
use crate::store::{
    Category, GameId, Help, Marks, Pace, Players, Record, Recording, SavedGame, Settings, Slice,
    Summary,
};
use crate::trace::Trace;

/// A game that is started again before either of these leaves no trace. The time is for timed modes.
const PIECES_TO_BEGIN: u32 = 10;
const TIME_TO_BEGIN: Micros = Micros::from_millis(10_000);

pub struct Solo {
    id: GameId,
    category: Category,
    marks: Marks,
    pub player: Player,
    /// The name of the bot that plays it, if one does.
    bot: Option<String>,
    /// None while paused.
    clock: Option<Clock>,
}

impl Solo {
    pub fn start(plan: Plan, settings: &Settings, now: Instant) -> Self {
        let mut solo = Self::dealt(plan, settings.handling);
        solo.resume(settings, now, |_| false);
        solo
    }

    pub fn of_bot(plan: Plan, name: String, bot_controller: BotController, now: Instant) -> Self {
        let mut solo = Self::dealt(plan, BotController::handling());
        solo.player.bot_controller = Some(bot_controller);
        Self { bot: Some(name), clock: Some(Clock { wall: now, game: Micros::ZERO }), ..solo }
    }

    /// A puzzle, or a position to try. With a pilot, it is the solution being shown.
    pub fn of_position(
        game: Game,
        bot_controller: Option<BotController>,
        settings: &Settings,
        now: Instant,
    ) -> Self {
        let mut solo = Self::take_over(
            Category { rules: game.position().rules.name, mode: Mode::ZEN },
            Run::new(game),
        );
        solo.player.bot_controller = bot_controller;
        solo.resume(settings, now, |_| false);
        solo
    }

    fn dealt(plan: Plan, handling: Handling) -> Self {
        let seed = plan.seed.unwrap_or_else(|| Seed(rand::random()));
        let Category { rules, mode } = plan.category;
        log::debug!("start: {} {mode}, level {}, seed {}", rules, plan.level, seed.0);
        Trace::Started { rules: rules.to_string(), mode: mode.to_string(), level: plan.level.0 }
            .emit();
        let run = Run::new(Game::new(plan.position(seed), handling));
        Self::paused(plan.category, Marks { seed: plan.seed, ..Marks::default() }, run)
    }

    fn paused(category: Category, marks: Marks, run: Run) -> Self {
        Self {
            id: GameId::random(),
            category,
            marks,
            player: Player::new(run, None),
            bot: None,
            clock: None,
        }
    }

    /// Paused, exactly as it was saved.
    pub fn restore(SavedGame { summary, marks, game, counters, replay }: SavedGame) -> Self {
        let mut solo = Self::paused(
            summary.category,
            Marks { resumed: true, ..marks },
            Run { game, counters },
        );
        let counters = &solo.player.run.counters;
        if let Some(history) = replay.and_then(|replay| History::from_replay(replay, counters)) {
            solo.player.history = history;
        }
        Self { id: summary.id, ..solo }
    }

    /// Paused, at a point in a replay.
    pub fn take_over(category: Category, run: Run) -> Self {
        Self::paused(category, Marks { taken_over: true, ..Marks::default() }, run)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// For another game like it.
    pub fn plan(&self) -> Plan {
        let position = self.game().position();
        Plan {
            category: self.category,
            level: position.tally.starting_level,
            gravity: position.gravity,
            seed: self.marks.seed,
        }
    }

    pub fn game(&self) -> &Game {
        self.player.game()
    }

    pub fn is_played_by_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn scoreboard(&self) -> Scoreboard<'_> {
        let ranking = match self.marks {
            Marks { help: Help::Undo | Help::Hint, .. } | Marks { taken_over: true, .. } => {
                Ranking::Unranked
            }
            _ if self.bot.is_some() => Ranking::Unranked,
            Marks { seed: Some(_), .. } => Ranking::Seeded,
            _ => Ranking::Ranked,
        };
        Scoreboard { ranking, ..self.player.scoreboard() }
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_none()
    }

    /// When the game's clock will read `time`, if it is running.
    pub fn wall_time(&self, time: Micros) -> Option<Instant> {
        self.clock?.wall_time(time)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.wall_time(self.player.deadline()?)
    }

    pub fn advance(&mut self, now: Instant) {
        if self.deadline().is_some_and(|due| now > due + FROZEN) {
            self.clock = None;
        }
        if let Some(clock) = self.clock {
            self.player.advance_to(clock.game_time(now));
        }
    }

    pub fn press(&mut self, button: Button, now: Instant) {
        self.advance(now);
        if !self.is_paused() {
            self.player.press(button);
        }
    }

    pub fn release(&mut self, button: Button, now: Instant) {
        self.advance(now);
        if !self.is_paused() {
            self.player.release(button);
        }
    }

    pub fn forfeit(&mut self) {
        self.player.apply(Input::Forfeit);
    }

    pub fn pause(&mut self, now: Instant) {
        self.advance(now);
        self.clock = None;
    }

    /// Goes on from the very instant of the pause, less the buttons let go meanwhile.
    pub fn resume(
        &mut self,
        settings: &Settings,
        now: Instant,
        still_held: impl Fn(Button) -> bool,
    ) {
        self.clock = Some(Clock { wall: now, game: self.game().now() });
        self.player.resume(settings, still_held);
    }

    pub fn has_undo(&self) -> bool {
        self.player.history.has_undo()
    }

    /// Goes back or forward by whole pieces, and says whether there was anywhere to go. The
    /// generators go back too, so the queue is never dealt anew.
    pub fn travel(&mut self, pieces: isize, settings: &Settings, now: Instant) -> bool {
        if !self.player.travel(pieces) {
            return false;
        }
        self.marks.help = Help::Undo;
        log::debug!("at piece {}", self.game().position().tally.pieces);
        self.resume(settings, now, |_| false);
        true
    }

    pub fn mark_hinted(&mut self) {
        self.marks.help = Help::Hint;
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.player.take_events()
    }

    /// Whether throwing it away by mistake would hurt. Timed games are restarted all the time.
    pub fn is_long(&self) -> bool {
        let (seconds, position) =
            (self.game().elapsed().as_millis() / 1000, self.game().position());
        if position.goal.is_timed() {
            seconds >= 60
        } else {
            position.tally.pieces >= 10 || seconds >= 30
        }
    }

    /// A resumed game has begun, however short: it may hold a record already.
    pub fn has_hardly_begun(&self) -> bool {
        let (game, position) = (self.game(), self.game().position());
        let is_short = position.tally.pieces < PIECES_TO_BEGIN
            || (position.goal.is_timed() && game.elapsed() < TIME_TO_BEGIN);
        is_short && !self.marks.resumed && game.ending().is_none()
    }

    fn summary(&self) -> Summary {
        Summary {
            players: self.bot.clone().map_or(Players::Person, Players::Bot),
            ..Summary::of(self.id, self.category, self.game())
        }
    }

    /// The game to save.
    pub fn slice(&self) -> Slice<'_> {
        let (Run { game, counters }, history) = (&self.player.run, &self.player.history);
        Slice {
            summary: self.summary(),
            marks: self.marks,
            game,
            counters,
            start: history.start(),
            moves: history.moves(),
            last_steps: &history.steps,
        }
    }

    /// How many moves have stayed as they were since the last call.
    pub fn take_unchanged(&mut self) -> usize {
        self.player.history.take_unchanged()
    }

    /// The oldest moves of a game that has outgrown one replay.
    pub fn split_off_recording(&mut self) -> Option<Recording> {
        let (replay, end) = self.player.history.split_off_oldest(&self.player.run)?;
        Some(Recording { summary: Summary::of(GameId::random(), self.category, &end), replay })
    }

    /// None if no piece was played.
    pub fn recording(&self) -> Option<Recording> {
        (!self.player.history.moves().is_empty()).then(|| Recording {
            summary: self.summary(),
            replay: self.player.history.replay(self.game()),
        })
    }

    /// The game, if it counts. A marathon counts before its end too, so that a high score is
    /// not left waiting in a save.
    pub fn record(&self) -> Option<Record> {
        let (game, position, scoreboard) = (self.game(), self.game().position(), self.scoreboard());
        let counts = match game.ending() {
            None if position.goal != Goal::Survive => false,
            Some(Ending::Finished) => true,
            Some(Ending::Forfeit) if position.goal.is_timed() => false,
            _ => !self.category.is_race() && position.tally.score > 0,
        };
        (counts && scoreboard.ranking != Ranking::Unranked).then(|| Record {
            id: self.id,
            category: self.category,
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            pieces: position.tally.pieces,
            time: game.elapsed().whole_millis(),
            date: self.summary().date,
            seed: self.marks.seed,
            resumed: self.marks.resumed,
            unfinished: game.ending().is_none(),
            pace: Pace::new(scoreboard.marks()),
        })
    }
}
