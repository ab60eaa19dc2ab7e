//! Weighs a placement against the best that a search finds, knowing only what the player could see.
//! What the player did next can only speak for the move.

mod book;
mod build;
mod explain;
mod forecast;
mod grade;
mod judge;
mod line;
mod openers;
mod reason;
mod stack;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod trials;
mod variation;

pub use self::book::variations_of;
pub use self::build::{Build, Spoiled};
pub use self::explain::{Explanation, MarkedLine};
pub use self::forecast::forecast;
pub use self::grade::{Accuracy, Loss, MoveGrade};
pub use self::judge::{Coach, Credit, Hindsight, Judgement};
pub use self::line::{Line, Turn};
pub use self::openers::Opener;
pub use self::reason::{Habit, NotableClear, Reason};
pub use self::variation::Variation;
