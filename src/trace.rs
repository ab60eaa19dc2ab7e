//! What the game has just done, as typed lines of JSON in the log. The window tests compile this
//! file too and wait on these, so that no test depends on the wording of a message or on a sleep.

use serde::{Deserialize, Serialize};

/// `RUST_LOG=minofall::trace=trace` turns them on.
pub const TARGET: &str = "minofall::trace";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trace {
    /// The first frame is out, and sound, pads and the skin loader have started.
    Ready,
    Renderer {
        is_gpu: bool,
    },
    /// It takes keys from now on.
    Screen(ScreenId),
    /// A fault is on the screen.
    Warning(String),
    SkinApplied,
    SkinWatched,
    /// The name of the file that has begun to play, or none once it has faded out.
    Music(Option<String>),
    Started {
        rules: String,
        mode: String,
        level: u32,
    },
    Locked {
        seat: usize,
        kind: String,
        left: i8,
        bottom: i8,
        rows: u32,
    },
    Saved {
        pieces: u32,
    },
    /// The move that a review shows, from 1.
    Reviewing {
        piece: usize,
        grade: String,
    },
    /// At an address, or by an invitation.
    Hosting {
        address: String,
    },
    /// How many a room has, whenever that changes.
    Members(usize),
    /// Of a connection by invitation: at first, and whenever it changes.
    Path {
        is_direct: bool,
    },
    MatchOver {
        wins: Vec<u8>,
        forfeited_by: Option<usize>,
        checksum: u32,
    },
}

impl Trace {
    pub fn emit(&self) {
        log::trace!(target: TARGET, "{}", serde_json::to_string(self).unwrap_or_default());
    }
}

/// A screen, or a state of one in which the keys mean something else.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
pub enum ScreenId {
    BetweenRounds,
    BetweenSteps,
    Binding,
    BindingAll,
    BoardSettings,
    CoachPage,
    Conflict,
    Connecting,
    Countdown,
    Counting,
    Daily,
    DeleteQuestion,
    DisplaySettings,
    Drill,
    DrillFailed,
    DrillPassed,
    Drills,
    Editor,
    EndOlderQuestion,
    EndingOlder,
    Finesse,
    FinesseMissed,
    FumenPages,
    GameOver,
    GeneralSettings,
    HandlingSettings,
    Impossible,
    Joining,
    Judging,
    KeySettings,
    Ladder,
    Learn,
    LeaveQuestion,
    Loading,
    Lobby,
    Match,
    MatchMenu,
    MatchOver,
    MatchReplay,
    MatchReplayPaused,
    Modes,
    MoreRules,
    Naming,
    NotConnected,
    NotFound,
    NotHosting,
    Overview,
    OverwriteQuestion,
    PadSetUp,
    PadSettings,
    Pause,
    Play,
    ProgressPage,
    Puzzle,
    PuzzleFailed,
    PuzzleMenu,
    PuzzleSolved,
    Puzzles,
    Records,
    RelayNotice,
    Replay,
    ReplayPaused,
    Replays,
    RestartQuestion,
    Review,
    ReviewHabit,
    ReviewStopped,
    Reviewing,
    RoomClosed,
    RuleEditor,
    RuleTable,
    Rules,
    Sandbox,
    SaveQuestion,
    Saves,
    Shifting,
    Skins,
    Solution,
    SolutionShown,
    Solvable,
    Solving,
    TakeOverQuestion,
    Title,
    Trial,
    TrialFailed,
    TrialPassed,
    Trying,
    Tutorial,
    TutorialFinished,
    Typing,
    Unsaved,
    Versus,
    Watch,
    WatchPaused,
}
