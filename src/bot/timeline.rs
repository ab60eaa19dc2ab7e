//! When to press what, to take the piece in play to a placement. Each way is tried on a copy of the
//! game first, so it allows for gravity, auto-shift and the lock delay as they really are.

use std::collections::VecDeque;

use super::descent::Descent;
use super::hands::{Hands, Thumbs};
use super::observation::Placement;
use super::route::{Route, RouteStep, finesse_route, has_arrived, tap_route};
use crate::engine::{Button, Direction, Game, Input, Micros, Piece, SoftDropKind};

/// The presses that the pace allows for.
const PRESSES_A_PIECE: u64 = 8;
/// A person sees a piece land at 20G before they press.
const A_FRAME: Micros = Micros::from_millis(17);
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
enum Way {
    Finesse,
    Taps(Descent),
}

/// With the fewest keys that there is time for, and as near to the pace as gravity allows. A target
/// that was not chosen for `descent`, as another program's or a solution's, may still be reached
/// before the piece lands.
pub fn timeline(
    game: &Game,
    (target, descent): (Placement, Descent),
    thumbs: Thumbs,
    pace: Micros,
) -> Option<Timeline> {
    let (in_the_air, on_the_stack) = (Way::Taps(Descent::Free), Way::Taps(Descent::AtOnce));
    let (ways, least_gap) = match (descent, thumbs.hands) {
        (Descent::AtOnce, Hands::Instant) => {
            ([on_the_stack, Way::Finesse, in_the_air], Micros::ZERO)
        }
        (Descent::AtOnce, Hands::Human) => ([Way::Finesse, in_the_air, on_the_stack], A_FRAME),
        (Descent::Between(_), _) => ([Way::Finesse, in_the_air, Way::Taps(descent)], Micros::ZERO),
        (Descent::Free, _) => ([Way::Finesse, in_the_air, on_the_stack], Micros::ZERO),
    };
    let usual = pace.0 / PRESSES_A_PIECE;
    let mut gaps =
        Vec::from([usual, usual / 3, 0].map(|gap| Micros(gap).whole_millis().max(least_gap)));
    gaps.dedup();
    let rehearse = |holds: bool, way, gap| {
        let mut rehearsal = Rehearsal::new(game, thumbs, gap);
        if holds {
            rehearsal.take(RouteStep::Tap(Button::Hold))?;
        }
        let route = match way {
            Way::Finesse => finesse_route(&rehearsal.game, target),
            Way::Taps(descent) => tap_route(&rehearsal.game, target, descent),
        };
        rehearsal.follow(route?, target)
    };
    let by =
        |holds| ways.iter().find_map(|&way| gaps.iter().find_map(|&gap| rehearse(holds, way, gap)));
    let is_in_play = game.piece()?.kind() == target.piece.kind();
    has_arrived(game, target)
        .then(Timeline::new)
        .or_else(|| is_in_play.then(|| by(false))?)
        .or_else(|| game.may_hold().then(|| by(true))?)
}

/// Whether a person's fingers get there before gravity spoils the way.
pub fn is_within_reach(game: &Game, target: Placement) -> bool {
    timeline(game, (target, Descent::of(game)), Thumbs::rested(Hands::Human), Micros::ZERO)
        .is_some()
}

struct Rehearsal {
    game: Game,
    pieces: u32,
    thumbs: Thumbs,
    /// Before each press.
    gap: Micros,
    /// The piece has just fallen to where it cannot wait.
    must_hurry: bool,
    inputs: Timeline,
}

impl Rehearsal {
    fn new(game: &Game, thumbs: Thumbs, gap: Micros) -> Self {
        // A row that rises is no reason to hurry, for it brings a new plan anyway.
        let (game, pieces) = (game.clone().without_rising_garbage(), game.position().tally.pieces);
        Self { game, pieces, thumbs, gap, must_hurry: false, inputs: Timeline::new() }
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
        self.thumbs.note(input, at);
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
        self.game.advance_to(paced.max(now).max(self.thumbs.ready_for(button)));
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
        self.must_hurry =
            self.piece() != self.game.ghost() || !self.game.position().rules.locking.has_delay();
        Some(())
    }

    /// On the way to `row`. Gravity takes the piece the rest of the way.
    fn last_row_of_soft_drop(&self, row: i8) -> Option<i8> {
        let (from, rules) = (self.piece()?.bottom(), &self.game.position().rules);
        let Some(fall) = self.game.fall_interval() else { return Some(row) };
        let whole_fall = Micros(fall.0 * (from - row).max(0) as u64);
        // Under these rules soft drop would lock the piece as it landed.
        let left_to_gravity = i8::from(rules.soft_drop.kind == SoftDropKind::Locking);
        let is_needless = match self.thumbs.hands {
            Hands::Instant => whole_fall <= A_FRAME,
            Hands::Human => {
                whole_fall < WORTH_A_SOFT_DROP || fall <= Hands::TAP && !rules.locking.has_delay()
            }
        };
        Some(if is_needless { from } else { row + left_to_gravity })
    }
}
