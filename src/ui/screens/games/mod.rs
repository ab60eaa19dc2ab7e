//! The player's games: records, replays and saves.

mod records_page;
mod replays_page;
mod saves_page;

pub use self::records_page::RecordsPage;
pub use self::replays_page::ReplaysPage;
pub use self::saves_page::SavesPage;
