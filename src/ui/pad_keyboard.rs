//! A keyboard on the screen, over any screen that takes text while a pad is in use.

use super::canvas::{Canvas, Style};
use super::input::{Intent, Nav};
use super::widgets::keys::{self, Hint};
use super::widgets::panel;
use crate::controls::{Action, Device, PadButton};
use crate::gfx::Area;

const AREA: Area = Area::new(170.0, 480.0, 620.0, 232.0);
const COLUMNS: usize = 10;
/// Plain, and shifted. Between them they have all that an address or a code can hold.
const LAYERS: [[&[u8; COLUMNS]; 4]; 2] = [
    [b"1234567890", b"abcdefghij", b"klmnopqrst", b"uvwxyz.:-_"],
    [b"!?'()[]+/&", b"ABCDEFGHIJ", b"KLMNOPQRST", b"UVWXYZ,;#%"],
];
const ROWS: usize = LAYERS[0].len() + 1;

#[derive(Clone, Copy, PartialEq, strum::Display)]
enum Cap {
    Letter(char),
    Shift,
    Space,
    Delete,
    Done,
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

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut hints = keys::nav_hints(
            Device::Pad,
            &[
                (&[Nav::Confirm], "Press"),
                (&[Nav::Remove], "Delete"),
                (&[Nav::Toggle], "Shift"),
                (&[Nav::Back], "Cancel"),
            ],
        );
        hints.insert(3, Hint::button(PadButton::Start, "Done"));
        let (theme, mut inside) =
            (canvas.theme, panel::card_with_hints(canvas, AREA, &hints).inset(-10.0, -8.0));
        let (width, height) = (inside.width / COLUMNS as f32, inside.height / ROWS as f32);
        for row in 0..ROWS {
            let mut line = inside.cut_top(height);
            let caps: Vec<_> = (0..COLUMNS).map(|column| self.cap(row, column)).collect();
            for run in caps.chunk_by(Cap::eq) {
                let area = line.cut_left(width * run.len() as f32).inset(2.0, 2.0);
                let (ground, ink) = if run[0] == self.focused() {
                    (theme.accent, theme.panel)
                } else {
                    (theme.text.faded(0.1), theme.text)
                };
                let name = if let Cap::Letter(letter) = run[0] {
                    letter.to_string()
                } else {
                    run[0].to_string()
                };
                canvas.rounded(area, 6.0, ground);
                canvas.text(area, &name, Style::new(17.0, ink).bold().centred());
            }
        }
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
