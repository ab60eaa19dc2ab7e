//! Learn, and the screens that lead to a trainer, the daily challenge or the ladder.

mod daily;
mod drill_entry;
mod drill_list;
mod ladder;
mod screen;
mod topic;

pub use self::daily::DailyScreen;
pub use self::drill_list::DrillList;
pub use self::ladder::LadderScreen;
pub use self::screen::LearnScreen;
