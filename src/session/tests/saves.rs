//! Saves and replays, through their real files.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::{ProptestConfig, proptest};
use proptest::sample::select;

use super::*;
use crate::engine::arbitrary::{seeded, valid_rules};
use crate::engine::{CustomName, HandlingSwitches};
use crate::formats::{Recording, SavedGame, custom_rules};
use crate::session::playback::PlaybackError;
use crate::store::{DataFolder, Fault, IfDamaged, ReplayFiles, SaveFiles, SaveSlot, ScoreFile};

pub struct SaveFolder {
    pub scratch: tempfile::TempDir,
    pub folder: DataFolder,
    autosave: SaveSlot,
}

impl SaveFolder {
    pub(super) fn new(player: &Player) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::locate(Some(scratch.path()));
        Self { autosave: SaveFiles::new(&folder).slot(player.session.mode.id), scratch, folder }
    }

    /// Gives the writing.
    pub(super) fn prepare(&mut self, player: &mut Player) -> impl FnOnce() + use<> {
        let unchanged = player.session.seats.first_mut().history.take_unchanged();
        let write = self.autosave.prepare(&player.save_view(), unchanged);
        move || write().unwrap()
    }

    fn load(&self, faults: &mut Vec<Fault>) -> Option<SavedGame> {
        let entry =
            SaveFiles::new(&self.folder).unfinished(IfDamaged::Leave, faults).into_iter().next()?;
        SaveFiles::peek(&entry, faults).ok()
    }

    pub fn file(&self, extension: &str) -> PathBuf {
        let files = walkdir::WalkDir::new(self.scratch.path())
            .into_iter()
            .map(|file| file.unwrap().into_path());
        files
            .into_iter()
            .find(|path| path.extension().is_some_and(|found| found == extension))
            .unwrap()
    }

    pub(super) fn keep_replay(&self, player: &Player) -> PathBuf {
        ReplayFiles::new(&self.folder).add(&player.recording().into()).unwrap();
        self.file("replay")
    }
}

impl Player {
    /// Mostly tidy placements, among stray presses, undos and changes of handling.
    fn fumble(&mut self, seed: u64) {
        let mut random = Pcg32::seed_from_u64(seed);
        self.wait(random.random_range(0..120));
        let button = Button::VARIANTS[random.random_range(0..Button::VARIANTS.len())];
        match random.random_range(0..20) {
            0..7 if self.game().piece().is_some() => self.place_tidily(),
            7..10 if button != Hard => self.hold_down(button),
            // A redo comes at once, since a save does not keep what it would bring back.
            10 => _ = self.undo_or_redo(-2) && self.undo_or_redo(1),
            11 => {
                self.settings.handling.arr = Micros::from_millis(random.random_range(0..3) * 16);
                self.settings.handling.switches = HandlingSwitches::from_bits(random.random());
                self.resume(|_| false);
            }
            _ => self.let_go(button),
        }
    }
}

/// Plays it twice, once saving and loading on the way, and then plays its replay.
fn assert_saves_and_replay_agree(plan: &Plan, seed: u64, steps: u64) {
    let category = plan.category();
    let (mut plain, mut saved) = (Player::with(plan.clone()), Player::with(plan.clone()));
    let mut saved_in = SaveFolder::new(&saved);
    // The guard is no part of a game, and starts afresh after a resume.
    for player in [&mut plain, &mut saved] {
        player.settings.drop_guard = Micros::ZERO;
        player.resume(|_| false);
    }
    for step in 0..steps {
        plain.fumble(seed * 1000 + step);
        saved.fumble(seed * 1000 + step);
        if !(step + seed).is_multiple_of(20) || saved.game().ending().is_some() {
            continue;
        }
        saved_in.prepare(&mut saved)();
        saved.session = Session::restored(saved_in.load(&mut Vec::new()).unwrap());
        assert!(saved.game() == plain.game(), "{category:?} at step {step}");
        let held = saved.game().buttons_down();
        saved.resume(|button| held.contains(button));
    }
    let counters = saved.seat().scoreboard().counters;
    assert!(saved.game() == plain.game(), "{category:?}");
    assert_eq!(counters, plain.seat().scoreboard().counters, "{category:?}");
    let recording = Recording { summary: saved.save_view().summary, replay: saved.seat().replay() };
    let stored = Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap();
    assert_eq!(stored.summary.category, category);
    let playback = Playback::verify(stored.replay, |_, _| {}).unwrap();
    assert!(
        playback.run().game == *saved.game() && playback.run().counters == *counters,
        "{category:?}"
    );
}

#[test]
fn saving_and_loading_at_any_instant_changes_no_outcome() {
    let modes = || Mode::ALL.iter().map(|mode| mode.presets()[0]);
    let plans = RuleSetName::all()
        .into_iter()
        .flat_map(|rules| modes().map(move |mode| Plan::new(rules.latest(), mode)));
    for (seed, plan) in (0..).zip(plans) {
        assert_saves_and_replay_agree(&plan, seed, 200);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(60, 20) })]

    #[test]
    fn the_same_holds_under_any_rule_file(rules in valid_rules(), mode in select(Mode::ALL), seed in 0..1000u64) {
        let rules = custom_rules(CustomName::new("Any@all"), (*rules).clone()).unwrap();
        assert_saves_and_replay_agree(&Plan::new(rules, mode), seed, 100);
    }
}

#[test]
fn a_replay_reached_by_any_seeks_ends_as_the_game_did() {
    let mut random = Pcg32::seed_from_u64(5);
    for category in crate::formats::Category::all() {
        let mut player = Player::start(category.rules.built_in().unwrap(), category.mode);
        (0..200).for_each(|_| player.fumble(random.random()));
        player.session.forfeit();
        let saved_in = SaveFolder::new(&player);
        let mut playback = Playback::verify(
            Recording::load(&saved_in.keep_replay(&player)).unwrap().replay,
            |_, _| {},
        )
        .unwrap();
        let end = playback.span().1;
        for _ in 0..10 {
            playback.seek(Micros(random.random_range(0..=end.0)));
            playback.advance_to(playback.now() + Micros(random.random_range(0..900_000)));
            let pieces = random.random_range(0..=playback.all_pieces());
            playback.seek_piece(pieces);
            assert_eq!(playback.run().game.position().tally.pieces as usize, pieces);
        }
        playback.advance_to(end);
        assert!(playback.is_at_end() && playback.run().game == *player.game(), "{category:?}");
    }
}

/// Zen, saved at every piece.
fn long_saved_game(pieces: usize) -> (Player, SaveFolder) {
    let mut player = Player::start(RuleSetName::MODERN, Mode::ZEN);
    let mut saved_in = SaveFolder::new(&player);
    for _ in 0..pieces {
        player.wait(7);
        player.tap(&[Hard]);
        saved_in.prepare(&mut player)();
    }
    (player, saved_in)
}

#[test]
fn undo_reaches_the_start_after_a_resume_and_across_parts() {
    let (mut player, mut saved_in) = long_saved_game(110);
    assert!(player.undo_or_redo(-70));
    (0..20).for_each(|_| player.tap(&[Left, Hard]));
    saved_in.prepare(&mut player)();
    player.session = Session::restored(saved_in.load(&mut Vec::new()).unwrap());
    player.resume(|_| false);
    assert!(Playback::verify(player.recording().replay, |_, _| {}).is_ok());
    assert!(player.undo_or_redo(-60) && player.game().position().board.to_text().is_empty());
}

#[test]
fn a_sprint_takes_under_8_kb_and_verify_names_the_first_piece_that_differs() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::SPRINT);
    player.play_out();
    let mut recording = player.recording();
    assert!(recording.to_bytes().unwrap().len() < 8000);
    recording.replay.moves[40]
        .steps
        .retain(|step| step.input == Input::Press(Hard) || step.input == Input::Release(Hard));
    recording.replay.moves[40].steps[0].at.0 += 1;
    assert_eq!(
        Playback::verify(recording.replay, |_, _| {}).err(),
        Some(PlaybackError::Differs(41))
    );
}

/// Calls `check` with the file cut at every length, and with each byte changed.
fn damage(path: &Path, mut check: impl FnMut()) {
    let whole = fs::read(path).unwrap();
    let changed =
        |at: usize| [&whole[..at], &[whole[at] ^ (1 << (at % 8))], &whole[at + 1..]].concat();
    for bytes in (0..whole.len()).flat_map(|at| [whole[..at].to_vec(), changed(at)]) {
        fs::write(path, bytes).unwrap();
        check();
    }
    fs::write(path, whole).unwrap();
}

#[test]
fn no_damage_to_a_stored_file_is_misread() {
    let (player, saved_in) = long_saved_game(53);
    let replay = saved_in.keep_replay(&player);
    damage(&replay, || assert!(Recording::load(&replay).is_err()));
    damage(&saved_in.file("save"), || {
        let mut faults = Vec::new();
        assert_eq!((saved_in.load(&mut faults).unwrap().summary.pieces, faults.len()), (52, 1));
    });
    damage(&saved_in.file("part"), || {
        let mut faults = Vec::new();
        let saved = saved_in.load(&mut faults).unwrap();
        assert!(saved.game == *player.game() && saved.replay.is_none() && faults.len() == 1);
    });
    let (scores, path) =
        (ScoreFile::new(saved_in.folder.clone()), saved_in.scratch.path().join("scores.json"));
    fs::write(&path, include_str!("../../../tests/fixtures/scores-v1.json")).unwrap();
    let good = scores.load(&mut Vec::new()).unwrap();
    damage(&path, || assert!(scores.load(&mut Vec::new()).ok().is_none_or(|read| read == good)));
}

#[test]
fn damage_under_a_good_checksum_is_refused_or_plays_without_a_panic() {
    let (player, saved_in) = long_saved_game(6);
    let (path, mut random) = (saved_in.keep_replay(&player), Pcg32::seed_from_u64(3));
    let whole = fs::read(&path).unwrap();
    let body = 26 + u32::from_le_bytes(whole[10..14].try_into().unwrap()) as usize;
    let mut refused = 0;
    for _ in 0..3000 {
        let mut bytes = whole.clone();
        bytes[random.random_range(body..whole.len())] = random.random();
        let checksum = crc32fast::hash(&bytes[body..]).to_le_bytes();
        bytes[body - 4..body].copy_from_slice(&checksum);
        fs::write(&path, bytes).unwrap();
        refused += usize::from(
            !Recording::load(&path)
                .is_ok_and(|recording| Playback::verify(recording.replay, |_, _| {}).is_ok()),
        );
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn a_game_that_one_copy_plays_is_not_offered_to_another() {
    let (_player, saved_in) = long_saved_game(1);
    let saves = SaveFiles::new(&saved_in.folder);
    assert!(saves.latest(&mut Vec::new()).is_none());
    assert!(SaveFiles::delete(&saves.unfinished(IfDamaged::SetAside, &mut Vec::new())[0]).is_err());
    drop(saved_in.autosave);
    assert!(saves.latest(&mut Vec::new()).is_some());
}
