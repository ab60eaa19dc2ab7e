//! Whom to play, and for how long.

use std::borrow::Cow;

use strum::VariantArray;

use crate::bot::{Bot, Strength};
use crate::controls::{Action, Device, Side};
use crate::engine::{Button, Seed};
use crate::formats::{LONGEST_NAME, MOST_ROUNDS_TO_WIN, Settings, player_name};
use crate::net::MatchConfig;
use crate::ui::prelude::*;
use crate::ui::widgets::figure::fact;
use crate::ui::widgets::key_cap::caps_that_fit;
use crate::ui::widgets::text_field::{NAMING_HELP, TextField};

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum VersusRow {
    Bot,
    Strength,
    Friend,
    Keys,
    Host,
    Join,
    FirstTo,
    Name,
}

pub struct VersusMenu {
    menu: Menu<VersusRow>,
    /// The program in the settings is chosen, and not one of our own strengths.
    plays_program: bool,
    naming: Option<TextField>,
}

impl VersusMenu {
    pub fn new() -> Self {
        Self { menu: Menu::new(VersusRow::VARIANTS), plays_program: false, naming: None }
    }

    fn opponent(&self, context: &Context) -> Bot {
        let versus = &context.settings().versus;
        versus
            .program()
            .filter(|_| self.plays_program)
            .map_or(Bot::BuiltIn(versus.strength), Bot::Program)
    }

    fn change_opponent(&mut self, step: isize, context: &mut Context) {
        let versus = &context.settings().versus;
        let choices: Vec<_> =
            Strength::ALL.map(Some).into_iter().chain(versus.program().map(|_| None)).collect();
        let chosen = cycled(&choices, Some(versus.strength).filter(|_| !self.plays_program), step);
        self.plays_program = chosen.is_none();
        context.change_settings(|settings| {
            settings.versus.strength = chosen.unwrap_or(settings.versus.strength)
        });
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        use MenuEvent::{Changed, Chosen};
        let versus = &context.settings().versus;
        let (first_to, name) = (versus.first_to, versus.name.clone());
        let config = MatchConfig { first_to, seed: Seed(rand::random()) };
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            Chosen(VersusRow::Bot | VersusRow::Strength) => {
                return Command::Open(Route::LocalMatch(Some(self.opponent(context)), config));
            }
            Chosen(VersusRow::Friend) => return Command::Open(Route::LocalMatch(None, config)),
            Chosen(VersusRow::Keys) => return Command::Open(Route::SHARED_KEYS),
            Chosen(VersusRow::Host) => return Command::Open(Route::Host(config)),
            Chosen(VersusRow::Join) => return Command::Open(Route::Join),
            Chosen(VersusRow::Name) => {
                self.naming = Some(TextField::new(name.unwrap_or("Player".into()), LONGEST_NAME))
            }
            Changed(VersusRow::Bot | VersusRow::Strength, step) => {
                self.change_opponent(step, context)
            }
            Changed(VersusRow::FirstTo, step) => {
                let first_to = cycled(&Vec::from_iter(1..=MOST_ROUNDS_TO_WIN), first_to, step);
                context.change_settings(|settings| settings.versus.first_to = first_to);
            }
            _ => {}
        }
        Command::Stay
    }

    fn row_of(&self, entry: VersusRow, context: &Context) -> MenuRow<'static> {
        let versus = &context.settings().versus;
        match entry {
            VersusRow::Bot => MenuRow::Button("Play the bot"),
            VersusRow::Strength => MenuRow::Choice(
                "Strength",
                match self.opponent(context) {
                    Bot::BuiltIn(strength) => format!("{strength}: {}", strength.skill().name),
                    program => program.to_string(),
                },
            ),
            VersusRow::Friend => MenuRow::Button("Play a friend beside you"),
            VersusRow::Keys => MenuRow::Button("Keys for two"),
            VersusRow::Host => MenuRow::Button("Host a match"),
            VersusRow::Join => MenuRow::Button("Join a match"),
            VersusRow::FirstTo => MenuRow::Choice("Rounds to win", versus.first_to.to_string()),
            VersusRow::Name => MenuRow::Item(
                "Your name".into(),
                versus.name.clone().unwrap_or_else(|| "Not set".into()),
            ),
        }
    }

    fn about<'a>(&self, context: &'a Context) -> Node<'a> {
        let (title, steps): (_, &[&str]) = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                return about_bot(&self.opponent(context));
            }
            VersusRow::Friend | VersusRow::Keys => return about_shared_keys(context.settings()),
            VersusRow::Host => (
                "Host a match",
                &[
                    "You get an address and a short code to pass to a friend.",
                    "They choose Join, and type or paste both.",
                    "It works at once on one network. Over the internet you need a VPN or a forwarded port.",
                    "There is no account and no server, and the match is encrypted.",
                ],
            ),
            VersusRow::Join => (
                "Join a match",
                &[
                    "Your friend chooses Host first.",
                    "Type or paste the address and code that they see.",
                    "If the connection drops, the match goes on, and you have 15 seconds to get it back.",
                ],
            ),
            VersusRow::FirstTo => (
                "How a match goes",
                &[
                    "Both wells get the same pieces.",
                    "Clear two rows or more at once, or spin a T, to send garbage across.",
                    "Garbage waits in the meter beside the well. Your own attacks cancel it first.",
                    "Whoever tops out first loses the round.",
                ],
            ),
            VersusRow::Name => (
                "Your name",
                &["It is shown over your well, to the other player, and in the replay."],
            ),
        };
        about(title, steps.iter().copied().map(paragraph))
    }
}

fn about<'a>(
    title: impl Into<Cow<'a, str>>,
    parts: impl IntoIterator<Item = Node<'a>>,
) -> Node<'a> {
    let title = text(title).size(TextSize::Large).bold().ink(Ink::Accent);
    column([title].into_iter().chain(parts)).gap(Gap::Large).padding(Gap::Huge).panel()
}

fn about_bot<'a>(bot: &Bot) -> Node<'a> {
    const STEP_HEIGHT: f32 = 14.0;
    let &Bot::BuiltIn(strength) = bot else {
        return about(
            bot.to_string(),
            [paragraph("The Tetris Bot Protocol program that your settings name.")],
        );
    };
    let bar = |(step, other): (u8, Strength)| {
        space()
            .height(STEP_HEIGHT * f32::from(step))
            .fill(if other <= strength { Ink::Accent } else { Ink::Line })
            .corners(Corners::Key)
            .grow()
    };
    let skill = strength.skill();
    let slips = match skill.slips {
        0 => "Never".to_owned(),
        slips => format!("1 piece in {}", 1000 / slips),
    };
    let facts = [
        fact("Pieces a second", format!("{:.1}", 1000.0 / skill.pace.as_millis() as f64)),
        fact("Previews that it uses", skill.previews.to_string()),
        fact("Drops one in the wrong place", slips),
    ];
    let rules = "Both wells get the same pieces. Clear two rows or more at once to send garbage across. Whoever tops out first loses the round.";
    let bars = row((1..).zip(Strength::ALL).map(bar)).gap(Gap::Small).align(Align::End);
    about(bot.to_string(), [bars, column(facts).gap(Gap::Small), rule(), paragraph(rules)])
}

fn about_shared_keys(settings: &Settings) -> Node<'_> {
    let line = |cells: [_; 3]| row(cells.map(Node::grow)).align(Align::Centre);
    let keys = Button::VARIANTS.iter().map(|&button| {
        let [left, right] = Side::BOTH.map(|side| {
            caps_that_fit(settings.versus.keys[side].of(Action::Play(button), Device::Keyboard))
        });
        line([text(wording::action(Action::Play(button))).size(TextSize::Small), left, right])
    });
    let table =
        column([line([space(), label("Left well"), label("Right well")])].into_iter().chain(keys));
    about(
        "Two at one machine",
        [
            table.gap(Gap::Medium),
            paragraph("One pad plays the right well. With two, the first plays the left."),
        ],
    )
}

impl Screen for VersusMenu {
    fn id(&self) -> ScreenId {
        if self.naming.is_some() { ScreenId::Naming } else { ScreenId::Versus }
    }

    fn input_mode(&self) -> InputMode {
        if self.naming.is_some() { InputMode::Text } else { InputMode::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&mut self.naming, intent) {
            (None, _) => return self.browse(intent, context),
            (Some(field), Intent::Nav(Nav::Confirm)) => {
                let name = player_name(field.text());
                context.profile.settings.change(|settings| settings.versus.name = name);
                self.naming = None;
            }
            (Some(_), Intent::Nav(Nav::Back)) => self.naming = None,
            (Some(field), _) => field.edit(intent),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let rows = self.menu.entries().flat_map(|(entry, state)| {
            let group = match entry {
                VersusRow::Bot => Some("Against the bot"),
                VersusRow::Friend => Some("On this machine"),
                VersusRow::Host => Some("Over the network"),
                VersusRow::FirstTo => Some("Every match"),
                _ => None,
            };
            [
                optional(group.map(|name| label(name).padding_xy(Gap::Large, Gap::Medium))),
                self.row_of(entry, context).view(state),
            ]
        });
        let body = row([column(rows).panel().grow_by(6.0), self.about(context).grow_by(5.0)])
            .gap(Gap::Medium);
        let acts = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                vec![hint(Nav::Confirm, "Play"), hint(LEFT_RIGHT, "Strength")]
            }
            VersusRow::FirstTo => vec![hint(LEFT_RIGHT, "Change")],
            VersusRow::Friend => vec![hint(Nav::Confirm, "Play")],
            _ => vec![hint(Nav::Confirm, "Open")],
        };
        let keys = acts.into_iter().chain([hint(UP_DOWN, "Choose"), hint(Nav::Back, "Back")]);
        let naming = self
            .naming
            .as_ref()
            .map(|field| field.dialog("Your name", NAMING_HELP, context.input.device));
        stack([page(title_bar("Versus"), body, keys), optional(naming)])
    }
}
