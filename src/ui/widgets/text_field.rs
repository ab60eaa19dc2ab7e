//! A line of text that the player types.

use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{Node, custom};

pub struct TextField {
    /// Stands for it until something is typed.
    suggestion: String,
    typed: String,
    longest: usize,
}

impl TextField {
    pub const HEIGHT: f32 = 54.0;

    pub fn new(suggestion: String, longest: usize) -> Self {
        Self { suggestion, typed: String::new(), longest }
    }

    /// With text to change, which can be emptied.
    pub fn holding(text: &str, longest: usize) -> Self {
        Self { suggestion: String::new(), typed: text.to_owned(), longest }
    }

    pub fn is_blank(&self) -> bool {
        self.typed.trim().is_empty()
    }

    pub fn text(&self) -> &str {
        if self.is_blank() { &self.suggestion } else { self.typed.trim() }
    }

    pub fn clear(&mut self) {
        self.typed.clear();
    }

    pub fn edit(&mut self, intent: Intent) {
        match intent {
            Intent::Typed(letter)
                if !letter.is_control() && self.typed.chars().count() < self.longest =>
            {
                self.typed.push(letter)
            }
            Intent::Nav(Nav::Remove) => _ = self.typed.pop(),
            _ => {}
        }
    }

    /// With a caret, if it has the focus.
    pub fn view(&self, is_focused: bool) -> Node<'_> {
        custom(move |canvas, area| self.draw(canvas, area, is_focused)).height(Self::HEIGHT)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, focused: bool) {
        let (theme, field) = (canvas.theme, area.inset(0.0, 4.0));
        canvas.outline(field, 8.0, 2.0, if focused { theme.accent } else { theme.line() });
        let (line, style) = (
            field.inset(14.0, 0.0),
            Style::new(19.0, if self.typed.is_empty() { theme.quiet() } else { theme.text }),
        );
        // Of a long text, the end is shown, where the typing is.
        let starts: Vec<_> =
            self.typed.char_indices().map(|letter| letter.0).chain([self.typed.len()]).collect();
        let first = starts
            .partition_point(|&start| canvas.width_of(&self.typed[start..], style) > line.width);
        let shown = &self.typed[starts[first.min(starts.len() - 1)]..];
        canvas.text(line, if self.typed.is_empty() { &self.suggestion } else { shown }, style);
        if focused {
            let caret = line.x + canvas.width_of(shown, style).min(line.width);
            canvas
                .fill(canvas.rect(Area::new(caret - 1.0, line.y + 11.0, 2.0, 24.0)), theme.accent);
        }
    }
}
