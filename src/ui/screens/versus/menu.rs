//! Whom to play, and for how long.

use strum::VariantArray;

use super::opponents::Opponent;
use crate::bot::{Bot, Strength};
use crate::controls::{Action, Device, Side};
use crate::engine::{Button, Seed};
use crate::formats::{LONGEST_NAME, MOST_ROUNDS_TO_WIN, Settings, player_name};
use crate::net::MatchConfig;
use crate::ui::prelude::*;
use crate::ui::widgets::figure::fact;
use crate::ui::widgets::key_cap::caps_that_fit;
use crate::ui::widgets::text_field::{NAMING_HELP, TextField};
use crate::ui::wording::stored;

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
                self.naming = Some(TextField::new(
                    name.as_deref().map_or(msg!("player"), stored::player),
                    LONGEST_NAME,
                ))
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

    fn row_of(&self, entry: VersusRow, context: &Context) -> MenuRow {
        let versus = &context.settings().versus;
        match entry {
            VersusRow::Bot => MenuRow::Button(msg!("versus-bot")),
            VersusRow::Strength => MenuRow::Choice(
                msg!("strength"),
                match self.opponent(context) {
                    Bot::BuiltIn(strength) => msg!(
                        "strength-numbered",
                        number = strength.number(),
                        name = strength.name()
                    ),
                    program => program.to_message(),
                },
            ),
            VersusRow::Friend => MenuRow::Button(msg!("versus-friend")),
            VersusRow::Keys => MenuRow::Button(msg!("keys-for-two")),
            VersusRow::Host => MenuRow::Button(msg!("host-a-match")),
            VersusRow::Join => MenuRow::Button(msg!("join-a-match")),
            VersusRow::FirstTo => MenuRow::Choice(msg!("rounds-to-win"), number(versus.first_to)),
            VersusRow::Name => MenuRow::Item(
                msg!("your-name"),
                versus.name.as_deref().map_or(msg!("name-not-set"), stored::player),
            ),
        }
    }

    fn about<'a>(&self, context: &'a Context) -> Node<'a> {
        let (title, steps): (_, &[Message]) = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                return about_bot(&self.opponent(context));
            }
            VersusRow::Friend | VersusRow::Keys => return about_shared_keys(context.settings()),
            VersusRow::Host => (
                msg!("host-a-match"),
                &[
                    msg!("host-help-1"),
                    msg!("host-help-2"),
                    msg!("host-help-3"),
                    msg!("host-help-4"),
                ],
            ),
            VersusRow::Join => (
                msg!("join-a-match"),
                &[msg!("join-help-1"), msg!("join-help-2"), msg!("join-help-3")],
            ),
            VersusRow::FirstTo => (
                msg!("match-help"),
                &[
                    msg!("match-help-1"),
                    msg!("match-help-2"),
                    msg!("match-help-3"),
                    msg!("match-help-4"),
                ],
            ),
            VersusRow::Name => (msg!("your-name"), &[msg!("name-help")]),
        };
        about(title, steps.iter().cloned().map(paragraph))
    }
}

fn about<'a>(title: Message, parts: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let title = text(title).size(TextSize::Large).bold().ink(Ink::Accent);
    column([title].into_iter().chain(parts)).gap(Gap::Large).padding(Gap::Huge).panel()
}

fn about_bot<'a>(bot: &Bot) -> Node<'a> {
    const STEP_HEIGHT: f32 = 14.0;
    let &Bot::BuiltIn(strength) = bot else {
        return about(bot.to_message(), [paragraph(msg!("program-help"))]);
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
        0 => msg!("slips-never"),
        slips => msg!("slips-rate", count = 1000 / slips),
    };
    let facts = [
        fact(msg!("pps-in-full"), decimal(1000.0 / skill.pace.as_millis() as f64, 1)),
        fact(msg!("bot-previews"), number(skill.previews as u64)),
        fact(msg!("bot-slips"), slips),
    ];
    let rules = msg!("bot-help");
    let bars = row((1..).zip(Strength::ALL).map(bar)).gap(Gap::Small).align(Align::End);
    about(bot.to_message(), [bars, column(facts).gap(Gap::Small), rule(), paragraph(rules)])
}

fn about_shared_keys(settings: &Settings) -> Node<'_> {
    let line = |cells: [_; 3]| row(cells.map(Node::grow)).gap(Gap::Small).align(Align::Centre);
    let keys = Button::VARIANTS.iter().map(|&button| {
        let [left, right] = Side::BOTH.map(|side| {
            caps_that_fit(settings.versus.keys[side].of(Action::Play(button), Device::Keyboard))
        });
        line([text(wording::action(Action::Play(button))).size(TextSize::Small), left, right])
    });
    let table = column(
        [line([space(), label(msg!("player-left")), label(msg!("player-right"))])]
            .into_iter()
            .chain(keys),
    );
    about(msg!("friend-help-title"), [table.gap(Gap::Medium), paragraph(msg!("friend-help"))])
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
                let name = player_name(&field.text());
                context.profile.settings.change(|settings| settings.versus.name = name);
                self.naming = None;
            }
            (Some(_), Intent::Nav(Nav::Back)) => self.naming = None,
            (Some(field), _) => field.edit(intent),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let rows = |wanted: [VersusRow; 2]| {
            let entries = self.menu.entries().filter(|(entry, _)| wanted.contains(entry));
            column(entries.map(|(entry, state)| self.row_of(entry, context).view(state)))
        };
        let cards = [
            (Opponent::Bot, [VersusRow::Bot, VersusRow::Strength]),
            (Opponent::Friend, [VersusRow::Friend, VersusRow::Keys]),
            (Opponent::Network, [VersusRow::Host, VersusRow::Join]),
        ];
        let cards = cards.map(|(opponent, own)| {
            opponent.card(rows(own), own.contains(&self.menu.focused())).grow()
        });
        let for_all = column([
            label(msg!("versus-group-all")).padding_xy(Gap::Large, Gap::Tiny),
            rows([VersusRow::FirstTo, VersusRow::Name]),
        ]);
        let choices =
            column(cards.into_iter().chain([for_all.padding(Gap::Small).panel().rigid()]));
        let body = row([choices.gap(Gap::Small).grow_by(6.0), self.about(context).grow_by(5.0)])
            .gap(Gap::Medium);
        let acts = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                vec![hint(Nav::Confirm, msg!("play")), hint(LEFT_RIGHT, msg!("strength"))]
            }
            VersusRow::FirstTo => vec![hint(LEFT_RIGHT, msg!("change"))],
            VersusRow::Friend => vec![hint(Nav::Confirm, msg!("play"))],
            _ => vec![hint(Nav::Confirm, msg!("open"))],
        };
        let keys =
            acts.into_iter().chain([hint(UP_DOWN, msg!("choose")), hint(Nav::Back, msg!("back"))]);
        let naming = self
            .naming
            .as_ref()
            .map(|field| field.dialog(msg!("your-name"), NAMING_HELP, context.input.device));
        stack([page(title_bar(msg!("versus")), body, keys), optional(naming)])
    }
}
