//! A card for each way to get better.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::topic::{GROUPS, Topic};
use crate::bot::{Bot, Strength};
use crate::coach::Opener;
use crate::formats::{Achievement, Daily, Drill, Puzzle, PuzzleId};
use crate::session::STANDARD_PC_SETUPS;
use crate::store::{Pending, Profile, ReplayEntry};
use crate::ui::prelude::*;
use crate::ui::route::{DrillKind, EditorSource, ReplaySource};
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::menu::move_in_grid;
use crate::ui::widgets::tick::tick;

const PICTURE_WIDTH: f32 = 96.0;
const ABOUT_HEIGHT: f32 = 64.0;

/// What the cards say of the player, and must read from the disk.
#[derive(Default)]
struct Stored {
    lessons: usize,
    solved: usize,
    mistakes: usize,
    last_game: Option<ReplayEntry>,
}

impl Stored {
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
                last_game: replays
                    .into_iter()
                    .find(|entry| entry.is_players_own() || entry.is_imported()),
            }
        })
    }
}

pub struct LearnScreen {
    /// Its column is a place in `GROUPS`.
    focus: MenuPosition,
    stored: Stored,
    reading: Option<Pending<Stored>>,
}

impl LearnScreen {
    pub fn new() -> Self {
        Self { focus: MenuPosition::default(), stored: Stored::default(), reading: None }
    }

    fn topic(&self) -> Topic {
        GROUPS[self.focus.column].1[self.focus.row]
    }

    fn open(&self, context: &mut Context) -> Command {
        Command::Open(match (self.topic(), &self.stored.last_game) {
            (Topic::Tutorial, _) => Route::Tutorial,
            (Topic::Puzzles, _) => Route::Puzzles,
            (Topic::Watch, _) => Route::Watch(
                context.plan(context.settings().default_game),
                Bot::BuiltIn(Strength::FULL),
            ),
            (Topic::Editor, _) => Route::Editor(EditorSource::Draft),
            (Topic::Openers, _) => Route::Drills(DrillKind::Opener),
            (Topic::PerfectClears, _) => Route::Drills(DrillKind::PerfectClear),
            (Topic::Finesse, _) => Route::Drill {
                name: msg!("finesse"),
                drill: Box::new(Drill::Finesse),
                pattern: None,
            },
            (Topic::Sandbox, _) => Route::Sandbox(Box::default()),
            (Topic::Daily, _) => Route::Daily,
            (Topic::Ladder, _) => Route::Ladder,
            (Topic::Review, Some(game)) => Route::Review(ReplaySource::File(game.path.clone())),
            (Topic::Review, None) => {
                context.news = Some(msg!("learn-review-empty"));
                return Command::Stay;
            }
            (Topic::Mistakes, _) => Route::Practice,
        })
    }

    /// How the player has done at it.
    fn status(&self, topic: Topic, context: &Context) -> Message {
        let (Stored { lessons, solved, mistakes, last_game }, progress) =
            (&self.stored, &context.profile.progress);
        let best_streak = |drills: Vec<Drill>, untried| {
            let best = drills.iter().map(|drill| progress.score(drill).best_streak).max();
            best.filter(|&count| count > 0)
                .map_or(untried, |count| msg!("learn-best-streak", count))
        };
        match topic {
            Topic::Tutorial => msg!("tutorial-length"),
            Topic::Puzzles => msg!("learn-solved", solved, total = lessons),
            Topic::Watch => {
                wording::category(context.plan(context.settings().default_game).category())
            }
            Topic::Editor => msg!("puzzles-make"),
            Topic::Openers => best_streak(
                Opener::VARIANTS.iter().copied().map(Drill::BookOpener).collect(),
                msg!("learn-openers-short"),
            ),
            Topic::PerfectClears => best_streak(
                STANDARD_PC_SETUPS.map(|it| Drill::PerfectClear(it.setup())).into(),
                msg!("learn-perfect-clears-short"),
            ),
            Topic::Finesse => best_streak(vec![Drill::Finesse], msg!("learn-finesse-short")),
            Topic::Sandbox => msg!("learn-sandbox-short"),
            Topic::Daily => wording::daily_status(Daily::today(), progress),
            Topic::Ladder => msg!(
                "ladder-beaten",
                beaten = progress.bots_beaten.len(),
                total = Strength::ALL.len()
            ),
            Topic::Review if last_game.is_some() => msg!("learn-last-game"),
            Topic::Review => msg!("learn-no-game"),
            Topic::Mistakes if *mistakes == 0 => msg!("mistakes-none"),
            Topic::Mistakes => msg!("mistakes-count", count = mistakes),
        }
    }

    fn is_done(&self, topic: Topic, context: &Context) -> bool {
        let progress = &context.profile.progress;
        match topic {
            Topic::Tutorial => progress.achievements.contains(&Achievement::Tutorial),
            Topic::Puzzles => self.stored.solved > 0 && self.stored.solved == self.stored.lessons,
            Topic::Daily => progress.dailies.contains_key(&Daily::today().0),
            Topic::Ladder => progress.next_bot().is_none(),
            _ => false,
        }
    }

    fn card<'a>(&self, place: MenuPosition, context: &Context) -> Node<'a> {
        let (topic, is_chosen) = (GROUPS[place.column].1[place.row], place == self.focus);
        let words = column([
            text(topic.name().0).bold().ink(if is_chosen { Ink::Accent } else { Ink::Text }),
            note(self.status(topic, context)),
        ]);
        let parts = [
            topic.artwork().view(is_chosen).width(PICTURE_WIDTH).rigid(),
            words.justify(Align::Centre).grow(),
        ];
        let card = row(parts).gap(Gap::Medium).padding(Gap::Small).panel().grow();
        let mark = column([tick()])
            .align(Align::End)
            .padding(Gap::Small)
            .when(self.is_done(topic, context));
        let card = stack([card, mark, focus_ring(Highlight::Card).when(is_chosen)]);
        card.on_hover(Intent::Focus(place)).on_click(Intent::Nav(Nav::Confirm))
    }
}

impl Screen for LearnScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Learn
    }

    fn enter(&mut self, context: &mut Context) {
        self.reading = Some(Stored::read(&context.profile));
    }

    fn is_loading(&self) -> bool {
        self.reading.is_some()
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        if let Some(stored) = Pending::poll(&mut self.reading) {
            self.stored = stored;
        }
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => return self.open(context),
            _ => move_in_grid(&mut self.focus, (GROUPS.len(), GROUPS[0].1.len()), intent, context),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let group = |(place, (name, topics)): (usize, (Message, [Topic; 4]))| {
            let cards = (0..topics.len())
                .map(|row| self.card(MenuPosition { row, column: place }, context));
            let name = label(name).text_align(Align::Centre).padding(Gap::Tiny).panel().rigid();
            column([name].into_iter().chain(cards)).gap(Gap::Small).grow()
        };
        let groups = row(GROUPS.into_iter().enumerate().map(group)).gap(Gap::Small);
        let about = column([paragraph(self.topic().name().1).text_align(Align::Centre)])
            .justify(Align::Centre);
        let about = about.padding_x(Gap::Large).panel().height(ABOUT_HEIGHT).rigid();
        let keys = [
            hint(Nav::Confirm, msg!("open")),
            hint(ARROWS, msg!("choose")),
            hint(Nav::Back, msg!("back")),
        ];
        page(title_bar(msg!("learn")), column([groups.grow(), about]).gap(Gap::Small), keys)
    }
}
