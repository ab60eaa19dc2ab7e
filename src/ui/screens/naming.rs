//! Asks for a save's name. One is suggested, so a pad needs only to confirm.

use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav};
use crate::ui::widgets::{keys, panel};

const MAX_CHARACTERS: usize = 40;

pub struct Naming {
    suggestion: String,
    typed: String,
}

impl Naming {
    pub fn new(suggestion: String) -> Self {
        Self { suggestion, typed: String::new() }
    }

    pub fn name(&self) -> &str {
        Some(self.typed.trim()).filter(|typed| !typed.is_empty()).unwrap_or(&self.suggestion)
    }

    pub fn edit(&mut self, intent: Intent) {
        match intent {
            Intent::Typed(letter)
                if !letter.is_control() && self.typed.chars().count() < MAX_CHARACTERS =>
            {
                self.typed.push(letter)
            }
            Intent::Nav(Nav::Remove) => _ = self.typed.pop(),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let hints =
            keys::nav_hints(canvas.device, &[(&[Nav::Confirm], "Save"), (&[Nav::Back], "Cancel")]);
        let mut inside = panel::dialog(canvas, Area::around((480.0, 360.0), 500.0, 220.0), &hints)
            .inset(12.0, 0.0);
        canvas.text(inside.cut_top(48.0), "Save a copy", Style::new(30.0, theme.text).bold());
        canvas.text(
            inside.cut_top(32.0),
            "Type a name, or keep this one.",
            Style::new(16.0, theme.quiet()),
        );
        let field = inside.cut_top(54.0).inset(0.0, 4.0);
        canvas.outline(field, 8.0, 2.0, theme.accent);
        let (line, style) = (
            field.inset(14.0, 0.0),
            Style::new(19.0, if self.typed.is_empty() { theme.quiet() } else { theme.text }),
        );
        canvas.text(
            line,
            if self.typed.is_empty() { &self.suggestion } else { &self.typed },
            style,
        );
        let caret = line.x + canvas.width_of(&self.typed, style).min(line.width);
        canvas.fill(canvas.rect(Area::new(caret - 1.0, line.y + 11.0, 2.0, 24.0)), theme.accent);
    }
}
