//! The skins. The whole screen wears the one in focus, until it is chosen or left.

use super::Page;
use crate::engine::{
    Board, Button, Game, Goal, Handling, Input, Kind, Position, RuleSetName, Seed, Setup,
};
use crate::gfx::Area;
use crate::skin::{SkinChoice, SkinListing, Sound};
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::effects::Effects;
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::{keys, playfield};

const SHOWN_ROWS: usize = 9;

pub struct SkinPage {
    /// The tabs, and then an index into the listings for each skin.
    menu: Menu<Option<usize>>,
    sample: Game,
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
    let board = Board::from_text(&["XXXXXXXXX.", "XXX.XXXXXX"]).unwrap_or_default();
    let setup = Setup {
        board,
        queue: moves.iter().map(|step| step.0).chain([T]).collect(),
        ..Setup::default()
    };
    let position = Position::set_up(RuleSetName::MODERN.latest(), Seed(0), setup);
    let mut game = Game::new(
        position.unwrap_or_else(|_| {
            Position::new(
                RuleSetName::MODERN.latest(),
                Goal::Survive,
                RuleSetName::MODERN.latest().first_level(),
                Seed(0),
            )
        }),
        Handling::default(),
    );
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
        Self { menu: Self::menu(context), sample: sample() }
    }

    fn menu(context: &Context) -> Menu<Option<usize>> {
        Menu::new(
            [None]
                .into_iter()
                .chain((0..context.skins.listings.len()).map(Some))
                .collect::<Vec<_>>(),
        )
    }

    fn focused<'a>(&self, context: &'a Context) -> Option<&'a SkinListing> {
        context.skins.listings.get(self.menu.focused()?)
    }

    fn about(&self, context: &Context) -> String {
        let Some(listing) = self.focused(context) else {
            return "Drop a folder, a zip or a sheet from another game on the window to add a skin.".to_owned();
        };
        let by = listing
            .author
            .as_ref()
            .filter(|author| !author.is_empty())
            .map_or(String::new(), |author| format!("By {author}. "));
        by + &listing
            .path
            .as_ref()
            .map_or("Built in.".to_owned(), |path| format!("From {}", path.display()))
    }
}

/// With no assets folder, no choice means the first listed.
fn is_in_use(index: usize, context: &Context) -> bool {
    match SkinChoice::of(
        context.skins.passed.as_ref().filter(|_| context.settings().skin.is_none()),
        context.settings(),
    ) {
        SkinChoice::Assets => index == 0,
        choice => context.skins.listings[index].choice == choice,
    }
}

impl Page for SkinPage {
    fn is_on_tabs(&self) -> bool {
        self.menu.focused().is_none()
    }
}

impl Screen for SkinPage {
    fn id(&self) -> ScreenId {
        ScreenId::Skins
    }

    fn skin_on_trial(&self, context: &Context) -> Option<SkinChoice> {
        Some(self.focused(context)?.choice.clone())
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (intent, self.skin_on_trial(context)) {
            (Intent::Nav(Nav::Back), _) => return Command::Pop,
            (Intent::Nav(Nav::Confirm), Some(choice)) => {
                let name = if let SkinChoice::Named(name) = choice { Some(name) } else { None };
                context.skins.passed = None;
                context.profile.change_settings(|settings| settings.skin = name);
                context.play(Sound::Clear);
            }
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if self.menu.rows().count() != context.skins.listings.len() + 1 {
            self.menu = Self::menu(context);
        }
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut inside = super::panels(canvas, &self.about(context));
        let skins = self
            .menu
            .visible_rows(1, SHOWN_ROWS)
            .filter_map(|(row, index, focused)| Some((row, index?, focused)));
        for (row, index, focused) in skins.filter(|skin| skin.1 < context.skins.listings.len()) {
            let listing = &context.skins.listings[index];
            let name = if listing.choice == SkinChoice::Assets {
                "The assets folder".to_owned()
            } else {
                listing.name.clone()
            };
            let has_namesake = context
                .skins
                .listings
                .iter()
                .filter(|other| other.name == listing.name && other.choice != SkinChoice::Assets)
                .count()
                > 1;
            let note = match &listing.choice {
                _ if is_in_use(index, context) => "In use",
                SkinChoice::Named(folder) if has_namesake => folder,
                _ => "",
            };
            menu::draw_row(
                canvas,
                inside.cut_top(ROW_HEIGHT),
                &Row::Item(name, note.to_owned()),
                row,
                focused,
            );
        }
        if context.skins.listings.len() > SHOWN_ROWS {
            let place = format!(
                "{} of {}",
                self.menu.focused().map_or(1, |index| index + 1),
                context.skins.listings.len()
            );
            canvas.text(
                Area { height: 30.0, ..inside.inset(16.0, 0.0) },
                &place,
                Style::new(14.0, canvas.theme.quiet()).right(),
            );
        }
        playfield::draw(
            canvas,
            &super::small_well(canvas),
            &self.sample,
            &Effects::default(),
            context.settings(),
        );
        keys::footer(
            canvas,
            &[
                (&[Nav::Up, Nav::Down], "Preview"),
                (&[Nav::Confirm], "Use it"),
                (&[Nav::NextPage], "Next page"),
                (&[Nav::Back], "CounterClockwise"),
            ],
        );
    }
}
