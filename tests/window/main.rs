//! Plays the built program in a real window, with real keys. `scripts/test` runs these.
#![cfg(target_os = "linux")]

mod benchmarks;
mod bots;
mod coach;
mod desktop;
mod desktops;
mod drag;
mod faults;
mod game;
mod media;
mod painting;
mod playing;
mod probe;
mod puzzles;
mod resuming;
mod scenes;
mod settings;
mod skins;
mod sound;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../src/trace.rs"]
pub mod trace;
mod versus;

/// Seed 42 deals I, J and L first, and these keys lay them in one full row.
const CLEARING_SEED: &str = "42";
const CLEARING_KEYS: &str = "space Left Left Left space Right Right Right Right space";
const CLEARING_SCORE: u64 = 3 * 38 + 100;
