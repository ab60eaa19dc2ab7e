//! Before a match: choosing one, and meeting over the network.

mod about;
mod lobby;
mod menu;
mod opponents;

pub use self::lobby::LobbyScreen;
pub use self::menu::VersusMenu;
