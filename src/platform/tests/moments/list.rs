//! A position, and the keys that lead from it to each moment.

use std::time::Duration;

use super::stage::Stage;
use crate::engine::{Attack, CustomName, Game, Goal, Input, Level, Micros, Mode, Position, Seed};
use crate::formats::{Category, parse_rule_file};
use crate::session::{Run, Script};
use crate::skin::Sound;
use crate::ui::Route;

pub struct Moment {
    pub name: &'static str,
    pub mode: Mode,
    rules: &'static str,
    /// A rule file, in their place.
    own_rules: Option<&'static str>,
    /// Difficult clears in a row before it.
    chain: u32,
    /// Cleared before it.
    lines: u32,
    board: &'static [&'static str],
    queue: &'static str,
    /// Rows of it that are waiting.
    pub garbage: u8,
    /// Each group is followed by a wait. The last key sets the moment off.
    keys: &'static [&'static str],
    /// It shows that the keys have led where they should.
    sound: Sound,
    millis: u64,
    pub ends: bool,
}

const PLAIN: Moment = Moment {
    name: "",
    mode: Mode::MARATHON,
    rules: "modern",
    own_rules: None,
    chain: 0,
    lines: 2,
    board: &["S.........", "SS..TTT...", "LS..ZTOO..", "LJJZZIOO.T", "LLJZ.IJJTT"],
    queue: "TILOS",
    garbage: 0,
    keys: &[],
    sound: Sound::Drop,
    millis: 1000,
    ends: false,
};

const TO_WELL: &str = "X Right Right Right Right Space";
const WELL: &[&str] = &[
    "SS....T...",
    "ZSS..TTT..",
    "ZZLLLOOJ..",
    "IZLSSOOJJ.",
    "IJJTSSZZJ.",
    "IJOOTTLZZ.",
    "IJOOTLLLS.",
    "ZZIIIITSS.",
    "LZZJJTTTS.",
    "LOOJSSZZI.",
    "LOOJTSSZI.",
    "JJTTTLOOI.",
    "JIIIILOOI.",
];
const LOW_WELL: &[&str] = &["JJJLLLSST.", "ZZJLOOSTT.", "IZZSOOSJT.", "IIIISJJJL."];

pub const MOMENTS: &[Moment] = &[
    Moment { name: "hard-drop", keys: &["Right Space"], millis: 400, ..PLAIN },
    Moment {
        name: "single",
        sound: Sound::Single,
        board: &["SS.......L", "JSS....LLL", "JJJ....OOT"],
        queue: "ITLOS",
        keys: &["Space"],
        ..PLAIN
    },
    Moment {
        name: "double",
        sound: Sound::Double,
        board: &["ZZ.......J", "LZZT..SSJJ", "LLTT..OOSJ", "IIIIT.OOZZ"],
        queue: "OTILS",
        keys: &["Space"],
        ..PLAIN
    },
    Moment {
        name: "quad",
        sound: Sound::Quad,
        board: WELL,
        queue: "ITLOS",
        keys: &[TO_WELL],
        millis: 1600,
        ..PLAIN
    },
    Moment {
        name: "back-to-back",
        sound: Sound::BackToBack,
        board: WELL,
        lines: 0,
        queue: "IITOS",
        keys: &[TO_WELL, TO_WELL],
        millis: 1600,
        ..PLAIN
    },
    Moment {
        name: "spin",
        sound: Sound::Spin,
        board: &["LLJJ......", "LOO...SSZZ", "LOOJ.SSIZZ", "IIII.JJJLL"],
        keys: &["X Down X Space"],
        millis: 1600,
        ..PLAIN
    },
    Moment {
        name: "combo",
        sound: Sound::Combo,
        board: &[
            "SSZZ..LLJJ",
            "OOTT..LIIJ",
            "OOTS..ZZIJ",
            "JJLS..OOTT",
            "JZLL..OOTS",
            "JZZI..SSLL",
            "TTTI..ZSSL",
            "OOJI..ZZIL",
            "OOJJ..TZIL",
            "LLLJ..TTIS",
            "LIIII.TOOS",
        ],
        lines: 10,
        queue: "OOOOTS",
        keys: &["Space"; 4],
        ..PLAIN
    },
    Moment {
        name: "perfect-clear",
        sound: Sound::PerfectClear,
        board: LOW_WELL,
        queue: "ITLOS",
        keys: &[TO_WELL],
        millis: 2100,
        ..PLAIN
    },
    Moment {
        name: "level",
        sound: Sound::Level,
        lines: 29,
        board: &["SS.......L", "JSS....LLL", "JJJ....OOT"],
        queue: "ITLOS",
        keys: &["Space"],
        millis: 1700,
        ..PLAIN
    },
    Moment {
        name: "heaviest",
        sound: Sound::Level,
        lines: 28,
        board: LOW_WELL,
        queue: "ITLOS",
        keys: &[TO_WELL],
        millis: 2100,
        ..PLAIN
    },
    Moment {
        name: "classic",
        sound: Sound::Quad,
        rules: "classic",
        board: WELL,
        queue: "ITLOS",
        keys: &["X Right Right Right Right Down"],
        ..PLAIN
    },
    Moment {
        name: "garbage",
        sound: Sound::Garbage,
        garbage: 4,
        keys: &["Right Space"],
        millis: 400,
        ..PLAIN
    },
    Moment {
        name: "cancel",
        sound: Sound::Cancel,
        garbage: 6,
        board: WELL,
        queue: "ITLOS",
        keys: &[TO_WELL],
        millis: 600,
        ..PLAIN
    },
    Moment {
        name: "danger",
        sound: Sound::Warning,
        board: WELL,
        queue: "OOTLS",
        keys: &["Space", "Space"],
        millis: 400,
        ..PLAIN
    },
    Moment {
        name: "top-out",
        sound: Sound::Over,
        lines: 24,
        board: WELL,
        queue: "OTLJSZ",
        keys: &["Space"; 5],
        millis: 2900,
        ends: true,
        ..PLAIN
    },
    Moment {
        name: "finish",
        sound: Sound::Finish,
        mode: Mode::SPRINT,
        lines: 36,
        board: WELL,
        queue: "ITLOS",
        keys: &[TO_WELL],
        millis: 2600,
        ends: true,
        ..PLAIN
    },
    Moment {
        name: "grade",
        sound: Sound::Level,
        rules: "master",
        board: WELL,
        queue: "ITLOS",
        keys: &["X Right Right Right Right Down"],
        millis: 800,
        ..PLAIN
    },
    Moment {
        name: "surge",
        sound: Sound::BackToBack,
        rules: "league",
        chain: 7,
        board: &["SS.......L", "JSS....LLL", "JJJ....OOT"],
        queue: "ITLOS",
        keys: &["Space"],
        millis: 600,
        ..PLAIN
    },
    Moment {
        name: "high-stack",
        rules: "league",
        board: &["LL......JJ"; 26],
        keys: &["Space"],
        millis: 400,
        ..PLAIN
    },
    Moment {
        name: "rise",
        sound: Sound::Garbage,
        mode: Mode::SURVIVAL,
        keys: &[""; 10],
        millis: 400,
        ..PLAIN
    },
    Moment {
        name: "invisible",
        own_rules: Some("[display]\nstack = 'invisible'"),
        board: WELL,
        keys: &["Space"],
        millis: 400,
        ..PLAIN
    },
    Moment {
        name: "overlap",
        sound: Sound::Over,
        rules: "classic",
        board: &["....OOJ..."; 20],
        keys: &["Down"],
        millis: 600,
        ends: true,
        ..PLAIN
    },
];

impl Moment {
    pub fn named(name: &str) -> &'static Self {
        MOMENTS.iter().find(|moment| moment.name == name).unwrap()
    }

    /// Whether a clock on its screen shows fractions of a second.
    pub fn has_fast_clock(&self) -> bool {
        matches!(self.name, "finish" | "grade" | "rise")
    }

    pub fn length(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    fn route(&self) -> Route {
        let Self { rules, lines, board, queue, .. } = *self;
        // The script's game takes the first piece, and only its position is kept.
        let script = serde_json::json!({"rules": rules, "lines": lines, "board": board, "queue": format!("O{queue}")});
        let mut position =
            Script::parse(&script.to_string()).unwrap().play().unwrap().position().clone();
        let own = self.own_rules.map(|file| parse_rule_file(file, CustomName::new("Own")).unwrap());
        let rules = own.unwrap_or_else(|| position.rules.name.latest());
        (position.rules, position.tally.chain.difficult) = (rules.clone(), self.chain);
        position.goal = Goal::Versus;
        // Only a match takes garbage.
        let mut attacked = Game::new(position.clone(), Default::default());
        position.goal = self.mode.goal();
        if position.goal == Goal::RisingGarbage {
            // Only a new game has its clock set.
            position = Position::new(rules.clone(), position.goal, Level(1), Seed(1));
        }
        Attack::checked(self.garbage, 2)
            .into_iter()
            .for_each(|attack| attacked.apply(Input::Garbage(attack)));
        let mut game = Game::new(position, Default::default())
            .with_incoming(attacked.position().incoming.clone());
        game.advance_to(game.countdown().unwrap_or(Micros::from_millis(600)));
        game.take_events();
        Route::TakeOver(Category::new(rules.id(), self.mode), Box::new(Run::new(game)))
    }

    /// Up to its first key.
    pub fn set_up(&self, stage: &mut Stage) {
        stage.open(self.route());
        stage.keys("Esc");
        stage.pass(Duration::from_millis(900));
    }

    pub fn begin(&self, stage: &mut Stage) {
        self.set_up(stage);
        for keys in self.keys {
            stage.pass(Duration::from_millis(500));
            stage.paint();
            for key in keys.split(' ') {
                if key == "Down" { stage.soft_drop() } else { stage.keys(key) }
            }
        }
        assert!(stage.app.take_cues().iter().any(|cue| cue.sound == self.sound), "{}", self.name);
    }
}
