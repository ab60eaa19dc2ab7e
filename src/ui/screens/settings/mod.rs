//! The settings, a page at a time. Every change applies and is stored at once.

mod bind_all;
mod binding_page;
mod language_row;
mod number;
mod preview;
mod row_page;
mod rows;
mod skin_page;
mod skin_row;
mod skin_sample;

pub use self::bind_all::BindAllScreen;
pub use self::binding_page::BindingPage;
pub use self::row_page::RowPage;
pub use self::rows::{BOARD, DISPLAY, GENERAL, HANDLING};
pub use self::skin_page::SkinPage;
