//! Gives any bytes to a parser, and uses what it accepts as the game would. Only tests and `scripts/fuzz` build this.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::bot::{Budget, serve};
use crate::coach::forecast;
use crate::controls::{Control, Key, KeyLabels};
use crate::engine::{
    self, Button, CustomName, Game, Goal, Handling, Level, Micros, Position, RuleSet, Seed,
};
use crate::formats::{
    AnyRecording, Fumen, Pattern, Progress, Puzzle, ReviewLog, parse_rule_file, rule_file_of,
    tetrio,
};
use crate::gfx::{Font, Size};
use crate::i18n::{Languages, Translation, msg};
use crate::net;
use crate::session::{
    Controller, Joining, LocalPlayer, MatchConfig, Pipe, PlayedBy, RoomAction, Script, Session,
    SessionMode, SpawnBot, State, Status, VerifiedReplay, Versus,
};
use crate::skin::{Look, Report, Skin, Source};
use crate::store::{DataFolder, IfDamaged, Profile, RuleFiles, SaveFiles, ScoreFile, SettingsFile};
use crate::ui::{App, Canvas, EditorSource, Input, Measure, ReplaySource, Route, Tab, Typesetter};

const PLAYING: &str = "Left X Space C Down E Right Z Space";

/// Says whether the bytes were accepted.
pub fn try_parser(name: &str, bytes: &[u8]) -> bool {
    match name {
        "sim" => sim(bytes).is_some(),
        "tbp" => tbp(bytes),
        "wire" => wire(bytes),
        "fumen" => fumen(bytes).is_some(),
        "invitation" => invitation(bytes).is_some(),
        "pattern" => pattern(bytes).is_some(),
        "tetrio" => tetrio(bytes).is_some(),
        "language" => language(bytes).is_some(),
        _ => file(name, bytes, tempfile::tempdir().unwrap().path()).is_some(),
    }
}

fn file(name: &str, bytes: &[u8], scratch: &Path) -> Option<()> {
    let (folder, mut faults) = (DataFolder::locate(Some(scratch)), Vec::new());
    let put = |name: &str, bytes: &[u8]| {
        let path = scratch.join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, bytes)).unwrap();
        path
    };
    let (opening, keys) = match name {
        "replay" => {
            let path = put("any.replay", &resealed(bytes));
            match AnyRecording::load(&path).ok()? {
                AnyRecording::Solo(game) => play_on(&game.replay.start),
                recording => _ = VerifiedReplay::of(recording, PlayedBy::Others).ok()?,
            }
            (Route::Replay(ReplaySource::File(path)), "Right Tab Left E Esc Enter Esc")
        }
        "save" => {
            put("unfinished/any/game.save", &resealed(bytes));
            let entry = SaveFiles::new(&folder).unfinished(IfDamaged::Leave, &mut faults).pop()?;
            play_on(&SaveFiles::peek(&entry, &mut faults).ok()?.game);
            (Route::ResumeLatest, "Esc Space Esc Up Up Enter")
        }
        "practice" => {
            put("mistakes.practice", &resealed(bytes));
            let drills = profile(&folder).practice.mistakes().wait();
            drills.iter().for_each(|drill| play_on(&drill.game));
            return drills.first().map(drop);
        }
        "reviews" => {
            put("reviews.json", bytes);
            ReviewLog::from_bytes(bytes).ok()?;
            (Route::Tab(Tab::Coach), "Down Esc Enter")
        }
        "progress" => {
            put("progress.json", bytes);
            Progress::from_bytes(bytes).ok()?;
            go_through_screens(
                &folder,
                Route::Tab(Tab::Progress),
                "Down Right Right Right Esc Tab Esc",
            );
            (Route::Learn, "Right Enter Up Up Enter Space Tab Esc Esc Down Down Enter")
        }
        "skin" => return skin(&put("skin.toml", bytes)),
        "tpse" => return skin(&put("any.tpse", bytes)),
        "puzzle" => {
            let path = put("any.toml", bytes);
            use_puzzle(&Puzzle::load_unfinished(&path).ok()?);
            (Route::Editor(EditorSource::File(path)), "V F T")
        }
        "rules" => {
            let path = put("any.toml", bytes);
            use_rules(&RuleFiles::load(&path).ok()?);
            (Route::OfferRules(path), "Enter")
        }
        "settings" => {
            put(SettingsFile::NAME, bytes);
            SettingsFile::new(folder.clone()).load().ok()?;
            (Route::Title, "Up Up Up Enter Tab Down Right Tab Tab Tab Tab Tab Esc Esc Enter")
        }
        "scores" => {
            put("scores.json", bytes);
            ScoreFile::new(folder.clone()).load(&mut faults).ok()?;
            (Route::Title, "Up Up Up Up Enter Tab Down Right Esc Esc Enter Space Esc Up Up Enter")
        }
        _ => panic!("no parser is called {name}"),
    };
    go_through_screens(&folder, opening, &format!("{keys} {PLAYING}"));
    Some(())
}

fn pattern(bytes: &[u8]) -> Option<()> {
    let pattern: Pattern = str::from_utf8(bytes).ok()?.parse().ok()?;
    assert_eq!(pattern.queue(pattern.queues().ok()? - 1).len(), pattern.pieces());
    Some(())
}

/// Whatever is found is found again in its own line.
fn invitation(bytes: &[u8]) -> Option<()> {
    let text = String::from_utf8_lossy(bytes);
    let _ = text.parse::<net::Relay>();
    let invitation = net::Invitation::find_in(&text).ok()??;
    assert_eq!(net::Invitation::find_in(&invitation.to_string()), Ok(Some(invitation)));
    Some(())
}

fn skin(path: &Path) -> Option<()> {
    let mut report = Report::default();
    let skin = Skin::load(Source::open(path).ok()?, &mut report);
    for level in [0, 1, 7, 99, u32::MAX].map(Level) {
        skin.look(level);
        skin.scenery().scene_at(level);
    }
    report.problems.is_empty().then_some(())
}

/// With each section's length and checksum put right, so that a change gets past them.
fn resealed(bytes: &[u8]) -> Vec<u8> {
    let (head, mut rest) = bytes.split_at(bytes.len().min(10));
    let mut sealed = head.to_vec();
    while let Some((&[a, b, c, d, ..], after)) = rest.split_first_chunk::<8>() {
        let body;
        (body, rest) = after.split_at(after.len().min(u32::from_le_bytes([a, b, c, d]) as usize));
        sealed.extend(
            [body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes).as_flattened(),
        );
        sealed.extend(body);
    }
    sealed
}

/// By the bot, and then by gravity.
fn play_on(game: &Game) {
    forecast(game, &[]).next();
    let mut game = game.clone();
    game.advance_to(game.now() + Micros::from_millis(3000));
    State::new(&game, Vec::new()).to_string();
}

fn use_rules(rules: &Arc<RuleSet>) {
    let text = rule_file_of(rules).unwrap();
    assert!(parse_rule_file(&text, CustomName::new("?")).as_ref() == Ok(rules), "{text}");
    for goal in [Goal::Endless, Goal::Versus] {
        let position = Position::new(rules.clone(), goal, rules.last_starting_level, Seed(1));
        let mut game = Game::new(position, Handling::default());
        [Button::Left, Button::Soft]
            .into_iter()
            .for_each(|held| game.apply(engine::Input::Press(held)));
        game.await_piece();
        play_on(&game);
    }
}

fn use_puzzle(puzzle: &Puzzle) {
    puzzle.to_text(None);
    if let Ok(text) = Fumen::of_puzzle(puzzle) {
        assert!(Fumen::read(&text).is_ok(), "our own fumen cannot be read: {text}");
    }
    puzzle.start(Handling::default()).iter().for_each(play_on);
}

fn fumen(bytes: &[u8]) -> Option<()> {
    let fumen = Fumen::read(&String::from_utf8_lossy(bytes)).ok()?;
    [0, fumen.pages.len() - 1].into_iter().for_each(|page| use_puzzle(&fumen.puzzle(page)));
    if let Ok(moves) = fumen.opener() {
        assert!(moves.variation().is_ok(), "an opener that is accepted can be built");
    }
    Some(())
}

/// Whatever is imported must open again, and play as it did.
fn tetrio(bytes: &[u8]) -> Option<()> {
    let import = tetrio::import(bytes, &[]).ok()?;
    let stored = AnyRecording::Match(import.recording).to_bytes().unwrap();
    VerifiedReplay::of(AnyRecording::from_bytes(&stored).unwrap(), PlayedBy::Others).unwrap();
    import.left_out.is_empty().then_some(())
}

/// Under the language with the most plural forms.
fn language(bytes: &[u8]) -> Option<()> {
    let (tag, mut languages) = ("ar".parse().ok()?, Languages::default());
    let translation = Translation::read(&tag, str::from_utf8(bytes).ok()?).ok()?;
    let is_whole = translation.faults.is_empty();
    languages.add(tag.clone(), "ar.ftl".into(), translation);
    let locale = languages.locale(languages.choose(Some(&tag)));
    (0..12u32).for_each(|count| _ = locale.text(&msg!("lines", count)));
    is_whole.then_some(())
}

fn sim(bytes: &[u8]) -> Option<()> {
    play_on(&Script::parse(str::from_utf8(bytes).ok()?).ok()?.play().ok()?);
    Some(())
}

fn tbp(bytes: &[u8]) -> bool {
    let mut said = Vec::new();
    serve(io::Cursor::new(bytes.to_vec()), &mut said, Some(Budget::Nodes(100))).unwrap();
    String::from_utf8(said).unwrap().contains("location")
}

/// As a room's host, as its guest, and as the guest of the first release. Says whether the last played on.
fn wire(bytes: &[u8]) -> bool {
    net::fuzzing::hear_as_handshake(bytes);
    let (spawn, player): (SpawnBot, _) = (
        Arc::new(|_| Controller::Keys),
        LocalPlayer { name: "A".into(), ..LocalPlayer::default() },
    );
    let hello = |version| {
        let config = Some(net::WireConfig { first_to: 2, seed: Seed(0) });
        net::Message::Hello { name: "B".into(), config, version }
    };
    let hear = |pipe: Pipe, mut session: Session<Versus>| {
        let mut has_played = false;
        for (step, message) in (0..).zip(net::fuzzing::hear_as_packets(bytes)) {
            pipe.say(message);
            session.advance_to(Micros::from_millis(400 * step));
            session.mode.deadline(session.seats());
            session.take_recordings().iter().for_each(|recording| _ = recording.to_bytes());
            has_played |= session.status() == Status::Playing;
        }
        has_played && session.mode.connection().is_some()
    };
    let (pipe, transport) = Pipe::new();
    let mut host = Session::host_of_room(
        MatchConfig::new(2, Seed(0)).into(),
        player.clone(),
        spawn.clone(),
        Some(transport),
    );
    host.act_in_room(RoomAction::Request(net::Request::Ready(true)));
    pipe.say(hello(net::MessageVersion::NEWEST));
    pipe.say(net::Message::Request(net::Request::Join(
        net::Role::Player,
        net::MemberKind::Program,
    )));
    hear(pipe, host);
    let as_guest = |version| {
        let (pipe, transport) = Pipe::new();
        pipe.say(hello(version));
        let guest = Joining::new(transport, player.clone(), spawn.clone()).poll().unwrap().unwrap();
        hear(pipe, guest)
    };
    [net::MessageVersion::NEWEST, net::MessageVersion::FIRST].map(as_guest)[1]
}

fn profile(folder: &DataFolder) -> Profile {
    Profile::open(folder.clone(), SettingsFile::new(folder.clone()).load(), Arc::new(|| ()))
}

/// So that screens can be laid out with no font.
struct Monospace;

impl Typesetter for Monospace {
    fn measure(&mut self, text: &str, font: Font) -> Measure {
        let height = i32::from(font.pixels);
        Measure { width: text.chars().count() as i32 * height / 2, height, middle: height / 2 }
    }
}

fn go_through_screens(folder: &DataFolder, opening: Route, keys: &str) {
    let (mut now, labels) = (Instant::now(), KeyLabels::default());
    let mut app = App::new(profile(folder), opening, now);
    for key in keys.split(' ').map(|name| Control::Key(Key::from_name(name).unwrap())) {
        app.advance(now);
        app.wait_for_loading(Duration::from_secs(60));
        app.draw(&mut Canvas::new(Size::new(960, 720), Look::default(), &labels, &mut Monospace));
        app.deadline();
        now += Duration::from_millis(200);
        [Input::Press(key), Input::Release(key)]
            .into_iter()
            .for_each(|input| app.handle(input, now));
    }
    app.quit();
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn each_parser_takes_its_seeds_and_survives_their_damage() {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        let (mut random, mut refused) = (rand_pcg::Pcg32::seed_from_u64(1), 0);
        for line in fs::read_to_string(tests.join("fuzz/seeds.txt")).unwrap().lines() {
            let (parser, path) = line.split_once(' ').unwrap();
            let seed = fs::read(tests.join(path)).unwrap();
            assert!(try_parser(parser, &seed), "{line}");
            for _ in 0..10 {
                let mut bytes = seed.clone();
                bytes[random.random_range(..seed.len())] = random.random();
                refused += usize::from(!try_parser(parser, &bytes));
            }
        }
        assert!(refused > 30, "{refused}");
    }
}
