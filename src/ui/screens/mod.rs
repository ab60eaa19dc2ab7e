//! A file or a folder for each screen.

mod game;
mod games;
mod pad_set_up;
mod puzzles;
mod review;
mod settings;
mod tabs;
mod title;
mod unsaved;
mod versus;

pub use game::{
    BotView, GameScreen, ModeView, PuzzleView, ReplayView, SoloView, TrialView, VersusView,
};
pub use games::games_screen;
pub use pad_set_up::PadSetUpScreen;
pub use puzzles::{EditorScreen, PuzzleBrowser};
pub use review::ReviewScreen;
pub use settings::{settings_screen, shared_keys_screen};
pub use title::TitleScreen;
pub use unsaved::{UnsavedScreen, unsaved_names};
pub use versus::{LobbyScreen, VersusMenu};
