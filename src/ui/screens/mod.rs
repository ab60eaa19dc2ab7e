//! A file or a folder for each screen.

mod game;
mod home;
mod learn;
mod modes;
mod pad_set_up;
mod profile;
mod puzzles;
mod review;
mod rules;
mod settings;
mod unsaved;
mod versus;

pub use game::*;
pub use home::HomeScreen;
pub use learn::{DailyScreen, DrillList, LadderScreen, LearnScreen};
pub use modes::ModesScreen;
pub use pad_set_up::PadSetUpScreen;
pub use profile::{CoachPage, OverviewPage, ProgressPage, RecordsPage, ReplaysPage, SavesPage};
pub use puzzles::{EditorScreen, PuzzleBrowser};
pub use review::ReviewScreen;
pub use rules::{RuleEditor, RulesPicker};
pub use settings::{
    BOARD, BindAllScreen, BindingPage, DISPLAY, GENERAL, HANDLING, RowPage, SkinPage,
};
pub use unsaved::{UnsavedScreen, unsaved_names};
pub use versus::{InternetScreen, JoinScreen, NotHostingScreen, Purpose, VersusMenu};
