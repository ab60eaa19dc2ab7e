//! The skins. The whole screen shows the one in focus, until it is chosen or left.

use super::preview::{beside_preview, list_panel, preview};
use super::skin_row;
use crate::engine::{
    Board, Button, Game, Handling, Input, Kind, Position, RuleSetName, Seed, Setup,
};
use crate::skin::{SkinChoice, SkinListing};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::list::ScrollingList;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

pub struct SkinPage {
    /// An index into the listings for each skin.
    menu: TabbedMenu<usize>,
    sample: Game,
    no_effects: Effects,
}

/// A stack with every colour, whole pieces, and garbage.
fn sample() -> Game {
    use Button::{Clockwise, CounterClockwise, Hard, Left, Right};
    use Kind::{I, J, L, O, S, T, Z};
    let moves: [(Kind, &[Button]); 9] = [
        (J, &[Left; 3]),
        (I, &[]),
        (O, &[Right; 3]),
        (Z, &[Left; 2]),
        (L, &[Right]),
        (S, &[Clockwise, Right, Right, Right]),
        (T, &[Clockwise, Left, Left, Left, Left]),
        (O, &[]),
        (J, &[CounterClockwise, Left]),
    ];
    let board = Board::from_text(&["XXXXXXXXX.", "XXX.XXXXXX"]).expect("these are two rows");
    let setup = Setup {
        board,
        queue: moves.iter().map(|step| step.0).chain([T]).collect(),
        ..Setup::default()
    };
    let position = Position::set_up(RuleSetName::MODERN.original(), Seed(0), setup);
    let mut game = Game::new(position.expect("the rules have these pieces"), Handling::default());
    for &button in
        moves.iter().flat_map(|step| step.1.iter().chain(&[Hard])).chain(&[Button::Soft; 5])
    {
        game.apply(Input::Press(button));
        game.apply(Input::Release(button));
    }
    game
}

impl SkinPage {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: TabbedMenu::new(Tab::Skin, 0..context.skins.listings.len()),
            sample: sample(),
            no_effects: Effects::default(),
        }
    }

    fn focused<'a>(&self, context: &'a Context) -> Option<&'a SkinListing> {
        context.skins.listings.get(self.menu.focused()?)
    }

    fn about(&self, context: &Context) -> Message {
        let Some(SkinListing { author, path, .. }) = self.focused(context) else {
            return msg!("skin-help");
        };
        let place = path.as_ref().map_or(msg!("skin-built-in"), |path| msg!("skin-from", path));
        match author.as_ref().filter(|author| !author.is_empty()) {
            Some(author) => msg!("skin-by", author, place),
            None => place,
        }
    }
}

impl Screen for SkinPage {
    fn id(&self) -> ScreenId {
        ScreenId::Skins
    }

    fn previewed_skin(&self, context: &Context) -> Option<SkinChoice> {
        Some(self.focused(context)?.choice.clone())
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.menu.handle(intent, context), self.previewed_skin(context)) {
            (MenuEvent::Done(command), _) => return command,
            (MenuEvent::Chosen(_), Some(choice)) => {
                skin_row::set(choice, context);
                context.play(Sound::Clear);
            }
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if self.menu.entries().count() != context.skins.listings.len() {
            self.menu = TabbedMenu::new(Tab::Skin, 0..context.skins.listings.len());
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let listings = &context.skins.listings;
        let line = move |index: usize| {
            let SkinListing { name, choice, .. } = &listings[index];
            let namesakes = listings
                .iter()
                .filter(|other| other.name == *name && other.choice != SkinChoice::Assets);
            let note = match choice {
                _ if skin_row::in_use(context) == Some(index) => msg!("skin-in-use"),
                SkinChoice::Named(folder) if namesakes.count() > 1 => verbatim(folder),
                _ => Message::EMPTY,
            };

            MenuRow::Item(skin_row::name(&listings[index]), note)
                .view(self.menu.rows.state(1 + index))
        };
        let list =
            ScrollingList { count: listings.len(), ..self.menu.rows.list_after(1, ROW_HEIGHT) }
                .view(line);
        let body = beside_preview(
            list_panel(list, self.about(context)),
            preview(&self.sample, &self.no_effects, context.settings()),
        );
        let keys = [hint(UP_DOWN, msg!("skin-preview")), hint(Nav::Confirm, msg!("skin-use"))];
        self.menu.page(body, keys)
    }
}
