//! The screens. They take intents and describe pictures and sounds, and never name SDL.

mod ambience;
mod animation;
mod announcements;
mod app;
mod backdrop;
mod canvas;
mod deferred;
mod effects;
mod input;
mod language;
mod layout;
mod layout_cache;
mod line_breaks;
mod notices;
mod pad_keyboard;
mod panels;
mod prelude;
mod route;
mod router;
mod screen;
mod screen_stack;
mod screens;
mod session_input;
#[cfg(test)]
mod tests;
mod transition;
mod widgets;
pub mod wording;

pub use ambience::{Ambience, GameState};
#[cfg(test)]
pub use animation::{Ambient, Clock};
pub use app::App;
pub use backdrop::SceneView;
pub use canvas::{Canvas, Measure, Typesetter};
pub use input::{Composition, Gesture, Input, Nav};
#[cfg(any(test, fuzzing))]
pub use route::Tab;
#[cfg(test)]
pub use route::{DrillKind, RulesFor};
pub use route::{EditorSource, ReplaySource, Route};
