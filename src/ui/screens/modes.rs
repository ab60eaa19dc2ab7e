//! A card for each mode, over the options of the chosen one.

use crate::bot::{Bot, Strength};
use crate::engine::{Goal, Level, Mode};
use crate::formats::{Category, DefaultGame, Medal, MedalTargets};
use crate::gfx::Rgba;
use crate::session::Plan;
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::cards::{Card, card_row};
use crate::ui::widgets::emblem::Emblem;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::medal;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::tile_art::TileArt;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum ModesRow {
    Cards,
    Rules,
    Level,
}

pub struct ModesScreen {
    menu: Menu<ModesRow>,
    /// It is stored only once it is played, so that looking round does not change what Play starts.
    mode: Mode,
}

impl ModesScreen {
    pub fn new(context: &Context) -> Self {
        let menu = Menu::new(<ModesRow as strum::VariantArray>::VARIANTS);
        Self { menu, mode: context.settings().default_game.mode }
    }

    fn game(&self, context: &Context) -> DefaultGame {
        DefaultGame { mode: self.mode, ..context.settings().default_game }
    }

    fn change(&mut self, row: ModesRow, step: isize, context: &mut Context) {
        let changed = match row {
            ModesRow::Cards => {
                self.mode = cycled(Mode::ALL, self.mode, step);
                return context.play(Sound::Menu);
            }
            ModesRow::Rules => with_next_rules(self.game(context), step, context),
            ModesRow::Level => with_next_level(self.game(context), step, context),
        };
        context.change_settings(|settings| {
            settings.default_game = DefaultGame { mode: settings.default_game.mode, ..changed }
        });
    }

    fn card<'a>(&self, place: usize, category: Category, context: &Context) -> Node<'a> {
        let (mode, best) = (category.mode, context.profile.scores.records().best_result(category));
        let value = match best {
            Some(best) => text(wording::result(category, best)).bold(),
            None => text(msg!("no-record")).ink(Ink::Quiet),
        };
        let badge = medal::badge(best.and_then(|best| Medal::of(category, best)), 40.0);
        let foot = row([
            column([label(msg!("personal-best")), value]).grow(),
            badge.when(MedalTargets::of(category).is_some()),
        ]);
        let card = Card {
            artwork: artwork(mode.goal()),
            name: mode.to_message(),
            line: mode.summary(),
            foot: foot.align(Align::Centre),
        };
        // Hovering chooses nothing, since the way to the options leads over other cards.
        card.view(mode == self.mode).on_click(match mode == self.mode {
            true => Intent::Nav(Nav::Confirm),
            false => self.menu.state(0).hover(place),
        })
    }

    fn options<'a>(&self, plan: &Plan) -> Node<'a> {
        let rules = &plan.rules;
        let level = match plan.gravity {
            false => msg!("no-gravity"),
            true if !rules.has_levels() => msg!("one-speed"),
            true => number(plan.level.0),
        };
        let summary = text(rules.name.summary()).size(TextSize::Small).ink(Ink::Quiet);
        column([
            MenuRow::Choice(msg!("rules"), rules.id().to_message()).view(self.menu.state(1)),
            MenuRow::Choice(msg!("starting-level"), level).view(self.menu.state(2)),
            summary.padding_x(Gap::Large).height(ROW_HEIGHT),
        ])
    }
}

fn with_next_rules(game: DefaultGame, step: isize, context: &Context) -> DefaultGame {
    let rules = context.profile.rules.all().into_iter().map(|rules| rules.id().into());
    let rules = cycled(&Vec::from_iter(rules), game.rules, step);
    DefaultGame { rules, level: context.profile.rules.find(rules).first_level, ..game }
}

/// In zen, no gravity comes just before the first level.
fn with_next_level(game: DefaultGame, step: isize, context: &Context) -> DefaultGame {
    let (plan, rules, is_practice) =
        (context.plan(game), context.profile.rules.find(game.rules), game.mode.is_practice());
    let levels =
        (rules.first_level.0..=rules.last_starting_level.0).map(|level| Some(Level(level)));
    let speeds = Vec::from_iter(is_practice.then_some(None).into_iter().chain(levels));
    let speed = cycled(&speeds, plan.gravity.then_some(plan.level), step);
    let zen_gravity = if is_practice { speed.is_some() } else { game.zen_gravity };
    DefaultGame { level: speed.unwrap_or(rules.first_level), zen_gravity, ..game }
}

fn medals<'a>(category: Category, context: &Context) -> Node<'a> {
    if MedalTargets::of(category).is_none() {
        return placeholder(msg!("medals-none")).size(TextSize::Small);
    }
    let best = context.profile.scores.records().best_result(category);
    let next = medal::next_goal(category, best).unwrap_or(msg!("medals-all"));
    let next = text(next).size(TextSize::Small).ink(Ink::Quiet).text_align(Align::Centre);
    let ladder = medal::ladder(category, best.and_then(|best| Medal::of(category, best)));
    column([ladder, next.height(ROW_HEIGHT)]).justify(Align::End)
}

/// By the goal, so that a new mode has a picture.
fn artwork(goal: Goal) -> Artwork {
    let (hue, emblem, tiles): (_, _, &[&str]) = match goal {
        Goal::Lines(_) => (
            0x4fd8f0,
            Emblem::Flag,
            &[".......i", ".......i", ".......i", "LLLOO..i", "LJJOOSS.", "ZJTTSSL.", "ZJTIIII."],
        ),
        Goal::Time(_) => (
            0xc58bff,
            Emblem::Stopwatch,
            &["..ttt...", "...t....", "........", "J.....OO", "J....SOO", "JJ...SSL", "ZZZ.IISL"],
        ),
        Goal::Garbage(_) => (
            0xffa04d,
            Emblem::Spade,
            &[".ll.....", "..l.....", "..l.....", "........", "XX.XXXXX", "XXXXX.XX", "X.XXXXXX"],
        ),
        Goal::Endless => (
            0x6fe0a0,
            Emblem::Moon,
            &["........", "...oo...", "...oo...", "........", "........", "S......J", "SS...JJJ"],
        ),
        Goal::Survive
        | Goal::ScoreInLines(_)
        | Goal::RisingGarbage
        | Goal::Versus
        | Goal::Puzzle(_) => (
            0xff7a8a,
            Emblem::Mountains,
            &[".....zz.", "......zz", "..T.....", ".TTTL...", "JOOSLL..", "JOOSSLJ.", "JJIISJJJ"],
        ),
    };
    Artwork { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) }
}

impl Screen for ModesScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Modes
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Intent::Focus(MenuPosition { row: 0, column }) = intent {
            self.mode = Mode::ALL.get(column).copied().unwrap_or(self.mode);
            context.play(Sound::Menu);
        }
        let game = self.game(context);
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(_) => {
                context.profile.settings.change(|settings| settings.default_game = game);
                // Leaving the game leads home, where it is offered again.
                return Command::Replace(Route::Play(context.plan(game)));
            }
            MenuEvent::Other(_, Nav::Toggle) => {
                return Command::Open(Route::Watch(
                    context.plan(game),
                    Bot::BuiltIn(Strength::FULL),
                ));
            }
            MenuEvent::Changed(row, step) => self.change(row, step, context),
            MenuEvent::Other(..) => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let plan = context.plan(self.game(context));
        let card = |(place, &mode)| self.card(place, Category { mode, ..plan.category() }, context);
        let chosen = Mode::ALL.iter().position(|&mode| mode == self.mode).unwrap_or(0);
        let panels =
            [self.options(&plan).grow_by(3.0), medals(plan.category(), context).grow_by(2.0)];
        let body = column([
            card_row(Mode::ALL.iter().enumerate().map(card).collect(), chosen),
            row(panels.map(|panel| panel.padding(Gap::Small).panel())).gap(Gap::Small).rigid(),
        ]);
        let is_on_cards = self.menu.focused() == ModesRow::Cards;
        let keys = [
            hint(Nav::Confirm, msg!("play")),
            hint(LEFT_RIGHT, if is_on_cards { msg!("mode") } else { msg!("change") }),
            hint(UP_DOWN, msg!("options")),
            hint(Nav::Toggle, msg!("watch-the-bot")),
            hint(Nav::Back, msg!("back")),
        ];
        let header = title_bar_with(msg!("modes"), medal::tally(context.profile.scores.records()));
        page(header, body.gap(Gap::Small), keys)
    }
}
