//! When to press what, to take the piece in play to a placement. Each way is tried on a copy of the
//! game first, so it allows for gravity, auto-shift and the lock delay as they really are.

use std::collections::VecDeque;

use super::descent::Descent;
use super::input_speed::{InputSpeed, TapLimiter};
use super::observation::Placement;
use super::route::{Route, RouteStep, finesse_route, has_arrived, tap_route};
use crate::engine::{Button, Direction, Game, Input, Micros, Piece, SoftDropKind};

/// The presses that the pace allows for.
const PRESSES_A_PIECE: u64 = 8;
/// A person sees a piece land at 20G before they press.
const A_FRAME: Micros = Micros::from_millis(17);
/// No person can time a press for one row of a faster fall.
const SHORTEST_WINDOW: Micros = Micros::from_millis(16);
/// A person leaves a shorter fall to gravity.
const WORTH_A_SOFT_DROP: Micros = Micros::from_millis(400);

#[derive(Clone, Copy, Debug)]
pub struct TimedInput {
    pub at: Micros,
    pub input: Input,
    /// Where it is just before.
    pub piece: Piece,
}

/// Up to the drop that locks the piece.
pub type Timeline = VecDeque<TimedInput>;

#[derive(Clone, Copy)]
enum RouteKind {
    Finesse,
    Taps(Descent),
}

/// With the fewest keys that there is time for, and as near to the pace as gravity allows. A target
/// that was not chosen for `descent`, as another program's or a solution's, may still be reached
/// before the piece lands.
pub fn timeline(
    game: &Game,
    target: Placement,
    descent: Descent,
    limiter: TapLimiter,
    pace: Micros,
) -> Option<Timeline> {
    let (in_the_air, on_the_stack) =
        (RouteKind::Taps(Descent::Free), RouteKind::Taps(Descent::AtOnce));
    let (ways, least_gap) = match (descent, limiter.speed) {
        (Descent::AtOnce, InputSpeed::Instant) => {
            ([on_the_stack, RouteKind::Finesse, in_the_air], Micros::ZERO)
        }
        (Descent::AtOnce, InputSpeed::Human) => {
            ([RouteKind::Finesse, in_the_air, on_the_stack], A_FRAME)
        }
        (Descent::Between(_), _) => {
            ([RouteKind::Finesse, in_the_air, RouteKind::Taps(descent)], Micros::ZERO)
        }
        (Descent::Free, _) => ([RouteKind::Finesse, in_the_air, on_the_stack], Micros::ZERO),
    };
    let usual = pace.0 / PRESSES_A_PIECE;
    let mut gaps =
        Vec::from([usual, usual / 3, 0].map(|gap| Micros(gap).whole_millis().max(least_gap)));
    gaps.dedup();
    let simulate = |holds: bool, way, gap| {
        let mut simulation = Simulation::new(game, limiter, gap);
        if holds {
            simulation.take(RouteStep::Tap(Button::Hold))?;
        }
        let route = match way {
            RouteKind::Finesse => finesse_route(&simulation.game, target),
            RouteKind::Taps(descent) => tap_route(&simulation.game, target, descent),
        };
        simulation.follow(route?, target)
    };
    let by =
        |holds| ways.iter().find_map(|&way| gaps.iter().find_map(|&gap| simulate(holds, way, gap)));
    let is_in_play = game.piece()?.kind() == target.piece.kind();
    has_arrived(game, target)
        .then(Timeline::new)
        .or_else(|| is_in_play.then(|| by(false))?)
        .or_else(|| game.may_hold().then(|| by(true))?)
}

/// Whether a person's fingers get there before gravity spoils the way.
pub fn is_within_reach(game: &Game, target: Placement) -> bool {
    timeline(game, target, Descent::of(game), TapLimiter::new(InputSpeed::Human), Micros::ZERO)
        .is_some()
}

struct Simulation {
    game: Game,
    pieces: u32,
    limiter: TapLimiter,
    /// Before each press.
    gap: Micros,
    /// The piece has just fallen to where it cannot wait.
    must_hurry: bool,
    inputs: Timeline,
}

impl Simulation {
    fn new(game: &Game, limiter: TapLimiter, gap: Micros) -> Self {
        // A row that rises is no reason to hurry, for it brings a new plan anyway.
        let (game, pieces) = (game.clone().without_rising_garbage(), game.position().tally.pieces);
        Self { game, pieces, limiter, gap, must_hurry: false, inputs: Timeline::new() }
    }

    /// None once it has locked.
    fn piece(&self) -> Option<Piece> {
        self.game.piece().filter(|_| self.game.position().tally.pieces == self.pieces)
    }

    fn follow(mut self, route: Route, target: Placement) -> Option<Timeline> {
        route.into_iter().try_for_each(|step| self.take(step))?;
        (self.piece().is_some() && has_arrived(&self.game, target)).then_some(self.inputs)
    }

    fn apply(&mut self, input: Input) -> Option<()> {
        let at = self.game.now();
        self.inputs.push_back(TimedInput { at, input, piece: self.piece()? });
        self.limiter.note(input, at);
        self.game.apply(input);
        Some(())
    }

    fn press(&mut self, button: Button) -> Option<()> {
        let (now, must_hurry) = (self.game.now(), std::mem::take(&mut self.must_hurry));
        let paced = if must_hurry || button == Button::Soft {
            now
        } else {
            (now + self.gap).whole_millis()
        };
        self.game.advance_to(paced.max(now).max(self.limiter.ready_for(button)));
        self.apply(Input::Press(button))
    }

    /// None if it never will.
    fn wait_until(&mut self, has_stopped: impl Fn(&Game, Piece) -> bool) -> Option<()> {
        while !has_stopped(&self.game, self.piece()?) {
            self.game.advance_to(self.game.next_deadline()?);
        }
        Some(())
    }

    fn take(&mut self, step: RouteStep) -> Option<()> {
        match step {
            RouteStep::Tap(button) => {
                self.press(button)?;
                self.apply(Input::Release(button))
            }
            RouteStep::Slide(button) => {
                let dx = Direction::of(button)? as i8;
                self.press(button)?;
                self.wait_until(|game, piece| {
                    !game.position().board.rows().fits(&piece.moved(dx, 0))
                })?;
                self.apply(Input::Release(button))
            }
            RouteStep::FallTo(row) => self.fall_to(row),
        }
    }

    fn fall_to(&mut self, row: i8) -> Option<()> {
        let is_down_to = |row| {
            move |game: &Game, piece: Piece| piece.bottom() <= row || game.ghost() == Some(piece)
        };
        let last = self.last_row_of_soft_drop(row)?;
        if !is_down_to(last)(&self.game, self.piece()?) {
            self.press(Button::Soft)?;
            self.wait_until(is_down_to(last))?;
            self.apply(Input::Release(Button::Soft))?;
        }
        self.wait_until(is_down_to(row))?;
        let is_in_the_air = self.piece() != self.game.ghost();
        self.must_hurry = is_in_the_air || !self.game.position().rules.locking.has_delay();
        let is_too_fast = self.limiter.speed == InputSpeed::Human
            && self.game.fall_interval().is_some_and(|fall| fall < SHORTEST_WINDOW);
        (!(is_in_the_air && is_too_fast)).then_some(())
    }

    /// On the way to `row`. Gravity takes the piece the rest of the way.
    fn last_row_of_soft_drop(&self, row: i8) -> Option<i8> {
        let (from, rules) = (self.piece()?.bottom(), &self.game.position().rules);
        let Some(fall) = self.game.fall_interval() else { return Some(row) };
        let whole_fall = Micros(fall.0 * (from - row).max(0) as u64);
        // Under these rules soft drop would lock the piece as it landed.
        let left_to_gravity = i8::from(rules.soft_drop.kind == SoftDropKind::Locking);
        let is_needless = match self.limiter.speed {
            InputSpeed::Instant => whole_fall <= A_FRAME,
            InputSpeed::Human => {
                whole_fall < WORTH_A_SOFT_DROP
                    || fall <= InputSpeed::TAP && !rules.locking.has_delay()
            }
        };
        Some(if is_needless { from } else { row + left_to_gravity })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::observation::Observation;
    use crate::engine::{Board, Handling, Kind, Level, Position, RuleSetName, Seed, Setup};

    #[test]
    fn a_person_can_tuck_in_mid_air_only_while_pieces_fall_slowly() {
        let shaft = "XXXX..XXXX";
        let rows = [shaft, "XXX...XXXX", "XXX...XXXX", "XXX...XXXX", shaft, shaft, shaft];
        let [slow, fast] = [0, 500].map(|level| {
            let (board, queue) = (Board::from_text(&rows).unwrap(), vec![Kind::O]);
            let setup = Setup { board, queue, level: Some(Level(level)), ..Setup::default() };
            let position = Position::set_up(RuleSetName::MASTER.latest(), Seed(0), setup);
            Game::new(position.unwrap(), Handling::default())
        });
        let mut placements = Observation::of(&slow).unwrap().placements().into_iter();
        let tuck = placements.find(|found| (found.piece.left(), found.piece.bottom()) == (3, 3));
        assert_eq!([slow, fast].map(|game| is_within_reach(&game, tuck.unwrap())), [true, false]);
    }
}
