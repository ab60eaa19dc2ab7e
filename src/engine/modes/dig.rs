use crate::engine::goal::Goal;
use crate::engine::mode::Mode;

pub const DIG: Mode = Mode {
    name: "dig",
    goal: Goal::Garbage(18),
    summary: "Dig through 18 rows of garbage against the clock.",
};
