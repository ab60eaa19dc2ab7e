//! Whole games of each mode, played by a simple stacker on a pretend wall clock.

mod benchmarks;
mod bots;
mod home;
mod lengths;
mod losing_nothing;
mod progress;
mod puzzles;
mod replays;
mod reviews;
mod saves;
mod stored;
mod training;

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use super::stats::Rates;
use super::*;
use crate::engine::Button::{self, Clockwise, Hard, Hold, Left, Right, Soft};
use crate::engine::{
    Cell, Ending, Game, Input, Kind, Micros, Mode, Orientation, RuleSetName, Seed, WIDTH,
};
use crate::formats::{AnyRecording, Record, Recording, SaveView, Settings};

struct Player<M = Solo> {
    session: Session<M>,
    now: Instant,
    settings: Settings,
}

impl Player {
    fn start(rules: RuleSetName, mode: Mode) -> Self {
        Self::with(Plan { gravity: !mode.is_practice(), ..Plan::new(rules.latest(), mode) })
    }

    /// Seed 42 deals I, J, L, T under the modern rules.
    fn with(plan: Plan) -> Self {
        Self::of(Session::solo(Plan { seed: Some(Seed(42)), ..plan }, &Settings::default()))
    }

    fn record(&self) -> Option<Record> {
        self.session.mode.record(self.seat())
    }

    fn save_view(&self) -> SaveView<'_> {
        self.session.mode.save_view(self.seat())
    }
}

impl<M: SessionMode> Player<M> {
    fn of(session: Session<M>) -> Self {
        let mut player = Self { session, now: Instant::now(), settings: Settings::default() };
        player.resume(|_| false);
        player
    }

    fn resume(&mut self, is_held: impl Fn(Button) -> bool) {
        self.session.resume(self.now, &self.settings, |_, button| is_held(button));
    }

    fn seat(&self) -> &Seat {
        self.session.seats().first()
    }

    fn recording(&self) -> Recording {
        let Some(AnyRecording::Solo(recording)) = self.session.recording() else {
            panic!("no lone game")
        };
        *recording
    }

    fn let_go(&mut self, button: Button) {
        self.session.release(SeatId::FIRST, button);
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            self.now = self.session.deadline().map_or(end, |due| due.min(end));
            self.session.advance(self.now);
        }
    }

    fn hold_down(&mut self, button: Button) {
        self.session.press(SeatId::FIRST, button);
    }

    fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.hold_down(button);
            self.let_go(button);
        }
    }

    /// With no hard drop, soft drop is held for up to a second.
    fn place_tidily(&mut self) {
        self.tap(&tidiest_keys(self.game()));
        if self.game().position().rules.has(Hard) {
            return self.tap(&[Hard]);
        }
        let (pieces, until) =
            (self.game().position().tally.pieces, self.now + Duration::from_secs(1));
        self.hold_down(Soft);
        while self.game().position().tally.pieces == pieces && self.now < until {
            self.wait(10);
        }
        self.let_go(Soft);
    }

    fn undo_or_redo(&mut self, pieces: isize) -> bool {
        self.session.undo_or_redo(pieces)
    }

    /// Places a piece every quarter second or so until the game ends.
    fn play_out(&mut self) -> Ending {
        loop {
            self.wait(250);
            if let Some(ending) = self.game().ending() {
                return ending;
            }
            if self.game().piece().is_some() {
                self.place_tidily();
            }
        }
    }
}

/// The keys before a drop that leave the lowest stack with the fewest edges and holes.
fn tidiest_keys(game: &Game) -> Vec<Button> {
    let tries = (0..4).flat_map(|turns| {
        (0..WIDTH as usize).map(move |column| {
            [vec![Clockwise; turns], vec![Left; 6], vec![Right; column]].concat()
        })
    });
    let outcomes = tries.map(|keys| {
        let mut trial = game.clone();
        keys.iter().for_each(|&button| trial.tap(button));
        trial.drop_at_once();
        let (position, board) = (trial.position(), &trial.position().board);
        let solid = |x, y| board.rows().is_solid(Cell { x, y });
        let cells = || (0..=WIDTH).flat_map(|x| (0..24).map(move |y| (x, y)));
        let edges = cells().map(|(x, y)| {
            3 * i32::from(solid(x, y) != solid(x - 1, y))
                + 9 * i32::from(solid(x, y) != solid(x, y - 1))
        });
        let holes = cells()
            .filter(|&(x, y)| !solid(x, y) && (y..24).any(|above| solid(x, above)))
            .count() as i32;
        let garbage = board.garbage_rows().len() as i8;
        let burden = board.tiles().filter(|(cell, _)| cell.y >= garbage).map(|(cell, _)| {
            i32::from(cell.y - garbage) + if solid(cell.x, garbage - 1) { 0 } else { 4 }
        });
        // New rows of garbage bring edges of their own, which must not put it off digging.
        let dug = if position.goal == Mode::DIG.goal() { position.progress() as i32 } else { 0 };
        (edges.sum::<i32>() + 8 * holes + burden.sum::<i32>() - 200 * dug, keys)
    });
    outcomes.min_by_key(|outcome| outcome.0).unwrap().1
}

#[test]
fn a_sprint_ends_at_forty_lines_and_is_timed_from_the_first_piece() {
    for rules in RuleSetName::all() {
        let mut player = Player::start(rules, Mode::SPRINT);
        assert_eq!(player.play_out(), Ending::Finished, "{}", rules.as_str());
        let record = player.record().unwrap();
        assert!((40..44).contains(&record.lines));
        assert_eq!(record.time, (player.game().now() - Micros::from_millis(1500)).whole_millis());
        assert_eq!(
            (record.result(), record.pace.time_at(40)),
            (record.time.as_millis(), Some(record.time))
        );
    }
}

#[test]
fn an_ultra_ends_at_two_minutes_and_ranks_by_score() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::ULTRA);
    assert_eq!(player.play_out(), Ending::TimeUp);
    let record = player.record().unwrap();
    assert_eq!(
        (record.time, record.result()),
        (Micros::from_millis(120_000), player.game().position().tally.score)
    );
}

#[test]
fn a_dig_shows_ten_rows_with_no_holes_in_line_and_ends_at_eighteen() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::DIG);
    let holes: Vec<_> =
        player.game().position().board.to_text().iter().map(|row| row.find('.').unwrap()).collect();
    assert!(holes.len() == 10 && holes.windows(2).all(|pair| pair[0] != pair[1]), "{holes:?}");
    while player.game().ending().is_none() {
        player.wait(1500);
        player.place_tidily();
        let position = player.game().position();
        assert_eq!(
            u64::from(position.board.garbage_rows().len()),
            (18 - position.progress()).min(10)
        );
    }
    assert_eq!(
        (player.game().ending(), player.game().position().progress()),
        (Some(Ending::Finished), 18)
    );
    assert!(player.record().is_some());
}

#[test]
fn which_unfinished_games_count() {
    for (mode, topped_out, given_up) in [
        (Mode::MARATHON, true, true),
        (Mode::SPRINT, false, false),
        (Mode::DIG, false, false),
        (Mode::ULTRA, true, false),
        (Mode::SURVIVAL, true, true),
        (Mode::MARATHON.presets()[0], true, true),
    ] {
        for (drops, counts) in [(30, topped_out), (1, given_up)] {
            let mut player = Player::start(RuleSetName::MODERN, mode);
            player.wait(1500);
            player.tap(&vec![Hard; drops]);
            player.session.forfeit();
            assert_eq!(player.record().is_some(), counts, "{mode} after {drops}");
        }
    }
}

#[test]
fn zen_never_tops_out_and_without_gravity_never_moves_by_itself() {
    for rules in RuleSetName::all() {
        let mut player = Player::start(rules, Mode::ZEN);
        assert_eq!(player.session.deadline(), None);
        player.hold_down(Soft);
        // A piece may take one press to land, and another to lock.
        for _ in 0..200 {
            player.tap(&[Hard, Soft]);
            player.hold_down(Soft);
            player.wait(1500);
        }
        assert!(
            player.game().position().tally.pieces >= 100 && player.game().ending().is_none(),
            "{}",
            rules.as_str()
        );
    }
}

#[test]
fn undo_goes_all_the_way_back_and_redo_returns_with_the_same_queue() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::ZEN);
    let mut positions = vec![player.game().position().clone()];
    for _ in 0..60 {
        player.tap(&[Hold, Hard]);
        positions.push(player.game().position().clone());
    }
    for position in positions.iter().rev().skip(1) {
        assert!(player.undo_or_redo(-1) && player.game().position() == position);
    }
    assert!(!player.undo_or_redo(-1));
    assert!(
        player.undo_or_redo(1)
            && player.undo_or_redo(1)
            && *player.game().position() == positions[2]
    );
    player.tap(&[Hold, Left, Hard]);
    assert!(player.game().position().previews().eq(positions[3].previews()));
    assert!(!player.undo_or_redo(1));
    player.session.forfeit();
    assert_eq!(player.record(), None);
}

#[test]
fn a_zen_game_that_was_never_undone_counts() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::ZEN);
    assert!(!player.undo_or_redo(-1));
    player.tap(&[Hard]);
    player.session.forfeit();
    assert_eq!(player.record().unwrap().score, 38);
}

#[test]
fn keys_held_through_the_countdown_apply_to_the_first_piece() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::SPRINT);
    player.hold_down(Hold);
    player.hold_down(Clockwise);
    player.wait(1400);
    player.hold_down(Left);
    player.wait(100);
    let piece = player.game().piece().unwrap();
    assert_eq!((piece.kind(), piece.orientation, piece.left()), (Kind::J, Orientation::East, 3));
    player.wait(66);
    assert_eq!(player.game().piece().unwrap().left(), 3);
    player.wait(1);
    assert_eq!(player.game().piece().unwrap().left(), 2);
}

#[test]
fn a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    for (late, pieces) in [(99, 1), (100, 2)] {
        let mut player = Player::start(RuleSetName::MODERN, Mode::MARATHON);
        player.tap(&[Soft; 19]);
        player.wait(500 + late);
        player.tap(&[Hard]);
        assert_eq!(player.game().position().tally.pieces, pieces);
    }
}

#[test]
fn the_numbers_count_keys_faults_and_clears() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::MARATHON);
    player.wait(500);
    // One held key would take the J or the L to its wall.
    player.tap(&[Hard, Left, Left, Left, Hard, Right, Right, Right, Right, Hard]);
    let counters = player.seat().scoreboard().counters;
    assert_eq!(
        (counters.keys, counters.faults, counters.clears[ClearKind::Single as usize]),
        (10, 5, 1)
    );
    assert_eq!(
        player.seat().scoreboard().rates(),
        Rates {
            pieces_per_second: 6.0,
            keys_per_piece: 10.0 / 3.0,
            attack_per_minute: 0.0,
            attack_per_piece: 0.0,
            vs_score: 0.0
        }
    );
}

#[test]
fn a_pause_at_any_instant_changes_no_outcome() {
    let mut random = Pcg32::seed_from_u64(1);
    for (rules, &mode) in RuleSetName::all()
        .into_iter()
        .flat_map(|rules| Mode::ALL.iter().map(move |mode| (rules, mode)))
    {
        let (mut plain, mut paused) = (Player::start(rules, mode), Player::start(rules, mode));
        for _ in 0..400 {
            let (before, after) = (random.random_range(0..80), random.random_range(0..80));
            plain.wait(before + after);
            paused.wait(before);
            paused.session.pause();
            paused.wait(random.random_range(0..9000));
            let held = paused.game().buttons_down();
            paused.resume(|button| held.contains(button));
            paused.wait(after);
            let button = Button::VARIANTS[random.random_range(0..Button::VARIANTS.len())];
            let act = if random.random() { Player::hold_down } else { Player::let_go };
            act(&mut plain, button);
            act(&mut paused, button);
        }
        assert!(plain.game() == paused.game(), "{} {mode}", rules.as_str());
    }
}

#[test]
fn a_key_let_go_during_a_pause_does_not_stick() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::MARATHON);
    player.hold_down(Left);
    player.session.pause();
    player.resume(|_| false);
    player.wait(900);
    assert_eq!(player.game().piece().unwrap().left(), 2);
}

#[test]
fn a_frozen_loop_pauses_the_game() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::MARATHON);
    player.session.advance(player.now + Duration::from_secs(600));
    assert!(player.session.is_paused() && player.game().now() == Micros::ZERO);
}
