use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const ZEN: Mode =
    Mode { name: "zen", goal: Goal::Endless };
