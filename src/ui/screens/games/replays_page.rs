//! Every replay, newest first. Only the files near the focus are read.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::path::{Path, PathBuf};

use crate::controls::Side;
use crate::formats::{AnySummary, Players, Records};
use crate::skin::Sound;
use crate::store::{KEPT_REPLAYS, Pending, ReplayEntry, ReplayStore};
use crate::trace::ScreenId;
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{Gap, Ink, Node, column, custom, rule, text};
use crate::ui::route::{ReplaySource, Route};
use crate::ui::screen::{Command, Context};
use crate::ui::screens::tabs::Page;
use crate::ui::widgets::hints::{LEFT_RIGHT, UP_DOWN, hint};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::menu_row::MenuRow;
use crate::ui::widgets::page::page;
use crate::ui::widgets::table::{TABLE_ROW_HEIGHT, TableColumn, selectable_table_row, table};
use crate::ui::wording;

/// Left and right move by so many.
const JUMP: isize = 10;
/// On either side of the focus: more than any window shows.
const READ_AHEAD: usize = 40;
/// The tabs and the pruning.
const FIXED_ROWS: usize = 2;
const COLUMNS: [TableColumn; 7] = [
    TableColumn::left("", 0.7),
    TableColumn::left("Game", 6.0),
    TableColumn::right("Result", 3.5),
    TableColumn::right("Lines", 2.2),
    TableColumn::right("Pieces", 2.5),
    TableColumn::right("Played", 5.5),
    TableColumn::right("", 2.3),
];

#[derive(Clone, Copy)]
enum ReplaysRow {
    Tabs,
    Pruning,
    Replay(usize),
}

/// None for a file that cannot be read.
type Summaries = HashMap<PathBuf, Option<AnySummary>>;

pub struct ReplaysPage {
    menu: Menu<ReplaysRow>,
    replays: Vec<ReplayEntry>,
    summaries: Summaries,
    listing: Option<Pending<Vec<ReplayEntry>>>,
    reading: Option<Pending<Summaries>>,
}

impl ReplaysPage {
    pub fn new() -> Self {
        Self {
            menu: Menu::new([ReplaysRow::Tabs]),
            replays: Vec::new(),
            summaries: HashMap::new(),
            listing: None,
            reading: None,
        }
    }

    fn read_near_focus(&mut self, store: &ReplayStore) {
        let focus = self.menu.list_after(FIXED_ROWS, TABLE_ROW_HEIGHT).focus;
        let near = self.replays.iter().skip(focus.saturating_sub(READ_AHEAD)).take(2 * READ_AHEAD);
        let paths: Vec<_> = near
            .map(|entry| &entry.path)
            .filter(|&path| !self.summaries.contains_key(path))
            .cloned()
            .collect();
        if !paths.is_empty() {
            self.reading = Some(
                store.summaries(paths.clone()).map(|read| paths.into_iter().zip(read).collect()),
            );
        }
    }

    /// Blank until its file has been read.
    fn texts(&self, path: &Path, records: &Records) -> [String; 6] {
        let (title, result, lines, pieces, date, remark) = match self.summaries.get(path) {
            None => return Default::default(),
            Some(None) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                return [&name, "Unreadable", "", "", "", ""].map(str::to_owned);
            }
            Some(Some(AnySummary::Match(game))) => {
                let score = format!("{} – {}", game.wins[Side::Left], game.wins[Side::Right]);
                let verdict =
                    game.winner.map_or("", |side| if side == Side::Left { "won" } else { "lost" });
                (
                    format!("Against {}", game.names[Side::Right]),
                    score,
                    game.lines,
                    game.pieces,
                    game.date,
                    verdict,
                )
            }
            Some(Some(AnySummary::Solo(game))) => {
                let remark = match game.players {
                    Players::Bot(_) => "bot",
                    _ if records.table(game.category).any(|record| record.id == game.id) => {
                        "record"
                    }
                    _ => "",
                };
                (
                    wording::category(game.category),
                    wording::outcome(game),
                    game.lines,
                    game.pieces,
                    game.date,
                    remark,
                )
            }
        };
        [
            title,
            result,
            wording::number(lines),
            wording::number(pieces),
            wording::date_and_time(date),
            remark.to_owned(),
        ]
    }
}

impl Page for ReplaysPage {
    fn is_on_tabs(&self) -> bool {
        matches!(self.menu.focused(), ReplaysRow::Tabs)
    }

    fn id(&self) -> ScreenId {
        ScreenId::Replays
    }

    fn enter(&mut self, context: &mut Context) {
        self.listing = Some(context.profile.replays.list());
    }

    fn is_loading(&self) -> bool {
        self.listing.is_some()
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if let Some(replays) = Pending::poll(&mut self.listing) {
            let rows = (0..replays.len()).map(ReplaysRow::Replay);
            self.menu.refill([ReplaysRow::Tabs, ReplaysRow::Pruning].into_iter().chain(rows));
            self.summaries.retain(|_, summary| summary.is_some());
            self.replays = replays;
        }
        self.summaries.extend(Pending::poll(&mut self.reading).unwrap_or_default());
        if self.reading.is_none() {
            self.read_near_focus(&context.profile.replays);
        }
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.menu.focused(), intent, intent.sideways()) {
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (ReplaysRow::Pruning, _, Some(_)) => {
                context.profile.settings.change(|settings| settings.prune_replays ^= true);
                context.play(Sound::Menu);
            }
            (ReplaysRow::Replay(index), Intent::Nav(nav @ (Nav::Confirm | Nav::Review)), _) => {
                let file = ReplaySource::File(self.replays[index].path.clone());
                return Command::Open(if nav == Nav::Review {
                    Route::Review(file)
                } else {
                    Route::Replay(file)
                });
            }
            (ReplaysRow::Replay(index), Intent::Nav(Nav::Toggle), _) => {
                self.replays[index].starred ^= true;
                context.profile.replays.set_star(self.replays[index].clone());
                context.play(Sound::Hold);
            }
            (ReplaysRow::Replay(index), _, Some(step)) => {
                let index = index.saturating_add_signed(step * JUMP).min(self.replays.len() - 1);
                self.menu.focus_on(FIXED_ROWS + index, context);
            }
            _ => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, tabs: Node<'a>, context: &'a Context) -> Node<'a> {
        let kept = if context.settings().prune_replays {
            format!("The newest {KEPT_REPLAYS}")
        } else {
            "All of them".to_owned()
        };
        let line = |index: usize| {
            let (entry, state) = (&self.replays[index], self.menu.state(FIXED_ROWS + index));
            let texts = self.texts(&entry.path, context.profile.scores.records()).map(text);
            selectable_table_row(
                &COLUMNS,
                [star(state.ink(Ink::Accent)).when(entry.starred)].into_iter().chain(texts),
                state,
            )
        };
        let empty = if self.is_loading() {
            ""
        } else {
            "Every game that you finish is kept here. You can also drop a replay on the window."
        };
        let body = column([
            MenuRow::Choice("Besides records and stars, keep", kept).view(self.menu.state(1)),
            rule(),
            table(&COLUMNS, self.menu.list_after(FIXED_ROWS, TABLE_ROW_HEIGHT), empty, line),
        ]);
        let is_on_replay = matches!(self.menu.focused(), ReplaysRow::Replay(_));
        let keys = [
            hint(UP_DOWN, "Choose"),
            hint(LEFT_RIGHT, if is_on_replay { "By ten" } else { "Change" }),
            hint(Nav::Confirm, "Watch").when(is_on_replay),
            hint(Nav::Review, "Review").when(is_on_replay),
            hint(Nav::Toggle, "Star").when(is_on_replay),
            hint(Nav::NextPage, "Next page"),
            hint(Nav::Back, "Back"),
        ];
        page(tabs, body.gap(Gap::Tiny).panel(), keys)
    }
}

fn star<'a>(ink: Ink) -> Node<'a> {
    custom(move |canvas, area| {
        let corner = |index: u8| {
            let (radius, angle) =
                (if index.is_multiple_of(2) { 10.0 } else { 4.3 }, f32::from(index) * PI / 5.0);
            (area.centre().0 + radius * angle.sin(), area.centre().1 - radius * angle.cos())
        };
        canvas.polygon(&(0..10).map(corner).collect::<Vec<_>>(), ink.colour(canvas.theme));
    })
}
