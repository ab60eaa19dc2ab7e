//! The parts that screens are made of.

pub mod board_view;
pub mod chart;
pub mod confetti;
pub mod diagram;
pub mod dialog;
pub mod figure;
pub mod globe;
pub mod grade;
pub mod hints;
pub mod key_cap;
pub mod list;
pub mod logo;
pub mod medal;
pub mod menu;
pub mod menu_row;
pub mod pad_picture;
pub mod page;
pub mod playfield;
pub mod progress;
pub mod readout;
pub mod tabbed_menu;
pub mod table;
pub mod text_field;
pub mod thumbnail;
