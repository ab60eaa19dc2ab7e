//! The coach: a game's review, and trying its positions again.

mod drawing;
mod review;
mod subject;
mod trial;

pub use self::review::ReviewScreen;
pub use self::subject::Subject;
pub use self::trial::TrialScreen;
