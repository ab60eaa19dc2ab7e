use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;

pub const MARATHON: ModeFamily = ModeFamily { name: "marathon", goal: Goal::Survive, lengths: &[150] };
