//! The skins, whole or a part at a time. The screen shows the one in focus, until it is chosen or left.

use super::preview::{beside_preview, list_panel, preview};
use super::skin_row;
use super::skin_sample::sample;
use crate::engine::Game;
use crate::formats::{SkinMix, SkinPart};
use crate::skin::{SkinAction, SkinChoice, SkinListing, SkinPlace};
use crate::ui::ambience::Ambience;
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::list::ScrollingList;
use crate::ui::widgets::menu_row::framed_button;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

/// What can be chosen: the whole skin, or one part.
const PARTS: [(Option<SkinPart>, Message); 5] = [
    (None, msg!("skin-whole")),
    (Some(SkinPart::Tiles), msg!("skin-tiles")),
    (Some(SkinPart::Background), msg!("skin-background")),
    (Some(SkinPart::Sounds), msg!("skin-sounds")),
    (Some(SkinPart::Music), msg!("skin-music")),
];
/// For the mouse. The keys change the part from any skin's row.
const PARTS_ROW: usize = usize::MAX;

pub struct SkinPage {
    /// Indices into the listings, of the skins that have the part.
    menu: TabbedMenu<usize>,
    part: Option<SkinPart>,
    /// The folder that the player is being asked about removing.
    removing: Option<String>,
    /// As they were last seen, to tell when they change.
    chosen: SkinMix<SkinChoice>,
    shown: SkinMix<SkinChoice>,
    sample: Game,
    no_effects: Effects,
}

impl SkinPage {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: TabbedMenu::new(Tab::Skin, 0..context.skins.listings.len()),
            part: None,
            removing: None,
            chosen: context.chosen_skin(),
            shown: context.skins.shown.clone(),
            sample: sample(),
            no_effects: Effects::default(),
        }
    }

    fn focused<'a>(&self, context: &'a Context) -> Option<&'a SkinListing> {
        context.skins.listings.get(self.menu.focused()?)
    }

    /// The name of the folder of the skin in focus, if it can be removed.
    fn removable(&self, context: &Context) -> Option<String> {
        let SkinListing { choice, place, .. } = self.focused(context)?;
        choice.to_setting().filter(|_| matches!(place, SkinPlace::Installed(_)))
    }

    fn refill(&mut self, context: &Context) {
        let (listings, in_use) = (&context.skins.listings, skin_row::in_use(self.part, context));
        let has_part =
            |index: usize| self.part.is_none_or(|part| listings[index].parts.contains(&part));
        let offered = (0..listings.len()).filter(|&index| has_part(index) || in_use == Some(index));
        self.menu.refill(Vec::from_iter(offered));
    }

    fn focus_on_chosen(&mut self, context: &mut Context) {
        self.refill(context);
        let in_use = skin_row::in_use(self.part, context);
        let row = self.menu.entries().find(|entry| Some(entry.0) == in_use);
        self.menu.rows.focus_on(row.map_or(1, |(_, state)| state.index), context);
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.menu.handle(intent, context), self.focused(context)) {
            (MenuEvent::Done(command), _) => return command,
            (MenuEvent::Changed(_, step), _) => {
                self.part = cycled(&PARTS.map(|part| part.0), self.part, step);
                self.focus_on_chosen(context);
            }
            (MenuEvent::Chosen(_), Some(listing)) => {
                let choice = listing.choice.clone();
                context.change_skin(|skins, settings| skins.choose(self.part, choice, settings));
                self.chosen = context.chosen_skin();
                context.play(Sound::Single);
            }
            (MenuEvent::Other(_, Nav::Toggle), Some(listing)) => {
                let action = SkinAction::OpenFolder(listing.place.clone());
                context.skins.actions.push(action);
            }
            (MenuEvent::Other(_, Nav::Remove), _) => self.removing = self.removable(context),
            _ => {}
        }
        Command::Stay
    }

    fn about(&self, context: &Context) -> Message {
        let Some(SkinListing { author, place, .. }) = self.focused(context) else {
            return msg!("skin-help");
        };
        let place = match place {
            SkinPlace::BuiltIn(_) => msg!("skin-built-in"),
            SkinPlace::Installed(path) | SkinPlace::Elsewhere(path) => msg!("skin-from", path),
        };
        match author.as_ref().filter(|author| !author.is_empty()) {
            Some(author) => msg!("skin-by", author, place),
            None => place,
        }
    }

    /// Each with the skin that it comes from.
    fn parts_view<'a>(&self, context: &Context) -> Node<'a> {
        let card = |(column_index, (part, name)): (usize, (Option<SkinPart>, Message))| {
            let is_open = part == self.part;
            let name = text(name).bold().ink(if is_open { Ink::Accent } else { Ink::Text });
            let source =
                text(skin_row::name_in_use(part, context)).size(TextSize::Small).ink(Ink::Quiet);
            let card = column([name, source]).text_align(Align::Centre).panel().width(0.0).grow();
            let card = if is_open { card.outline(Ink::Accent, Stroke::Thick) } else { card };
            card.on_click(Intent::Focus(MenuPosition { row: PARTS_ROW, column: column_index }))
        };
        row(PARTS.into_iter().enumerate().map(card)).gap(Gap::Small).rigid()
    }

    /// Among whole skins, the name of the one part that it has.
    fn only_part_of(&self, listing: &SkinListing) -> Option<Message> {
        let is_it = |(part, _): &(Option<SkinPart>, Message)| {
            part.is_some_and(|part| listing.parts == [part])
        };
        PARTS.into_iter().find(is_it).filter(|_| self.part.is_none()).map(|part| part.1)
    }

    fn list_view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (listings, entries) = (&context.skins.listings, Vec::from_iter(self.menu.entries()));
        let (count, in_use) = (entries.len(), skin_row::in_use(self.part, context));
        let is_mixed = self.part.is_none() && self.chosen.skins().count() > 1;
        let line = move |row: usize| {
            let (index, state) = entries[row];
            let Some(listing) = listings.get(index) else { return Node::default() };
            let is_namesake = |other: &&SkinListing| {
                other.name == listing.name && other.choice != SkinChoice::Assets
            };
            let note = match &listing.choice {
                _ if in_use == Some(index) && is_mixed => msg!("skin-partly-in-use"),
                _ if in_use == Some(index) => msg!("skin-in-use"),
                SkinChoice::Named(folder) if listings.iter().filter(is_namesake).count() > 1 => {
                    verbatim(folder)
                }
                _ => self.only_part_of(listing).unwrap_or(Message::EMPTY),
            };
            MenuRow::Item(skin_row::name(listing), note).view(state)
        };
        ScrollingList { count, ..self.menu.rows.list_after(1, ROW_HEIGHT) }.view(line)
    }

    /// For the skin in focus. The keys have hints of their own, so neither takes the focus.
    fn buttons<'a>(&self, context: &Context) -> Node<'a> {
        let button = |name, nav, is_offered: bool| {
            let button = framed_button(name, RowState { index: PARTS_ROW, is_focused: false });
            let button = button.on_hover(None).on_click(is_offered.then_some(Intent::Nav(nav)));
            if is_offered { button } else { button.ink(Ink::Quiet).fill(None) }
        };
        let open = button(msg!("skin-open-folder"), Nav::Toggle, self.focused(context).is_some());
        let remove = button(msg!("remove"), Nav::Remove, self.removable(context).is_some());
        column([open, remove]).gap(Gap::Small).panel().rigid()
    }

    fn question(&self) -> Node<'_> {
        let Some(name) = &self.removing else { return Node::default() };
        let answers = [hint(Nav::Confirm, msg!("remove")), hint(Nav::Back, msg!("cancel"))];
        question(msg!("skin-remove-question"), msg!("skin-remove-detail", name), answers)
    }
}

impl Screen for SkinPage {
    fn id(&self) -> ScreenId {
        if self.removing.is_some() { ScreenId::DeleteQuestion } else { ScreenId::Skins }
    }

    fn ambience(&self) -> Ambience {
        if self.part == Some(SkinPart::Music) { Ambience::Preview } else { Ambience::Menu }
    }

    fn previewed_skin(&self, context: &Context) -> Option<SkinMix<SkinChoice>> {
        let (listing, mut mix) = (self.focused(context)?, context.chosen_skin());
        mix.choose(self.part, listing.choice.clone());
        Some(mix)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (intent, &self.removing) {
            (Intent::Nav(Nav::Confirm), Some(_)) => {
                context.skins.actions.extend(self.removing.take().map(SkinAction::Remove))
            }
            (Intent::Nav(Nav::Back), Some(_)) => self.removing = None,
            (_, Some(_)) => {}
            (Intent::Focus(MenuPosition { row: PARTS_ROW, column }), None) => {
                self.part = PARTS.get(column).and_then(|part| part.0);
                self.focus_on_chosen(context);
            }
            (_, None) => return self.browse(intent, context),
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.refill(context);
        // A preview must not hide what has just been dropped.
        if std::mem::replace(&mut self.chosen, context.chosen_skin()) != self.chosen
            && self.menu.focused().is_some()
        {
            self.menu.rows.focus_on(0, context);
        }
        let is_new = std::mem::replace(&mut self.shown, context.skins.shown.clone()) != self.shown;
        if is_new && self.part == Some(SkinPart::Sounds) {
            context.play(Sound::Single);
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let board = match self.part {
            // The board would cover it.
            Some(SkinPart::Background) => spacer(),
            _ => preview(&self.sample, &self.no_effects, context.settings()).grow(),
        };
        // Beside the list, so that the mouse crosses no other skin on its way to them.
        let side = column([board, self.buttons(context)]).gap(Gap::Medium);
        let below = beside_preview(
            list_panel(self.list_view(context).holds_notices(), self.about(context)),
            side,
        )
        .grow();
        let body = column([self.parts_view(context), below]).gap(Gap::Medium);
        let has_focus = self.focused(context).is_some();
        let keys = [
            hint(UP_DOWN, msg!("skin-preview")).when(!has_focus),
            hint(LEFT_RIGHT, msg!("skin-part")).when(has_focus),
            hint(Nav::Confirm, msg!("skin-use")).when(has_focus),
            hint(Nav::Toggle, msg!("skin-open-folder")).when(has_focus),
            hint(Nav::Remove, msg!("remove")).when(self.removable(context).is_some()),
        ];
        stack([self.menu.page(body, keys), self.question()])
    }
}
