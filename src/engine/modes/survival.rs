use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;

pub const SURVIVAL: ModeFamily = ModeFamily { name: "survival", goal: Goal::RisingGarbage, lengths: &[] };
