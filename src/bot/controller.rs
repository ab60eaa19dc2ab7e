//! Plays a running game for a bot, by pressing its buttons.
//!
//! It keeps a human pace while it can: before each press it tries the wait on a copy of the game,
//! and hurries if gravity would spoil the way.

use super::error::BotError;
use super::observation::{Observation, Placement};
use super::route::{RouteStep, locking_button, route};
use super::worker::BotWorker;
use crate::engine::{Button, Event, Game, Handling, Input, Micros, Rows};

/// Pieces that fall faster than this would land during a thought, so each is thought about
/// before the one ahead of it is dropped.
const FAST_FALL: Micros = Micros::from_millis(70);
/// The presses that the pace allows for.
const PRESSES_A_PIECE: u64 = 8;
/// After this many spoiled plans, a piece is dropped where it is.
const MOST_REPLANS: u8 = 2;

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
    /// None until it is answered.
    target: Option<Placement>,
}

/// How it stands with the piece in play.
struct PieceProgress {
    pieces: u32,
    began_at: Micros,
    /// The end of the wait before the next press, once that has begun.
    press_at: Option<Micros>,
    replans: u8,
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
        if let Some(button) = down.iter().find(|&button| button != Button::Soft || is_new) {
            return Ok(Some(Input::Release(button)));
        }
        if game.piece().is_none() {
            return Ok(None);
        }
        let mut progress = self.progress.take().filter(|_| !is_new).unwrap_or(PieceProgress {
            pieces,
            began_at: game.now(),
            press_at: None,
            replans: 0,
        });
        let input = match progress.press_at {
            Some(due) if due > game.now() => Ok(None),
            _ => self.steer(game, &mut progress),
        };
        self.progress = Some(progress);
        input
    }

    /// The target and the way there. With no good plan it asks for one.
    fn course(
        &mut self,
        game: &Game,
        progress: &mut PieceProgress,
    ) -> Result<Option<(Placement, Vec<RouteStep>)>, BotError> {
        loop {
            let Some(observation) = Observation::of(game) else { return Ok(None) };
            let may_rethink =
                !falls_fast(game) && !game.hold_is_spent() && game.piece() != game.ghost();
            match self.plan(game) {
                Some(MovePlan { target: None, .. }) => return Ok(None),
                Some(plan)
                    if observation.incoming > plan.incoming
                        && may_rethink
                        && progress.replans == 0 =>
                {
                    progress.replans += 1
                }
                Some(&MovePlan { target: Some(target), .. }) => match route(game, target) {
                    Some(steps) => return Ok(Some((target, steps))),
                    None if progress.replans >= MOST_REPLANS => {
                        return Ok(Some((observation.straight_down(), Vec::new())));
                    }
                    None => progress.replans += 1,
                },
                None => {}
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
        let Some((target, steps)) = self.course(game, progress)? else { return Ok(release) };
        let button = match steps.first() {
            Some(&RouteStep::Tap(button)) => button,
            Some(RouteStep::SoftDrop) => Button::Soft,
            None => locking_button(&game.position().rules),
        };
        if is_dropping {
            let is_harmless =
                || game.next_deadline().is_some_and(|fall| can_wait(game, fall, target, &steps));
            let keeps_on = match steps.first() {
                None => button == Button::Soft,
                step => step == Some(&RouteStep::SoftDrop) && is_harmless(),
            };
            return Ok(release.filter(|_| !keeps_on));
        }
        if steps.is_empty() {
            self.think_ahead(game)?;
        }
        if progress.press_at.is_none() {
            let wait = match steps.first() {
                None => progress.began_at + self.pace - game.now(),
                Some(RouteStep::Tap(Button::Soft)) => Micros::ZERO,
                Some(_) => Micros(self.pace.0 / PRESSES_A_PIECE),
            };
            let ends = [1, 2, 4].map(|part| (game.now() + Micros(wait.0 / part)).whole_millis());
            progress.press_at = ends
                .into_iter()
                .find(|&end| end > game.now() && can_wait(game, end, target, &steps));
            if progress.press_at.is_some() {
                return Ok(None);
            }
        }
        if steps.is_empty() && self.is_thinking() {
            return Ok(None);
        }
        progress.press_at = None;
        Ok(Some(Input::Press(button)))
    }

    /// Asks about the next piece, knowing no more than can be seen before this one is dropped.
    fn think_ahead(&mut self, game: &Game) -> Result<(), BotError> {
        let (position, mut next) = (game.position(), game.clone());
        if !falls_fast(game) || position.rules.previews < 2 || self.is_thinking() {
            return Ok(());
        }
        next.tap(Button::Hard);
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
            self.ask(&next, observation.with_previews(position.rules.previews - 1));
        }
        self.receive_answers()
    }
}

fn falls_fast(game: &Game) -> bool {
    game.fall_interval().is_some_and(|interval| interval < FAST_FALL)
}

/// Whether the piece will then be no further from its target.
fn can_wait(game: &Game, until: Micros, target: Placement, steps: &[RouteStep]) -> bool {
    let mut later = game.clone();
    later.advance_to(until);
    later.position().tally.pieces == game.position().tally.pieces
        && route(&later, target).is_some_and(|rest| rest.len() <= steps.len())
}
