//! The settings, a page at a time. Every change applies and is stored at once.

mod binding_page;
mod language_row;
mod preview;
mod row_page;
mod rows;
mod skin_page;

pub use self::binding_page::BindingPage;
pub use self::row_page::RowPage;
pub use self::rows::{DISPLAY, HANDLING, SOUND};
pub use self::skin_page::SkinPage;
