//! A column of entries with one in focus.

use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::Nav;
use crate::ui::screen::Context;
use crate::ui::sound::Sound;

pub const ROW_HEIGHT: f32 = 46.0;

/// How an entry looks.
pub enum Row {
    Button(&'static str),
    /// A name, and a value that left and right change.
    Choice(&'static str, String),
}

pub struct Menu<T> {
    entries: Vec<T>,
    focus: usize,
}

impl<T: Copy> Menu<T> {
    pub fn new(entries: &[T]) -> Self {
        Self { entries: entries.to_vec(), focus: 0 }
    }

    pub fn focused(&self) -> T {
        self.entries[self.focus]
    }

    /// Up and down move the focus, round the ends.
    pub fn navigate(&mut self, nav: Nav, context: &mut Context) {
        let step = match nav {
            Nav::Up => self.entries.len() - 1,
            Nav::Down => 1,
            _ => return,
        };
        self.focus = (self.focus + step) % self.entries.len();
        context.sounds.push(Sound::Menu);
    }

    /// Draws in the top of `area`, which shrinks.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Area, look: impl Fn(T) -> Row) {
        for (index, &entry) in self.entries.iter().enumerate() {
            draw_row(
                canvas,
                area.cut_top(ROW_HEIGHT).inset(0.0, 2.0),
                &look(entry),
                index == self.focus,
            );
        }
    }
}

fn draw_row(canvas: &mut Canvas, area: Area, row: &Row, focused: bool) {
    let theme = canvas.theme;
    if focused {
        canvas.rounded(area, 8.0, theme.accent);
    }
    let (ink, quiet) =
        if focused { (theme.panel, theme.panel) } else { (theme.text, theme.quiet()) };
    let mut inside = area.inset(16.0, 0.0);
    match row {
        Row::Button(name) => canvas.text(inside, name, Style::new(20.0, ink).bold()),
        Row::Choice(name, value) => {
            canvas.text(inside.cut_left(inside.width - 170.0), name, Style::new(20.0, ink).bold());
            let (_, y) = inside.centre();
            for (tip, back) in [(inside.x + 2.0, 6.0), (inside.right() - 2.0, -6.0)] {
                canvas.line(&[(tip + back, y - 6.0), (tip, y), (tip + back, y + 6.0)], 2.4, quiet);
            }
            canvas.text(inside.inset(16.0, 0.0), value, Style::new(19.0, ink).centred());
        }
    }
}

/// The choice beside `current`, round the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize]
}
