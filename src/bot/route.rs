//! The steps that take the piece in play to a placement, with no thought of time.

use foldhash::HashSet;

use super::descent::Descent;
use super::observation::Placement;
use crate::engine::{
    Button, Climb, Direction, FinesseInput, FinesseSearch, Game, Input, Piece, Rotation, Rows,
    RuleSet, Spin,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteStep {
    Tap(Button),
    /// A direction, held until the piece stops.
    Slide(Button),
    /// Until its lowest cells are in this row, by soft drop or by gravity.
    FallTo(i8),
}

/// After it, a drop makes the placement with at least its spin.
pub type Route = Vec<RouteStep>;

const STEERING: [Button; 5] =
    [Button::Clockwise, Button::CounterClockwise, Button::Rotate180, Button::Left, Button::Right];

/// By the fewest keys, as finesse counts them.
pub fn finesse_route(game: &Game, Placement { piece: target, spin }: Placement) -> Option<Route> {
    let piece = game.piece().filter(|piece| piece.kind() == target.kind())?;
    let (rules, rows) = (&game.position().rules, game.position().board.rows());
    let path = FinesseSearch { rules, rows, target, spin }.path(piece, game.climbs_left())?;
    let step = |(input, piece): (_, Piece)| match input {
        FinesseInput::Tap(button) => RouteStep::Tap(button),
        FinesseInput::Das(button) => RouteStep::Slide(button),
        FinesseInput::SoftDrop => RouteStep::FallTo(piece.bottom()),
    };
    Some(path.into_iter().map(step).collect())
}

/// By the fewest taps. It lets the piece fall on the way only if it must.
pub fn tap_route(game: &Game, target: Placement, descent: Descent) -> Option<Route> {
    let piece = game.piece().filter(|piece| piece.kind() == target.piece.kind())?;
    let (rules, rows) = (&game.position().rules, game.position().board.rows());
    let map = RouteSearch { rules, rows, target, descent };
    let start = Place { piece, spin: game.spin(), climbs_left: game.climbs_left(), waits: [0; 2] };
    match descent {
        Descent::Free => {
            map.search(start, &[]).or_else(|| map.search(start, &[Fall::ToRest, Fall::Row]))
        }
        Descent::Between(_) => map.search(start, &[Fall::Row]),
        Descent::AtOnce => map.search(start, &[Fall::ToRest]),
    }
}

/// Whether a drop would now make the placement.
pub fn has_arrived(game: &Game, target: Placement) -> bool {
    game.piece()
        .is_some_and(|piece| arrives(game.position().board.rows(), (piece, game.spin()), target))
}

fn arrives(rows: &Rows, (piece, spin): (Piece, Spin), target: Placement) -> bool {
    piece.left() == target.piece.left() && {
        let landed = rows.slid(piece, 0, -1);
        Placement { piece: landed, spin: if landed == piece { spin } else { Spin::None } }
            .gives(&target)
    }
}

/// Plays a placement by its buttons in no time, with hold if it must. Says whether there was a way.
pub fn play_at_once(game: &mut Game, target: Placement) -> bool {
    let descent = Descent::at_best(game);
    let by_hold = || {
        let mut held = game.may_hold().then(|| game.clone())?;
        held.tap(Button::Hold);
        Some([vec![RouteStep::Tap(Button::Hold)], tap_route(&held, target, descent)?].concat())
    };
    let Some(route) = tap_route(game, target, descent).or_else(by_hold) else { return false };
    let pieces = game.position().tally.pieces;
    for step in route {
        match step {
            RouteStep::Tap(button) | RouteStep::Slide(button) => game.tap(button),
            RouteStep::FallTo(row) => {
                while game.piece().is_some_and(|piece| piece.bottom() > row) && game.fall_at_once()
                {
                }
            }
        }
    }
    if game.position().tally.pieces == pieces && game.piece().is_some() {
        game.drop_at_once();
    }
    true
}

/// Between two pieces: the key to hold as the next appears, for the shortest way to `target`.
pub fn initial_rotation(game: &Game, target: Placement) -> Option<Button> {
    let steps = |button: Option<Button>| {
        let mut next = game.clone();
        game.buttons_down().iter().for_each(|down| next.apply(Input::Release(down)));
        button.into_iter().for_each(|button| next.apply(Input::Press(button)));
        next.await_piece();
        button.into_iter().for_each(|button| next.apply(Input::Release(button)));
        Some((button, tap_route(&next, target, Descent::AtOnce)?.len()))
    };
    let rotations = [Button::Clockwise, Button::CounterClockwise, Button::Rotate180].map(Some);
    [None].into_iter().chain(rotations).filter_map(steps).min_by_key(|way| way.1)?.0
}

#[derive(Clone, Copy)]
enum Fall {
    Row,
    ToRest,
}

/// The piece somewhere on its way.
#[derive(Clone, Copy)]
struct Place {
    piece: Piece,
    spin: Spin,
    climbs_left: u8,
    /// The rows that it falls before it can be shifted, and before it can be rotated.
    waits: [u8; 2],
}

struct RouteSearch<'a> {
    rules: &'a RuleSet,
    rows: &'a Rows,
    target: Placement,
    descent: Descent,
}

impl RouteSearch<'_> {
    fn search(&self, start: Place, falls: &[Fall]) -> Option<Route> {
        let (mut found, mut next) = (vec![(start, 0, RouteStep::FallTo(0))], 0);
        let mut seen = HashSet::default();
        loop {
            let from = found.get(next)?.0;
            if arrives(self.rows, (from.piece, from.spin), self.target) {
                break;
            }
            let taps = STEERING
                .iter()
                .filter_map(|&button| Some((self.tap(from, button)?, RouteStep::Tap(button))));
            let fallen = falls.iter().filter_map(|&fall| self.fall(from, fall));
            for (place, step) in
                taps.chain(fallen.map(|place| (place, RouteStep::FallTo(place.piece.bottom()))))
            {
                let Place { piece, spin, waits, .. } = place;
                if seen.insert((
                    piece.orientation as u8,
                    piece.left(),
                    piece.bottom(),
                    spin as u8,
                    waits,
                )) {
                    found.push((place, next, step));
                }
            }
            next += 1;
        }
        let mut steps = Vec::new();
        while next != 0 {
            steps.push(found[next].2);
            next = found[next].1;
        }
        steps.dedup_by(|a, b| matches!((a, b), (RouteStep::FallTo(_), RouteStep::FallTo(_))));
        steps.reverse();
        Some(steps)
    }

    fn fall(&self, from: Place, fall: Fall) -> Option<Place> {
        let lower = Some(from.piece.moved(0, -1)).filter(|lower| self.rows.fits(lower))?;
        let piece = match fall {
            Fall::Row => lower,
            Fall::ToRest => self.rows.slid(lower, 0, -1),
        };
        Some(Place {
            piece,
            spin: Spin::None,
            waits: from.waits.map(|rows| rows.saturating_sub(1)),
            ..from
        })
    }

    fn tap(&self, from: Place, button: Button) -> Option<Place> {
        let wait = match self.descent {
            Descent::Free => 0,
            Descent::Between(rows) => rows,
            Descent::AtOnce if self.rows.fits(&from.piece.moved(0, -1)) => return None,
            Descent::AtOnce => 0,
        };
        if let Some(direction) = Direction::of(button) {
            let piece = from.piece.moved(direction as i8, 0);
            let shifted = Place { piece, spin: Spin::None, waits: [wait, 0], ..from };
            return (from.waits[0] == 0 && self.rows.fits(&piece)).then_some(shifted);
        }
        let rotation =
            Rotation::of(button).filter(|_| from.waits[1] == 0 && self.rules.has(button))?;
        let rotated =
            self.rules.rotate(self.rows, from.piece, rotation, Climb::with(from.climbs_left))?;
        let climbs_left = from.climbs_left - u8::from(rotated.climbed);
        Some(Place { piece: rotated.piece, spin: rotated.spin, climbs_left, waits: [wait; 2] })
    }
}
