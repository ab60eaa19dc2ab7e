//! The parts that screens are made of.

pub mod board_view;
pub mod brief;
pub mod chart;
pub mod confetti;
pub mod diagram;
pub mod duel;
pub mod grade;
pub mod hud;
pub mod keys;
pub mod logo;
pub mod menu;
pub mod pad_picture;
pub mod panel;
pub mod playfield;
pub mod replay_controls;
pub mod spectator;
pub mod text_field;
pub mod thumbnail;
