//! What is being played, with no window.

mod script;
mod solo;
mod state;

pub use script::Script;
pub use solo::{Plan, Solo};
pub use state::State;
