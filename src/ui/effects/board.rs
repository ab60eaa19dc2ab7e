//! One board's effects: what each event starts, and the order in which it all is drawn.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use super::attack::Cancel;
use super::callout::Callout;
use super::chain::Chains;
use super::countdown::Count;
use super::landing::Landing;
use super::lettering::arrival;
use super::level_up::Wave;
use super::line_clear::LineClear;
use super::row_motion::{Lifts, RowMotion};
use super::{finish_line, light, perfect_clear, top_out};
use crate::engine::{Ending, Event, Game, Goal, Lock, Piece, Position};
use crate::formats::EffectLevel;
use crate::gfx::{EffectStyle, Point, Rgba};
use crate::i18n::{Message, msg};
use crate::ui::animation::{Clock, ease};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Node, custom};
use crate::ui::widgets::board_view::BoardView;

/// A stack this high is in danger.
const DANGER_HEIGHT: i8 = 16;
const DIP: Duration = Duration::from_millis(120);
/// No effect of a clear lasts longer.
const BRIGHT: Duration = Duration::from_secs(2);
/// A new level waits for a perfect clear's burst.
const AFTER_PERFECT_CLEAR: Duration = Duration::from_millis(900);
/// The last move is seen before the words on how it ended.
const BEFORE_VERDICT: Duration = Duration::from_millis(320);

pub fn in_danger(game: &Game) -> bool {
    game.position().board.rows().height() >= DANGER_HEIGHT
}

/// The frame's red light swells about once a second.
fn draw_danger(canvas: &mut Canvas, view: &BoardView) {
    let seconds = canvas.clock.ambient_every(Duration::from_millis(50)).as_secs_f32();
    light::frame(canvas, view, canvas.theme.effects.danger, 0.55 + 0.3 * (seconds * TAU).sin());
}

fn is_top_out(ending: Ending) -> bool {
    matches!(ending, Ending::BlockOut | Ending::LockOut | Ending::GarbageOut)
}

/// What a clear is worth in this game, where that is more than its lines.
fn reward(lock: &Lock, position: &Position) -> Option<Message> {
    let count = match position.goal {
        Goal::Versus => lock.attack.into(),
        Goal::Survive | Goal::ScoreInLines(_) | Goal::Time(_) | Goal::Endless => lock.points,
        Goal::Lines(_) | Goal::Garbage(_) | Goal::RisingGarbage | Goal::Puzzle(_) => 0,
    };
    (count > 0).then(|| msg!("gain", count))
}

#[derive(Default)]
pub struct Effects {
    landings: Vec<Landing>,
    clears: Vec<LineClear>,
    rows: Option<RowMotion>,
    /// When the board was last knocked, and how far down, in units.
    dip: Option<(Instant, f32)>,
    callout: Option<Callout>,
    chains: Chains,
    perfect_clear: Option<Instant>,
    wave: Option<Wave>,
    cancel: Option<Cancel>,
    count: Option<(Count, Instant)>,
    end: Option<(Ending, Instant)>,
    /// When lines were last cleared, and when the level last rose.
    pub scored: Option<Instant>,
    pub levelled: Option<Instant>,
}

impl Effects {
    pub(super) fn start(&mut self, event: &Event, game: &Game, clock: &Clock) {
        let now = clock.now();
        match event {
            Event::Locked(lock) => self.start_lock(lock, game.position(), clock),
            Event::LevelRose => {
                let words = Some(msg!("level-number", level = game.position().level().0));
                let start = now
                    + if self.perfect_clear == Some(now) {
                        AFTER_PERFECT_CLEAR
                    } else {
                        Duration::ZERO
                    };
                (self.wave, self.levelled) = (Some(Wave { start, words }), Some(now));
            }
            Event::BoardReset => {
                let wave = Wave { start: now, words: Some(msg!("board-reset")) };
                *self = Self { wave: Some(wave), ..Self::default() }
            }
            &Event::Ended(ending) => {
                let is_won = matches!(ending, Ending::Finished | Ending::TimeUp);
                self.wave = is_won.then_some(Wave { start: now, words: None });
                self.end = Some((ending, now));
                self.chains.end(now);
                // The puzzle's winning clear is still named.
                self.callout.take_if(|_| !matches!(game.position().goal, Goal::Puzzle(_)));
            }
            Event::Shifted | Event::Rotated(_) | Event::Held | Event::GarbageRose => {}
        }
    }

    fn start_lock(&mut self, lock: &Lock, position: &Position, clock: &Clock) {
        let (now, clear, risen) = (clock.now(), &lock.clear, (lock.risen + lock.refilled) as i8);
        self.landings.retain(|landing| landing.end() > now && clear.rows == 0);
        self.clears.retain(|clear| clear.end() > now);
        self.landings.push(Landing::new(lock, now));
        let mut collapse = now;
        if clear.rows > 0 {
            let cleared = LineClear::new(lock, reward(lock, position), now);
            (collapse, self.scored) = (cleared.collapse(), Some(now));
            self.clears.push(cleared);
        } else {
            self.landings.iter_mut().for_each(|landing| landing.rise(risen));
            self.clears.iter_mut().for_each(|clear| clear.rise(risen));
        }
        if clear.rows > 0 || risen > 0 {
            let shown = self.rows.as_ref().map_or(Lifts::NONE, |rows| rows.lifts(clock));
            self.rows = Some(RowMotion::new(shown, lock.rows, risen, collapse));
        }
        let depth = match lock.dropped {
            _ if lock.risen > 0 => -4.0 - lock.risen.min(6) as f32,
            Some(_) => 3.0 + clear.rows as f32 * 1.25,
            None => clear.rows as f32,
        };
        self.dip = (depth != 0.0).then_some((now, depth)).or(self.dip);
        self.callout = Callout::of(clear, now).or(self.callout.take());
        self.chains.extend(clear, now);
        self.perfect_clear = clear.perfect_clear.then_some(now).or(self.perfect_clear);
        if let cancelled @ 1.. = lock.attack - lock.sent.rows() {
            self.cancel =
                Some(Cancel { start: now, waiting: position.incoming.rows() + cancelled });
        }
    }

    pub(super) fn show_count(&mut self, count: Option<Count>, now: Instant) {
        self.count = count.map(|count| (count, now));
    }

    /// How long its end takes to play out.
    pub(super) fn end_length(&self, level: EffectLevel) -> Duration {
        match self.end {
            Some((ending, _)) if is_top_out(ending) => top_out::length(level),
            Some((Ending::Finished | Ending::TimeUp, _)) if level != EffectLevel::None => {
                BEFORE_VERDICT + finish_line::BREAKING
            }
            _ => Duration::ZERO,
        }
    }

    pub(super) fn crumbles_at(&self) -> Option<Instant> {
        self.end.filter(|end| is_top_out(end.0)).map(|end| end.1 + top_out::CRUMBLES_AFTER)
    }

    /// What moves the whole board. `shake` is from 0 to 1.
    pub fn shaken(&self, canvas: &Canvas, shake: f32) -> Layer {
        let dip = self.dip.filter(|_| shake > 0.0 && canvas.theme.style != EffectStyle::Stepped);
        let depth = dip.and_then(|(start, depth)| {
            Some(depth * ease::pulse(canvas.clock.progress(start, DIP)?))
        });
        Layer::default().moved(0.0, depth.unwrap_or(0.0) * shake)
    }

    /// What brings in the words on how the game ended.
    pub fn verdict(&self, canvas: &Canvas, centre: Point) -> Layer {
        self.end.map_or_else(Layer::default, |(_, ended)| {
            arrival(canvas, ended + BEFORE_VERDICT, centre, 1.25)
        })
    }

    /// Of the words on how the game ended.
    pub fn verdict_colour(&self, canvas: &Canvas) -> Rgba {
        match self.end {
            Some((ending, _)) if is_top_out(ending) || ending == Ending::OutOfPieces => {
                canvas.theme.effects.danger
            }
            Some((Ending::Finished, _)) => canvas.theme.effects.level,
            _ => canvas.theme.accent,
        }
    }

    /// What keeps the ghost on the rows under it while they move.
    pub fn ghost_layer(&self, canvas: &Canvas, view: &BoardView, ghost: Piece) -> Layer {
        let lift =
            self.rows.as_ref().map_or(0.0, |rows| rows.drawn_lifts(canvas).of(ghost.bottom() - 1));
        Layer::default().moved(0.0, -lift * view.cell_units(canvas))
    }

    /// The stack and all that happens in the board. The piece and its ghost go over it.
    pub fn draw_stack(&self, canvas: &mut Canvas, view: &BoardView, game: &Game) {
        let lifts = self.rows.as_ref().map_or(Lifts::NONE, |rows| rows.drawn_lifts(canvas));
        match in_danger(game) {
            true if game.ending().is_none() => draw_danger(canvas, view),
            true => {}
            false => self.chains.draw_heat(canvas, view),
        }
        // Words lie under the stack, which the player has to read.
        self.perfect_clear.iter().for_each(|&start| perfect_clear::draw(canvas, view, start));
        self.wave.iter().for_each(|wave| wave.draw_words(canvas, view));
        if let Some((Count::Go, start)) = self.count {
            Count::Go.draw(canvas, view, game.position().board.rows().height(), start);
        }
        self.landings.iter().for_each(|landing| landing.draw_trail(canvas, view, &lifts));
        self.clears.iter().for_each(|clear| clear.draw_shards(canvas, view));
        self.clears.iter().for_each(|clear| clear.draw_tiles(canvas, view));
        let held = self.clears.last().and_then(|clear| clear.held_board(&canvas.clock));
        let board = held.unwrap_or(&game.position().board);
        match self.end {
            Some((ending, start)) if is_top_out(ending) => {
                top_out::draw(canvas, view, board, start)
            }
            // A seek has come to its end.
            None if game.ending().is_some_and(is_top_out) => {
                top_out::draw_still(canvas, view, board, 1.0)
            }
            _ => view.draw_moving_stack(canvas, board, |row| lifts.of(row)),
        }
        if let Some(left) = finish_line::rows_left(game) {
            finish_line::draw(canvas, view, f32::from(left) + lifts.of(left));
        }
        self.landings.iter().for_each(|landing| landing.draw_flash(canvas, view, &lifts));
        self.clears.iter().for_each(|clear| clear.draw(canvas, view));
        self.wave.iter().for_each(|wave| wave.draw(canvas, view));

        self.clears.last().inspect(|clear| clear.draw_reward(canvas, view));
        self.cancel.iter().for_each(|cancel| cancel.draw(canvas, view));
        if let (Some((Ending::Finished, start)), Some(last)) = (self.end, self.clears.last()) {
            match game.position().goal.finish_line() {
                Some(_) => finish_line::draw_breaking(canvas, view, last.height() + 0.5, start),
                None => self.draw_success(canvas, view, start),
            }
        }
        if let Some((number @ Count::Number(_), start)) = self.count {
            number.draw(canvas, view, game.position().board.rows().height(), start);
        }
    }

    /// Whether a clear's light may still lie where the piece and its ghost are.
    pub fn is_bright(&self, clock: &Clock) -> bool {
        self.scored.is_some_and(|scored| clock.is_before(scored + BRIGHT))
    }

    fn draw_success(&self, canvas: &mut Canvas, view: &BoardView, start: Instant) {
        if let Some(share) = light::progress(canvas, start, finish_line::BREAKING) {
            light::frame(canvas, view, canvas.theme.effects.level, ease::pulse(share));
        }
    }

    /// The chains' counters and the name of the last clear, for the room on the board's left.
    pub fn callouts(&self) -> Node<'_> {
        let draw = custom(|canvas, room| {
            self.chains.draw_counters(canvas, room);
            self.callout.iter().for_each(|callout| callout.draw(canvas, room));
        });
        draw.grow()
    }
}
