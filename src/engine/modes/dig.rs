use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const DIG: Mode = Mode {
    name: "dig",
    goal: Goal::Garbage(18),
};
