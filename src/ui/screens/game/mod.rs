//! One screen for every game, live or replayed. A view for each mode says what is particular to it.

mod boards;
mod brief;
mod game_results;
mod hud;
mod match_panels;
mod match_results;
mod mode_view;
mod pause;
mod screen;
mod spectator;
mod views;

pub use self::mode_view::ModeView;
pub use self::screen::GameScreen;
pub use self::views::{BotView, PuzzleView, ReplayView, SoloView, TrialView, VersusView};
