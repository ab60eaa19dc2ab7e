//! The player's games: records, replays and saves.

mod records_page;
mod replays_page;
mod saves_page;

use self::records_page::RecordsPage;
use self::replays_page::ReplaysPage;
use self::saves_page::SavesPage;
use super::tabs::{Tab, Tabs};
use crate::ui::screen::Context;

const TABS: [Tab; 3] = [
    ("Records", |context| Box::new(RecordsPage::new(context))),
    ("Replays", |_| Box::new(ReplaysPage::new())),
    ("Saves", |_| Box::new(SavesPage::new())),
];

pub fn games_screen(context: &mut Context) -> Tabs {
    Tabs::new("Your games", &TABS, context)
}
