//! A room's lobby, which a match's view shows whenever no round is on.

mod chat;
mod members;
mod page;
mod rows;
mod view;

pub use self::chat::chat_line;
pub use self::page::LobbyPage;
pub use self::view::{lobby_dialog, lobby_view};
