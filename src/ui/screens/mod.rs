//! A file or a folder for each screen.

mod game;
mod games;
mod pad_set_up;
mod puzzles;
mod review;
mod settings;
mod title;
mod unsaved;
mod versus;

pub use game::{
    BotView, GameScreen, ModeView, PuzzleView, ReplayView, SoloView, TrialView, VersusView,
};
pub use games::{RecordsPage, ReplaysPage, SavesPage};
pub use pad_set_up::PadSetUpScreen;
pub use puzzles::{EditorScreen, PuzzleBrowser};
pub use review::ReviewScreen;
pub use settings::{BindingPage, DISPLAY, HANDLING, RowPage, SOUND, SkinPage};
pub use title::TitleScreen;
pub use unsaved::{UnsavedScreen, unsaved_names};
pub use versus::{LobbyScreen, VersusMenu};
