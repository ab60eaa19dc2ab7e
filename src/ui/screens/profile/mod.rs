//! The player's profile: medals and totals, records, replays and saves.

mod coach_page;
mod overview_page;
mod progress_page;
mod records_page;
mod replays_page;
mod saves_page;

pub use self::overview_page::OverviewPage;
pub use self::progress_page::ProgressPage;
pub use self::records_page::RecordsPage;
pub use self::replays_page::ReplaysPage;
pub use self::saves_page::SavesPage;
pub use coach_page::CoachPage;
