//! The buttons that take the piece in play to a placement.

use super::descent::Descent;
use super::observation::Placement;
use crate::engine::{Button, Climb, Game, HEIGHT, Micros, Piece, Rotation, Rows, RuleSet, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteStep {
    Tap(Button),
    /// Down until the piece rests, by soft drop or by gravity.
    SoftDrop,
}

impl RouteStep {
    pub fn descends(self) -> bool {
        FALLING.contains(&self)
    }

    fn take_at_once(self, game: &mut Game) {
        match self {
            Self::Tap(Button::Soft) => _ = game.fall_at_once(),
            Self::Tap(button) => game.tap(button),
            Self::SoftDrop => while game.fall_at_once() {},
        }
    }
}

const STEERING: [RouteStep; 5] = [
    RouteStep::Tap(Button::Clockwise),
    RouteStep::Tap(Button::CounterClockwise),
    RouteStep::Tap(Button::Rotate180),
    RouteStep::Tap(Button::Left),
    RouteStep::Tap(Button::Right),
];
const FALLING: [RouteStep; 2] = [RouteStep::SoftDrop, RouteStep::Tap(Button::Soft)];

/// The fewest steps after which a drop makes the placement, with at least its spin. It uses hold
/// if it must, and soft drop only if it must.
pub fn route(game: &Game, target: Placement, descent: Descent) -> Option<Vec<RouteStep>> {
    let by_hold = || {
        let mut held = game.clone();
        held.tap(Button::Hold);
        Some(
            [vec![RouteStep::Tap(Button::Hold)], route_without_hold(&held, target, descent)?]
                .concat(),
        )
    };
    let may_hold = game.position().rules.has(Button::Hold) && !game.hold_is_spent();
    route_without_hold(game, target, descent).or_else(|| may_hold.then(by_hold)?)
}

fn route_without_hold(game: &Game, target: Placement, descent: Descent) -> Option<Vec<RouteStep>> {
    let piece = game.piece().filter(|piece| piece.kind() == target.piece.kind())?;
    let (rules, rows) = (&game.position().rules, game.position().board.rows());
    let map = RouteSearch { rules, rows, target, descent };
    let start = Place { piece, spin: game.spin(), climbs_left: game.climbs_left() };
    match descent {
        Descent::Free => map.search(start, &[]).or_else(|| map.search(start, &FALLING)),
        Descent::AtOnce => map.search(start, &[RouteStep::SoftDrop]),
    }
}

/// Plays a placement by its buttons in no time. Says whether there was a way.
pub fn play_at_once(game: &mut Game, target: Placement) -> bool {
    let Some(steps) = route(game, target, Descent::at_best(game)) else { return false };
    let pieces = game.position().tally.pieces;
    let in_play = |game: &Game| game.position().tally.pieces == pieces && game.piece().is_some();
    steps.into_iter().for_each(|step| step.take_at_once(game));
    if in_play(game) {
        game.drop_at_once();
    }
    true
}

/// Whether fingers that take this long over each shift get there before gravity spoils the way.
pub fn is_within_reach(game: &Game, target: Placement, shift: Micros) -> bool {
    const MOST_STEPS: usize = 60;
    let (mut game, pieces) = (game.clone(), game.position().tally.pieces);
    for _ in 0..MOST_STEPS {
        let steps = route(&game, target, Descent::of(&game))
            .filter(|_| game.position().tally.pieces == pieces);
        let Some(&step) = steps.iter().flatten().next() else { return steps.is_some() };
        step.take_at_once(&mut game);
        if matches!(step, RouteStep::Tap(Button::Left | Button::Right))
            && steps.is_some_and(|steps| steps.len() > 1)
        {
            game.advance_to(game.now() + shift);
        }
    }
    false
}

pub fn locking_button(rules: &RuleSet) -> Button {
    if rules.has(Button::Hard) { Button::Hard } else { Button::Soft }
}

/// The piece somewhere on its way.
#[derive(Clone, Copy)]
struct Place {
    piece: Piece,
    spin: Spin,
    climbs_left: u8,
}

struct RouteSearch<'a> {
    rules: &'a RuleSet,
    rows: &'a Rows,
    target: Placement,
    descent: Descent,
}

impl RouteSearch<'_> {
    fn search(&self, start: Place, falling: &[RouteStep]) -> Option<Vec<RouteStep>> {
        // A bit for each column, by spin, orientation and row.
        let mut seen = [[[0u16; HEIGHT as usize]; 4]; 3];
        let (mut found, mut next) = (vec![(start, 0, RouteStep::SoftDrop)], 0);
        while !self.arrives(found.get(next)?.0) {
            for &step in STEERING.iter().chain(falling) {
                let Some(place @ Place { piece, spin, .. }) = self.take(found[next].0, step) else {
                    continue;
                };
                let row =
                    &mut seen[spin as usize][piece.orientation as usize][piece.bottom() as usize];
                if *row >> piece.left() & 1 == 0 {
                    *row |= 1 << piece.left();
                    found.push((place, next, step));
                }
            }
            next += 1;
        }
        let mut steps = Vec::new();
        while next != 0 {
            steps.insert(0, found[next].2);
            next = found[next].1;
        }
        Some(steps)
    }

    fn arrives(&self, Place { piece, spin, .. }: Place) -> bool {
        let Placement { piece: target, spin: wanted } = self.target;
        piece.left() == target.left() && {
            let landed = self.rows.slid(piece, 0, -1);
            landed.coincides_with(&target)
                && (wanted == Spin::None || (landed == piece && spin >= wanted))
        }
    }

    fn take(
        &self,
        Place { piece: from, climbs_left, .. }: Place,
        step: RouteStep,
    ) -> Option<Place> {
        if self.descent == Descent::AtOnce && !step.descends() && self.rows.fits(&from.moved(0, -1))
        {
            return None;
        }
        let piece = match step {
            RouteStep::SoftDrop => self.rows.slid(from, 0, -1),
            RouteStep::Tap(Button::Soft) => from.moved(0, -1),
            RouteStep::Tap(Button::Left) => from.moved(-1, 0),
            RouteStep::Tap(Button::Right) => from.moved(1, 0),
            RouteStep::Tap(button) => {
                let rotation = Rotation::of(button).filter(|_| self.rules.has(button))?;
                let rotated =
                    self.rules.rotate(self.rows, from, rotation, Climb::with(climbs_left))?;
                let climbs_left = climbs_left - u8::from(rotated.climbed);
                return Some(Place { piece: rotated.piece, spin: rotated.spin, climbs_left });
            }
        };
        (piece != from && self.rows.fits(&piece)).then_some(Place {
            piece,
            spin: Spin::None,
            climbs_left,
        })
    }
}
