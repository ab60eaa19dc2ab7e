//! The draft, where the player is in it, and the board that follows it.

use super::rows::{EditorPage, Row, table_rows};
use super::table::Table;
use super::trial::RulesPreview;
use crate::engine::{Level, RuleError, RuleSetName, RuleValue};
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::{FieldId, RuleDraft};
use crate::ui::screens::rules::values;

pub struct EditorState {
    pub draft: RuleDraft,
    pub page: EditorPage,
    /// The field whose entries are shown in place of the page.
    pub table: Option<FieldId>,
    /// The heading, the page's own rows, and the two buttons.
    pub menu: Menu<Row>,
    pub trial: Result<RulesPreview, RuleError>,
}

impl EditorState {
    pub fn new(draft: RuleDraft, context: &Context) -> Self {
        let trial = draft.finished().map(|rules| RulesPreview::new(rules, None, context));
        let mut state = Self {
            draft,
            page: EditorPage::Overview,
            table: None,
            menu: Menu::new([Row::Heading]),
            trial,
        };
        state.refill();
        state
    }

    fn refill(&mut self) {
        let rows = match self.table {
            Some(field) => table_rows(&self.draft, field),
            None => self.page.rows(&self.draft),
        };
        self.menu.refill([Row::Heading].into_iter().chain(rows).chain([Row::Try, Row::Save]));
    }

    /// With the focus on that row, or else on the heading.
    pub fn go_to(&mut self, page: EditorPage, table: Option<FieldId>, focus: Row) {
        (self.page, self.table, self.menu) = (page, table, Menu::new([Row::Heading]));
        self.refill();
        self.menu.focus_where(|row| row == focus);
    }

    pub fn open_table(&mut self, field: FieldId) {
        self.go_to(self.page, Some(field), table_rows(&self.draft, field)[0]);
    }

    /// Says whether one was open.
    pub fn close_table(&mut self) -> bool {
        self.table.inspect(|&field| self.go_to(self.page, None, Row::Field(field))).is_some()
    }

    pub fn restart_trial(&mut self, context: &Context) {
        let level = self.focused_level();
        self.trial = self.draft.finished().map(|rules| RulesPreview::new(rules, level, context));
    }

    /// A speed in the gravity table is tried at the level where it begins.
    pub fn focused_level(&self) -> Option<Level> {
        let Row::Entry(field, place) = self.menu.focused() else { return None };
        Table::of(&self.draft, field).level(place)
    }

    pub fn is_trying(&self) -> bool {
        self.trial.as_ref().is_ok_and(|trial| !trial.session.is_paused())
    }

    /// Every change to the draft goes through here.
    pub fn edit(&mut self, context: &mut Context, change: impl FnOnce(&mut RuleDraft)) {
        change(&mut self.draft);
        self.restart_trial(context);
        context.play(Sound::Menu);
        let focus = self.menu.focused();
        // On the overview, a row must not vanish as its value passes that of the base.
        if self.page != EditorPage::Overview || self.table.is_some() || focus == Row::Base {
            self.refill();
            self.menu.focus_where(|row| row == focus);
        }
    }

    pub fn set(&mut self, field: FieldId, value: RuleValue, context: &mut Context) {
        self.edit(context, |draft| draft.set(field, value));
    }

    /// The field that the row in focus is about.
    pub fn focused_field(&self) -> Option<FieldId> {
        if let Row::Field(field) = self.menu.focused() { Some(field) } else { self.table }
    }

    pub fn turn_page(&mut self, direction: isize, context: &mut Context) {
        self.go_to(cycled(&EditorPage::all(), self.page, direction), None, Row::Heading);
        context.play(Sound::Menu);
    }

    /// What left and right do.
    pub fn step(&mut self, row: Row, direction: isize, context: &mut Context) {
        let delays = context.settings().delay_unit;
        match row {
            Row::Heading if self.table.is_none() => self.turn_page(direction, context),
            Row::Base => self.edit(context, |draft| {
                draft.set_base(cycled(&RuleSetName::all(), draft.rules().name, direction).latest());
            }),
            Row::Field(field) if values::can_step(&self.draft, field) => {
                self.set(field, values::stepped(&self.draft, field, direction, delays), context)
            }
            Row::Entry(field, place) => self.set(
                field,
                Table::of(&self.draft, field).stepped(place, direction, delays),
                context,
            ),
            // These two are side by side.
            Row::Try if direction > 0 => self.menu.navigate(Intent::Nav(Nav::Down), context),
            Row::Save if direction < 0 => self.menu.navigate(Intent::Nav(Nav::Up), context),
            _ => {}
        }
    }

    /// Resets a field, or takes an entry out of a table.
    pub fn remove(&mut self, row: Row, context: &mut Context) {
        match (row, self.table) {
            (Row::Field(field), _) | (Row::Heading, Some(field)) => {
                self.edit(context, |draft| draft.reset(field))
            }
            (Row::Entry(field, place), _) => {
                self.set(field, Table::of(&self.draft, field).without(place), context)
            }
            _ => {}
        }
    }

    /// Goes to a field that could set it right. The fault itself is shown in the board's place.
    pub fn show_fault(&mut self, fault: RuleError, context: &mut Context) {
        let fields = Vec::from_iter(
            fault.fields().into_iter().map(|(section, key)| FieldId::of(section, key)),
        );
        if let Some(&field) =
            fields.iter().find(|&&field| self.draft.is_changed(field)).or(fields.first())
        {
            self.go_to(EditorPage::Section(field.section), None, Row::Field(field));
        }
        context.play(Sound::Warning);
    }
}
