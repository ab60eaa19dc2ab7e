//! The sandbox: a game, and the tools that change it.

mod panels;
mod view;

pub use self::view::SandboxView;
