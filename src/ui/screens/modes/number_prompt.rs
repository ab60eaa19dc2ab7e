//! A dialog that asks for a whole number.

use std::ops::RangeInclusive;

use crate::controls::Device;
use crate::engine::LengthUnit;
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::{DialogWidth, dialog, dialog_heading};
use crate::ui::widgets::text_field::{Caret, TextField};

/// More than any number in range has, so that one that is too large is refused and not cut short.
const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Length(LengthUnit),
    Level,
}

pub enum Answer {
    Waiting,
    /// Nothing is to change.
    None,
    Number(u32),
}

pub struct NumberPrompt {
    pub quantity: Quantity,
    range: RangeInclusive<u32>,
    field: TextField,
    /// What was last entered in vain.
    refused: Option<String>,
    /// The one that it was opened by.
    device: Device,
}

impl NumberPrompt {
    pub fn new(quantity: Quantity, range: RangeInclusive<u32>, device: Device) -> Self {
        Self { quantity, range, field: TextField::holding("", MOST_DIGITS), refused: None, device }
    }

    /// A pad needs the keyboard on the screen. Real digit keys need no input method.
    pub fn input_mode(&self) -> InputMode {
        if self.device == Device::Pad { InputMode::Text } else { InputMode::Number }
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) -> Answer {
        match intent {
            Intent::Nav(Nav::Back) => return Answer::None,
            Intent::Nav(Nav::Confirm) if self.field.is_blank() => return Answer::None,
            Intent::Nav(Nav::Confirm) => match self.field.text().parse() {
                Ok(number) if self.range.contains(&number) => return Answer::Number(number),
                _ => {
                    self.refused = Some(self.field.text());
                    self.field.clear();
                    context.play(Sound::Warning);
                }
            },
            _ => self.field.edit(intent),
        }
        Answer::Waiting
    }

    pub fn view(&self) -> Node<'_> {
        let (least, most) = (self.range.start(), self.range.end());
        let title = match self.quantity {
            Quantity::Length(_) => msg!("length"),
            Quantity::Level => msg!("starting-level"),
        };
        let help = match (&self.refused, self.quantity) {
            (Some(typed), _) => msg!("ask-again", typed, least, most),
            (None, Quantity::Length(LengthUnit::Lines)) => msg!("ask-lines", least, most),
            (None, Quantity::Length(LengthUnit::Seconds)) => msg!("ask-seconds", least, most),
            (None, Quantity::Level) => msg!("ask-level", least, most),
        };
        let field = column([self.field.view(Caret::Shown)]).padding_x(Gap::Large);
        let keys = [hint(Nav::Confirm, msg!("done")), hint(Nav::Back, msg!("cancel"))];
        let keys = keys.map(|key| key.when(self.device == Device::Keyboard));
        dialog(DialogWidth::Medium, column([dialog_heading(title, help), field]), keys)
    }
}
