use crate::engine::goal::Goal;
use crate::engine::mode::ModeFamily;

pub const DIG: ModeFamily = ModeFamily { name: "dig", goal: Goal::Garbage(18), lengths: &[10, 100] };
