//! Before a match: choosing one, and meeting over the network.

mod about;
mod internet;
mod join;
mod menu;
mod not_hosting;
mod opponents;
mod relay_diagram;

pub use self::internet::{InternetScreen, Purpose};
pub use self::join::JoinScreen;
pub use self::menu::VersusMenu;
pub use self::not_hosting::NotHostingScreen;
