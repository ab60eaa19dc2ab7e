//! What the editor's keys do, and how its rules are saved.

use std::sync::Arc;
use std::time::Instant;

use super::dialog::{Dialog, Typing};
use super::rows::{EditorPage, Row};
use super::state::EditorState;
use super::table::Table;
use super::trial::RulesPreview;
use crate::controls::Action;
use crate::engine::{CustomName, RuleSet};
use crate::formats::{RulesChoice, custom_name};
use crate::ui::input::Touch;
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::RuleDraft;
use crate::ui::screens::rules::names::{free_name, is_taken, replace_choice};
use crate::ui::session_input;

pub struct RuleEditor {
    state: EditorState,
    dialog: Option<Dialog>,
    /// The installed rules that saving replaces.
    replacing: Option<CustomName>,
    /// The draft as it was opened. None once it has been saved or discarded.
    opened: Option<(CustomName, RuleSet)>,
}

impl RuleEditor {
    /// Built-in rules cannot be changed, so of them it is a copy.
    pub fn new(rules: &RuleSet, context: &Context) -> Self {
        match rules.custom {
            Some(own) => {
                Self { replacing: Some(own.name), ..Self::named(own.name, rules, context) }
            }
            None => Self::of_copy(rules, context),
        }
    }

    pub fn of_copy(rules: &RuleSet, context: &Context) -> Self {
        let usual = || custom_name(&context.language.shown.text(&msg!("draft-name")));
        let name = rules.custom.map(|own| own.name).or_else(usual).unwrap_or(CustomName::new("1"));
        Self::named(free_name(name, context), rules, context)
    }

    fn named(name: CustomName, rules: &RuleSet, context: &Context) -> Self {
        let draft = RuleDraft::new(name, rules);
        let opened = Some((name, draft.rules().clone()));
        Self { state: EditorState::new(draft, context), dialog: None, replacing: None, opened }
    }

    fn has_unsaved_changes(&self) -> bool {
        let draft = &self.state.draft;
        self.opened
            .as_ref()
            .is_some_and(|(name, rules)| (*name, rules) != (draft.name, draft.rules()))
    }

    fn leave(&mut self) -> Command {
        self.opened = None;
        Command::Pop
    }

    /// Asks first if other rules have the name.
    fn save(&mut self, context: &mut Context) -> Command {
        let name = self.state.draft.name;
        match self.state.draft.finished() {
            Err(fault) => self.state.show_fault(fault, context),
            Ok(_) if self.replacing != Some(name) && is_taken(name, context) => {
                self.dialog = Some(Dialog::Clash)
            }
            // A file that was written by hand keeps its comments.
            Ok(_) if self.replacing.is_some() && !self.has_unsaved_changes() => {
                return self.leave();
            }
            Ok(rules) => return self.store(rules, context),
        }
        Command::Stay
    }

    fn store(&mut self, rules: Arc<RuleSet>, context: &mut Context) -> Command {
        context.news = Some(msg!("draft-saved", name = rules.id()));
        if let Some(old_name) = self.replacing {
            replace_choice(old_name, RulesChoice::from(rules.id()), context);
        }
        context.profile.rules.save(rules, self.replacing);
        self.leave()
    }

    fn start_trying(&mut self, context: &mut Context) {
        if self.state.focused_level().is_some() {
            self.state.restart_trial(context);
        }
        match &mut self.state.trial {
            Ok(trial) => session_input::resume(&mut trial.session, context),
            &mut Err(fault) => self.state.show_fault(fault, context),
        }
    }

    fn play(&mut self, intent: Intent, context: &mut Context) {
        let Ok(RulesPreview { session, .. }) = &mut self.state.trial else { return };
        match intent {
            Intent::Act(Action::Pause) | Intent::Interrupt | Intent::Nav(Nav::Back) => {
                session.pause()
            }
            Intent::Act(Action::Restart) => {
                self.state.restart_trial(context);
                self.start_trying(context);
            }
            _ => session_input::pass_on(session, intent, context),
        }
    }

    fn ask_to_type(&mut self, row: Row) {
        self.dialog = Typing::of(row, &self.state.draft).map(Box::new).map(Dialog::Typing);
    }

    fn choose(&mut self, row: Row, context: &mut Context) -> Command {
        let state = &mut self.state;
        match row {
            Row::Heading if state.close_table() => {}
            Row::Field(field) if Table::is_for(field) => state.open_table(field),
            Row::Gravity(preset) => state.edit(context, |draft| preset.apply(draft)),
            Row::Try => self.start_trying(context),
            Row::Save => return self.save(context),
            _ if Typing::of(row, &state.draft).is_some() => self.ask_to_type(row),
            Row::AddEntry(field) => {
                let table = Table::of(&state.draft, field);
                let (added, value) = (Row::Entry(field, table.entry_count()), table.extended());
                value.into_iter().for_each(|value| state.set(field, value, context));
                state.menu.focus_where(|row| row == added);
            }
            _ => state.step(row, 1, context),
        }
        Command::Stay
    }

    /// What the mouse and the digits do that a menu does not.
    fn point_or_type(&mut self, intent: Intent, context: &mut Context) {
        match (intent, self.state.table) {
            (Intent::Focus(MenuPosition { row: 0, column: column @ 1.. }), _) => {
                if let Some(&page) = EditorPage::all().get(column - 1) {
                    self.state.go_to(page, None, Row::Heading);
                    context.play(Sound::Menu);
                }
            }
            (Intent::Touch(cell, Touch::Paint), Some(field)) => {
                let value = Table::of(&self.state.draft, field).toggled((cell.x, cell.y));
                self.state.set(field, value, context);
            }
            (Intent::Typed(letter), _) if letter != ':' => {
                self.ask_to_type(self.state.menu.focused());
                if let Some(Dialog::Typing(typing)) = &mut self.dialog {
                    typing.field.edit(intent);
                }
            }
            _ => {}
        }
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        self.point_or_type(intent, context);
        match self.state.menu.handle(intent, context) {
            MenuEvent::Done(Command::Pop) if self.state.close_table() => {}
            MenuEvent::Done(Command::Pop) if self.has_unsaved_changes() => {
                let fault = self.state.draft.finished().err();
                self.dialog = Some(fault.map_or(Dialog::Leaving, Dialog::Discarding))
            }
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(row) => return self.choose(row, context),
            MenuEvent::Changed(row, direction) => self.state.step(row, direction, context),
            MenuEvent::Other(row, Nav::Remove) => self.state.remove(row, context),
            MenuEvent::Other(_, Nav::Toggle) => self.start_trying(context),
            MenuEvent::Other(_, Nav::Save) => return self.save(context),
            MenuEvent::Other(_, Nav::NextPage) => self.state.turn_page(1, context),
            MenuEvent::Other(_, Nav::PreviousPage) => self.state.turn_page(-1, context),
            MenuEvent::Other(..) => {}
        }
        Command::Stay
    }

    fn answer(&mut self, dialog: Dialog, intent: Intent, context: &mut Context) -> Command {
        match (dialog, intent) {
            (_, Intent::Nav(Nav::Back)) => {}
            (Dialog::Typing(mut typing), _) => {
                typing.field.edit(intent);
                if intent != Intent::Nav(Nav::Confirm) || !typing.enter(&mut self.state, context) {
                    self.dialog = Some(Dialog::Typing(typing));
                }
            }
            (Dialog::Leaving, Intent::Nav(Nav::Confirm)) => return self.save(context),
            (Dialog::Leaving | Dialog::Discarding(_), Intent::Nav(Nav::Remove)) => {
                return self.leave();
            }
            (Dialog::Clash, Intent::Nav(Nav::Confirm)) => {
                self.state.go_to(EditorPage::Overview, None, Row::Name);
                self.ask_to_type(Row::Name);
            }
            (Dialog::Clash, Intent::Nav(Nav::Remove)) => {
                return self
                    .state
                    .draft
                    .finished()
                    .map_or(Command::Stay, |rules| self.store(rules, context));
            }
            (dialog, _) => self.dialog = Some(dialog),
        }
        Command::Stay
    }
}

impl Screen for RuleEditor {
    fn id(&self) -> ScreenId {
        match &self.dialog {
            Some(Dialog::Typing(typing)) if typing.row == Row::Name => ScreenId::Naming,
            Some(Dialog::Typing(_)) => ScreenId::Typing,
            Some(Dialog::Leaving | Dialog::Discarding(_)) => ScreenId::SaveQuestion,
            Some(Dialog::Clash) => ScreenId::OverwriteQuestion,
            None if self.state.is_trying() => ScreenId::Trying,
            None if self.state.table.is_some() => ScreenId::RuleTable,
            None => ScreenId::RuleEditor,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.dialog {
            Some(Dialog::Typing(_)) => InputMode::Text,
            Some(_) => InputMode::Menu,
            None if self.state.is_trying() => InputMode::Game { undo: false },
            None => InputMode::Number,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match self.dialog.take() {
            Some(dialog) => return self.answer(dialog, intent, context),
            None if self.state.is_trying() => self.play(intent, context),
            None => return self.browse(intent, context),
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.state.trial.iter_mut().for_each(|trial| trial.advance(context));
        Command::Stay
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        self.state.trial.as_ref().ok()?.deadline()
    }

    fn is_playing(&self) -> bool {
        self.state.is_trying()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let dialog = self.dialog.as_ref().map(|dialog| dialog.view(self.state.draft.name, context));
        stack([self.state.view(context), optional(dialog)])
    }

    /// The window is closing and nobody can be asked, so changes are kept under a name of their own.
    fn close(&mut self, context: &mut Context) {
        if self.has_unsaved_changes() {
            self.state.draft.name = free_name(self.state.draft.name, context);
            if let Ok(rules) = self.state.draft.finished() {
                context.profile.rules.save(rules, None);
            }
        }
    }
}
