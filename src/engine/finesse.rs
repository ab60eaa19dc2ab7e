//! The fewest presses that take a piece from where it appeared to where it locked.

use std::collections::VecDeque;
use std::iter::successors;

use strum::VariantArray;

use super::board::{HEIGHT, Rows};
use super::game::Lock;
use super::handling::Button;
use super::kicks::Rotation;
use super::piece::Piece;
use super::rotation::{Climb, Rotated};
use super::rule_set::RuleSet;
use super::spin::Spin;
use super::time::Micros;
use super::timing::ShiftKind;

/// One thing that the fingers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinesseInput {
    Tap(Button),
    /// A direction held until the piece stops.
    Das(Button),
    /// Soft drop on the way, which is free.
    SoftDrop,
}

/// Where a held direction takes longer than this to reach a wall, nobody is expected to wait for it.
const SLOWEST_SLIDE: Micros = Micros::from_seconds(1);

/// None where it finds no way, and so cannot judge.
pub fn fewest_presses(rules: &RuleSet, lock: &Lock) -> Option<u32> {
    Some(
        finesse_inputs(rules, lock)?
            .iter()
            .filter(|&&input| input != FinesseInput::SoftDrop)
            .count() as u32,
    )
}

/// Up to the last drop. Soft drop is used on the way only if the placement needs a tuck or a spin.
pub fn finesse_inputs(rules: &RuleSet, lock: &Lock) -> Option<Vec<FinesseInput>> {
    // Any kind of spin will do for one that was made.
    let (target, spin) = (lock.piece, lock.clear.spin.min(Spin::Mini));
    let search = FinesseSearch { rules, rows: lock.before.rows(), target, spin };
    Some(
        search.path(lock.spawned, rules.most_climbs)?.into_iter().map(|(input, _)| input).collect(),
    )
}

#[derive(Clone, Copy, PartialEq)]
enum SoftDrop {
    Allowed,
    Barred,
}

pub struct FinesseSearch<'a> {
    pub rules: &'a RuleSet,
    pub rows: &'a Rows,
    pub target: Piece,
    /// The placement must end in this, or a better one.
    pub spin: Spin,
}

/// An input, and where it leaves the piece.
type FinesseStep = (FinesseInput, Piece);

impl FinesseSearch<'_> {
    pub fn path(&self, start: Piece, climbs_left: u8) -> Option<Vec<FinesseStep>> {
        let by = |soft_drop| self.search((start, climbs_left), soft_drop);
        by(SoftDrop::Barred).or_else(|| by(SoftDrop::Allowed))
    }

    fn search(
        &self,
        (start, climbs): (Piece, u8),
        soft_drop: SoftDrop,
    ) -> Option<Vec<FinesseStep>> {
        // A bit for each column, by spin, orientation and row.
        let mut seen = [[[0u16; HEIGHT as usize]; 4]; 2];
        // Each place that was reached, by the one before it and the input between them.
        let mut trail: Vec<Option<(usize, FinesseStep)>> = Vec::new();
        let mut frontier = VecDeque::from([(start, false, climbs, None)]);
        while let Some((piece, spun, climbs_left, came_by)) = frontier.pop_front() {
            let row =
                &mut seen[usize::from(spun)][piece.orientation as usize][piece.bottom() as usize];
            if *row >> piece.left() & 1 == 1 {
                continue;
            }
            *row |= 1 << piece.left();
            let landed = self.rows.slid(piece, 0, -1);
            if landed.coincides_with(&self.target)
                && (self.spin == Spin::None || (spun && landed == piece))
            {
                let back = successors(came_by, |step: &(usize, FinesseStep)| trail[step.0]);
                let mut steps = Vec::from_iter(back.map(|step| step.1));
                steps.dedup_by(|a, b| [a.0, b.0] == [FinesseInput::SoftDrop; 2]);
                steps.reverse();
                return Some(steps);
            }
            let here = trail.len();
            trail.push(came_by);
            if soft_drop == SoftDrop::Allowed && landed != piece {
                frontier.push_front((
                    piece.moved(0, -1),
                    false,
                    climbs_left,
                    Some((here, (FinesseInput::SoftDrop, piece.moved(0, -1)))),
                ));
            }
            frontier.extend(self.one_press_from(piece, Climb::with(climbs_left)).map(
                |(input, moved)| {
                    let climbs_left = climbs_left - u8::from(moved.climbed);
                    let spun = moved.spin >= self.spin.max(Spin::Mini);
                    (moved.piece, spun, climbs_left, Some((here, (input, moved.piece))))
                },
            ));
        }
        None
    }

    fn can_slide(&self) -> bool {
        let shifting = self.rules.shifting;
        shifting.kind == ShiftKind::Handling
            || shifting.das + Micros(3 * shifting.arr.0) <= SLOWEST_SLIDE
    }

    fn one_press_from(
        &self,
        piece: Piece,
        climb: Climb,
    ) -> impl Iterator<Item = (FinesseInput, Rotated)> {
        let shifts =
            [(Button::Left, -1), (Button::Right, 1)].into_iter().flat_map(move |(button, dx)| {
                let slide = (FinesseInput::Das(button), self.rows.slid(piece, dx, 0));
                let tap = (FinesseInput::Tap(button), piece.moved(dx, 0));
                [tap].into_iter().chain(self.can_slide().then_some(slide))
            });
        let buttons = Button::VARIANTS.iter().filter(|&&button| self.rules.has(button));
        let rotations = buttons.filter_map(move |&button| {
            let rotated = self.rules.rotate(self.rows, piece, Rotation::of(button)?, climb)?;
            Some((FinesseInput::Tap(button), rotated))
        });
        shifts
            .filter(|shift| self.rows.fits(&shift.1))
            .map(|(input, piece)| (input, Rotated { piece, spin: Spin::None, climbed: false }))
            .chain(rotations)
    }
}

#[cfg(test)]
mod tests {
    use super::super::*;
    use super::*;
    use Button::{Clockwise, CounterClockwise, Hard, Left, Right, Rotate180, Soft};

    fn fewest(rules: RuleSetName, board: &[&str], kind: Kind, buttons: &[Button]) -> u32 {
        let setup = Setup {
            board: Board::from_text(board).unwrap(),
            queue: vec![kind],
            ..Setup::default()
        };
        let mut game = Game::new(
            Position::set_up(rules.original(), Seed(0), setup).unwrap(),
            Handling::default(),
        );
        for &button in buttons.iter().chain(&[Hard]) {
            game.apply(Input::Press(button));
            game.apply(Input::Release(button));
        }
        let lock = game
            .take_events()
            .into_iter()
            .find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None });
        fewest_presses(&rules.original(), &lock.unwrap()).unwrap()
    }

    /// The fewest for each column from the left wall, reached the slow way.
    fn by_column<const COLUMNS: usize>(kind: Kind, rotations: &[Button]) -> [u32; COLUMNS] {
        std::array::from_fn(|column| {
            fewest(
                RuleSetName::MODERN,
                &[],
                kind,
                &[rotations, &[Left; 9], &vec![Right; column]].concat(),
            )
        })
    }

    #[test]
    fn an_open_board_gives_the_known_counts() {
        assert_eq!(by_column(Kind::O, &[]), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
        assert_eq!(by_column(Kind::I, &[]), [1, 2, 1, 0, 1, 2, 1]);
        assert_eq!(by_column(Kind::I, &[Clockwise]), [2, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
        assert_eq!(by_column(Kind::S, &[Rotate180]), [1, 2, 1, 0, 1, 2, 2, 1]);
        assert_eq!(by_column(Kind::Z, &[CounterClockwise]), [2, 2, 2, 1, 1, 2, 3, 2, 2]);
        assert_eq!(by_column(Kind::T, &[Clockwise]), [2, 2, 3, 2, 1, 2, 3, 3, 2]);
        assert_eq!(by_column(Kind::L, &[CounterClockwise]), [2, 3, 2, 1, 2, 3, 3, 2, 2]);
    }

    #[test]
    fn a_180_rotation_is_one_press_only_where_the_rules_have_it() {
        assert_eq!(fewest(RuleSetName::MODERN, &[], Kind::T, &[Clockwise, Clockwise]), 1);
        assert_eq!(fewest(RuleSetName::POCKET, &[], Kind::T, &[Clockwise, Clockwise]), 2);
    }

    #[test]
    fn an_auto_shift_too_slow_to_wait_for_is_not_asked_of_the_player() {
        let mut rules = (*RuleSetName::MASTER.latest()).clone();
        let mut game = testing::game(rules.clone().into(), &[], "T");
        let lock = game
            .play("left left left +soft 1000")
            .take_events()
            .iter()
            .find_map(Event::lock)
            .cloned()
            .unwrap();
        assert_eq!(fewest_presses(&rules, &lock), Some(1));
        rules.shifting.das = Micros::from_seconds(2);
        assert_eq!(fewest_presses(&rules, &lock), Some(3));
    }

    #[test]
    fn a_tuck_and_a_spin_are_judged_with_their_drops() {
        let roof = ["XXXX......", "..........", ".........."];
        assert_eq!(
            fewest(RuleSetName::MODERN, &roof, Kind::O, &[&[Soft; 19][..], &[Left; 4]].concat()),
            1
        );
        let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
        assert_eq!(
            fewest(
                RuleSetName::MODERN,
                &slot,
                Kind::T,
                &[&[Clockwise][..], &[Soft; 19], &[Clockwise]].concat()
            ),
            2
        );
    }
}
