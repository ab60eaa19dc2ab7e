//! A keyboard on the screen, over any screen that takes text while a pad is in use.

use super::input::{Intent, Nav};
use super::layout::{Align, Gap, Highlight, Ink, Node, column, row, text};
use super::widgets::dialog::card_with_hints;
use super::widgets::hints::hint;
use crate::controls::{Action, PadButton};
use crate::i18n::{Message, msg, verbatim};

const WIDTH: f32 = 620.0;
const KEY_HEIGHT: f32 = 28.0;
const COLUMNS: usize = 10;
/// Plain, and shifted. Between them they have all that an address or a code can hold.
const LAYERS: [[&[u8; COLUMNS]; 4]; 2] = [
    [b"1234567890", b"abcdefghij", b"klmnopqrst", b"uvwxyz.:-_"],
    [b"!?'()[]+/&", b"ABCDEFGHIJ", b"KLMNOPQRST", b"UVWXYZ,;#%"],
];
const ROWS: usize = LAYERS[0].len() + 1;

#[derive(Clone, Copy, PartialEq)]
enum Cap {
    Letter(char),
    Shift,
    Space,
    Delete,
    Done,
}

impl Cap {
    fn name(self) -> Message {
        match self {
            Self::Letter(letter) => verbatim(letter),
            Self::Shift => msg!("pad-keyboard-shift"),
            Self::Space => msg!("key-space"),
            Self::Delete => msg!("delete"),
            Self::Done => msg!("done"),
        }
    }
}

pub struct PadKeyboard {
    row: usize,
    column: usize,
    is_shifted: bool,
}

/// On Done, so that one press takes what is suggested.
impl Default for PadKeyboard {
    fn default() -> Self {
        Self { row: ROWS - 1, column: COLUMNS - 1, is_shifted: false }
    }
}

impl PadKeyboard {
    fn cap(&self, row: usize, column: usize) -> Cap {
        match (LAYERS[usize::from(self.is_shifted)].get(row), column) {
            (Some(letters), _) => Cap::Letter(letters[column].into()),
            (None, 0..2) => Cap::Shift,
            (None, 2..6) => Cap::Space,
            (None, 6..8) => Cap::Delete,
            (None, _) => Cap::Done,
        }
    }

    fn focused(&self) -> Cap {
        self.cap(self.row, self.column)
    }

    /// Gives what the screen beneath is to hear of a pad's press.
    pub fn read(&mut self, intent: Intent) -> Option<Intent> {
        let cap = match intent {
            Intent::Nav(Nav::Confirm) => self.focused(),
            Intent::Nav(Nav::Toggle) => Cap::Shift,
            Intent::Act(Action::Pause) => Cap::Done,
            Intent::Nav(nav) => {
                let Some((dx, dy)) = nav.step() else { return Some(intent) };
                let left = self.focused();
                while self.focused() == left {
                    self.column = (self.column + COLUMNS).wrapping_add_signed(dx.into()) % COLUMNS;
                    self.row = (self.row + ROWS).wrapping_add_signed((-dy).into()) % ROWS;
                }
                return None;
            }
            _ => return Some(intent),
        };
        self.is_shifted ^= cap == Cap::Shift;
        match cap {
            Cap::Letter(letter) => Some(Intent::Typed(letter)),
            Cap::Shift => None,
            Cap::Space => Some(Intent::Typed(' ')),
            Cap::Delete => Some(Intent::Nav(Nav::Remove)),
            Cap::Done => Some(Intent::Nav(Nav::Confirm)),
        }
    }

    /// At the foot of the window.
    pub fn view(&self) -> Node<'_> {
        let key = |run: &[Cap]| {
            let (fill, ink) = if run[0] == self.focused() {
                (Ink::Accent, Ink::OnAccent)
            } else {
                (Ink::Line, Ink::Text)
            };
            let highlight = (run[0] == self.focused()).then_some(Highlight::Key);
            text(run[0].name()).fill(fill).highlight(highlight).ink(ink).grow_by(run.len() as f32)
        };
        let line = |line| {
            let caps: Vec<_> = (0..COLUMNS).map(|column| self.cap(line, column)).collect();
            row(caps.chunk_by(Cap::eq).map(key)).gap(Gap::Tiny).height(KEY_HEIGHT)
        };
        let caps = column((0..ROWS).map(line)).gap(Gap::Tiny).bold().text_align(Align::Centre);
        let keys = [
            hint(Nav::Confirm, msg!("pad-keyboard-press")),
            hint(Nav::Remove, msg!("delete")),
            hint(Nav::Toggle, msg!("pad-keyboard-shift")),
            hint(PadButton::Start, msg!("done")),
            hint(Nav::Back, msg!("cancel")),
        ];
        let card = card_with_hints(caps, keys).width(WIDTH);
        column([card]).align(Align::Centre).justify(Align::End).padding(Gap::Tiny)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_types_round_its_edges_and_over_wide_keys() {
        use Nav::{Confirm, Down, Left, Right, Toggle, Up};
        let mut keyboard = PadKeyboard::default();
        let presses = [
            Confirm, Left, Left, Confirm, Down, Confirm, Up, Right, Right, Right, Up, Toggle,
            Confirm,
        ];
        let heard: Vec<_> =
            presses.into_iter().filter_map(|nav| keyboard.read(Intent::Nav(nav))).collect();
        assert_eq!(
            heard,
            [Intent::Nav(Confirm), Intent::Typed(' '), Intent::Typed('6'), Intent::Typed('U')]
        );
    }
}
