//! How gravity limits where a piece can go.

use super::input_speed::InputSpeed;
use crate::engine::{Game, HEIGHT, Micros, Position, RuleSet, least_count};

/// A piece that falls a row in less is down before any press can answer it.
const INSTANT_FALL: Micros = Micros::from_millis(2);
/// One that falls a row in less is often down before a person has steered it.
const QUICK_FALL: Micros = Micros::from_millis(50);
/// One that takes longer leaves a person time for anything.
const SLOW_FALL: Micros = Micros::from_millis(300);
/// Allows for frames that do not divide a tap's time exactly.
const SLACK: Micros = Micros::from_millis(2);
/// With so many rows between taps, no piece gets to the walls of a stack that is worth having.
const TOO_FAST: u8 = 5;
const LARGEST_CLEAR: u32 = 4;
/// No game is planned further ahead.
pub const MOST_LINES_AHEAD: u32 = 240;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Descent {
    /// The piece can be steered in the air.
    #[default]
    Free,
    /// It falls so many rows between one tap and the next, and locks where it lands.
    Between(u8),
    /// It lands as it appears, and again after each move and rotation: 20G.
    AtOnce,
}

impl Descent {
    /// To plan with: the next clear may bring a faster level, and the stack must be ready for it.
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let now = Self::at(&position.rules, game.fall_interval());
        match (now, Self::at(&position.rules, position.fall_interval_after(LARGEST_CLEAR))) {
            (Self::Between(now), Self::Between(soon)) if soon < TOO_FAST => {
                Self::Between(now.max(soon))
            }
            _ => now,
        }
    }

    /// For presses that take no time, which outrun any fall that takes some.
    pub fn at_best(game: &Game) -> Self {
        if game.fall_interval() == Some(Micros::ZERO) { Self::AtOnce } else { Self::Free }
    }

    fn at(rules: &RuleSet, fall: Option<Micros>) -> Self {
        let Some(fall) = fall else { return Self::Free };
        match InputSpeed::of(rules) {
            InputSpeed::Instant if fall < INSTANT_FALL => Self::AtOnce,
            InputSpeed::Human if rules.locking.has_delay() && fall < QUICK_FALL => Self::AtOnce,
            InputSpeed::Human if !rules.locking.has_delay() && fall < SLOW_FALL => {
                let rows = (InputSpeed::TAP - SLACK).0.div_ceil(fall.0.max(1));
                Self::Between(rows.min(HEIGHT as u64) as u8)
            }
            _ => Self::Free,
        }
    }

    /// None if that is never, or not by lines. Once it is too fast, every few lines may be the last.
    pub fn lines_before_too_fast(position: &Position) -> Option<u32> {
        const A_FEW: u32 = 10;
        const FAR: u32 = 2 * MOST_LINES_AHEAD;
        let is_too_fast = |lines| {
            let descent = Self::at(&position.rules, position.fall_interval_after(lines));
            matches!(descent, Self::Between(TOO_FAST..))
        };
        least_count(FAR, is_too_fast).map(|lines| if lines == 0 { A_FEW } else { lines })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Handling, Level, RuleSetName, Seed, Setup};

    #[test]
    fn classic_from_level_18_is_planned_for_level_19_a_clear_early_and_ends_at_line_230() {
        let at = |lines| {
            let setup = Setup { level: Some(Level(18)), lines, ..Setup::default() };
            let position = Position::set_up(RuleSetName::CLASSIC.latest(), Seed(0), setup).unwrap();
            let to_go = Descent::lines_before_too_fast(&position).unwrap();
            (Descent::of(&Game::new(position, Handling::default())), to_go)
        };
        let expected = [(2, 230), (2, 105), (3, 104), (3, 1)];
        let expected = expected.map(|(rows, to_go)| (Descent::Between(rows), to_go));
        assert_eq!([0, 125, 126, 229].map(at), expected);
    }
}
