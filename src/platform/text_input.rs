//! Turns the input method on for a text field, and off everywhere else, where it would eat keys.

use sdl2::{VideoSubsystem, hint};

use super::painter::sdl_rect;
use crate::gfx::Rect;

/// Before video starts.
pub fn set_hints() {
    // The system shows the candidates, and we show what is being composed.
    hint::set("SDL_IME_SHOW_UI", "1");
    // Otherwise a composition of more than 31 bytes comes in pieces.
    hint::set("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
}

#[derive(Default)]
pub struct TextInput {
    /// Where the input method was last told that the caret is.
    caret: Option<Rect>,
}

impl TextInput {
    /// `caret` is in the window's units.
    pub fn follow(&mut self, video: &VideoSubsystem, is_wanted: bool, caret: Option<Rect>) {
        let input = video.text_input();
        if let Some(caret) = caret.filter(|&caret| Some(caret) != self.caret) {
            input.set_rect(sdl_rect(caret));
        }
        self.caret = caret;
        match (is_wanted, input.is_active()) {
            (true, false) => input.start(),
            (false, true) => input.stop(),
            _ => {}
        }
    }
}
