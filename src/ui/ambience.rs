//! What the music and the backdrop follow.

use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambience {
    Menu,
    /// The settings of the music, which is heard there as it is in play.
    Preview,
    Game {
        level: Level,
        danger: bool,
        state: GameState,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameState {
    Running,
    /// A task that waits for its player, such as a puzzle. It has no music.
    Waiting,
    Paused,
    Over,
}
