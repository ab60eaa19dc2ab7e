//! The keys that lead through every screen.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::tour_of_learning::{challenges, trainers, tutorial};
use super::walk::Walk;
use crate::bot::{Bot, Strength};
use crate::controls::{Control, Key, PadButton, PadId, PadLayout, RawInput, Side};
use crate::engine::{
    CustomName, Game, Handicap, Level, Micros, Mode, Position, RuleSetName, Seed, Split,
};
use crate::formats::{Category, parse_rule_file};
use crate::session::{Connect, LocalPlayer, MatchConfig, Plan, RoomPlan, Run};
use crate::trace::ScreenId::*;
use crate::ui::{Composition, EditorSource, Input, ReplaySource, Route, RulesFor, Tab};

/// Those that the fixtures' player wrote, a folder's name and a language's code.
pub const OWN_WORDS: &[&str] = &["Minofall", "stripes", "assets", "en", "iroh", "ann", "bo"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn plan(mode: Mode) -> Plan {
    Plan { seed: Some(Seed(42)), ..Plan::new(RuleSetName::MODERN.latest(), mode) }
}

pub fn type_in(walk: &mut Walk, text: &str) {
    text.chars().for_each(|letter| walk.app.handle(Input::Typed(letter), walk.now));
}

pub fn take(walk: &mut Walk) {
    walk.stop_at(Title);
    walk.go("Down Enter", Modes);
    walk.go("Esc Down Down Enter", Learn);
    walk.go("Left Up Up Enter Esc Down Enter", Overview);
    walk.go("Tab", Records);
    walk.go("Tab", Replays);
    walk.go("Tab", ProgressPage);
    walk.go("Tab", CoachPage);
    walk.go("Tab", Saves);
    walk.app.quit();
    let released = fixture("release-1/data");
    for entry in walkdir::WalkDir::new(&released).into_iter().map(Result::unwrap) {
        let copy = walk.path(entry.path().strip_prefix(&released).unwrap().to_str().unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy).unwrap(),
            false => _ = fs::copy(entry.path(), copy).unwrap(),
        }
    }
    fs::write(walk.path("settings.toml"), "[versus]\nlisten = '127.0.0.1:0'").unwrap();
    for part in [
        rules, home, settings, solo, games, coach, tutorial, trainers, challenges, puzzles, editor,
        versus, network, internet, figures, unsaved,
    ] {
        part(walk);
    }
}

fn home(walk: &mut Walk) {
    walk.open(Route::Title, Title);
    walk.go("Up Up Up Up Up Up Up Enter", Modes);
    walk.go("Down Left Up Right Down 0 Enter", Typing);
    walk.go("1 0 0 0 0 0 Enter Up Right 8 6 4 0 0 Enter Right Right Down", Modes);
    walk.go("Down Right Right Right Down Down Right Up Left Down Right", Modes);
    walk.go("Down Left Down Right Down 9", Typing);
    walk.go("Esc Esc Down Down Enter", Learn);
    walk.go("Esc Esc M", Title);
}

fn rules(walk: &mut Walk) {
    fs::create_dir_all(walk.path("rules")).unwrap();
    fs::write(walk.path("rules/1.toml"), "base = 'league'").unwrap();
    fs::write(walk.path("rules/2.toml"), "1 = 2").unwrap();
    walk.open(Route::Rules(RulesFor::Match), Rules);
    walk.go("Left Down Enter", MoreRules);
    walk.open(Route::Rules(RulesFor::Solo), Rules);
    walk.go("Down Enter Down Down Down Down Up Delete", DeleteQuestion);
    walk.go("Esc Up Up Up Esc Down Enter", RuleEditor);
    walk.go("Down Enter 1", Naming);
    type_in(walk, "1");
    walk.go("Enter Down Right Right Tab Down Right Down Down Down Down Down", RuleEditor);
    walk.go("Tab Down Down Tab Down Enter", RuleTable);
    walk.go("Enter", RuleTable);
    walk.go("Tab Tab Down Down Down Tab Down Down 9", Typing);
    type_in(walk, "?");
    walk.go("Enter Esc Down Down Enter Tab Down Right Down Space", Trying);
    walk.go("Esc Up Left Space Esc", SaveQuestion);
    walk.go("Esc Delete Tab Tab Down Tab Down Down Enter", RuleTable);
    walk.go("Tab Down Right Tab Down Tab Tab Down Down Down Delete Esc", SaveQuestion);
    walk.go("Enter", OverwriteQuestion);
    walk.go("Delete", MoreRules);
    // Saving has put them in use.
    walk.go("Delete Enter", MoreRules);
    walk.app.quit();
    fs::remove_dir_all(walk.path("rules")).unwrap();
}

fn settings(walk: &mut Walk) {
    walk.open(Route::SETTINGS, GeneralSettings);
    walk.go(&"Down ".repeat(9), GeneralSettings);
    walk.go("Tab Down 8 3", HandlingSettings);
    walk.go("Space Down Space Down Down 1 0 1 Down", HandlingSettings);
    walk.go(&("Down ".repeat(8) + "Up Enter"), Trying);
    walk.go("Esc Tab", KeySettings);
    walk.go("Down Enter", BindingAll);
    walk.go(&("Left Left ".to_owned() + &"Enter ".repeat(15)), KeySettings);
    walk.go("Down Enter", Binding);
    walk.go("X", Conflict);
    walk.go("Esc Tab", PadSettings);
    walk.go("Down Enter", BindingAll);
    walk.go("Esc Up Up Enter", PadSetUp);
    for number in (0..=12).chain([5]) {
        walk.now += Duration::from_millis(100);
        walk.app.press_raw(PadId(0), RawInput::Button(number), false, walk.now);
        if [5, 7, 12].contains(&number) { walk.stop_at(PadSetUp) } else { walk.keys("F1") }
    }
    walk.go("Esc Tab Down", BoardSettings);
    walk.go(&("Down ".repeat(6) + "Tab Down"), DisplaySettings);
    walk.go(&("Down ".repeat(5) + "Tab Down Down"), Skins);
    walk.keys("Down Down");
    walk.open(Route::SHARED_KEYS, KeySettings);
}

fn solo(walk: &mut Walk) {
    walk.open(Route::Play(plan(Mode::SPRINT)), Countdown);
    walk.go("", Play);
    walk.go("Space Esc", Pause);
    walk.go("Up Up Enter", GameOver);
    for mode in [Mode::DIG, Mode::ULTRA, Mode::ZEN] {
        walk.open(Route::Play(plan(mode)), Play);
        walk.go("Space H", Play);
    }
    walk.open(Route::Play(Plan { seed: None, ..plan(Mode::MARATHON) }), Play);
    walk.keys(&"Space ".repeat(20));
    walk.wait(5000);
    walk.open(Route::Play(plan(Mode::MARATHON)), Play);
    walk.go("Space Left Left Left Space Right Right Right Right Space C", Play);
    walk.go(&("Space ".repeat(7) + "R"), RestartQuestion);
    walk.go("Esc Esc Down Down Enter", Naming);
    walk.go("Enter", Pause);
    walk.open(Route::Watch(plan(Mode::SPRINT), Bot::BuiltIn(Strength::ALL[0])), Watch);
    walk.go("Space", WatchPaused);
}

/// What rules and modes add beside the board, and to the results.
fn figures(walk: &mut Walk) {
    fs::write(walk.path("settings.toml"), "[display]\nfigures = 'all'").unwrap();
    let everything = "base = 'league'\ndisplay.classic_figures = true\nscoring.grades = true\n\
                      garbage.attack_grows_after_s = 0";
    let own = parse_rule_file(everything, CustomName::new("Шестнадцать широких букв")).unwrap();
    let longest =
        |mode: Mode| mode.with_length(*mode.length_unit().unwrap().range().end()).unwrap();
    for (rules, mode) in [
        (RuleSetName::CLASSIC.latest(), Mode::MARATHON),
        (RuleSetName::MASTER.latest(), Mode::MARATHON),
        (RuleSetName::LEAGUE.latest(), Mode::SURVIVAL),
        (RuleSetName::MODERN.latest(), longest(Mode::SPRINT)),
        (RuleSetName::MODERN.latest(), longest(Mode::ULTRA)),
        (own.clone(), longest(Mode::MARATHON)),
    ] {
        // Late in a game, when the numbers are long.
        let mut position = Position::new(rules.clone(), mode.goal(), rules.first_level, Seed(42));
        (position.tally.lines, position.tally.score) = (950, 1_234_567);
        position.tally.chain.difficult = 12;
        let split = |count: u32| Split {
            level: Level(100 * count),
            time: Micros::from_millis(u64::from(count * (70_000 - 1234 * count))),
            score: 0,
        };
        position.splits.extend((1..10).map(split).filter(|_| rules.levelling.has_sections()));
        let mut run = Box::new(Run::new(Game::new(position, Default::default())));
        run.counters.pieces = [330, 352, 341, 298, 365, 347, 342, 0];
        (run.counters.clears, run.counters.drought) = ([99, 60, 21, 160, 7, 0, 10, 0, 1], 14);
        walk.open(Route::TakeOver(Category::new(rules.id(), mode), run), Pause);
        walk.go("Esc", Play);
        while walk.app.screen_id() == Play {
            walk.app.handle(Input::Press(Control::Key(Key::DOWN)), walk.now);
            walk.now += Duration::from_millis(900);
            walk.app.advance(walk.now);
            walk.app.handle(Input::Release(Control::Key(Key::DOWN)), walk.now);
        }
        walk.stop_at(GameOver);
        walk.wait(5000);
    }
    walk.open(
        Route::LocalMatch(None, MatchConfig { rules: own, ..MatchConfig::new(2, Seed(42)) }),
        Match,
    );
    (0..5).for_each(|_| walk.wait(900));
}

fn games(walk: &mut Walk) {
    walk.open(Route::PROFILE, Overview);
    walk.go("Down Space Right Space Down Right Right Right", Overview);
    walk.go("Tab", Records);
    walk.go("Down Right Right Right Right Right Right Down Down Tab Down Down", Replays);
    walk.go("Down Down Down Enter", Replay);
    walk.go("Space", ReplayPaused);
    walk.go("Esc Tab Tab Tab Down", Saves);
    walk.go("Delete", DeleteQuestion);
    walk.go("Esc E", EndOlderQuestion);
    walk.glimpse("Enter", EndingOlder);
    walk.stop_at(Saves);
    walk.open(Route::Replay(ReplaySource::File(fixture("match-v1.replay"))), MatchReplay);
    walk.go("Tab Tab Space", MatchReplayPaused);
    walk.go("V", Reviewing);
    walk.go("Delete", ReviewStopped);
    walk.open(Route::Import(fixture("match.ttrm")), MatchReplay);
    walk.go("Enter", TakeOverQuestion);
    walk.go("Down Enter", MatchMenu);
    walk.open(Route::Review(ReplaySource::File(fixture("imported-v2.replay"))), Review);
    walk.go("I", Review);
}

fn coach(walk: &mut Walk) {
    walk.open(Route::Play(plan(Mode::MARATHON)), Play);
    // The L is dropped with its flat side up, one column out, by way of the other wall.
    walk.keys("Space Left Left Left Space Left Right Right Right Right E Space Esc Up Up Enter");
    walk.go("V", Review);
    walk.go("Space", Review);
    walk.go("Down", ReviewHabit);
    walk.go("Up", Review);
    walk.go("Enter", Trial);
    walk.keys("Right Right Right E");
    walk.glimpse("Space", Judging);
    walk.stop_at(TrialFailed);
    walk.go("R Right Right Right Right Space", TrialPassed);
    walk.open(Route::Practice, Trial);
    walk.open(Route::Tab(Tab::Coach), CoachPage);
}

fn puzzles(walk: &mut Walk) {
    fs::write(walk.path("puzzles/broken.toml"), "queue = 'I'").unwrap();
    walk.open(Route::Puzzles, Puzzles);
    walk.keys(&("Left ".repeat(8) + &"Right ".repeat(36)));
    walk.go("Left", Puzzles);
    walk.open(Route::Puzzles, Puzzles);
    walk.go(&("Left ".repeat(8) + "Enter H"), Puzzle);
    walk.go("Esc", PuzzleMenu);
    walk.go("Down Down Enter", Solution);
    walk.stop_at(SolutionShown);
    walk.go("Enter Left Space", PuzzleFailed);
    walk.go("Enter H Space", PuzzleSolved);
    // Each lesson's own words.
    walk.open(Route::Puzzles, Puzzles);
    walk.keys(&"Left ".repeat(8));
    for _ in 1..crate::formats::Puzzle::lessons().count() {
        walk.go("Right Enter H", Puzzle);
        walk.go("Esc Up Enter", Puzzles);
    }
}

fn editor(walk: &mut Walk) {
    walk.open(Route::Editor(EditorSource::Draft), Editor);
    walk.go("F G", Shifting);
    walk.go("Enter Tab Enter", Typing);
    walk.app.compose(Composition { text: "wǒ de".into(), caret: 2 });
    walk.keys("F1 Esc Down Enter Esc Down Enter");
    type_in(walk, "O");
    walk.keys("Enter Tab Tab Tab");
    walk.glimpse("B", Solving);
    walk.stop_at(Impossible);
    walk.keys("Esc");
    walk.app.paste("XXXX..XXXX", walk.now);
    walk.go("B", Solvable);
    fs::write(walk.path("puzzles/my-puzzle.toml"), "").unwrap();
    walk.go("Esc Ctrl+S", OverwriteQuestion);
    walk.go("Enter", Editor);
    walk.app.paste("v115@vhCRQJUGJKJJ", walk.now);
    walk.stop_at(FumenPages);
    let rows = "X.X.X.X.X.\n.X.X.X.X.X\n".repeat(7);
    let hard = format!("goal = {{ empty_well = true }}\nboard = {rows:?}");
    fs::write(walk.path("2.toml"), hard).unwrap();
    walk.open(Route::Editor(EditorSource::File(walk.path("2.toml"))), Editor);
    walk.glimpse("B", Solving);
    walk.wait(20_000);
    walk.stop_at(NotFound);
}

fn versus(walk: &mut Walk) {
    walk.open(Route::Versus, Versus);
    for keys in [
        "Left Down Down",
        "Right Down",
        "Down Down",
        "Down",
        "Down Down Right",
        "Down",
        "Down Left",
    ] {
        walk.go(keys, Versus);
    }
    walk.go("Down Down Enter", Naming);
    let press = |down| Input::Pad {
        button: PadButton::Up,
        down,
        side: Side::Left,
        layout: PadLayout::Xbox,
    };
    [true, false].into_iter().for_each(|down| walk.app.handle(press(down), walk.now));
    walk.stop_at(Naming);
    walk.open(Route::LocalMatch(None, uneven_match()), Match);
    walk.go("Esc", MatchMenu);
    walk.go(&("Esc ".to_owned() + &"Up ".repeat(16)), BetweenRounds);
    walk.stop_at(Match);
    walk.go(&"Up ".repeat(16), MatchOver);
    walk.wait(2000);
    walk.go("Enter", Match);
}

fn uneven_match() -> MatchConfig {
    let (rules, handicaps) = (RuleSetName::LEAGUE.latest(), [75, 150].map(Handicap::receiving));
    MatchConfig { rules, handicaps: handicaps.into(), ..MatchConfig::new(2, Seed(42)) }
}

fn network(walk: &mut Walk) {
    walk.open(Route::Host(uneven_match().into()), Lobby);
    walk.go("Tab", Typing);
    type_in(walk, "1");
    walk.go("Enter Up Enter Enter Up Right Up Up Right Up Up Right Up Up Up Right", Lobby);
    walk.go("Esc", LeaveQuestion);
    let bots = vec![Strength::ALL[0]; 7];
    walk.open(Route::BotRoom(RoomPlan { bots, has_teams: true, ..uneven_match().into() }), Lobby);
    walk.go("Up Space Down Enter", Match);
    walk.go(&("Tab ".repeat(5) + &"Space ".repeat(16) + "Tab R"), BetweenRounds);
    walk.go("Tab", Lobby);
    while walk.app.screen_id() == Lobby {
        walk.go("Enter", Match);
        walk.keys(&("Space ".repeat(16) + "R Tab"));
    }
    walk.stop_at(MatchOver);
    walk.wait(2000);
    walk.go("Tab Enter", MatchReplay);
    closed_room(walk);
    // Joining has changed the settings, and they are about to be replaced.
    walk.app.quit();
    // It takes a call, and says nothing.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    fs::write(walk.path("settings.toml"), format!("[versus]\nlisten = '{address}'")).unwrap();
    walk.open(Route::Host(uneven_match().into()), NotHosting);
    walk.open(Route::Join, Joining);
    walk.go("Enter", Joining);
    type_in(walk, &format!("{address} KX7"));
    walk.go("Enter", Connecting);
}

fn internet(walk: &mut Walk) {
    walk.open(Route::Invite(uneven_match().into()), RelayNotice);
    walk.go("Enter", NotConnected);
    walk.go("E", Typing);
    #[cfg(feature = "internet")]
    {
        let relay = crate::net::LocalRelay::start();
        walk.app.paste(&relay.address.to_string(), walk.now);
        walk.go("Enter", RelayNotice);
        walk.glimpse("Enter", Connecting);
        walk.stop_at(Lobby);
        let (_host, invitation) = relay.host();
        walk.open(Route::Title, Title);
        walk.app.paste(&format!("Come! {invitation}"), walk.now);
        walk.stop_at(Connecting);
        // A new invitation takes the place of a failure.
        walk.app.quit();
        fs::write(walk.path("settings.toml"), "").unwrap();
        walk.open(Route::Versus, Versus);
        walk.go("Down Down Down Down Down Enter Enter", NotConnected);
        walk.app.paste(&invitation.to_string(), walk.now);
        walk.go("Esc", Versus);
        walk.open(Route::Join, Joining);
        walk.app.paste(&invitation.to_string()[..60], walk.now);
        walk.stop_at(Joining);
    }
}

/// A host on loopback says hello, and leaves.
fn closed_room(walk: &mut Walk) {
    use crate::net::{Code, Listener, Message, MessageVersion, NetCommand, PeerId, WireConfig};
    let listener = Listener::direct("127.0.0.1:0".parse().unwrap(), Code::random()).unwrap();
    let join = Connect::Join(listener.destinations().remove(0));
    let host = listener.host(|| {}).unwrap();
    walk.open(Route::Connect(join, LocalPlayer::default()), Connecting);
    while host.next_event().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    let (config, version) =
        (Some(WireConfig { first_to: 1, seed: Seed(1) }), MessageVersion::NEWEST);
    let said = [Message::Hello { name: "1".into(), config, version }, Message::Leave];
    host.execute(said.map(|message| NetCommand::Send(PeerId::FIRST, message)).into());
    walk.stop_at(RoomClosed);
}

fn unsaved(walk: &mut Walk) {
    walk.app.quit();
    fs::remove_dir_all(walk.path("unfinished")).unwrap();
    fs::write(walk.path("unfinished"), "a file in the folder's place").unwrap();
    walk.open(Route::Play(plan(Mode::MARATHON)), Play);
    walk.go("Space Space Esc", Pause);
    walk.go("Q", Unsaved);
}
