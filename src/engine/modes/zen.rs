use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;

pub const ZEN: ModeFamily = ModeFamily { name: "zen", goal: Goal::Endless, lengths: &[] };
