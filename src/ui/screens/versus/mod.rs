//! Before a match: choosing one, and meeting over the network.

mod about;
mod join;
mod menu;
mod not_hosting;
mod opponents;

pub use self::join::JoinScreen;
pub use self::menu::VersusMenu;
pub use self::not_hosting::NotHostingScreen;
