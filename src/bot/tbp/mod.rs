//! The Tetris Bot Protocol: a line of JSON for each message, between a game and a bot.

mod client;
mod game;
mod guard;
mod messages;
mod program;
mod server;

pub use self::client::Client;
pub use self::program::Program;
pub use self::server::serve;
