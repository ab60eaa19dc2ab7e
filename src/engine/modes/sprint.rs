use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const SPRINT: Mode =
    Mode { name: "sprint", goal: Goal::Lines(40) };
