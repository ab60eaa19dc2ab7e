//! What the editor asks.

use super::rows::Row;
use super::state::EditorState;
use super::table::Table;
use crate::engine::{CustomName, RuleError, RuleSection, RuleValue, ValueKind};
use crate::formats::custom_name;
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::{FieldId, RuleDraft};
use crate::ui::screens::rules::quantity::{Quantity, Unit};
use crate::ui::screens::rules::values;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::text_field::TextField;

/// As much as can be pasted.
const LONGEST_VALUE: usize = 2000;

pub enum Dialog {
    Typing(Box<Typing>),
    /// Before leaving with changes.
    Leaving,
    /// Before leaving with changes that cannot be saved.
    Discarding(RuleError),
    /// Other rules have the name.
    Clash,
}

/// The name or a value of the row, as it is being typed.
pub struct Typing {
    pub row: Row,
    pub field: TextField,
    title: Message,
    wanted: Message,
    is_refused: bool,
}

impl Typing {
    /// None if the row has nothing to type.
    pub fn of(row: Row, draft: &RuleDraft) -> Option<Self> {
        let over = |present: Message| TextField::new(present, LONGEST_VALUE);
        let (title, wanted, field) = match row {
            Row::Name => {
                let field = TextField::new(verbatim(draft.name.as_str()), CustomName::LONGEST);
                (msg!("name"), msg!("type-name", longest = CustomName::LONGEST), field)
            }
            Row::Field(field) | Row::TypeAll(field) => (
                field.label(),
                values::wanted(&field)?,
                over(values::show(&field, draft.value(field))),
            ),
            Row::Entry(field, place) => {
                let table = Table::of(draft, field);
                (table.label(place), table.wanted(), over(table.show(place)))
            }
            Row::AddEntry(field) => {
                let ValueKind::Steps { last, .. } = field.kind else { return None };
                (msg!("table-add"), msg!("type-step-start", last), over(Message::EMPTY))
            }
            _ => return None,
        };
        Some(Self { row, field, title, wanted, is_refused: false })
    }

    /// Says whether that is the end of it. With nothing typed, nothing changes.
    pub fn enter(&mut self, state: &mut EditorState, context: &mut Context) -> bool {
        self.is_refused = !self.field.is_blank() && self.apply(state, context).is_none();
        if self.is_refused {
            context.play(Sound::Warning);
        }
        !self.is_refused
    }

    fn apply(&self, state: &mut EditorState, context: &mut Context) -> Option<()> {
        let text = self.field.text();
        match self.row {
            Row::Name => {
                let name = custom_name(&text)?;
                state.edit(context, |draft| draft.name = name);
            }
            Row::Field(field) | Row::TypeAll(field) if is_zero_g(field, &text) => state.set(
                FieldId::of(RuleSection::Gravity, "enabled"),
                RuleValue::Switch(false),
                context,
            ),
            Row::Field(field) | Row::TypeAll(field) => {
                state.set(field, values::parse(&field, &text)?, context)
            }
            Row::Entry(field, place) => {
                state.set(field, Table::of(&state.draft, field).with_typed(place, &text)?, context)
            }
            Row::AddEntry(field) => {
                let (value, place) = Table::of(&state.draft, field).with_step_at(&text)?;
                state.set(field, value, context);
                state.menu.focus_where(|row| row == Row::Entry(field, place));
            }
            _ => {}
        }
        Some(())
    }
}

/// No time for a row stands for it, so it is another field's.
fn is_zero_g(field: FieldId, text: &str) -> bool {
    Quantity::of(&field).is_some_and(|it| it.unit == Unit::Speed) && values::words(text) == ["0g"]
}

impl Dialog {
    pub fn view<'a>(&'a self, name: CustomName, context: &Context) -> Node<'a> {
        let name = name.as_str();
        match self {
            Self::Typing(typing) => {
                let Typing { field, title, wanted, is_refused, .. } = &**typing;
                let help = if *is_refused { msg!("type-refused", wanted) } else { wanted.clone() };
                field.dialog_for(msg!("done"), title.clone(), help, context.input.device)
            }
            Self::Leaving => {
                let answers = [
                    hint(Nav::Confirm, msg!("save")),
                    hint(Nav::Remove, msg!("draft-discard")),
                    hint(Nav::Back, msg!("draft-keep-editing")),
                ];
                question(msg!("draft-leave-question", name), msg!("draft-leave-detail"), answers)
            }
            &Self::Discarding(cause) => {
                let answers = [
                    hint(Nav::Remove, msg!("draft-discard")),
                    hint(Nav::Back, msg!("draft-keep-editing")),
                ];
                question(msg!("draft-discard-question"), msg!("draft-at-odds", cause), answers)
            }
            Self::Clash => {
                let answers = [
                    hint(Nav::Confirm, msg!("draft-rename")),
                    hint(Nav::Remove, msg!("clash-replace")),
                    hint(Nav::Back, msg!("cancel")),
                ];
                question(msg!("draft-clash-question", name), msg!("draft-clash-detail"), answers)
            }
        }
    }
}
