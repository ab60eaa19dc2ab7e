//! Plays a running game for a bot, by pressing its buttons.
//!
//! It keeps a human pace while it can: before each press it tries the wait on a copy of the game,
//! and hurries if gravity would spoil the way.

use super::course::{Course, initial_rotation};
use super::descent::Descent;
use super::error::BotError;
use super::observation::{Observation, Placement, Reach};
use super::route::{RouteStep, locking_button, route};
use super::worker::BotWorker;
use crate::engine::{Button, Event, Game, Handling, Input, Micros, Piece, Rows};

/// Pieces that fall faster than this would land during a thought, so each is thought about
/// before the one ahead of it is dropped.
const FAST_FALL: Micros = Micros::from_millis(70);
/// The presses that the pace allows for.
const PRESSES_A_PIECE: u64 = 8;
/// After this many spoiled plans, a piece is dropped where it is.
const MOST_REPLANS: u8 = 2;
/// The same after this many presses, which no way needs.
const MOST_PRESSES: u8 = 100;
/// The least time over a piece, so that no rules let pieces come without end at one instant.
const SHORTEST_PIECE: Micros = Micros::from_millis(1);

/// What a plan was made for.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PlanKey {
    pieces: u32,
    rows: Rows,
}

impl PlanKey {
    fn of(game: &Game) -> Self {
        Self { pieces: game.position().tally.pieces, rows: *game.position().board.rows() }
    }
}

struct MovePlan {
    key: PlanKey,
    /// The garbage that it allows for.
    incoming: u32,
    descent: Descent,
    /// It only chooses the initial rotation, and is made again once the next preview shows.
    is_before_spawn: bool,
    /// None until it is answered.
    target: Option<Placement>,
}

/// How it stands with the piece in play.
struct PieceProgress {
    pieces: u32,
    began_at: Micros,
    /// The end of the wait before the next press, once that has begun.
    press_at: Option<Micros>,
    /// Where the piece was when soft drop was last pressed.
    dropped_from: Option<Piece>,
    replans: u8,
    presses: u8,
}

pub struct BotController {
    worker: BotWorker,
    /// The time to take over a piece.
    pub pace: Micros,
    /// For the piece in play and perhaps the next. Only the last can be unanswered.
    plans: Vec<MovePlan>,
    progress: Option<PieceProgress>,
}

impl BotController {
    pub fn new(worker: BotWorker, pace: Micros) -> Self {
        Self { worker, pace, plans: Vec::new(), progress: None }
    }

    /// For a game that it is to play.
    pub fn handling() -> Handling {
        Handling { soft_drop: 100, ..Handling::default() }
    }

    /// For a solution, whose soft drops are meant to be seen.
    pub fn handling_for_solutions() -> Handling {
        Handling::default()
    }

    /// Before another game. An answer that is still on its way is heard and never used.
    pub fn reset(&mut self) {
        self.plans.retain(|plan| plan.target.is_none());
        self.plans.iter_mut().for_each(|plan| plan.key.pieces = u32::MAX);
        self.progress = None;
    }

    /// When it next wants to act, besides after each of the game's timers and its own answers.
    pub fn deadline(&self, game: &Game) -> Option<Micros> {
        self.progress.as_ref()?.press_at.filter(|&due| due > game.now() && game.ending().is_none())
    }

    /// Where it is taking the piece in play.
    pub fn target(&self, game: &Game) -> Option<Placement> {
        self.plan(game).filter(|_| game.piece().is_some())?.target
    }

    fn plan(&self, game: &Game) -> Option<&MovePlan> {
        self.plans.iter().rfind(|plan| plan.key == PlanKey::of(game))
    }

    fn is_thinking(&self) -> bool {
        self.plans.last().is_some_and(|plan| plan.target.is_none())
    }

    fn ask(&mut self, game: &Game, observation: Observation) {
        self.plans.push(MovePlan {
            key: PlanKey::of(game),
            incoming: observation.incoming,
            descent: observation.reach.descent,
            is_before_spawn: observation.reach.is_before_spawn,
            target: None,
        });
        self.worker.ask(observation);
    }

    fn receive_answers(&mut self) -> Result<(), BotError> {
        if let (Some(target), Some(plan)) =
            (self.worker.answer().transpose()?, self.plans.last_mut())
        {
            plan.target = Some(target);
        }
        Ok(())
    }

    /// What to do at this instant. Apply it and ask again, until there is nothing.
    pub fn act(&mut self, game: &Game) -> Result<Option<Input>, BotError> {
        self.receive_answers()?;
        let (down, pieces) = (game.buttons_down(), game.position().tally.pieces);
        let is_new = self.progress.as_ref().is_none_or(|progress| progress.pieces != pieces);
        if game.ending().is_some() {
            return Ok(None);
        }
        let held = match game.piece() {
            Some(_) => (!is_new).then_some(Button::Soft),
            None => self.prepare(game)?,
        };
        if let Some(button) = down.iter().find(|&button| Some(button) != held) {
            return Ok(Some(Input::Release(button)));
        }
        if game.piece().is_none() {
            return Ok(held.filter(|&button| !down.contains(button)).map(Input::Press));
        }
        let mut progress = self.progress.take().filter(|_| !is_new).unwrap_or(PieceProgress {
            pieces,
            began_at: game.now(),
            press_at: None,
            dropped_from: None,
            replans: 0,
            presses: 0,
        });
        let input = match progress.press_at {
            Some(due) if due > game.now() => Ok(None),
            _ => self.steer(game, &mut progress),
        };
        self.progress = Some(progress);
        input
    }

    /// Between pieces that land at once: the key to hold for an initial rotation.
    fn prepare(&mut self, game: &Game) -> Result<Option<Button>, BotError> {
        let previews = game.position().rules.previews;
        if game.countdown().is_some() || previews == 0 || !Reach::of(game).initial_rotation {
            return Ok(None);
        }
        if self.plan(game).is_none()
            && !self.is_thinking()
            && let Some(next) = Observation::of(&game.with_buttons_up())
            && next.rows == *game.position().board.rows()
        {
            self.plans.clear();
            self.ask(game, next.before_spawn().with_previews(previews - 1));
            self.receive_answers()?;
        }
        Ok(self.plan(game).and_then(|plan| initial_rotation(game, plan.target?)))
    }

    /// With no good plan it asks for one.
    fn course(
        &mut self,
        game: &Game,
        progress: &mut PieceProgress,
    ) -> Result<Option<Course>, BotError> {
        loop {
            let Some(mut observation) = Observation::of(game) else { return Ok(None) };
            let may_rethink =
                !falls_fast(game) && !game.hold_is_spent() && game.piece() != game.ghost();
            match self.plan(game) {
                _ if progress.presses >= MOST_PRESSES => {
                    return Ok(Some(Course::straight_down(&observation)));
                }
                Some(MovePlan { target: None, .. }) => return Ok(None),
                None | Some(MovePlan { is_before_spawn: true, .. }) => {}
                Some(plan)
                    if observation.incoming > plan.incoming
                        && may_rethink
                        && progress.replans == 0 =>
                {
                    progress.replans += 1
                }
                Some(&MovePlan { target: Some(target), descent, .. }) => {
                    match Course::to(game, target, descent) {
                        Some(course) => return Ok(Some(course)),
                        None if progress.replans >= MOST_REPLANS => {
                            return Ok(Some(Course::straight_down(&observation)));
                        }
                        None => {
                            progress.replans += 1;
                            observation.reach.only = Some(with_a_route(game, &observation));
                        }
                    }
                }
            }
            if self.is_thinking() {
                return Ok(None);
            }
            self.plans.clear();
            self.ask(game, observation);
            self.receive_answers()?;
        }
    }

    fn steer(
        &mut self,
        game: &Game,
        progress: &mut PieceProgress,
    ) -> Result<Option<Input>, BotError> {
        let is_dropping = game.buttons_down().contains(Button::Soft);
        let release = is_dropping.then_some(Input::Release(Button::Soft));
        let Some(course) = self.course(game, progress)? else { return Ok(release) };
        if is_dropping {
            return Ok(release.filter(|_| !keeps_dropping(game, &course, progress)));
        }
        if course.waits_for_gravity(game) {
            return Ok(None);
        }
        let step = course.steps.first();
        if step.is_none() {
            self.think_ahead(game)?;
        }
        if progress.press_at.is_none() {
            progress.press_at = self.end_of_wait(game, &course, progress.began_at);
            if progress.press_at.is_some() {
                return Ok(None);
            }
        }
        if step.is_none() && self.is_thinking() {
            return Ok(None);
        }
        let button = match step {
            Some(&RouteStep::Tap(button)) => button,
            Some(RouteStep::SoftDrop) => Button::Soft,
            None => locking_button(&game.position().rules),
        };
        (progress.press_at, progress.dropped_from) = (None, game.piece());
        progress.presses = progress.presses.saturating_add(1);
        Ok(Some(Input::Press(button)))
    }

    /// Before the next press: as long as the pace asks and gravity allows.
    fn end_of_wait(&self, game: &Game, course: &Course, began_at: Micros) -> Option<Micros> {
        let (now, step) = (game.now(), course.steps.first());
        let wait = match step {
            None => began_at + self.pace - now,
            Some(RouteStep::Tap(Button::Soft)) => Micros::ZERO,
            Some(_) => Micros(self.pace.0 / PRESSES_A_PIECE),
        };
        let ends = [1, 2, 4].map(|part| (now + Micros(wait.0 / part)).whole_millis());
        let least =
            (step.is_none() && now == began_at).then(|| (now + SHORTEST_PIECE).whole_millis());
        ends.into_iter().find(|&end| end > now && course.can_wait(game, end)).or(least)
    }

    /// Asks about the next piece, knowing no more than can be seen before this one is dropped.
    fn think_ahead(&mut self, game: &Game) -> Result<(), BotError> {
        let (position, mut next) = (game.position(), game.clone());
        if !falls_fast(game) || position.rules.previews < 2 || self.is_thinking() {
            return Ok(());
        }
        next.drop_at_once();
        let garbage_rose = next.take_events().iter().filter_map(Event::lock).any(|lock| {
            let mut seen = lock.before.clone();
            seen.place(lock.piece);
            seen.clear_full_rows();
            seen.rows() != next.position().board.rows()
        });
        if let Some(observation) =
            Observation::of(&next).filter(|_| !garbage_rose && self.plan(&next).is_none())
        {
            self.plans.retain(|plan| plan.key == PlanKey::of(game));
            // With its plan made, it steers the piece the instant that it appears.
            let reach = Reach { descent: Descent::at_best(&next), ..Reach::default() };
            self.ask(
                &next,
                Observation { reach, ..observation }.with_previews(position.rules.previews - 1),
            );
        }
        self.receive_answers()
    }
}

fn falls_fast(game: &Game) -> bool {
    game.fall_interval().is_some_and(|interval| interval < FAST_FALL)
}

/// Whether soft drop, which is down, should stay down until the next timer.
fn keeps_dropping(game: &Game, course: &Course, progress: &PieceProgress) -> bool {
    let Some(timer) = game.next_deadline() else { return false };
    match course.steps.first() {
        // With no gravity, it takes another press to lock a resting piece.
        None => {
            locking_button(&game.position().rules) == Button::Soft
                && (game.fall_interval().is_some() || game.piece() != game.ghost())
        }
        // Under some rules the press itself moves nothing.
        Some(step) if step.descends() && game.piece() == progress.dropped_from => true,
        Some(&step) => step == RouteStep::SoftDrop && course.can_wait(game, timer),
    }
}

/// The generator does not count a piece's kicks upwards, so it may offer more than these.
fn with_a_route(game: &Game, observation: &Observation) -> Vec<Placement> {
    let mut placements = observation.placements();
    placements.retain(|&target| route(game, target, observation.reach.descent).is_some());
    placements
}
