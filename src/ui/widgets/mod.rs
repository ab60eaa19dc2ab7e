//! The parts that screens are made of.

pub mod board_view;
pub mod brief;
pub mod chart;
pub mod confetti;
pub mod diagram;
pub mod dialog;
pub mod duel;
pub mod figure;
pub mod grade;
pub mod hints;
pub mod hud;
pub mod key_cap;
pub mod keys;
pub mod list;
pub mod logo;
pub mod menu;
pub mod menu_row;
pub mod pad_picture;
pub mod page;
pub mod panel;
pub mod playfield;
pub mod replay_controls;
pub mod spectator;
pub mod table;
pub mod text_field;
pub mod thumbnail;
