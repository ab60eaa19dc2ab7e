//! Before a match: choosing one, and meeting over the network.

mod lobby;
mod menu;

pub use self::lobby::LobbyScreen;
pub use self::menu::VersusMenu;
