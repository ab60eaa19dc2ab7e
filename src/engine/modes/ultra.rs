use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;
use crate::engine::time::Micros;

pub const ULTRA: ModeFamily = ModeFamily { name: "ultra", goal: Goal::Time(Micros::from_seconds(120)), lengths: &[60, 180, 300] };
