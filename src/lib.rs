//! Minofall, a falling-block game. The program is the product: [`run`] is the whole Rust API.

// Each module imports only those listed after it.
#[cfg(any(test, fuzzing))]
mod fuzzing;

mod cli;

mod platform;

mod ui;

mod skin;

mod gfx;

mod session;

mod net;

mod store;

mod formats;

mod coach;

mod bot;

mod controls;

mod engine;

mod i18n;

mod trace;

#[cfg(fuzzing)]
pub use fuzzing::try_parser;

/// Runs the command that the process's arguments name, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
