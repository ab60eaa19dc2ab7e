use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;

pub const SPRINT: ModeFamily = ModeFamily { name: "sprint", goal: Goal::Lines(40), lengths: &[20, 100] };
