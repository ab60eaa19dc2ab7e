//! Plays a running game for a bot, by pressing its buttons.

use super::descent::Descent;
use super::error::BotError;
use super::input_speed::{InputSpeed, TapLimiter};
use super::observation::{Observation, Placement, Reach};
use super::planner::{MovePlan, Planner};
use super::route::initial_rotation;
use super::timeline::{TimedInput, Timeline, timeline};
use super::worker::BotWorker;
use crate::engine::{Button, Event, Game, Handling, Input, Micros, Rows};

/// Pieces that fall faster than this would land during a thought, so each is thought about
/// before the one ahead of it is dropped.
const FALL_TO_THINK_AHEAD: Micros = Micros::from_millis(70);
/// After this many spoiled plans, a piece is dropped where it is.
const MOST_REPLANS: u8 = 2;
/// The least time over a piece, so that no rules let pieces come without end at one instant.
const SHORTEST_PIECE: Micros = Micros::from_millis(1);

/// How it stands with the piece in play.
struct PieceProgress {
    pieces: u32,
    began_at: Micros,
    replans: u8,
    /// What is left of it, and the board that it was made for.
    timeline: Option<(Timeline, Rows)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It sets the game's handling to suit its pace, and keeps to the rules' input speed.
    Player,
    /// It leaves the handling, for its slides and soft drops are meant to be seen. A solution is
    /// found with no thought of gravity, so it presses as fast as it must.
    Solution,
}

pub struct BotController {
    planner: Planner,
    /// The time to take over a piece.
    pub pace: Micros,
    role: Role,
    limiter: TapLimiter,
    progress: Option<PieceProgress>,
    /// When it next has something to press.
    due: Option<Micros>,
}

impl BotController {
    pub fn new(worker: BotWorker, pace: Micros) -> Self {
        let (planner, limiter) = (Planner::new(worker), TapLimiter::new(InputSpeed::Instant));
        Self { planner, pace, role: Role::Player, limiter, progress: None, due: None }
    }

    pub fn showing(solution: Vec<Placement>, pace: Micros) -> Self {
        Self { role: Role::Solution, ..Self::new(BotWorker::scripted(solution), pace) }
    }

    /// Before another game.
    pub fn reset(&mut self) {
        self.planner.reset();
        (self.limiter, self.progress, self.due) = (TapLimiter::new(self.limiter.speed), None, None);
    }

    /// When it next wants to act, besides after each of the game's timers and its own answers.
    pub fn deadline(&self, game: &Game) -> Option<Micros> {
        self.due.filter(|&due| due > game.now() && game.ending().is_none())
    }

    /// Where it is taking the piece in play.
    pub fn target(&self, game: &Game) -> Option<Placement> {
        self.planner.plan(game).filter(|_| game.piece().is_some())?.target
    }

    /// What to do at this instant. Apply it and ask again, until there is nothing.
    pub fn act(&mut self, game: &Game) -> Result<Option<Input>, BotError> {
        self.planner.receive_answers()?;
        self.due = None;
        if self.role == Role::Player {
            self.limiter.speed = InputSpeed::of(&game.position().rules);
        }
        let input = match game.piece() {
            _ if game.ending().is_some() => None,
            Some(_) => self.play_piece(game)?,
            None => self.prepare(game)?,
        };
        input.into_iter().for_each(|input| self.limiter.note(input, game.now()));
        Ok(input)
    }

    /// As a player of that speed would set it.
    fn handling(&self) -> Handling {
        let (usual, pace) = (Handling::default(), self.pace.as_millis().max(1));
        if self.limiter.speed == InputSpeed::Human {
            return usual;
        }
        Handling {
            das: Micros::from_millis((pace / 5).max(1)).min(usual.das),
            arr: Micros::from_millis(pace.saturating_sub(400) / 40).min(usual.arr),
            soft_drop: (80_000 / pace).clamp(usual.soft_drop.into(), 1000) as u16,
            ..usual
        }
    }

    /// Now, or when the time has come and the tap limit allows it.
    fn press(&mut self, game: &Game, button: Button, earliest: Micros) -> Option<Input> {
        let due = *self.due.insert(earliest.max(self.limiter.ready_for(button)));
        (due <= game.now()).then_some(Input::Press(button))
    }

    /// Between pieces that land at once, it holds the key for an initial rotation.
    fn prepare(&mut self, game: &Game) -> Result<Option<Input>, BotError> {
        let previews = game.position().rules.previews;
        let may_rotate =
            game.countdown().is_none() && previews > 0 && Reach::of(game).initial_rotation;
        if may_rotate
            && self.planner.plan(game).is_none()
            && !self.planner.is_thinking()
            && let Some(next) = Observation::of(&game.with_buttons_up())
            && next.rows == *game.position().board.rows()
        {
            self.planner.ask(game, next.before_spawn().with_previews(previews - 1))?;
        }
        let plan = self.planner.plan(game).filter(|_| may_rotate);
        let held = plan.and_then(|plan| initial_rotation(game, plan.target?));
        let to_press = held.filter(|&button| !game.buttons_down().contains(button));
        Ok(release(game, held).or_else(|| self.press(game, to_press?, game.now())))
    }

    fn play_piece(&mut self, game: &Game) -> Result<Option<Input>, BotError> {
        let (pieces, began_at) = (game.position().tally.pieces, game.now());
        let progress = self.progress.take().filter(|progress| progress.pieces == pieces);
        let mut progress =
            progress.unwrap_or(PieceProgress { pieces, began_at, replans: 0, timeline: None });
        let input = self.steer(game, &mut progress);
        self.progress = Some(progress);
        input
    }

    fn steer(
        &mut self,
        game: &Game,
        progress: &mut PieceProgress,
    ) -> Result<Option<Input>, BotError> {
        let must_rethink = self.must_rethink(game, progress);
        progress.timeline.take_if(|(timeline, rows)| {
            must_rethink
                || rows != game.position().board.rows()
                || timeline.front().is_some_and(|next| has_missed(game, next))
        });
        if progress.timeline.is_none() {
            let handling = Some(self.handling())
                .filter(|&own| self.role == Role::Player && !game.has_handling(own));
            if let Some(input) = release(game, None).or(handling.map(Input::SetHandling)) {
                return Ok(Some(input));
            }
            progress.timeline =
                self.timeline(game, progress)?.map(|new| (new, *game.position().board.rows()));
        }
        let Some((timeline, _)) = &mut progress.timeline else { return Ok(None) };
        match timeline.front().copied() {
            Some(TimedInput { at, .. }) if at > game.now() => {
                self.due = Some(at);
                Ok(None)
            }
            Some(_) => Ok(timeline.pop_front().map(|next| next.input)),
            None => self.lock(game, progress.began_at),
        }
    }

    /// Garbage has arrived that the plan does not allow for, and there is time.
    fn must_rethink(&self, game: &Game, progress: &PieceProgress) -> bool {
        let is_outdated = |plan: MovePlan| {
            plan.target.is_some() && game.position().incoming.rows() > plan.incoming
        };
        progress.replans == 0
            && self.planner.plan(game).is_some_and(is_outdated)
            && !falls_fast(game)
            && !game.hold_is_spent()
            && game.piece() != game.ghost()
    }

    /// None while it waits for a plan, which it asks for if it has no good one.
    fn timeline(
        &mut self,
        game: &Game,
        progress: &mut PieceProgress,
    ) -> Result<Option<Timeline>, BotError> {
        while let Some(mut observation) = Observation::of(game) {
            let to = |target, descent| timeline(game, target, descent, self.limiter, self.pace);
            match self.planner.plan(game) {
                Some(MovePlan { target: None, .. }) => break,
                None | Some(MovePlan { is_before_spawn: true, .. })
                    if self.planner.is_thinking() =>
                {
                    break;
                }
                None | Some(MovePlan { is_before_spawn: true, .. }) => {}
                Some(MovePlan { target: Some(target), descent, .. }) => {
                    if !self.must_rethink(game, progress) {
                        let found = to(target, descent);
                        if found.is_some() || progress.replans >= MOST_REPLANS {
                            return Ok(Some(found.unwrap_or_default()));
                        }
                        // The generator ignores the last taps, and the limit on upward kicks.
                        let descent_now = observation.reach.descent;
                        observation.keep_only(|target| to(target, descent_now).is_some());
                    }
                    if self.planner.is_thinking() {
                        break;
                    }
                    progress.replans += 1;
                }
            }
            self.planner.ask(game, observation)?;
        }
        Ok(None)
    }

    /// Drops the piece, once it has had its time.
    fn lock(&mut self, game: &Game, began_at: Micros) -> Result<Option<Input>, BotError> {
        self.think_ahead(game)?;
        let button =
            if game.position().rules.has(Button::Hard) { Button::Hard } else { Button::Soft };
        if game.buttons_down().contains(button) {
            // With no gravity, it takes another press to lock a resting piece.
            let is_stuck = game.next_deadline().is_none()
                || game.fall_interval().is_none() && game.piece() == game.ghost();
            return Ok(is_stuck.then_some(Input::Release(button)));
        }
        let earliest = (began_at + self.pace.max(SHORTEST_PIECE)).whole_millis();
        Ok(self.press(game, button, earliest).filter(|_| !self.planner.is_thinking()))
    }

    /// Asks about the next piece, knowing no more than can be seen before this one is dropped.
    fn think_ahead(&mut self, game: &Game) -> Result<(), BotError> {
        let previews = game.position().rules.previews;
        if !falls_fast(game) || previews < 2 || self.planner.is_thinking() {
            return Ok(());
        }
        let mut next = game.clone();
        next.drop_at_once();
        let garbage_rose = next
            .take_events()
            .iter()
            .filter_map(Event::lock)
            .any(|lock| lock.risen + lock.refilled > 0);
        let is_new = !garbage_rose && self.planner.plan(&next).is_none();
        let Some(mut observation) = Observation::of(&next).filter(|_| is_new) else {
            return Ok(());
        };
        if self.limiter.speed == InputSpeed::Instant {
            // With its plan made, it steers the piece the instant that it appears.
            observation.reach = Reach { descent: Descent::at_best(&next), ..Reach::default() };
        }
        self.planner.ask_ahead(game, &next, observation.with_previews(previews - 1))
    }
}

fn falls_fast(game: &Game) -> bool {
    game.fall_interval().is_some_and(|interval| interval < FALL_TO_THINK_AHEAD)
}

/// Releases one held button other than `kept`.
fn release(game: &Game, kept: Option<Button>) -> Option<Input> {
    game.buttons_down().iter().find(|&button| Some(button) != kept).map(Input::Release)
}

fn has_missed(game: &Game, next: &TimedInput) -> bool {
    next.at < game.now() || next.at == game.now() && game.piece() != Some(next.piece)
}
