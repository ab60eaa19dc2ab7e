//! The player's totals, and their medal in each mode of the rule sets that they play.

use crate::engine::{Mode, RuleSetName};
use crate::formats::{Category, DefaultGame, Medal, MedalTargets, RulesChoice, Totals};
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::figure::figure;
use crate::ui::widgets::medal;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

const RULES_WIDTH: f32 = 120.0;
const TALLEST_ROW: f32 = 80.0;
/// For the headings, the help and the padding.
const AROUND_ROWS: f32 = 76.0;
const BADGE: f32 = 42.0;

pub struct OverviewPage {
    menu: TabbedMenu<RuleSetName>,
    /// Those that have medals.
    modes: Vec<Mode>,
    /// A place in `modes`.
    column: usize,
    totals: Option<Totals>,
    counting: Option<Pending<Totals>>,
}

impl OverviewPage {
    pub fn new() -> Self {
        let has_medals =
            |&mode: &Mode| MedalTargets::of(Category::new(RuleSetName::MODERN, mode)).is_some();
        Self {
            menu: TabbedMenu::new(Tab::Overview, []),
            modes: Mode::ALL.iter().copied().filter(has_medals).collect(),
            column: 0,
            totals: None,
            counting: None,
        }
    }

    fn focused(&self) -> Option<Category> {
        Some(Category::new(self.menu.focused()?, self.modes[self.column]))
    }

    fn totals<'a>(&self) -> Node<'a> {
        // Blank while the replays are being read.
        let total = |name, value: fn(Totals) -> Message| {
            figure(name, self.totals.map_or(verbatim(' '), value)).grow()
        };
        let figures = [
            total(msg!("total-games"), |totals| number(totals.games)),
            total(msg!("total-time"), |totals| wording::time(totals.time)),
            total(msg!("line-count"), |totals| number(totals.lines)),
            total(msg!("piece-count"), |totals| number(totals.pieces)),
            total(msg!("total-matches-won"), |totals| {
                msg!("share-of", part = totals.matches_won, whole = totals.matches)
            }),
        ];
        row(figures).gap(Gap::Small).text_align(Align::Centre).panel().rigid()
    }

    fn cell<'a>(&self, category: Category, context: &Context) -> Node<'a> {
        let best = context.profile.scores.records().best_result(category);
        let result = match best {
            Some(best) => text(wording::result(category, best)).bold(),
            None => text(verbatim('–')).ink(Ink::Quiet),
        };
        let badge = medal::badge(best.and_then(|best| Medal::of(category, best)), BADGE);
        let parts = row([badge, result.grow()]).gap(Gap::Small).align(Align::Centre);
        let cell = parts.padding_x(Gap::Medium).fill(Ink::Faint).grow();
        stack([cell, focus_ring(Highlight::Card).when(self.focused() == Some(category))])
    }

    fn medals<'a>(&self, context: &Context) -> Node<'a> {
        let line = |first: Node<'a>, cells: Vec<Node<'a>>| {
            row([first.width(RULES_WIDTH)].into_iter().chain(cells)).gap(Gap::Small)
        };
        let heading = |mode: &Mode| label(mode.to_message()).padding_x(Gap::Large).grow();
        let headings = line(label(msg!("medals")), self.modes.iter().map(heading).collect());
        let lines = self.menu.entries().map(|(rules, state)| {
            let cell = |(column, &mode)| {
                let cell = self.cell(Category::new(rules, mode), context);
                cell.on_hover(state.hover(column)).on_click(Intent::Nav(Nav::Confirm))
            };
            line(text(rules.to_message()).bold(), self.modes.iter().enumerate().map(cell).collect())
                .grow()
        });
        let help = self.focused().map_or(msg!("medals-help"), |category| {
            let best = context.profile.scores.records().best_result(category);
            let next = medal::next_goal(category, best).unwrap_or(msg!("medals-all"));
            wording::pair(wording::category(category), next)
        });
        let help = text(help).size(TextSize::Small).ink(Ink::Quiet).text_align(Align::Centre);
        column([headings].into_iter().chain(lines).chain([help]))
            .gap(Gap::Small)
            .panel()
            .grow()
            .max_height(AROUND_ROWS + TALLEST_ROW * self.menu.entries().count() as f32)
    }
}

fn play(Category { rules, mode }: Category, context: &mut Context) -> Command {
    let last = context.settings().default_game;
    let rules = rules.into();
    let level = if rules == last.rules {
        last.level
    } else {
        context.profile.rules.find(rules).first_level
    };
    let game = DefaultGame { rules, mode, level, ..last };
    context.profile.settings.change(|settings| settings.default_game = game);
    Command::Open(Route::Play(context.plan(game)))
}

impl Screen for OverviewPage {
    fn id(&self) -> ScreenId {
        ScreenId::Overview
    }

    fn enter(&mut self, context: &mut Context) {
        let (records, chosen) =
            (context.profile.scores.records(), context.settings().default_game.rules);
        let is_played = |&rules: &RuleSetName| {
            chosen == RulesChoice::BuiltIn(rules)
                || records.all().any(|record| record.category.rules == rules.into())
        };
        self.menu.refill(RuleSetName::all().into_iter().filter(is_played));
        self.counting = Some(context.profile.replays.totals());
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        self.totals = Pending::poll(&mut self.counting).or(self.totals);
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Intent::Focus(MenuPosition { row: 1.., column }) = intent {
            self.column = column.min(self.modes.len() - 1);
        }
        match (self.menu.handle(intent, context), self.focused()) {
            (MenuEvent::Done(command), _) => return command,
            (MenuEvent::Chosen(_), Some(category)) => return play(category, context),
            (MenuEvent::Changed(_, step), _) => {
                self.column = cycled(&Vec::from_iter(0..self.modes.len()), self.column, step);
                context.play(Sound::Menu);
            }
            _ => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let keys = [
            hint(ARROWS, msg!("choose")),
            hint(Nav::Confirm, msg!("play")).when(self.focused().is_some()),
        ];
        self.menu.page(column([self.totals(), self.medals(context)]).gap(Gap::Medium), keys)
    }
}
