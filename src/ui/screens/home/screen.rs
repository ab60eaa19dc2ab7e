//! The logo and the menu, beside the bot's game.

use std::time::Instant;

use super::demo::Demo;
use super::entry::{Face, LINKS, slab};
use super::suggestion::{SUGGESTION_KEY, Suggestion};
use crate::engine::Micros;
use crate::formats::Summary;
use crate::store::{Pending, SaveEntry};
use crate::ui::prelude::*;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::globe::globe;
use crate::ui::widgets::hints::footer;
use crate::ui::widgets::logo::{LOGO_WIDTH, logo};

const WIDEST: f32 = 1120.0;
/// The rest of a wide window is left to the scenery.
const DEMO_WIDTH: f32 = 400.0;
const TALLEST: f32 = 800.0;
/// A timed game that was left sooner than this was most likely given up.
const FALSE_START: Micros = Micros::from_millis(10_000);

#[derive(Clone, Copy, PartialEq)]
enum HomeRow {
    Continue,
    Play,
    /// A place in `LINKS`.
    Link(usize),
    Language,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum HomeFocus {
    Menu,
    Suggestion,
}

fn is_false_start(game: &Summary) -> bool {
    game.category.mode.goal().is_timed() && game.time < FALSE_START
}

fn menu(unfinished: Option<&SaveEntry>) -> Menu<HomeRow> {
    let games: &[HomeRow] = match unfinished {
        None => &[HomeRow::Play],
        Some(save) if is_false_start(&save.summary) => &[HomeRow::Play, HomeRow::Continue],
        Some(_) => &[HomeRow::Continue, HomeRow::Play],
    };
    let links = (0..LINKS.len()).map(HomeRow::Link);
    Menu::new(Vec::from_iter(
        games.iter().copied().chain(links).chain([HomeRow::Language, HomeRow::Quit]),
    ))
}

pub struct HomeScreen {
    menu: Menu<HomeRow>,
    focus: HomeFocus,
    unfinished: Option<SaveEntry>,
    latest: Option<Pending<Option<SaveEntry>>>,
    /// When it was first on top.
    first_shown: Option<Instant>,
    demo: Demo,
}

impl HomeScreen {
    pub fn new() -> Self {
        Self {
            menu: menu(None),
            focus: HomeFocus::Menu,
            unfinished: None,
            latest: None,
            first_shown: None,
            demo: Demo::recorded(),
        }
    }

    fn play_name(&self) -> Message {
        if self.unfinished.is_some() { msg!("new-game") } else { msg!("play") }
    }

    fn choose(&self, row: HomeRow, context: &Context) -> Command {
        Command::Open(match row {
            HomeRow::Continue => {
                self.unfinished.clone().map(Box::new).map_or(Route::ResumeLatest, Route::Resume)
            }
            HomeRow::Play => Route::Play(context.plan(context.settings().default_game)),
            HomeRow::Link(index) => (LINKS[index].route)(),
            HomeRow::Language => Route::Language,
            HomeRow::Quit => return Command::Quit,
        })
    }

    /// None for the small buttons at the foot.
    fn face<'a>(&self, row: HomeRow, context: &Context) -> Option<Face<'a>> {
        match row {
            HomeRow::Continue => self.unfinished.as_ref().map(Face::of_save),
            HomeRow::Play => {
                let plan = context.plan(context.settings().default_game);
                let best = context.profile.scores.records().best(plan.category());
                Some(Face::of_new_game(self.play_name(), plan, best))
            }
            HomeRow::Link(index) => Some(Face::of_link(&LINKS[index])),
            HomeRow::Language | HomeRow::Quit => None,
        }
    }

    fn rows(&self) -> impl Iterator<Item = (HomeRow, RowState)> {
        self.menu.entries().map(|(row, state)| {
            (
                row,
                RowState { is_focused: state.is_focused && self.focus == HomeFocus::Menu, ..state },
            )
        })
    }

    fn move_focus(&mut self, focus: HomeFocus, context: &mut Context) -> Command {
        self.focus = focus;
        context.play(Sound::Menu);
        Command::Stay
    }

    fn entries<'a>(&self, context: &Context) -> Node<'a> {
        let shown = self
            .rows()
            .filter_map(|(row, state)| Some((slab(state), self.face(row, context)?.view(state))));
        // The slabs are a layer of their own, so that the highlight passes over them all.
        let (slabs, faces): (Vec<_>, Vec<_>) = shown.unzip();
        stack([slabs, faces].map(|layer| column(layer).gap(Gap::Small)))
    }

    fn foot<'a>(&self) -> Node<'a> {
        let buttons = self.rows().filter_map(|(entry, state)| {
            let face = match entry {
                HomeRow::Language => globe(state.ink(Ink::Text)),
                HomeRow::Quit => text(msg!("quit")).bold(),
                _ => return None,
            };
            let button = state.selectable(row([face]).padding_x(Gap::Large));
            Some(row([button]).padding(Gap::None).card().rigid())
        });
        let confirm = match self.menu.focused() {
            _ if self.focus == HomeFocus::Suggestion => msg!("open"),
            HomeRow::Continue => msg!("continue"),
            HomeRow::Play => msg!("play"),
            HomeRow::Link(_) => msg!("open"),
            HomeRow::Language => msg!("language"),
            HomeRow::Quit => msg!("quit"),
        };
        let keys = footer([hint(Nav::Confirm, confirm), hint(ARROWS, msg!("choose"))]);
        row(buttons.chain([column([keys]).grow()])).gap(Gap::Small).rigid()
    }
}

impl Screen for HomeScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Title
    }

    fn enter(&mut self, context: &mut Context) {
        self.focus = HomeFocus::Menu;
        self.latest = Some(context.profile.saves.latest());
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.first_shown.get_or_insert(context.now);
        if let Some(latest) = Pending::poll(&mut self.latest) {
            // With no piece played there is nothing to go on with. The Saves page still has it.
            let latest = latest.filter(|save| save.summary.pieces > 0);
            let moment = |save: &Option<SaveEntry>| {
                save.as_ref().map(|save| (save.summary.date, save.summary.time))
            };
            if self.menu.focused() == HomeRow::Continue
                || moment(&latest) != moment(&self.unfinished)
            {
                self.menu = menu(latest.as_ref());
            }
            self.unfinished = latest;
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.latest.is_some()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let intent = match (self.focus, intent) {
            (HomeFocus::Suggestion, Intent::Nav(Nav::Confirm)) => Intent::Nav(SUGGESTION_KEY),
            (HomeFocus::Suggestion, Intent::Nav(Nav::Left | Nav::Up | Nav::Down | Nav::Back)) => {
                return self.move_focus(HomeFocus::Menu, context);
            }
            (_, Intent::Focus(_)) => {
                self.focus = HomeFocus::Menu;
                intent
            }
            _ => intent,
        };
        let step = match self.menu.handle(intent, context) {
            MenuEvent::Other(_, Nav::Quit) => return Command::Quit,
            MenuEvent::Other(_, SUGGESTION_KEY) => {
                return Command::Open(Suggestion::for_player(&context.profile).route());
            }
            MenuEvent::Chosen(row) => return self.choose(row, context),
            // There is nothing behind this screen, so Back goes to its first row.
            MenuEvent::Done(Command::Pop) => Intent::Focus(MenuPosition::default()),
            // These two are side by side.
            MenuEvent::Changed(HomeRow::Language, 1) => Intent::Nav(Nav::Down),
            MenuEvent::Changed(HomeRow::Quit, -1) => Intent::Nav(Nav::Up),
            MenuEvent::Changed(_, 1) if self.focus == HomeFocus::Menu => {
                return self.move_focus(HomeFocus::Suggestion, context);
            }
            _ => return Command::Stay,
        };
        self.menu.navigate(step, context);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let logo = logo(self.first_shown.unwrap_or(context.now));
        let logo = column([logo]).justify(Align::End).padding_xy(Gap::None, Gap::Medium).grow();
        let menu = column([logo, self.entries(context).rigid(), self.foot()]);
        let menu = menu.gap(Gap::Large).width(LOGO_WIDTH);
        let suggestion = Suggestion::for_player(&context.profile).view(&context.profile);
        let ring = focus_ring(Highlight::Card).when(self.focus == HomeFocus::Suggestion);
        let suggestion = stack([suggestion, ring]).rigid();
        let demo = column([suggestion, self.demo.view().grow().holds_notices()]).gap(Gap::Small);
        let both = row([menu, demo.grow().max_width(DEMO_WIDTH)]).gap(Gap::Huge);
        let line = row([both.grow().max_width(WIDEST)]).justify(Align::Centre);
        column([line.grow().max_height(TALLEST)]).justify(Align::Centre).padding(Gap::Huge)
    }
}
