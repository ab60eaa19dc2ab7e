mod games;
mod naming;
mod pause;
mod play;
mod puzzles;
mod results;
mod settings;
mod tabs;
mod title;
mod versus;
mod viewer;
mod watch;

pub use play::PlayScreen;
pub use puzzles::{EditorScreen, PuzzleScreen};
pub use title::TitleScreen;
pub use versus::{LobbyScreen, MatchScreen, Meet, Seat};
pub use viewer::{ViewerScreen, open_replay};
pub use watch::WatchScreen;
