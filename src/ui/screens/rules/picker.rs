//! The leading rule sets as cards, and one step further a list of the others and the player's own.

use std::sync::Arc;

use super::cards::rules_card;
use super::names::replace_choice;
use crate::engine::{RuleSet, RuleSetName};
use crate::formats::RulesChoice;
use crate::i18n::list;
use crate::store::{InstalledRules, MOST_RULE_FILES, Pending};
use crate::ui::prelude::*;
use crate::ui::route::RulesFor;
use crate::ui::screen::Page;
use crate::ui::widgets::cards::card_row;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::page::title_bar_with;

const LIST_ROW_HEIGHT: f32 = 46.0;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum FrontRow {
    Cards,
    More,
    New,
}

#[derive(Clone, Copy, PartialEq)]
enum PickerRow {
    BuiltIn(RuleSetName),
    /// By its place in the store's list.
    Installed(usize),
    New,
}

impl PickerRow {
    fn file(self, context: &Context) -> Option<&InstalledRules> {
        let Self::Installed(place) = self else { return None };
        context.profile.rules.installed().get(place)
    }

    /// None for a file with faults, and for new rules.
    fn rules(self, context: &Context) -> Option<Arc<RuleSet>> {
        match self {
            Self::BuiltIn(name) => Some(name.latest()),
            _ => self.file(context)?.rules.clone().ok(),
        }
    }
}

/// While the editor is open.
struct Editing {
    /// So that what it saves can be found afterwards.
    before: Vec<Arc<RuleSet>>,
    makes_new_rules: bool,
}

pub struct RulesPicker {
    purpose: RulesFor,
    front: Menu<FrontRow>,
    card: RuleSetName,
    /// None while the cards are shown.
    list: Option<Menu<PickerRow>>,
    deleting: Option<InstalledRules>,
    editing: Option<Editing>,
    refresh: Option<Pending<Option<Vec<InstalledRules>>>>,
}

fn further() -> impl Iterator<Item = RuleSetName> {
    RuleSetName::all().into_iter().skip(RuleSetName::LEADING)
}

fn entries(context: &Context) -> Vec<PickerRow> {
    let installed = (0..context.profile.rules.installed().len()).map(PickerRow::Installed);
    further().map(PickerRow::BuiltIn).chain(installed).chain([PickerRow::New]).collect()
}

/// One with faults goes by its file's name.
fn name_of(file: &InstalledRules) -> Message {
    file.name()
        .map_or_else(|| wording::file_name(&file.path).to_message(), |it| verbatim(it.as_str()))
}

impl RulesPicker {
    pub fn new(purpose: RulesFor, context: &Context) -> Self {
        let front = Menu::new(<FrontRow as strum::VariantArray>::VARIANTS);
        let mut picker = Self {
            purpose,
            front,
            card: RuleSetName::MODERN,
            list: None,
            deleting: None,
            editing: None,
            refresh: None,
        };
        match picker
            .in_use(context)
            .id()
            .built_in()
            .filter(|name| RuleSetName::leading().contains(name))
        {
            Some(name) => picker.card = name,
            None => picker.front.focus_where(|row| row == FrontRow::More),
        }
        picker
    }

    /// A file may have lost its attack since it was chosen for matches.
    fn in_use(&self, context: &Context) -> Arc<RuleSet> {
        let rules = context.profile.rules.find(match self.purpose {
            RulesFor::Solo => context.settings().default_game.rules,
            RulesFor::Match => context.settings().versus.rules,
        });
        if self.obstacle(&rules).is_none() { rules } else { RuleSetName::MODERN.latest() }
    }

    /// Why these rules cannot be chosen.
    fn obstacle(&self, rules: &RuleSet) -> Option<Message> {
        (self.purpose == RulesFor::Match && !rules.has_attack()).then_some(msg!("picker-no-attack"))
    }

    fn choose(&self, entry: PickerRow, context: &mut Context) -> Command {
        let Some(rules) = entry.rules(context).filter(|rules| self.obstacle(rules).is_none())
        else {
            // The reason is on the screen already.
            context.play(Sound::Warning);
            return Command::Stay;
        };
        self.put_in_use(&rules, context);
        Command::Pop
    }

    fn put_in_use(&self, rules: &RuleSet, context: &mut Context) {
        context.profile.settings.change(|settings| match self.purpose {
            RulesFor::Solo => settings.default_game.choose_rules(rules),
            RulesFor::Match => settings.versus.rules = rules.id().into(),
        });
    }

    fn open_list(&mut self, focus: &RuleSet, context: &Context) {
        let mut list = Menu::new(entries(context));
        list.focus_where(|entry| {
            entry.rules(context).is_some_and(|rules| rules.id() == focus.id())
        });
        self.list = Some(list);
    }

    fn refill(&mut self, context: &Context) {
        self.list.iter_mut().for_each(|list| list.refill(entries(context)));
    }

    fn delete(&mut self, file: &InstalledRules, context: &mut Context) {
        context.profile.rules.remove(&file.path);
        // Later rules of the same name must not find themselves chosen.
        if let Some(name) = file.name() {
            replace_choice(name, RulesChoice::BuiltIn(RuleSetName::MODERN), context);
        }
        self.refill(context);
    }

    fn edit(
        &mut self,
        route: fn(Arc<RuleSet>) -> Route,
        entry: PickerRow,
        context: &mut Context,
    ) -> Command {
        let Some(rules) = entry.rules(context) else { return Command::Stay };
        let route = route(rules);
        let makes_new_rules = !matches!(&route, Route::EditRules(rules) if rules.custom.is_some());
        if makes_new_rules && context.profile.rules.is_full() {
            context.warnings.push(msg!("picker-full", limit = MOST_RULE_FILES));
            return Command::Stay;
        }
        self.editing = Some(Editing { before: context.profile.rules.all(), makes_new_rules });
        Command::Open(route)
    }

    fn on_cards(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Intent::Focus(MenuPosition { row: 0, column }) = intent {
            self.card = RuleSetName::leading().get(column).copied().unwrap_or(self.card);
            context.play(Sound::Menu);
        }
        match self.front.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Changed(FrontRow::Cards, step) => {
                self.card = cycled(&RuleSetName::leading(), self.card, step);
                context.play(Sound::Menu);
            }
            MenuEvent::Chosen(FrontRow::Cards) => {
                return self.choose(PickerRow::BuiltIn(self.card), context);
            }
            MenuEvent::Chosen(FrontRow::More) => self.open_list(&self.in_use(context), context),
            MenuEvent::Chosen(FrontRow::New) | MenuEvent::Other(FrontRow::Cards, Nav::Edit) => {
                return self.edit(Route::CopyRules, PickerRow::BuiltIn(self.card), context);
            }
            _ => {}
        }
        Command::Stay
    }

    fn on_list(&mut self, event: MenuEvent<PickerRow>, context: &mut Context) -> Command {
        match event {
            MenuEvent::Done(Command::Pop) => self.list = None,
            MenuEvent::Chosen(PickerRow::New) => {
                return self.edit(Route::CopyRules, PickerRow::BuiltIn(self.card), context);
            }
            MenuEvent::Other(entry, Nav::Edit) => {
                return self.edit(Route::EditRules, entry, context);
            }
            MenuEvent::Other(entry, Nav::Toggle) => {
                return self.edit(Route::CopyRules, entry, context);
            }
            MenuEvent::Chosen(entry) => return self.choose(entry, context),
            MenuEvent::Other(entry, Nav::Remove) => self.deleting = entry.file(context).cloned(),
            _ => {}
        }
        Command::Stay
    }

    fn cards_view<'a>(&self) -> Node<'a> {
        let on_cards = self.front.state(0);
        let card = |(place, name): (usize, RuleSetName)| {
            let (rules, is_lit) = (name.latest(), on_cards.is_focused && name == self.card);
            // Hovering chooses nothing, since the way to the hints leads over other things.
            let click = if is_lit { Intent::Nav(Nav::Confirm) } else { on_cards.hover(place) };
            rules_card(&rules, self.obstacle(&rules), is_lit).on_click(click)
        };
        let lit = RuleSetName::leading()
            .into_iter()
            .position(|name| on_cards.is_focused && name == self.card);
        let cards = RuleSetName::leading().into_iter().enumerate().map(card).collect();
        let more =
            MenuRow::Item(msg!("picker-more"), msg!("picker-more-note", names = list(further())));
        let rows =
            column([more.view(self.front.state(1)), self.new_row().view(self.front.state(2))]);
        column([
            card_row(cards, lit.unwrap_or(usize::MAX)),
            rows.padding(Gap::Small).panel().rigid(),
        ])
        .gap(Gap::Small)
    }

    fn new_row(&self) -> MenuRow {
        MenuRow::Item(msg!("picker-new"), msg!("picker-new-note", base = self.card))
    }

    fn list_row(&self, entry: PickerRow, context: &Context) -> MenuRow {
        if entry == PickerRow::New {
            return self.new_row();
        }
        let Some(rules) = entry.rules(context) else {
            let name = entry.file(context).map(name_of);
            return MenuRow::Item(name.unwrap_or_default(), msg!("picker-mark-faulty"));
        };
        let mark = match rules.custom {
            _ if self.obstacle(&rules).is_some() => msg!("picker-mark-no-attack"),
            _ if rules.id() == self.in_use(context).id() => msg!("picker-mark-in-use"),
            Some(_) => msg!("picker-own"),
            None => msg!("picker-built-in"),
        };
        MenuRow::Item(rules.id().to_message(), mark)
    }

    fn details<'a>(&self, entry: PickerRow, context: &Context) -> Node<'a> {
        if let Some(rules) = entry.rules(context) {
            return rules_card(&rules, self.obstacle(&rules), true);
        }
        if entry == PickerRow::New {
            return column([placeholder(msg!("picker-new-help"))]).panel();
        }
        let cause = entry.file(context).and_then(|file| file.rules.as_ref().err());
        let cause = cause.map(|cause| paragraph(cause.to_message()).size(TextSize::Small));
        column([paragraph(msg!("picker-faulty")).bold(), optional(cause)]).gap(Gap::Medium).panel()
    }

    fn list_view<'a>(&'a self, list: &'a Menu<PickerRow>, context: &'a Context) -> Node<'a> {
        let entries = Vec::from_iter(list.entries());
        let rows = list.list_after(0, LIST_ROW_HEIGHT).view(move |place| {
            let (entry, state) = entries[place];
            let click = if state.is_focused { Intent::Nav(Nav::Confirm) } else { state.hover(0) };
            self.list_row(entry, context).view(state).on_hover(None).on_click(click)
        });
        let rows = column([rows]).padding(Gap::Small).panel();
        row([rows.grow_by(3.0), self.details(list.focused(), context).grow_by(2.0)]).gap(Gap::Small)
    }

    /// None on a row that leads further.
    fn focused(&self) -> Option<PickerRow> {
        let card =
            (self.front.focused() == FrontRow::Cards).then_some(PickerRow::BuiltIn(self.card));
        self.list.as_ref().map(Menu::focused).or(card).filter(|&entry| entry != PickerRow::New)
    }

    fn hints<'a>(&self, context: &Context) -> Vec<KeyHint<'a>> {
        let rules = self.focused().and_then(|entry| entry.rules(context));
        let is_own = rules.as_ref().is_some_and(|rules| rules.custom.is_some());
        let can_choose = rules.as_ref().is_some_and(|rules| self.obstacle(rules).is_none());
        vec![
            hint(Nav::Confirm, msg!("picker-choose")).when(can_choose),
            hint(Nav::Confirm, msg!("open")).when(self.focused().is_none()),
            hint(Nav::Edit, if is_own { msg!("edit") } else { msg!("picker-edit-copy") })
                .when(rules.is_some()),
            hint(Nav::Toggle, msg!("picker-copy")).when(is_own),
            hint(Nav::Remove, msg!("delete"))
                .when(self.focused().and_then(|it| it.file(context)).is_some()),
            hint(Nav::Back, msg!("back")),
        ]
    }
}

impl Screen for RulesPicker {
    fn id(&self) -> ScreenId {
        match (&self.list, &self.deleting) {
            (_, Some(_)) => ScreenId::DeleteQuestion,
            (Some(_), _) => ScreenId::MoreRules,
            (None, _) => ScreenId::Rules,
        }
    }

    fn page(&self, _context: &Context) -> Page {
        Page(self.list.is_some().into())
    }

    /// A file may have been edited by hand meanwhile.
    fn enter(&mut self, context: &mut Context) {
        if let Some(Editing { before, makes_new_rules }) = self.editing.take()
            && let Some(saved) =
                context.profile.rules.all().iter().find(|rules| !before.contains(rules))
        {
            if makes_new_rules && self.obstacle(saved).is_none() {
                self.put_in_use(saved, context);
            }
            self.open_list(saved, context);
        }
        self.refresh = Some(context.profile.rules.refresh());
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if let Some(answer) = self.refresh.as_ref().and_then(Pending::take) {
            self.refresh = None;
            answer.into_iter().for_each(|installed| context.profile.rules.accept(installed));
        }
        // A file that is dropped on the window joins the list too.
        self.refill(context);
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.refresh.is_some()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Some(file) = self.deleting.take() {
            match intent {
                Intent::Nav(Nav::Confirm) => self.delete(&file, context),
                Intent::Nav(Nav::Back) => {}
                _ => self.deleting = Some(file),
            }
            return Command::Stay;
        }
        match self.list.as_mut().map(|list| list.handle(intent, context)) {
            Some(event) => self.on_list(event, context),
            None => self.on_cards(intent, context),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (title, body) = match (&self.list, self.purpose) {
            (Some(list), _) => (msg!("picker-more"), self.list_view(list, context)),
            (None, RulesFor::Solo) => (msg!("rules"), self.cards_view()),
            (None, RulesFor::Match) => (msg!("picker-title-match"), self.cards_view()),
        };
        let in_use = text(msg!("picker-in-use", name = self.in_use(context).id()));
        let header = title_bar_with(title, in_use.ink(Ink::Quiet).padding_x(Gap::Large));
        let asking = self.deleting.as_ref().map(|file| {
            let answers = [
                hint(Nav::Confirm, msg!("save-delete-yes")),
                hint(Nav::Back, msg!("save-delete-no")),
            ];
            question(
                msg!("picker-delete-question", name = name_of(file)),
                msg!("picker-delete-detail"),
                answers,
            )
        });
        stack([page(header, body, self.hints(context)), optional(asking)])
    }
}
