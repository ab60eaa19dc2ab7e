use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const MARATHON: Mode = Mode {
    name: "marathon",
    goal: Goal::Survive,
    summary: "Score all you can before the stack tops out.",
};
