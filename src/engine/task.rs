//! What a puzzle asks for.

use super::clear::Clear;
use super::spin::Spin;

/// By its name in a puzzle's file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum TaskKind {
    Lines,
    /// Lines that spins clear, minis included.
    SpinLines,
    #[strum(serialize = "empty_well")]
    PerfectClear,
    ClearGarbage,
    /// Pieces locked.
    Survive,
}

impl TaskKind {
    pub fn is_counted(self) -> bool {
        !matches!(self, Self::PerfectClear | Self::ClearGarbage)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub kind: TaskKind,
    /// What is left to do: 1 for a kind that is not counted, and 0 once it is done.
    pub count: u32,
}

impl Task {
    /// What is left after a lock that did not top out.
    pub fn after(self, clear: &Clear, garbage_remains: bool) -> Self {
        let done = match self.kind {
            TaskKind::Lines => clear.rows,
            TaskKind::SpinLines if clear.spin == Spin::None => 0,
            TaskKind::SpinLines => clear.rows,
            TaskKind::PerfectClear => clear.perfect_clear.into(),
            TaskKind::ClearGarbage => (!garbage_remains).into(),
            TaskKind::Survive => 1,
        };
        Self { count: self.count.saturating_sub(done), ..self }
    }
}
