use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const MARATHON: Mode = Mode {
    name: "marathon",
    goal: Goal::Survive,
};
