//! A line of text that the player types.

use super::dialog::{DialogWidth, dialog, dialog_heading};
use super::hints::hint;
use crate::controls::Device;
use crate::gfx::Area;
use crate::i18n::{Locale, Message, msg};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Composition, Intent, Nav};
use crate::ui::layout::{Corners, Gap, Node, TextSize, column, custom};

/// For a field that stands for its suggestion until something is typed.
pub const NAMING_HELP: Message = msg!("naming-help");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caret {
    Shown,
    Hidden,
}

pub struct TextField {
    /// Stands for it until something is typed.
    suggestion: Message,
    typed: String,
    longest: usize,
}

impl TextField {
    const HEIGHT: f32 = 54.0;

    pub fn new(suggestion: Message, longest: usize) -> Self {
        Self { suggestion, typed: String::new(), longest }
    }

    /// With text to change, which can be emptied.
    pub fn holding(text: &str, longest: usize) -> Self {
        Self { suggestion: Message::EMPTY, typed: text.to_owned(), longest }
    }

    pub fn is_blank(&self) -> bool {
        self.typed.trim().is_empty()
    }

    /// A suggestion is in English here, as all that is stored.
    pub fn text(&self) -> String {
        if self.is_blank() { self.suggestion.to_string() } else { self.typed.trim().to_owned() }
    }

    /// With a suggestion as the player reads it.
    pub fn text_in(&self, locale: &Locale) -> String {
        if self.is_blank() { locale.text(&self.suggestion) } else { self.text() }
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
    pub fn dialog<'a>(&'a self, title: Message, help: Message, device: Device) -> Node<'a> {
        self.dialog_for(msg!("save"), title, help, device)
    }

    /// `outcome` is what Enter does.
    pub fn dialog_for(
        &self,
        outcome: Message,
        title: Message,
        help: Message,
        device: Device,
    ) -> Node<'_> {
        let keys = [hint(Nav::Confirm, outcome), hint(Nav::Back, msg!("cancel"))];
        let field = column([self.view(Caret::Shown)]).padding_x(Gap::Large);
        let body = column([dialog_heading(title, help), field]);
        dialog(DialogWidth::Medium, body, keys.map(|key| key.when(device == Device::Keyboard)))
    }

    pub fn view(&self, caret: Caret) -> Node<'_> {
        custom(move |canvas, area| self.draw(canvas, area, caret)).height(Self::HEIGHT)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, caret: Caret) {
        let (theme, field, has_caret) = (canvas.theme, area.inset(0.0, 4.0), caret == Caret::Shown);
        canvas.outline(
            field,
            Corners::Row.radius(theme),
            2.0,
            if has_caret { theme.accent_text } else { theme.line },
        );
        let (line, style) =
            (field.inset(14.0, 0.0), Style::new(TextSize::Body.units(), theme.text));
        let composition =
            if has_caret { canvas.composition.clone() } else { Composition::default() };
        let whole = [self.typed.as_str(), &composition.text].concat();
        if whole.is_empty() {
            let suggestion = canvas.locale.text(&self.suggestion);
            canvas.text(line, &suggestion, Style::new(TextSize::Body.units(), theme.quiet));
        }
        // Of a long text, the end is shown, where the typing is.
        let starts: Vec<_> =
            whole.char_indices().map(|letter| letter.0).chain([whole.len()]).collect();
        let hidden =
            starts.partition_point(|&start| canvas.width_of(&whole[start..], style) > line.width);
        let first = starts[hidden.min(starts.len() - 1)];
        canvas.text(line, &whole[first..], style);
        let typed = self.typed.chars().count();
        let [begins, caret, ends] = [0, composition.caret, usize::MAX].map(|composed| {
            let end = starts[typed.saturating_add(composed).min(starts.len() - 1)].max(first);
            line.x + canvas.width_of(&whole[first..end], style).min(line.width)
        });
        let (top, height) = (line.y + 11.0, 24.0);
        if !composition.text.is_empty() {
            canvas.fill(
                canvas.rect(Area::new(begins, top + height, ends - begins, 2.0)),
                theme.accent_text,
            );
        }
        if has_caret {
            canvas.fill(canvas.rect(Area::new(caret - 1.0, top, 2.0, height)), theme.accent_text);
            // The candidates open under the composition's start, clear of the field.
            canvas.caret = Some(canvas.rect(Area { x: begins, width: 2.0, ..field }));
        }
    }
}
