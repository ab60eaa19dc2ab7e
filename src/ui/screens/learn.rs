//! A card for each way to get better.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::bot::{Bot, Strength};
use crate::formats::{Puzzle, PuzzleId};
use crate::gfx::Rgba;
use crate::store::{Pending, Profile, ReplayEntry};
use crate::ui::prelude::*;
use crate::ui::route::{EditorSource, ReplaySource};
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::cards::{Card, card_row};
use crate::ui::widgets::emblem::Emblem;
use crate::ui::widgets::progress::bar;
use crate::ui::widgets::tile_art::TileArt;

const TALLEST_CARD: f32 = 600.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Topic {
    Puzzles,
    Review,
    Mistakes,
    Editor,
    Watch,
}

/// What the cards say of the player.
#[derive(Default)]
struct Progress {
    lessons: usize,
    solved: usize,
    mistakes: usize,
    last_game: Option<ReplayEntry>,
}

impl Progress {
    fn read(Profile { puzzles, practice, replays, .. }: &Profile) -> Pending<Self> {
        let read = puzzles.solved().zip(practice.mistakes()).zip(replays.list());
        read.map(|((solved, mistakes), replays)| {
            let lessons = BTreeSet::from_iter(
                Puzzle::lessons().flatten().map(|lesson| PuzzleId::of(&lesson)),
            );
            Self {
                lessons: lessons.len(),
                solved: lessons.intersection(&solved).count(),
                mistakes: mistakes.len(),
                last_game: replays.into_iter().find(ReplayEntry::is_players_own),
            }
        })
    }
}

pub struct LearnScreen {
    topic: Topic,
    progress: Progress,
    reading: Option<Pending<Progress>>,
}

impl LearnScreen {
    pub fn new() -> Self {
        Self { topic: Topic::Puzzles, progress: Progress::default(), reading: None }
    }

    fn open(&self, context: &mut Context) -> Command {
        Command::Open(match (self.topic, &self.progress.last_game) {
            (Topic::Puzzles, _) => Route::Puzzles,
            (Topic::Review, Some(game)) => Route::Review(ReplaySource::File(game.path.clone())),
            (Topic::Review, None) => {
                context.news = Some(msg!("learn-review-empty"));
                return Command::Stay;
            }
            (Topic::Mistakes, _) => Route::Practice,
            (Topic::Editor, _) => Route::Editor(EditorSource::Draft),
            (Topic::Watch, _) => Route::Watch(
                context.plan(context.settings().default_game),
                Bot::BuiltIn(Strength::FULL),
            ),
        })
    }

    fn card<'a>(&self, topic: Topic, context: &Context) -> Card<'a> {
        let Progress { lessons, solved, mistakes, ref last_game } = self.progress;
        let status = |words: Message| text(words).size(TextSize::Small).bold().grow();
        let (name, line, foot) = match topic {
            Topic::Puzzles => {
                let bar = bar(solved as f32 / lessons.max(1) as f32, Align::Start, Ink::Accent);
                let bar = column([bar.height(6.0).fill(Ink::Line)]).justify(Align::End);
                let count = status(msg!("learn-solved", solved, total = lessons));
                (msg!("puzzles"), msg!("learn-puzzles"), stack([row([count]), bar]))
            }
            Topic::Review => {
                let words = if last_game.is_some() {
                    msg!("learn-last-game")
                } else {
                    msg!("learn-no-game")
                };
                (msg!("review"), msg!("learn-review"), row([status(words)]))
            }
            Topic::Mistakes => {
                let words = match mistakes {
                    0 => msg!("mistakes-none"),
                    count => msg!("mistakes-count", count),
                };
                (msg!("learn-mistakes-name"), msg!("learn-mistakes"), row([status(words)]))
            }
            Topic::Editor => {
                (msg!("editor"), msg!("learn-editor"), row([status(msg!("puzzles-make"))]))
            }
            Topic::Watch => {
                let category = context.plan(context.settings().default_game).category();
                (msg!("watch"), msg!("learn-watch"), row([status(wording::category(category))]))
            }
        };
        Card { artwork: artwork(topic), name, subtitle: Message::EMPTY, line, foot }
    }
}

fn artwork(topic: Topic) -> Artwork {
    let (hue, emblem, tiles): (_, _, &[&str]) = match topic {
        Topic::Puzzles => (
            0xffd75e,
            Emblem::Bulb,
            &["..ttt...", "...t....", "........", "........", "X.....XX", "XX...XXX", "XXX.XXXX"],
        ),
        Topic::Review => (
            0x6fe0a0,
            Emblem::Magnifier,
            &["....ss..", "...ss...", "........", "........", "J.....OO", "JJJ..LOO", "IIIILLL."],
        ),
        Topic::Mistakes => (
            0xff7a8a,
            Emblem::Target,
            &["jj......", "j.......", "j.......", "...ZZ...", "....ZZ.L", ".TTT.OOL", ".ST..OOL"],
        ),
        Topic::Editor => (
            0xc58bff,
            Emblem::Pencil,
            &["........", ".ZZ..ZZ.", "ZZZZZZZZ", "ZZZZZZZZ", ".ZZZZZZ.", "..ZZZZ..", "...ZZ..."],
        ),
        Topic::Watch => (
            0x4fd8f0,
            Emblem::Robot,
            &["..iiii..", "........", "........", "OO....LL", "OOSSJJJL", "TSSZZ.JL", "TTT.ZZII"],
        ),
    };
    Artwork { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) }
}

impl Screen for LearnScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Learn
    }

    fn enter(&mut self, context: &mut Context) {
        self.reading = Some(Progress::read(&context.profile));
    }

    fn is_loading(&self) -> bool {
        self.reading.is_some()
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        if let Some(progress) = Pending::poll(&mut self.reading) {
            self.progress = progress;
        }
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let beside = |step| cycled(Topic::VARIANTS, self.topic, step);
        let topic = match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => return self.open(context),
            // Up and down too, for the mouse's wheel.
            Intent::Nav(Nav::Left | Nav::Up) => beside(-1),
            Intent::Nav(Nav::Right | Nav::Down) => beside(1),
            Intent::Focus(position) => {
                Topic::VARIANTS.get(position.column).copied().unwrap_or(self.topic)
            }
            _ => self.topic,
        };
        if std::mem::replace(&mut self.topic, topic) != topic {
            context.play(Sound::Menu);
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let card = |&topic: &Topic| {
            let hover = Intent::Focus(MenuPosition { row: 0, column: topic as usize });
            let card = self.card(topic, context).view(topic == self.topic);
            card.on_hover(hover).on_click(Intent::Nav(Nav::Confirm))
        };
        let cards = card_row(Topic::VARIANTS.iter().map(card).collect(), self.topic as usize);
        let keys = [
            hint(Nav::Confirm, msg!("open")),
            hint(LEFT_RIGHT, msg!("choose")),
            hint(Nav::Back, msg!("back")),
        ];
        let body = column([cards.max_height(TALLEST_CARD)]).justify(Align::Centre);
        page(title_bar(msg!("learn")), body, keys)
    }
}
