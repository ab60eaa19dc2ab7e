//! Every replay, newest first. Only the files near the focus are read.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::path::{Path, PathBuf};

use crate::formats::{AnySummary, MatchSource, Players};
use crate::i18n::date_and_time;
use crate::store::{KEPT_REPLAYS, Pending, Profile, ReplayEntry, ReplayStore};
use crate::ui::panels::match_panels::score;
use crate::ui::prelude::*;
use crate::ui::route::{ReplaySource, Tab};
use crate::ui::widgets::tabbed_menu::TabbedMenu;
use crate::ui::widgets::table::TableColumn;
use crate::ui::wording::stored;

/// On either side of the focus: more than any window shows.
const READ_AHEAD: usize = 40;
/// The row for pruning.
const ABOVE_TABLE: usize = 1;
const COLUMNS: [TableColumn; 7] = [
    TableColumn::left(Message::EMPTY, 0.7),
    TableColumn::left(msg!("game"), 6.0),
    TableColumn::right(msg!("result"), 3.5),
    TableColumn::right(msg!("line-count"), 2.2),
    TableColumn::right(msg!("piece-count"), 2.5),
    TableColumn::right(msg!("played-on"), 5.5),
    TableColumn::right(Message::EMPTY, 2.3),
];

#[derive(Clone, Copy)]
enum ReplaysRow {
    Pruning,
    Replay(usize),
}

/// None for a file that cannot be read.
type Summaries = HashMap<PathBuf, Option<AnySummary>>;

pub struct ReplaysPage {
    menu: TabbedMenu<ReplaysRow>,
    replays: Vec<ReplayEntry>,
    summaries: Summaries,
    listing: Option<Pending<Vec<ReplayEntry>>>,
    reading: Option<Pending<Summaries>>,
}

impl ReplaysPage {
    pub fn new() -> Self {
        Self {
            menu: TabbedMenu::new(Tab::Replays, [ReplaysRow::Pruning]),
            replays: Vec::new(),
            summaries: HashMap::new(),
            listing: None,
            reading: None,
        }
    }

    fn read_near_focus(&mut self, store: &ReplayStore) {
        let focus =
            if let Some(ReplaysRow::Replay(index)) = self.menu.focused() { index } else { 0 };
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
    fn texts(&self, path: &Path, profile: &Profile) -> [Message; 6] {
        let line = |title, result, [lines, pieces]: [u32; 2], date, remark| {
            let date = date_and_time(date);
            [title, result, number(lines), number(pieces), date, remark]
        };
        match self.summaries.get(path) {
            None => Default::default(),
            Some(None) => {
                let mut texts: [Message; 6] = Default::default();
                (texts[0], texts[1]) = (wording::file_name(path), msg!("unreadable"));
                texts
            }
            Some(Some(AnySummary::Match(game))) => {
                let name = |seat: usize| match game.source {
                    MatchSource::Imported => verbatim(&game.names[seat]),
                    _ => stored::player(&game.names[seat]),
                };
                let (title, wins) = match (game.names.len(), game.source) {
                    (2, MatchSource::Minofall) => {
                        (msg!("replay-against", name = name(1)), score(&game.wins))
                    }
                    (2, _) => (msg!("players", left = name(0), right = name(1)), score(&game.wins)),
                    (count, _) => (
                        msg!("replay-of-room", count),
                        msg!("share-of", part = game.wins[0], whole = game.first_to),
                    ),
                };
                let remark = match (game.source, game.winner) {
                    (MatchSource::Imported, _) => msg!("mark-imported"),
                    (MatchSource::Watched, _) => msg!("mark-watched"),
                    (_, None) => Message::EMPTY,
                    (_, Some(0)) => msg!("mark-won"),
                    (_, Some(_)) => msg!("mark-lost"),
                };
                line(title, wins, [game.lines, game.pieces], game.date, remark)
            }
            Some(Some(AnySummary::Solo(game))) => {
                let records = profile.scores.records();
                let is_record = records.table(game.category).any(|record| record.id == game.id);
                let remark = match game.players {
                    Players::Bot(_) => msg!("mark-bot"),
                    _ if is_record => msg!("mark-record"),
                    _ => Message::EMPTY,
                };
                let title = wording::past_category(game.category, &profile.rules);
                line(title, wording::outcome(game), [game.lines, game.pieces], game.date, remark)
            }
        }
    }
}

impl Screen for ReplaysPage {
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
            self.menu.refill([ReplaysRow::Pruning].into_iter().chain(rows));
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
        use ReplaysRow::{Pruning, Replay};
        let file = |index: usize| ReplaySource::File(self.replays[index].path.clone());
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Chosen(Some(Replay(index))) => {
                return Command::Open(Route::Replay(file(index)));
            }
            MenuEvent::Other(Some(Replay(index)), Nav::Review) => {
                return Command::Open(Route::Review(file(index)));
            }
            MenuEvent::Other(Some(Replay(index)), Nav::Toggle) => {
                self.replays[index].starred ^= true;
                context.profile.replays.set_star(self.replays[index].clone());
                context.play(Sound::Hold);
            }
            MenuEvent::Changed(Some(Replay(_)), step) => self.menu.jump(ABOVE_TABLE, step, context),
            MenuEvent::Changed(Some(Pruning), _) => {
                context.change_settings(|settings| settings.prune_replays ^= true)
            }
            _ => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let kept = if context.settings().prune_replays {
            msg!("replays-newest", count = KEPT_REPLAYS)
        } else {
            msg!("replays-all")
        };
        let cells = |index: usize, state: RowState| {
            let entry = &self.replays[index];
            let texts = self.texts(&entry.path, &context.profile).map(text);
            [star(state.ink(Ink::Accent)).when(entry.starred)].into_iter().chain(texts)
        };
        let empty = if self.is_loading() { Message::EMPTY } else { msg!("replays-empty") };
        let body = column([
            MenuRow::Choice(msg!("replays-to-keep"), kept).view(self.menu.rows.state(1)),
            rule(),
            self.menu.table(ABOVE_TABLE, COLUMNS, empty, cells),
            text(msg!("import-hint"))
                .size(TextSize::Caption)
                .ink(Ink::Quiet)
                .text_align(Align::Centre)
                .rigid(),
        ]);
        let is_on_replay = matches!(self.menu.focused(), Some(ReplaysRow::Replay(_)));
        let keys = [
            hint(UP_DOWN, msg!("choose")),
            hint(LEFT_RIGHT, if is_on_replay { msg!("jump-ten") } else { msg!("change") }),
            hint(Nav::Confirm, msg!("watch")).when(is_on_replay),
            hint(Nav::Review, msg!("review")).when(is_on_replay),
            hint(Nav::Toggle, msg!("star")).when(is_on_replay),
        ];
        self.menu.page(body.gap(Gap::Tiny).panel(), keys)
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
