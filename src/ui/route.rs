//! Where a screen, or the command line, asks to go. `router.rs` turns it into a screen.

use std::path::PathBuf;
use std::sync::Arc;

use crate::bot::{Bot, Placement};
use crate::controls::{KeySet, PadId, Side};
use crate::engine::{Game, Micros, RuleSet};
use crate::formats::{AnyRecording, Category, Drill, GameId, Pattern, Puzzle};
use crate::i18n::Message;
use crate::net::Invitation;
use crate::session::{
    BotPlayer, Connect, LocalPlayer, MatchConfig, Plan, PlayedBy, RoomPlan, Run, SandboxStart,
    Session, VerifiedReplay, Versus,
};
use crate::store::{PuzzleEntry, SaveEntry};

pub enum Route {
    Title,
    Modes,
    /// Installs a rule file and selects its rules. It opens no screen.
    InstallRules(PathBuf),
    /// The same, and then Modes.
    OfferRules(PathBuf),
    Learn,
    Tutorial,
    Drills(DrillKind),
    /// A perfect clear takes its queues from the pattern, or else from bags.
    Drill {
        name: Message,
        drill: Box<Drill>,
        pattern: Option<Pattern>,
    },
    Sandbox(Box<SandboxStart>),
    Daily,
    Ladder,
    Rules(RulesFor),
    EditRules(Arc<RuleSet>),
    /// Edits a copy, under a new name.
    CopyRules(Arc<RuleSet>),
    Play(Plan),
    Resume(Box<SaveEntry>),
    ResumeLatest,
    /// From a point in a replay or a bot's game.
    TakeOver(Category, Box<Run>),
    /// From a point in a match's replay. The first is ours.
    TakeOverMatch(Vec<Run>),
    /// A bot plays.
    Watch(Plan, Bot),
    Tab(Tab),
    /// The settings, on the row for it.
    Language,
    Replay(ReplaySource),
    /// Keeps another game's replay as one of ours, and plays it.
    Import(PathBuf),
    Review(ReplaySource),
    /// One move of a review, tried again.
    Retry {
        game: Box<Game>,
        title: Message,
        /// As in `Hindsight`.
        pace: Micros,
    },
    /// The mistakes that reviews have found.
    Practice,
    Versus,
    /// With no bot, against a friend at the same machine.
    LocalMatch(Option<BotPlayer>, MatchConfig),
    Host(RoomPlan),
    /// Hosts over the internet.
    Invite(RoomPlan),
    /// The same, from the notice, where the relay can be changed.
    ChooseRelay(RoomPlan),
    Invited(Invitation),
    /// A room on this machine alone.
    BotRoom(RoomPlan),
    Join,
    /// With nothing more to ask the player.
    Connect(Connect, LocalPlayer),
    NetworkMatch(Box<Session<Versus>>),
    Puzzles,
    /// The first, and then the others that can be played.
    PuzzleSeries(Vec<PuzzleEntry>),
    PuzzleFile(PathBuf),
    /// From the editor. With a solution, that is shown first.
    TestPuzzle(Box<Puzzle>, Option<Vec<Placement>>),
    Editor(EditorSource),
    /// Asks for each action's key in turn.
    BindAll(KeySet),
    /// With no pad, it asks which.
    PadSetUp(Option<PadId>),
    /// The question before quitting.
    Unsaved,
}

/// What rules are being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesFor {
    Solo,
    Match,
}

/// The drills that are chosen from a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrillKind {
    Opener,
    PerfectClear,
}

/// A page of a screen that has several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Overview,
    Records,
    Progress,
    Coach,
    Replays,
    Saves,
    General,
    Handling,
    Keys,
    Pad,
    Board,
    Display,
    Skin,
    /// Those of one half of a shared keyboard.
    SharedKeys(Side),
}

pub enum ReplaySource {
    File(PathBuf),
    /// That of a game in the records.
    Record(GameId),
    /// A game that has just ended.
    Recording(Box<AnyRecording>, PlayedBy),
    Verified(Box<VerifiedReplay>),
}

pub enum EditorSource {
    /// Or a new puzzle, if there is no draft.
    Draft,
    /// It need not exist yet.
    File(PathBuf),
    /// With the file that it came from, if any.
    Puzzle(Box<Puzzle>, Option<PathBuf>),
}

impl Route {
    pub const PROFILE: Self = Self::Tab(Tab::Overview);
    pub const SETTINGS: Self = Self::Tab(Tab::General);
    pub const SHARED_KEYS: Self = Self::Tab(Tab::SharedKeys(Side::Left));

    pub fn sandbox_at(game: &Game) -> Self {
        Self::Sandbox(Box::new(SandboxStart::of_game(game)))
    }

    /// The editor, with a game's position as a new puzzle.
    pub fn edit_position(game: &Game) -> Self {
        Self::Editor(EditorSource::Puzzle(Box::new(Puzzle::of_game(game)), None))
    }
}
