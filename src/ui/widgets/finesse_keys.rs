//! The keys that take a piece to its place, in order.

use super::key_cap::key_caps;
use crate::controls::{Action, Bindings};
use crate::engine::{Button, FinesseInput};
use crate::i18n::msg;
use crate::ui::layout::{Align, Gap, Ink, Node, deferred, optional, row, text};

pub fn finesse_key(input: FinesseInput, bindings: &Bindings) -> Node<'_> {
    let (button, how) = match input {
        FinesseInput::Tap(button) => (button, None),
        FinesseInput::Das(Button::Left) => (Button::Left, Some(msg!("finesse-das-left"))),
        FinesseInput::Das(button) => (button, Some(msg!("finesse-das-right"))),
        FinesseInput::SoftDrop => (Button::Soft, Some(msg!("action-soft-drop"))),
    };
    let key = deferred(move |canvas| {
        let cap = key_caps(bindings.of(Action::Play(button), canvas.device).take(1), canvas.labels);
        row([optional(how.map(text)).ink(Ink::Quiet), cap.rigid()])
            .gap(Gap::Tiny)
            .align(Align::Centre)
    });
    key.justify(Align::Centre)
}
