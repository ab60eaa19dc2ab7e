//! Whom to play, and for how long.

use strum::VariantArray;

use super::about::{about, about_bot, about_handicaps, about_rules, about_shared_keys};
use super::opponents::Opponent;
use crate::bot::{Bot, BotSpeed, Strength};
use crate::engine::{Handicap, Seed};
use crate::formats::{LONGEST_NAME, MOST_ROUNDS_TO_WIN, player_name};
use crate::net::HAS_INTERNET;
use crate::session::{BotPlayer, MatchConfig, RoomPlan};
use crate::ui::prelude::*;
use crate::ui::route::RulesFor;
use crate::ui::widgets::match_choices::{match_rules, stepped, stepped_handicap};
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::text_field::{NAMING_HELP, TextField};
use crate::ui::wording::stored;

const USUAL_BOTS: usize = 3;
const NAME_WIDTH: f32 = 404.0;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum VersusRow {
    Bot,
    Strength,
    Speed,
    Friend,
    Bots,
    Invite,
    Host,
    Join,
    Rules,
    FirstTo,
    Handicap,
    OpponentHandicap,
    Name,
}

/// Of every match. They are under the cards.
const TERMS: [VersusRow; 4] =
    [VersusRow::Rules, VersusRow::FirstTo, VersusRow::Handicap, VersusRow::OpponentHandicap];

pub struct VersusMenu {
    menu: Menu<VersusRow>,
    /// The program in the settings is chosen, and not one of our own strengths.
    plays_program: bool,
    naming: Option<TextField>,
}

/// As the settings have it. Rules that have no attack give way to the usual ones.
fn chosen_match(context: &Context) -> MatchConfig {
    let versus = &context.settings().versus;
    let usual = MatchConfig::new(versus.first_to, Seed(rand::random()));
    let rules = context.profile.rules.find(versus.rules);
    MatchConfig {
        rules: if rules.has_attack() { rules } else { usual.rules },
        handicaps: vec![versus.handicap, versus.opponent_handicap],
        ..usual
    }
}

fn change_rules(step: isize, context: &mut Context) {
    let choices = Vec::from_iter(match_rules(context).iter().map(|rules| rules.id().into()));
    let rules = cycled(&choices, chosen_match(context).rules.id().into(), step);
    context.change_settings(|settings| settings.versus.rules = rules);
}

fn step_handicap(handicap: &mut Handicap, step: isize) {
    *handicap = stepped_handicap(*handicap, step);
}

impl VersusMenu {
    pub fn new() -> Self {
        let mut rows = VersusRow::VARIANTS.to_vec();
        rows.retain(|&row| HAS_INTERNET || row != VersusRow::Invite);
        Self { menu: Menu::new(rows), plays_program: false, naming: None }
    }

    fn opponent(&self, context: &Context) -> BotPlayer {
        let versus = &context.settings().versus;
        let program = versus.program().filter(|_| self.plays_program);
        let bot = program.map_or(Bot::BuiltIn(versus.strength), Bot::Program);
        BotPlayer { bot, speed: versus.bot_speed }
    }

    fn play_bot(&self, context: &mut Context) -> Command {
        let (opponent, config) = (self.opponent(context), chosen_match(context));
        if !opponent.bot.can_play(&config.rules) {
            context.warnings.push(msg!("program-needs-modern"));
            return Command::Stay;
        }
        Command::Open(Route::LocalMatch(Some(opponent), config))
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
        let config = chosen_match(context);
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            Chosen(VersusRow::Bot | VersusRow::Strength | VersusRow::Speed) => {
                return self.play_bot(context);
            }
            Chosen(VersusRow::Friend) => return Command::Open(Route::LocalMatch(None, config)),
            MenuEvent::Other(VersusRow::Friend, Nav::Edit) => {
                return Command::Open(Route::SHARED_KEYS);
            }
            MenuEvent::Other(row, Nav::NextPage) => {
                let other = if TERMS.contains(&row) { VersusRow::Bot } else { TERMS[0] };
                self.menu.focus_where(|row| row == other);
                context.play(Sound::Menu);
            }
            Chosen(VersusRow::Bots) => {
                let bots = vec![context.settings().versus.strength; USUAL_BOTS];
                return Command::Open(Route::BotRoom(RoomPlan { bots, ..config.into() }));
            }
            Chosen(VersusRow::Invite) => return Command::Open(Route::Invite(config.into())),
            MenuEvent::Other(VersusRow::Invite, Nav::Edit) => {
                return Command::Open(Route::ChooseRelay(config.into()));
            }
            Chosen(VersusRow::Host) => return Command::Open(Route::Host(config.into())),
            Chosen(VersusRow::Join) => return Command::Open(Route::Join),
            Chosen(VersusRow::Rules) => return Command::Open(Route::Rules(RulesFor::Match)),
            Chosen(VersusRow::Name) => {
                self.naming = Some(TextField::new(
                    name.as_deref().map_or(msg!("player"), stored::player),
                    LONGEST_NAME,
                ))
            }
            Changed(VersusRow::Bot | VersusRow::Strength, step) => {
                self.change_opponent(step, context)
            }
            Changed(VersusRow::Speed, step) => context.change_settings(|settings| {
                let (speeds, speed) = (BotSpeed::steps().map(Some), &mut settings.versus.bot_speed);
                *speed = stepped(speeds.chain([None]), *speed, step);
            }),
            Changed(VersusRow::Rules, step) => change_rules(step, context),
            Changed(VersusRow::Handicap, step) => context
                .change_settings(|settings| step_handicap(&mut settings.versus.handicap, step)),
            Changed(VersusRow::OpponentHandicap, step) => context.change_settings(|settings| {
                step_handicap(&mut settings.versus.opponent_handicap, step)
            }),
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
        let percent = |handicap: Handicap| msg!("percent", value = handicap.percent());
        match entry {
            VersusRow::Bot => MenuRow::Button(msg!("versus-bot")),
            VersusRow::Strength => MenuRow::Choice(
                msg!("strength"),
                match self.opponent(context).bot {
                    Bot::BuiltIn(strength) => msg!(
                        "strength-numbered",
                        number = strength.number(),
                        name = strength.name()
                    ),
                    program => program.to_message(),
                },
            ),
            VersusRow::Speed => MenuRow::Choice(
                msg!("speed"),
                match versus.bot_speed {
                    Some(speed) => msg!("bot-speed", pps = decimal(speed.pieces_per_second(), 2)),
                    None => msg!("bot-speed-own"),
                },
            ),
            VersusRow::Rules => {
                MenuRow::Choice(msg!("rules"), chosen_match(context).rules.id().to_message())
            }
            VersusRow::Handicap => MenuRow::Choice(msg!("handicap-ours"), percent(versus.handicap)),
            VersusRow::OpponentHandicap => {
                MenuRow::Choice(msg!("handicap-theirs"), percent(versus.opponent_handicap))
            }
            VersusRow::Friend => MenuRow::Button(msg!("versus-friend")),
            VersusRow::Bots => MenuRow::Button(msg!("versus-bots")),
            VersusRow::Invite => MenuRow::Button(msg!("invite")),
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
                return about_bot(
                    &self.opponent(context),
                    &chosen_match(context),
                    msg!("bot-help"),
                );
            }
            VersusRow::Speed => {
                return about_bot(
                    &self.opponent(context),
                    &chosen_match(context),
                    msg!("bot-speed-help"),
                );
            }
            VersusRow::Rules => return about_rules(&chosen_match(context).rules),
            VersusRow::Handicap | VersusRow::OpponentHandicap => {
                return about_handicaps(&chosen_match(context));
            }
            VersusRow::Friend => return about_shared_keys(context.settings()),
            VersusRow::Bots => (
                msg!("versus-bots"),
                &[msg!("bots-help-1"), msg!("bots-help-2"), msg!("bots-help-3")],
            ),
            VersusRow::Invite => (
                msg!("invite"),
                &[msg!("invite-help-1"), msg!("invite-help-2"), msg!("invite-help-3")],
            ),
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
        let rows = |wanted: &[VersusRow]| {
            let entries = self.menu.entries().filter(|(entry, _)| wanted.contains(entry));
            column(entries.map(|(entry, state)| self.row_of(entry, context).view(state)))
        };
        let cards: [(_, &[_]); 3] = [
            (Opponent::Bot, &[VersusRow::Bot, VersusRow::Strength, VersusRow::Speed]),
            (Opponent::Friend, &[VersusRow::Friend, VersusRow::Bots]),
            (Opponent::Network, &[VersusRow::Invite, VersusRow::Host, VersusRow::Join]),
        ];
        let cards = cards.map(|(opponent, own)| {
            opponent
                .card(rows(own), own.contains(&self.menu.focused()))
                .grow_by(own.len() as f32 + 0.8)
        });
        let [rules, handicaps] =
            [&TERMS[..2], &TERMS[2..]].map(|own| rows(own).padding(Gap::Small).panel().rigid());
        let body = row([
            column(cards.into_iter().chain([rules])).gap(Gap::Small).grow_by(6.0),
            column([self.about(context).grow(), handicaps]).gap(Gap::Small).grow_by(5.0),
        ])
        .gap(Gap::Medium);
        let name = rows(&[VersusRow::Name]).width(NAME_WIDTH);
        let acts = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                vec![hint(Nav::Confirm, msg!("play")), hint(LEFT_RIGHT, msg!("strength"))]
            }
            VersusRow::Speed => {
                vec![hint(Nav::Confirm, msg!("play")), hint(LEFT_RIGHT, msg!("speed"))]
            }
            VersusRow::Rules => {
                vec![hint(Nav::Confirm, msg!("open")), hint(LEFT_RIGHT, msg!("change"))]
            }
            VersusRow::FirstTo | VersusRow::Handicap | VersusRow::OpponentHandicap => {
                vec![hint(LEFT_RIGHT, msg!("change"))]
            }
            VersusRow::Friend => {
                vec![hint(Nav::Confirm, msg!("play")), hint(Nav::Edit, msg!("keys-for-two"))]
            }
            VersusRow::Invite => {
                vec![hint(Nav::Confirm, msg!("open")), hint(Nav::Edit, msg!("relay"))]
            }
            _ => vec![hint(Nav::Confirm, msg!("open"))],
        };
        let keys = acts.into_iter().chain([
            hint(Nav::NextPage, msg!("rules")).when(!TERMS.contains(&self.menu.focused())),
            hint(UP_DOWN, msg!("choose")),
            hint(Nav::Back, msg!("back")),
        ]);
        let naming = self
            .naming
            .as_ref()
            .map(|field| field.dialog(msg!("your-name"), NAMING_HELP, context.input.device));
        stack([page(title_bar_with(msg!("versus"), name), body, keys), optional(naming)])
    }
}
