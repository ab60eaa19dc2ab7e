//! How gravity limits where a piece can go.

use super::hands::Hands;
use crate::engine::{Game, HEIGHT, Micros, Position, RuleSet, least_count};

/// A piece that falls a row in less is down before any press can answer it.
const INSTANT_FALL: Micros = Micros::from_millis(2);
/// One that falls a row in less is often down before a person has steered it.
const QUICK_FALL: Micros = Micros::from_millis(50);
/// One that takes longer leaves a person time for anything.
const SLOW_FALL: Micros = Micros::from_millis(300);
/// Frames do not divide a tap's time exactly. What is left over comes to no row in a whole descent.
const SLACK: Micros = Micros::from_millis(2);
/// With so many rows between taps, no piece gets to the walls of a stack that is worth having.
const TOO_FAST: u8 = 5;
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
        match (now, Self::at(&position.rules, position.fall_interval_after(4))) {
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
        match Hands::of(rules) {
            Hands::Instant if fall < INSTANT_FALL => Self::AtOnce,
            Hands::Human if rules.locking.has_delay() && fall < QUICK_FALL => Self::AtOnce,
            Hands::Human if !rules.locking.has_delay() && fall < SLOW_FALL => {
                let rows = (Hands::TAP - SLACK).0.div_ceil(fall.0.max(1));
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
