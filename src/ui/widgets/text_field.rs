//! A line of text that the player types.

use super::dialog::{DialogWidth, dialog, dialog_heading};
use super::hints::hint;
use crate::controls::Device;
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{Gap, Node, TextSize, column, custom};

/// For a field that stands for its suggestion until something is typed.
pub const NAMING_HELP: &str = "Type a name, or keep this one.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caret {
    Shown,
    Hidden,
}

pub struct TextField {
    /// Stands for it until something is typed.
    suggestion: String,
    typed: String,
    longest: usize,
}

impl TextField {
    const HEIGHT: f32 = 54.0;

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

    /// A dialog that asks for it. A pad's keyboard has hints of its own.
    pub fn dialog<'a>(&'a self, title: &'a str, help: &'a str, device: Device) -> Node<'a> {
        let keys = [hint(Nav::Confirm, "Save"), hint(Nav::Back, "Cancel")];
        let field = column([self.view(Caret::Shown)]).padding_x(Gap::Large);
        let body = column([dialog_heading(title, help), field]);
        dialog(DialogWidth::Medium, body, keys.map(|key| key.when(device == Device::Keyboard)))
    }

    pub fn view(&self, caret: Caret) -> Node<'_> {
        custom(move |canvas, area| self.draw(canvas, area, caret)).height(Self::HEIGHT)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, caret: Caret) {
        let focused = caret == Caret::Shown;
        let (theme, field) = (canvas.theme, area.inset(0.0, 4.0));
        canvas.outline(field, 8.0, 2.0, if focused { theme.accent } else { theme.line() });
        let (line, style) = (
            field.inset(14.0, 0.0),
            Style::new(
                TextSize::Body.units(),
                if self.typed.is_empty() { theme.quiet() } else { theme.text },
            ),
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
