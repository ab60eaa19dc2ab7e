//! How the editor looks: the pages, the rows of one, and the board.

use super::kick_diagram::kick_diagram;
use super::rows::{EditorPage, Row};
use super::state::EditorState;
use super::table::Table;
use crate::controls::Action;
use crate::engine::ValueKind;
use crate::gfx::Rgba;
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::FieldId;
use crate::ui::screens::rules::values;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::menu_row::framed_button;
use crate::ui::widgets::page::title_bar_with;

const PAGES_WIDTH: f32 = 140.0;
const ASIDE_WIDTH: f32 = 232.0;
const FIELD_HEIGHT: f32 = 36.0;
const PRESET_HEIGHT: f32 = 30.0;
/// Four lines, so that the rows stay put as the help changes.
const HELP_HEIGHT: f32 = 106.0;
const DOT: f32 = 8.0;
const FAULT: Ink = Ink::Fixed(Rgba::hex(0xff6b6b));
/// The heading is the first row of the menu, and the two buttons are the last.
const BUTTONS: usize = 2;

/// It keeps its room when it has no ink, so that the names are in line.
fn dot<'a>(ink: Option<Ink>) -> Node<'a> {
    space()
        .width(DOT)
        .height(DOT)
        .fill(ink)
        .corners(Corners::Round)
        .align_self(Align::Centre)
        .rigid()
}

impl EditorState {
    pub fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (base, count) = (self.draft.rules().name, self.draft.changes().count());
        let summary = if count == 0 {
            msg!("draft-unchanged", base)
        } else {
            msg!("draft-summary", base, count)
        };
        let header = title_bar_with(
            verbatim(self.draft.name.as_str()),
            text(summary).ink(Ink::Quiet).padding_x(Gap::Large),
        );
        match &self.trial {
            Ok(trial) if self.is_trying() => {
                let board = trial
                    .large_view(context)
                    .padding(Gap::Medium)
                    .panel()
                    .outline(Ink::Accent, Stroke::Thick);
                let body =
                    row([self.rows().padding(Gap::Small).panel().grow(), board.grow_by(1.1)]);
                let key =
                    |action, meaning| action_hint(&[action], &context.settings().bindings, meaning);
                let keys = [
                    key(Action::Restart, wording::action(Action::Restart)),
                    key(Action::Pause, msg!("draft-back-to-editor")),
                ];
                page(header, body.gap(Gap::Small), keys)
            }
            _ => {
                let top = row([self.pages(), self.rows().grow()]).gap(Gap::Small).grow();
                let main =
                    column([top, rule(), self.help()]).gap(Gap::Tiny).padding(Gap::Small).panel();
                page(header, row([main.grow(), self.aside(context)]).gap(Gap::Small), self.hints())
            }
        }
    }

    /// The dot of a field: whether it is at odds with another, or differs from the base.
    fn mark(&self, field: FieldId) -> Option<Ink> {
        match &self.trial {
            Err(fault) if fault.fields().contains(&(field.section, field.key)) => Some(FAULT),
            _ => self.draft.is_changed(field).then_some(Ink::Accent),
        }
    }

    fn pages<'a>(&self) -> Node<'a> {
        let tab = |(place, page): (usize, EditorPage)| {
            let fields = FieldId::all().filter(|field| page == EditorPage::Section(field.section));
            let mark = fields.filter_map(|field| self.mark(field)).max_by_key(|&ink| ink == FAULT);
            let is_open = page == self.page;
            let name = text(page.label()).size(TextSize::Small).bold().ink(if is_open {
                Ink::Accent
            } else {
                Ink::Quiet
            });
            let tab = row([name.grow(), dot(mark)]).gap(Gap::Tiny).padding_x(Gap::Medium);
            let tab =
                tab.fill(is_open.then_some(Ink::Line)).highlight(is_open.then_some(Highlight::Tab));
            tab.grow().max_height(ROW_HEIGHT).on_click(self.menu.state(0).hover(1 + place))
        };
        column(EditorPage::all().into_iter().enumerate().map(tab)).width(PAGES_WIDTH).rigid()
    }

    fn rows(&self) -> Node<'_> {
        let rows = Vec::from_iter(self.menu.entries().skip(1));
        let mut list = self.menu.list_after(1, FIELD_HEIGHT);
        list.count -= BUTTONS;
        let body = match list.count {
            0 => placeholder(msg!("draft-page-unused")).size(TextSize::Small).padding(Gap::Large),
            _ => list.view(move |place| self.row(rows[place].0, rows[place].1)),
        };
        column([self.row(Row::Heading, self.menu.state(0)).rigid(), rule(), body]).gap(Gap::Tiny)
    }

    fn field_label(&self, field: FieldId) -> Message {
        // Two pages have kick lists of the same names.
        match field.kind == ValueKind::Kicks
            && (self.page == EditorPage::Overview || self.table.is_some())
        {
            true => msg!("pair", first = field.section.label(), second = field.label()),
            false => field.label(),
        }
    }

    fn row<'a>(&self, entry: Row, state: RowState) -> Node<'a> {
        let (draft, state) = (&self.draft, state.lit_if(!self.is_trying()));
        let (line, mark) = match (entry, self.table) {
            (Row::Heading, Some(field)) => {
                (MenuRow::Item(self.field_label(field), msg!("back")), self.mark(field))
            }
            (Row::Heading, None) => {
                let pages = EditorPage::all();
                let part = 1 + pages.iter().take_while(|&&page| page != self.page).count();
                (
                    MenuRow::Choice(self.page.label(), msg!("share-of", part, whole = pages.len())),
                    None,
                )
            }
            (Row::Name, _) => (MenuRow::Item(msg!("name"), verbatim(draft.name.as_str())), None),
            (Row::Base, _) => {
                (MenuRow::Choice(msg!("draft-base"), draft.rules().name.to_message()), None)
            }
            (Row::Field(field), _) => {
                let line =
                    if values::can_step(draft, field) { MenuRow::Choice } else { MenuRow::Item };
                (
                    line(self.field_label(field), values::show(&field, draft.value(field))),
                    self.mark(field),
                )
            }
            (Row::Gravity(preset), _) => {
                let button = framed_button(preset.label(), state).height(PRESET_HEIGHT);
                let line = row([button.size(TextSize::Small)]).align(Align::Centre);
                return line.padding_x(Gap::Large).height(FIELD_HEIGHT);
            }
            (Row::Entry(field, place), _) => {
                let table = Table::of(draft, field);
                (
                    MenuRow::Choice(table.label(place), table.show(place)),
                    table.is_changed(place).then_some(Ink::Accent),
                )
            }
            (Row::AddEntry(_), _) => (MenuRow::Item(msg!("table-add"), Message::EMPTY), None),
            (Row::TypeAll(_), _) => (MenuRow::Item(msg!("table-type-all"), Message::EMPTY), None),
            (Row::Try, _) => return self.button(msg!("try-it"), state),
            (Row::Save, _) => return self.button(msg!("save"), state),
        };
        let line = line
            .view_with(dot(mark.map(|ink| state.ink(ink))), state)
            .on_click(Intent::Nav(Nav::Confirm));
        if entry == Row::Heading { line.size(TextSize::Large) } else { line.size(TextSize::Small) }
    }

    /// Dim while the rules are at odds.
    fn button<'a>(&self, name: Message, state: RowState) -> Node<'a> {
        let button = framed_button(name, state);
        if self.trial.is_ok() {
            return button;
        }
        let button = button.ink(Ink::Quiet).fill(state.is_focused.then_some(Ink::Line));
        button.highlight(state.is_focused.then_some(Highlight::Tab))
    }

    fn help<'a>(&self) -> Node<'a> {
        let help = match (self.menu.focused(), self.focused_field()) {
            (Row::Name, _) => msg!("draft-name-help"),
            (Row::Base, _) => msg!("draft-base-help"),
            (Row::Gravity(preset), _) => preset.help(),
            (Row::Try, _) => msg!("draft-try-help"),
            (Row::Save, _) => msg!("draft-save-help"),
            (_, Some(field)) if field.help().is_empty() => field.section.help(),
            (_, Some(field)) => field.help(),
            (_, None) => self.page.help(),
        };
        let was = match self.menu.focused() {
            Row::Field(field) if self.draft.is_changed(field) => {
                let value = values::show(&field, self.draft.inherited(field));
                paragraph(msg!("draft-was", value)).size(TextSize::Small).ink(Ink::Accent)
            }
            _ => Node::default(),
        };
        column([note(help), was]).padding_xy(Gap::Medium, Gap::Tiny).min_height(HELP_HEIGHT).rigid()
    }

    /// The board, or what stands in its place, over the two buttons.
    fn aside<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let kicks = self.focused_field().filter(|field| field.kind == ValueKind::Kicks);
        let picture = match (kicks, &self.trial) {
            (Some(field), _) => {
                let lit =
                    if let Row::Entry(_, place) = self.menu.focused() { Some(place) } else { None };
                kick_diagram(&self.draft, field, lit, self.table.is_some())
            }
            (None, Ok(trial)) => trial.small_view(context).on_click(Intent::Nav(Nav::Toggle)),
            (None, Err(cause)) => column([paragraph(msg!("draft-at-odds", cause))
                .ink(FAULT)
                .text_align(Align::Centre)])
            .justify(Align::Centre),
        };
        let buttons =
            self.menu.entries().filter(|(entry, _)| matches!(entry, Row::Try | Row::Save));
        let buttons = row(buttons.map(|(entry, state)| self.row(entry, state))).gap(Gap::Small);
        column([picture.grow(), buttons.rigid()])
            .gap(Gap::Medium)
            .padding(Gap::Medium)
            .panel()
            .width(ASIDE_WIDTH)
            .rigid()
    }

    fn hints<'a>(&self) -> Vec<KeyHint<'a>> {
        let focus = self.menu.focused();
        let field = if let Row::Field(field) = focus { Some(field) } else { None };
        let steps = matches!(focus, Row::Base | Row::Entry(..))
            || field.is_some_and(|field| values::can_step(&self.draft, field));
        let confirm = match focus {
            Row::Field(field) if Table::is_for(field) => msg!("open"),
            Row::Field(field) if values::wanted(&field).is_none() => Message::EMPTY,
            Row::Heading | Row::Base => Message::EMPTY,
            Row::Name | Row::Field(_) | Row::Entry(..) => msg!("type-a-number"),
            _ => msg!("select"),
        };
        let remove = match (focus, self.table) {
            (Row::Entry(field, place), _) if Table::of(&self.draft, field).can_remove(place) => {
                Some(msg!("remove"))
            }
            (Row::Field(_) | Row::Entry(..), _) | (Row::Heading, Some(_)) => Some(msg!("default")),
            _ => None,
        };
        vec![
            hint(LEFT_RIGHT, msg!("change")).when(steps),
            hint(Nav::Confirm, confirm.clone()).when(!confirm.is_empty()),
            hint(Nav::Remove, remove.clone().unwrap_or_default()).when(remove.is_some()),
            hint(Nav::Toggle, msg!("try-it")).when(self.trial.is_ok()),
            hint(Nav::Save, msg!("save")).when(self.trial.is_ok()),
            hint(Nav::NextPage, msg!("next-page")),
            hint(Nav::Back, msg!("back")),
        ]
    }
}
