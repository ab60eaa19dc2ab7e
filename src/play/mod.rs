//! What is being played, with no window.

mod clock;
mod plan;
mod script;
mod solo;
mod state;
mod stats;
#[cfg(test)]
mod tests;

pub use plan::Plan;
pub use script::Script;
pub use solo::Solo;
pub use state::State;
pub use stats::ClearKind;
