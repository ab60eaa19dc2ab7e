//! A card for each mode, over the options of the chosen one.

use strum::VariantArray;

use super::card::{card, length, medals};
use super::number_prompt::{Answer, NumberPrompt, Quantity};
use super::speed;
use crate::bot::{Bot, Strength};
use crate::controls::Device;
use crate::engine::{Level, Mode, RuleSetName, RulesId};
use crate::formats::{DefaultGame, RulesChoice};
use crate::session::Plan;
use crate::ui::prelude::*;
use crate::ui::route::RulesFor;
use crate::ui::widgets::cards::card_row;
use crate::ui::widgets::hints::HintKeys;
use crate::ui::widgets::medal;
use crate::ui::widgets::page::title_bar_with;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum ModesRow {
    Cards,
    Length,
    Rules,
    Level,
}

pub struct ModesScreen {
    menu: Menu<ModesRow>,
    /// Each card's, at its length. One is stored only once it is played, so that looking round
    /// does not change what Play starts.
    modes: Vec<Mode>,
    /// A place in `modes`.
    chosen: usize,
    /// What the Rules row steps through.
    rule_sets: Vec<RulesChoice>,
    prompt: Option<NumberPrompt>,
}

impl ModesScreen {
    pub fn new(context: &Context) -> Self {
        let (last, mut modes) = (context.settings().default_game.mode, Mode::ALL.to_vec());
        let chosen = modes.iter().position(|&mode| mode == last.usual()).unwrap_or(0);
        modes[chosen] = last;
        let menu = Menu::new(ModesRow::VARIANTS);
        Self { menu, modes, chosen, rule_sets: Vec::new(), prompt: None }
    }

    fn mode(&self) -> Mode {
        self.modes[self.chosen]
    }

    fn game(&self, context: &Context) -> DefaultGame {
        DefaultGame { mode: self.mode(), ..context.settings().default_game }
    }

    fn plan(&self, context: &Context) -> Plan {
        context.plan(self.game(context))
    }

    fn play(&self, context: &mut Context) -> Command {
        let game = self.game(context);
        context.profile.settings.change(|settings| settings.default_game = game);
        // Leaving the game leads home, where it is offered again.
        Command::Replace(Route::Play(context.plan(game)))
    }

    fn choose_card(&mut self, place: usize, context: &mut Context) {
        self.chosen = place;
        context.play(Sound::Menu);
    }

    fn set_length(&mut self, mode: Mode, context: &mut Context) {
        self.modes[self.chosen] = mode;
        context.play(Sound::Menu);
    }

    fn set_level(&self, level: Option<Level>, context: &mut Context) {
        let plan = self.plan(context);
        context.change_settings(|settings| speed::set(&mut settings.default_game, &plan, level));
    }

    fn step(&mut self, row: ModesRow, step: isize, context: &mut Context) {
        let (mode, plan) = (self.mode(), self.plan(context));
        match row {
            ModesRow::Cards => {
                let places = Vec::from_iter(0..self.modes.len());
                self.choose_card(cycled(&places, self.chosen, step), context);
            }
            ModesRow::Length => {
                let lengths = mode.lengths_among(mode.presets().into_iter().chain([mode]));
                self.set_length(cycled(&lengths, mode, step), context);
            }
            ModesRow::Rules => {
                let rules = cycled(&self.rule_sets, plan.rules.id().into(), step);
                let rules = context.profile.rules.find(rules);
                context.change_settings(|settings| settings.default_game.choose_rules(&rules));
            }
            ModesRow::Level => self.set_level(speed::beside(&plan, step), context),
        }
    }

    /// For the number that can be typed where the focus is.
    fn new_prompt(&self, context: &Context) -> Option<NumberPrompt> {
        let (quantity, range) = match self.menu.focused() {
            ModesRow::Cards | ModesRow::Length => {
                self.mode().length_unit().map(|unit| (Quantity::Length(unit), unit.range()))?
            }
            ModesRow::Level => (Quantity::Level, speed::levels(&self.plan(context))?),
            ModesRow::Rules => return None,
        };
        Some(NumberPrompt::new(quantity, range, context.input.device))
    }

    fn answer(&mut self, mut prompt: NumberPrompt, intent: Intent, context: &mut Context) {
        match (prompt.handle(intent, context), prompt.quantity) {
            (Answer::Waiting, _) => self.prompt = Some(prompt),
            (Answer::None, _) => {}
            (Answer::Number(level), Quantity::Level) => self.set_level(Some(Level(level)), context),
            (Answer::Number(length), Quantity::Length(_)) => {
                self.set_length(self.mode().with_length(length).unwrap_or(self.mode()), context)
            }
        }
    }

    fn browse(&mut self, intent: Intent, context: &mut Context) -> Command {
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(ModesRow::Rules) => {
                // So that the next Enter, after the one that picks the rules, plays.
                self.menu.focus_on(ModesRow::Cards as usize, context);
                return Command::Open(Route::Rules(RulesFor::Solo));
            }
            MenuEvent::Chosen(_) => return self.play(context),
            MenuEvent::Other(_, Nav::Toggle) => {
                let bot = Bot::BuiltIn(Strength::FULL);
                return Command::Open(Route::Watch(self.plan(context), bot));
            }
            MenuEvent::Other(_, Nav::Edit) => self.prompt = self.new_prompt(context),
            MenuEvent::Changed(row, step) => self.step(row, step, context),
            MenuEvent::Other(..) => {}
        }
        Command::Stay
    }

    fn help(&self, plan: &Plan) -> Message {
        match (self.menu.focused(), plan.rules.id()) {
            (ModesRow::Length, _) if plan.mode.length_unit().is_some() => msg!("length-help"),
            (ModesRow::Length, _) => msg!("length-fixed-help"),
            (ModesRow::Level, _) if speed::has_choice(plan) => msg!("starting-level-help"),
            (ModesRow::Level, _) => msg!("starting-level-fixed-help"),
            (_, RulesId::BuiltIn(name)) => name.summary(),
            (_, RulesId::Custom(_)) => msg!("picker-own-summary", base = plan.rules.name),
        }
    }

    fn options<'a>(&self, plan: &Plan) -> Node<'a> {
        let option = |row: ModesRow, name, value, has_choice, click| {
            let state = self.menu.state(row as usize);
            match has_choice {
                true => MenuRow::Choice(name, value).view(state).on_click(Intent::Nav(click)),
                false => MenuRow::Fixed(name, value).view(state),
            }
        };
        let (rules, has_lengths) = (&plan.rules, plan.mode.length_unit().is_some());
        let (level, has_speeds) = (speed::show(plan), speed::has_choice(plan));
        let help = text(self.help(plan)).size(TextSize::Small).ink(Ink::Quiet);
        column([
            option(
                ModesRow::Length,
                msg!("length"),
                length(plan.mode, rules),
                has_lengths,
                Nav::Edit,
            ),
            option(ModesRow::Rules, msg!("rules"), rules.id().to_message(), true, Nav::Confirm),
            option(ModesRow::Level, msg!("starting-level"), level, has_speeds, Nav::Edit),
            help.padding_x(Gap::Large).height(ROW_HEIGHT),
        ])
    }

    fn hints<'a>(&self, context: &Context) -> [KeyHint<'a>; 6] {
        let row = self.menu.focused();
        let typing = match context.input.device {
            Device::Keyboard => HintKeys::Digits,
            Device::Pad => Nav::Edit.into(),
        };
        let offers_typing = row != ModesRow::Cards && self.new_prompt(context).is_some();
        [
            hint(
                Nav::Confirm,
                if row == ModesRow::Rules { msg!("more-rules") } else { msg!("play") },
            ),
            hint(LEFT_RIGHT, if row == ModesRow::Cards { msg!("mode") } else { msg!("change") }),
            hint(UP_DOWN, msg!("options")).when(!offers_typing),
            hint(typing, msg!("type-a-number")).when(offers_typing),
            hint(Nav::Toggle, msg!("watch-the-bot")),
            hint(Nav::Back, msg!("back")),
        ]
    }
}

impl Screen for ModesScreen {
    fn id(&self) -> ScreenId {
        if self.prompt.is_some() { ScreenId::Typing } else { ScreenId::Modes }
    }

    fn input_mode(&self) -> InputMode {
        self.prompt.as_ref().map_or(InputMode::Number, NumberPrompt::input_mode)
    }

    fn enter(&mut self, context: &mut Context) {
        self.rule_sets = RuleSetName::leading().into_iter().map(RulesChoice::BuiltIn).collect();
        let current = self.plan(context).rules.id().into();
        if !self.rule_sets.contains(&current) {
            self.rule_sets.push(current);
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let (None, Intent::Typed('0'..='9')) = (&self.prompt, intent) {
            self.prompt = self.new_prompt(context);
        }
        match (self.prompt.take(), intent) {
            (Some(prompt), _) => self.answer(prompt, intent, context),
            // Only a click, since the way to the options leads over other cards.
            (None, Intent::Focus(MenuPosition { row: 0, column })) if column == self.chosen => {
                return self.play(context);
            }
            (None, Intent::Focus(MenuPosition { row: 0, column })) => {
                self.choose_card(column.min(self.modes.len() - 1), context);
                self.menu.navigate(intent, context);
            }
            (None, _) => return self.browse(intent, context),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (plan, records) = (self.plan(context), context.profile.scores.records());
        let cards = self.modes.iter().enumerate().map(|(place, &mode)| {
            let card = card(mode, &plan.rules, records).view(place == self.chosen);
            card.on_click(self.menu.state(ModesRow::Cards as usize).hover(place))
        });
        let panels =
            [self.options(&plan).grow_by(3.0), medals(plan.category(), records).grow_by(2.0)];
        let body = column([
            card_row(cards.collect(), self.chosen),
            row(panels.map(|panel| panel.padding(Gap::Small).panel())).gap(Gap::Small).rigid(),
        ]);
        let header = title_bar_with(msg!("modes"), medal::tally(records));
        let page = page(header, body.gap(Gap::Small), self.hints(context));
        stack([page, optional(self.prompt.as_ref().map(NumberPrompt::view))])
    }
}
