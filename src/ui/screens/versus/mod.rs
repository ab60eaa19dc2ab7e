//! Matches: choosing one, meeting over the network, playing, and watching again.

mod lobby;
mod menu;
mod play;
mod results;
mod viewer;

pub use self::lobby::LobbyScreen;
pub use self::menu::VersusMenu;
pub use self::play::MatchScreen;
pub use self::viewer::MatchViewer;
