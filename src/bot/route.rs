//! The buttons that take the piece in play to a placement.

use super::situation::Placement;
use crate::engine::{Button, Game, HEIGHT, Micros, Piece, Rows, RuleSet, Spin, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Tap(Button),
    /// Soft drop until the piece rests.
    Sink,
}

impl Leg {
    fn take_at_once(self, game: &mut Game) {
        match self {
            Self::Tap(button) => game.tap(button),
            Self::Sink => {
                while game.piece() != game.ghost() {
                    game.tap(Button::Soft);
                }
            }
        }
    }
}

const STEERING: [Leg; 5] = [
    Leg::Tap(Button::Clockwise),
    Leg::Tap(Button::CounterClockwise),
    Leg::Tap(Button::Rotate180),
    Leg::Tap(Button::Left),
    Leg::Tap(Button::Right),
];
const FALLING: [Leg; 2] = [Leg::Sink, Leg::Tap(Button::Soft)];

/// The fewest legs after which a drop makes the placement, with at least its spin. It uses hold
/// if it must, and soft drop only if it must.
pub fn route(game: &Game, target: Placement) -> Option<Vec<Leg>> {
    let (position, piece) = (game.position(), game.piece()?);
    let map = Map { rules: &position.rules, rows: position.board.rows(), target };
    let start = Placement { piece, spin: game.spin() };
    let direct = || map.search(start, &[]).or_else(|| map.search(start, &FALLING));
    let by_hold = || {
        let mut held = game.clone();
        held.tap(Button::Hold);
        Some([vec![Leg::Tap(Button::Hold)], route(&held, target)?].concat())
    };
    let may_hold = position.rules.has(Button::Hold) && !game.hold_is_spent();
    (piece.kind() == target.piece.kind())
        .then(direct)
        .flatten()
        .or_else(|| may_hold.then(by_hold)?)
}

/// Plays a placement by its buttons in no time. Says whether there was a way.
pub fn play_at_once(game: &mut Game, target: Placement) -> bool {
    let Some(legs) = route(game, target) else { return false };
    let pieces = game.position().tally.pieces;
    let in_play = |game: &Game| game.position().tally.pieces == pieces && game.piece().is_some();
    legs.into_iter().for_each(|leg| leg.take_at_once(game));
    while in_play(game) {
        game.tap(locking_button(&game.position().rules));
    }
    true
}

/// Whether fingers that take this long over each shift get there before gravity spoils the way.
pub fn is_within_reach(game: &Game, target: Placement, shift: Micros) -> bool {
    const MOST_LEGS: usize = 60;
    let (mut game, pieces) = (game.clone(), game.position().tally.pieces);
    for _ in 0..MOST_LEGS {
        let legs = route(&game, target).filter(|_| game.position().tally.pieces == pieces);
        let Some(&leg) = legs.iter().flatten().next() else { return legs.is_some() };
        leg.take_at_once(&mut game);
        if matches!(leg, Leg::Tap(Button::Left | Button::Right))
            && legs.is_some_and(|legs| legs.len() > 1)
        {
            game.advance_to(game.now() + shift);
        }
    }
    false
}

pub fn locking_button(rules: &RuleSet) -> Button {
    if rules.has(Button::Hard) { Button::Hard } else { Button::Soft }
}

struct Map<'a> {
    rules: &'a RuleSet,
    rows: &'a Rows,
    target: Placement,
}

impl Map<'_> {
    fn search(&self, start: Placement, falling: &[Leg]) -> Option<Vec<Leg>> {
        // A bit for each column, by spin, orientation and row.
        let mut seen = [[[0u16; HEIGHT as usize]; 4]; 3];
        let (mut found, mut next) = (vec![(start, 0, Leg::Sink)], 0);
        while !self.arrives(found.get(next)?.0) {
            for &leg in STEERING.iter().chain(falling) {
                let Some(place @ Placement { piece, spin }) = self.take(found[next].0.piece, leg)
                else {
                    continue;
                };
                let row =
                    &mut seen[spin as usize][piece.orientation as usize][piece.bottom() as usize];
                if *row >> piece.left() & 1 == 0 {
                    *row |= 1 << piece.left();
                    found.push((place, next, leg));
                }
            }
            next += 1;
        }
        let mut legs = Vec::new();
        while next != 0 {
            legs.insert(0, found[next].2);
            next = found[next].1;
        }
        Some(legs)
    }

    fn arrives(&self, Placement { piece, spin }: Placement) -> bool {
        let Placement { piece: target, spin: wanted } = self.target;
        piece.left() == target.left() && {
            let landed = self.rows.slid(piece, 0, -1);
            landed.coincides_with(&target)
                && (wanted == Spin::None || (landed == piece && spin >= wanted))
        }
    }

    fn take(&self, from: Piece, leg: Leg) -> Option<Placement> {
        let piece = match leg {
            Leg::Sink => self.rows.slid(from, 0, -1),
            Leg::Tap(Button::Soft) => from.moved(0, -1),
            Leg::Tap(Button::Left) => from.moved(-1, 0),
            Leg::Tap(Button::Right) => from.moved(1, 0),
            Leg::Tap(button) => {
                let turn = Turn::of(button).filter(|_| self.rules.has(button))?;
                let turned = self.rules.kicks.turn(self.rows, from, turn, true)?;
                return Some(Placement { piece: turned.piece, spin: turned.spin });
            }
        };
        (piece != from && self.rows.fits(&piece)).then_some(Placement { piece, spin: Spin::None })
    }
}
