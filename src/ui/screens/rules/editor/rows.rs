//! The editor's pages, and the rows on each.

use strum::VariantArray;

use super::table::Table;
use crate::engine::{Micros, RuleSection, RuleValue};
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::{FieldId, RuleDraft};
use crate::ui::screens::rules::speed::TWENTY_G;

#[derive(Clone, Copy, PartialEq)]
pub enum EditorPage {
    /// The name, the base, and every change.
    Overview,
    Section(RuleSection),
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub enum GravityPreset {
    One = 1,
    Twenty = 20,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    /// Turns the pages, or leaves a table.
    Heading,
    Name,
    Base,
    Field(FieldId),
    Gravity(GravityPreset),
    Entry(FieldId, usize),
    AddEntry(FieldId),
    TypeAll(FieldId),
    Try,
    Save,
}

impl EditorPage {
    pub fn all() -> Vec<Self> {
        [Self::Overview]
            .into_iter()
            .chain(RuleSection::VARIANTS.iter().copied().map(Self::Section))
            .collect()
    }

    pub fn label(self) -> Message {
        match self {
            Self::Overview => msg!("overview"),
            Self::Section(section) => section.label(),
        }
    }

    pub fn help(self) -> Message {
        match self {
            Self::Overview => msg!("draft-overview-help"),
            Self::Section(section) => section.help(),
        }
    }

    pub fn rows(self, draft: &RuleDraft) -> Vec<Row> {
        let Self::Section(section) = self else {
            return [Row::Name, Row::Base]
                .into_iter()
                .chain(draft.changes().map(Row::Field))
                .collect();
        };
        // A field that is at odds must be within reach, even if it has no effect.
        let at_odds =
            draft.rules().validate().err().map(|fault| fault.fields()).unwrap_or_default();
        let fields = FieldId::all().filter(|field| {
            field.section == section
                && (field.counts_in(draft.rules()) || at_odds.contains(&(section, field.key)))
        });
        let presets = GravityPreset::VARIANTS.iter().filter(|_| section == RuleSection::Gravity);
        fields.map(Row::Field).chain(presets.copied().map(Row::Gravity)).collect()
    }
}

pub fn table_rows(draft: &RuleDraft, field: FieldId) -> Vec<Row> {
    let table = Table::of(draft, field);
    let entries = (0..table.entry_count()).map(|place| Row::Entry(field, place));
    entries
        .chain(table.has_room().then_some(Row::AddEntry(field)))
        .chain([Row::TypeAll(field)])
        .collect()
}

impl GravityPreset {
    pub fn apply(self, draft: &mut RuleDraft) {
        let Micros(row_time) = match self {
            Self::One => Micros::from_frames(1),
            Self::Twenty => TWENTY_G,
        };
        let field = |key| FieldId::of(RuleSection::Gravity, key);
        draft.set(field("enabled"), RuleValue::Switch(true));
        draft.set(field("ms_per_row"), RuleValue::Steps(vec![(0, row_time)]));
    }

    pub fn label(self) -> Message {
        msg!("draft-preset", rows = self as u8)
    }

    pub fn help(self) -> Message {
        match self {
            Self::One => msg!("draft-preset-1g-help"),
            Self::Twenty => msg!("draft-preset-20g-help"),
        }
    }
}
