//! A game with the numbers that are counted as it goes, whether it is played or watched.

use super::stats::{self, ClearKind, Rates};
use crate::engine::{Event, Game, Input, Micros, Move};
use crate::formats::{Counters, PacePoint};

const PIECES_TO_BEGIN: u32 = 10;
/// For timed modes.
const TIME_TO_BEGIN: Micros = Micros::from_millis(10_000);

#[derive(Clone)]
pub struct Run {
    pub game: Game,
    pub counters: Counters,
}

impl Run {
    pub fn new(game: Game) -> Self {
        Self { game, counters: Counters::default() }
    }

    pub fn apply(&mut self, input: Input) -> Vec<Event> {
        if let (Input::Press(button), None) = (input, self.game.countdown()) {
            stats::note_press(&mut self.counters, button);
        }
        self.game.apply(input);
        self.counted_events()
    }

    /// Goes to the next timer, or to `limit` if that is sooner, so that each lock is seen at
    /// its own instant. Says whether it reached the limit.
    pub fn advance_towards(&mut self, limit: Micros) -> (Vec<Event>, bool) {
        let step = self.game.next_deadline().map_or(limit, |due| due.min(limit));
        self.game.advance_to(step);
        (self.counted_events(), step == limit)
    }

    fn counted_events(&mut self) -> Vec<Event> {
        let events = self.game.take_events();
        events.iter().for_each(|event| stats::note(&mut self.counters, event, &self.game));
        events
    }
}

/// All that the panels and the results show of a game.
#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Game,
    pub counters: &'a Counters,
    /// Those made so far.
    pub moves: &'a [Move],
}

impl Scoreboard<'_> {
    /// Whether it is too short to be worth keeping, if it is started again.
    pub fn has_hardly_begun(&self) -> bool {
        let (game, position) = (self.game, self.game.position());
        let is_short = position.tally.pieces < PIECES_TO_BEGIN
            || (position.goal.is_timed() && game.elapsed() < TIME_TO_BEGIN);
        is_short && game.ending().is_none()
    }

    /// Progress at each lock.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = PacePoint> {
        let countdown = self.game.position().countdown;
        self.moves.iter().map(move |played| PacePoint {
            time: played.locked_at - countdown,
            progress: played.progress,
        })
    }

    /// Where its marks begin. Of a game that was taken over, the earlier moves are not known.
    pub fn first_mark(&self) -> PacePoint {
        let is_whole = self.moves.len() >= self.game.position().tally.pieces as usize;
        let now =
            PacePoint { time: self.game.elapsed(), progress: self.game.position().progress() };
        if is_whole { PacePoint::START } else { self.marks().next().unwrap_or(now) }
    }

    /// When a race first came this far.
    pub fn time_at(&self, progress: u64) -> Option<Micros> {
        let first = self.moves.partition_point(|played| played.progress < progress);
        Some(self.moves.get(first)?.locked_at - self.game.position().countdown)
    }

    /// The lines that no quad cleared.
    pub fn lines_burnt(&self) -> u32 {
        let quads = self.counters.clears[ClearKind::Quad as usize];
        self.game.position().tally.lines.saturating_sub(quads.saturating_mul(4))
    }

    /// The share of the lines that quads cleared, from 0 to 1. None before the first line.
    pub fn quad_rate(&self) -> Option<f64> {
        let lines = self.game.position().tally.lines;
        (lines > 0).then(|| f64::from(lines - self.lines_burnt()) / f64::from(lines))
    }

    /// Until the end they change only at a lock or a whole second, so that a key repaints no text.
    pub fn rates(&self) -> Rates {
        let (elapsed, last_lock) =
            (self.game.elapsed(), self.marks().next_back().map_or(Micros::ZERO, |mark| mark.time));
        let time = if self.game.ending().is_some() {
            elapsed
        } else {
            Micros(elapsed.0 / 1_000_000 * 1_000_000).max(last_lock)
        };
        stats::rates(self.counters, self.game.position().tally.pieces, time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Button, Kind, Level};
    use crate::session::Script;
    use crate::session::stats::{rates, sections};

    fn run_of(script: serde_json::Value) -> Run {
        Run::new(Script::parse(&script.to_string()).unwrap().play().unwrap())
    }

    fn play_until(run: &mut Run, millis: u64) {
        while !run.advance_towards(Micros::from_millis(millis)).1 {}
    }

    #[test]
    fn each_section_is_timed_from_the_end_of_the_last() {
        let board = ["XXX....XXX"];
        let mut run = run_of(
            serde_json::json!({"rules": "master", "lines": 99, "board": board, "queue": "I"}),
        );
        play_until(&mut run, 2000);
        let [first, second] = sections(&run.game)[..] else { panic!("{:?}", sections(&run.game)) };
        assert_eq!((first.end, first.is_finished), (Level(100), true));
        assert_eq!((second.end, second.is_finished), (Level(200), false));
        assert_eq!(first.time, run.game.position().splits[0].time);
        assert_eq!(first.time + second.time, Micros::from_millis(2000));
        assert_eq!(sections(&run_of(serde_json::json!({})).game), []);
    }

    #[test]
    fn finesse_is_judged_by_the_speed_that_a_piece_fell_at_and_not_by_the_next_levels() {
        // Master's gravity is fast at level 199, and slow again at 200.
        for (level, faults) in [(199, 0), (200, 2)] {
            let board = ["XXX....XXX"];
            let mut run = run_of(
                serde_json::json!({"rules": "master", "lines": level, "board": board, "queue": "I"}),
            );
            for button in [Button::Left, Button::Right] {
                run.apply(Input::Press(button));
                run.apply(Input::Release(button));
            }
            run.apply(Input::Press(Button::Soft));
            while run.game.position().tally.lines == level {
                run.advance_towards(Micros::from_seconds(5));
            }
            assert_eq!(run.counters.faults, faults, "{level}");
        }
    }

    #[test]
    fn a_quad_and_a_single_make_a_quad_rate_of_four_fifths_and_count_towards_the_vs_score() {
        let board =
            ["X.........", "XXXX..XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"];
        let mut run = run_of(serde_json::json!({"board": board, "queue": "IO"}));
        for button in [Button::Clockwise, Button::Hard] {
            run.apply(Input::Press(button));
            run.apply(Input::Release(button));
        }
        let first = run.counters.clone();
        run.apply(Input::Press(Button::Hard));
        let Run { game, counters } = &run;
        let scoreboard = Scoreboard { game, counters, moves: &[] };
        assert_eq!((scoreboard.quad_rate(), scoreboard.lines_burnt()), (Some(0.8), 1));
        assert_eq!((counters.drought, counters.burn), (1, 1));
        assert_eq!(scoreboard.first_mark().progress, game.position().tally.score);
        assert_eq!(rates(counters, 2, Micros::from_seconds(100)).vs_score, 4.0 + 5.0);

        let mut total = first.clone();
        total.add(counters);
        assert_eq!((total.garbage_cleared, total.pieces[Kind::I as usize]), (9, 2));
        assert_eq!(
            total.before(counters),
            Counters { longest_combo: 0, longest_chain: 0, ..first }
        );
    }
}
