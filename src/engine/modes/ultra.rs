use crate::engine::goal::Goal;
use crate::engine::mode::Mode;
use crate::engine::time::Micros;

pub const ULTRA: Mode = Mode {
    name: "ultra",
    goal: Goal::Time(Micros::from_millis(120_000)),
};
