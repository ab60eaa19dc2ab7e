//! The player's totals, and their medal in each mode of the rule sets that they play.

use crate::engine::{Mode, RuleSetName, RulesId};
use crate::formats::{Category, DefaultGame, Medal, MedalTargets, Record, Totals};
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::figure::figure;
use crate::ui::widgets::medal;
use crate::ui::widgets::tabbed_menu::TabbedMenu;

const RULES_WIDTH: f32 = 120.0;
/// The lowest window has this much room for the rows. More than fit at their lowest take pages.
const ROOM_FOR_ROWS: f32 = 364.0;
const LOWEST_ROW: f32 = 52.0;
const TALLEST_ROW: f32 = 76.0;
/// For the headings, the help and the padding.
const AROUND_ROWS: f32 = 88.0;
const BADGE: f32 = 34.0;

pub struct OverviewPage {
    menu: TabbedMenu<RulesId>,
    /// Those that have medals, each at the length that its column shows.
    modes: Vec<Mode>,
    /// A place in `modes`.
    column: usize,
    totals: Option<Totals>,
    counting: Option<Pending<Totals>>,
}

impl OverviewPage {
    pub fn new(context: &Context) -> Self {
        let has_medals =
            |&mode: &Mode| MedalTargets::of(Category::new(RuleSetName::MODERN, mode)).is_some();
        let (last, played) =
            (context.settings().default_game.mode, context.profile.scores.records().categories());
        let played = Vec::from_iter(played.iter().map(|category| category.mode));
        // The length that was played last, or else one that has something to show.
        let shown = |usual: Mode| {
            let unplayed = !played.contains(&usual);
            let others = played.iter().filter(|_| unplayed);
            [&last]
                .into_iter()
                .chain(others)
                .copied()
                .find(|mode| mode.usual() == usual)
                .unwrap_or(usual)
        };
        Self {
            menu: TabbedMenu::new(Tab::Overview, []),
            modes: Mode::ALL.iter().copied().filter(has_medals).map(shown).collect(),
            column: 0,
            totals: None,
            counting: None,
        }
    }

    fn focused(&self) -> Option<Category> {
        Some(Category::new(self.menu.focused()?, self.modes[self.column]))
    }

    /// Those of the column in focus: the presets, and any other that has been played.
    fn lengths(&self, context: &Context) -> Vec<Mode> {
        let (mode, played) =
            (self.modes[self.column], context.profile.scores.records().categories());
        mode.lengths_among(played.iter().map(|played| played.mode).chain(mode.presets()))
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
        let record = context.profile.scores.records().best(category);
        let best = record.map(Record::result);
        let result = match best {
            Some(best) => text(wording::result(category, best)).bold(),
            None => text(verbatim('–')).ink(Ink::Quiet),
        };
        let grade = record.and_then(|record| record.grade).map(|grade| label(verbatim(grade)));
        let badge = medal::badge(best.and_then(|best| Medal::of(category, best)), BADGE);
        let badge = if MedalTargets::of(category).is_some() { badge } else { space().width(BADGE) };
        let parts = row([badge, column([optional(grade), result]).grow()]).gap(Gap::Tiny);
        let cell = parts.align(Align::Centre).padding_x(Gap::Small).fill(Ink::Faint).grow();
        stack([cell, focus_ring(Highlight::Card).when(self.focused() == Some(category))])
    }

    fn medals<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let line = |first: Node<'a>, cells: Vec<Node<'a>>| {
            row([first.width(RULES_WIDTH)].into_iter().chain(cells)).gap(Gap::Small)
        };
        let heading = |mode: &Mode| label(mode.to_message()).text_align(Align::Centre).grow();
        let headings = line(label(msg!("medals")), self.modes.iter().map(heading).collect());
        let entries = Vec::from_iter(self.menu.entries());
        let count = entries.len() as f32;
        let row_height = (ROOM_FOR_ROWS / count).clamp(LOWEST_ROW, TALLEST_ROW);
        let lines = self.menu.rows.list_after(1, row_height).view(move |index| {
            let (rules, state) = entries[index];
            let cell = |(column, &mode)| {
                let cell = self.cell(Category::new(rules, mode), context);
                cell.on_hover(state.hover(column)).on_click(Intent::Nav(Nav::Confirm))
            };
            line(text(rules.to_message()).bold(), self.modes.iter().enumerate().map(cell).collect())
                .padding_xy(Gap::None, Gap::Tiny)
        });
        let help = self.focused().map_or(msg!("medals-help"), |category| {
            let best = context.profile.scores.records().best_result(category);
            wording::pair(wording::category(category), medal::outlook(category, best))
        });
        let help = text(help).size(TextSize::Small).ink(Ink::Quiet).text_align(Align::Centre);
        column([headings.rigid(), lines, help.rigid()])
            .gap(Gap::Tiny)
            .panel()
            .grow()
            .max_height(AROUND_ROWS + row_height * count)
    }
}

fn play(Category { rules, mode }: Category, context: &mut Context) -> Command {
    let mut game = DefaultGame { mode, ..context.settings().default_game };
    game.choose_rules(&context.profile.rules.find(rules.into()));
    context.profile.settings.change(|settings| settings.default_game = game);
    Command::Open(Route::Play(context.plan(game)))
}

impl Screen for OverviewPage {
    fn id(&self) -> ScreenId {
        ScreenId::Overview
    }

    fn enter(&mut self, context: &mut Context) {
        let mut played = context.profile.scores.records().categories();
        played.push(context.plan(context.settings().default_game).category());
        let is_played = |&rules: &RulesId| played.iter().any(|played| played.rules == rules);
        let playable = context.profile.rules.all();
        self.menu.refill(playable.iter().map(|rules| rules.id()).filter(is_played));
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
            (MenuEvent::Other(_, Nav::Toggle), Some(Category { mode, .. })) => {
                self.modes[self.column] = cycled(&self.lengths(context), mode, 1);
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
            hint(Nav::Toggle, msg!("length"))
                .when(self.focused().is_some_and(|focused| focused.mode.length_unit().is_some())),
        ];
        self.menu.page(column([self.totals(), self.medals(context)]).gap(Gap::Medium), keys)
    }
}
