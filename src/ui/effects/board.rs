//! One board's effects: what each event starts, and the order in which it all is drawn.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use super::attack::Cancel;
use super::banner::{Banner, News};
use super::callout::Callout;
use super::chain::Chains;
use super::countdown::Count;
use super::hidden_stack::{TileAges, is_stack_hidden};
use super::landing::Landing;
use super::lettering::arrival;
use super::level_up::Wave;
use super::line_clear::LineClear;
use super::row_motion::{Lifts, RowMotion};
use super::{finish_line, light, perfect_clear, top_out};
use crate::engine::{
    Cell, Ending, Event, Game, Goal, Grade, Lock, Micros, Piece, Position, RowSet, StackRule,
};
use crate::formats::EffectLevel;
use crate::gfx::{EffectStyle, Point, Rgba};
use crate::i18n::{Message, msg};
use crate::ui::animation::{Clock, ease};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Node, custom};
use crate::ui::widgets::board_view::BoardView;

/// A stack is in danger with no more free rows than this under a new piece.
const DANGER_ROWS: i8 = 3;
/// A stack that was hidden is shown for so long before its end plays out.
const REVEAL: Duration = Duration::from_millis(1500);
const DIP: Duration = Duration::from_millis(120);
/// No effect of a clear lasts longer.
const BRIGHT: Duration = Duration::from_secs(2);
/// A new level waits for a perfect clear's burst.
const AFTER_PERFECT_CLEAR: Duration = Duration::from_millis(900);
/// The last move is seen before the words on how it ended.
const BEFORE_VERDICT: Duration = Duration::from_millis(320);

/// A hidden stack gives no warning, which would tell its height.
pub fn in_danger(game: &Game) -> bool {
    let Position { rules, board, .. } = game.position();
    board.rows().height() >= rules.spawn_row() - DANGER_ROWS && !is_stack_hidden(game)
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
    banner: Option<Banner>,
    ages: TileAges,
    /// The round is over, though this game may not be.
    is_revealed: bool,
    /// From its end until that plays out.
    reveal: Duration,
    /// The piece in play, while it overlaps the stack. It is kept if the game ends there.
    overlapping: Option<Piece>,
    pub(super) grade: Option<Grade>,
    /// When lines were last cleared, and when the level and the grade last rose.
    pub scored: Option<Instant>,
    pub levelled: Option<Instant>,
    pub promoted: Option<Instant>,
}

impl Effects {
    /// For a game as it stands, with nothing moving.
    pub(super) fn new(game: &Game) -> Self {
        Self { chains: Chains::of(game), grade: game.position().grade(), ..Self::default() }
    }

    /// Takes note of what no event tells, once the events have been started.
    pub(super) fn follow(&mut self, game: &Game, is_round_over: bool, now: Instant) {
        self.is_revealed = is_round_over;
        self.chains.follow(game, Some(now));
        if let Some(piece) = game.piece() {
            self.overlapping = (!game.position().board.rows().fits(&piece)).then_some(piece);
        }
    }

    pub(super) fn start(&mut self, event: &Event, game: &Game, clock: &Clock) {
        let now = clock.now();
        match event {
            Event::Locked(lock) => self.start_lock(lock, game, clock),
            Event::GarbageRose => self.start_rise(game, clock),
            Event::LevelRose => {
                let (position, levelling) = (game.position(), game.position().rules.levelling);
                let size = if levelling.has_sections() { levelling.every } else { 1 };
                let words = Some(msg!("level-number", level = position.stage().0 * size));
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
                *self = Self { wave: Some(wave), ..Self::new(game) }
            }
            &Event::Ended(ending) => {
                let is_won = matches!(ending, Ending::Finished | Ending::TimeUp);
                self.wave = is_won.then_some(Wave { start: now, words: None });
                self.end = Some((ending, now));
                if game.position().rules.display.stack != StackRule::Visible {
                    self.reveal = REVEAL;
                }
                // The puzzle's winning clear is still named.
                self.callout.take_if(|_| !matches!(game.position().goal, Goal::Puzzle(_)));
            }
            Event::Shifted | Event::Rotated(_) | Event::Held => {}
        }
    }

    /// Garbage has pushed up all that is playing out.
    fn raise(&mut self, rows: i8) {
        self.landings.iter_mut().for_each(|landing| landing.rise(rows));
        self.clears.iter_mut().for_each(|clear| clear.rise(rows));
    }

    fn move_rows(&mut self, cleared: RowSet, risen: i8, start: Instant, clock: &Clock) {
        let shown = self.rows.as_ref().map_or(Lifts::NONE, |rows| rows.lifts(clock));
        self.rows = Some(RowMotion::new(shown, cleared, risen, start));
    }

    fn start_rise(&mut self, game: &Game, clock: &Clock) {
        self.landings.retain(|landing| landing.end() > clock.now());
        self.raise(1);
        self.move_rows(RowSet::default(), 1, clock.now(), clock);
        self.ages.rise(1, game.now());
        self.dip = Some((clock.now(), -3.0));
    }

    fn start_lock(&mut self, lock: &Lock, game: &Game, clock: &Clock) {
        let position = game.position();
        let (now, clear, risen) = (clock.now(), &lock.clear, (lock.risen + lock.refilled) as i8);
        self.landings.retain(|landing| landing.end() > now && clear.rows == 0);
        self.clears.retain(|clear| clear.end() > now);
        self.landings.push(Landing::new(lock, now));
        let mut collapse = now;
        if clear.rows > 0 {
            let cleared = LineClear::new(lock, reward(lock, position), is_stack_hidden(game), now);
            (collapse, self.scored) = (cleared.collapse(), Some(now));
            self.clears.push(cleared);
        } else {
            self.raise(risen);
        }
        if clear.rows > 0 || risen > 0 {
            self.move_rows(lock.rows, risen, collapse, clock);
        }
        if is_stack_hidden(game) {
            self.ages.lock(lock);
        }
        self.overlapping = None;
        let depth = match lock.dropped {
            _ if lock.risen > 0 => -4.0 - lock.risen.min(6) as f32,
            Some(_) => 3.0 + clear.rows as f32 * 1.25,
            None => clear.rows as f32,
        };
        self.dip = (depth != 0.0).then_some((now, depth)).or(self.dip);
        self.callout = Callout::of(lock, now).or(self.callout.take());
        if let rows @ 1.. = game.surge_of(clear.broken_chain()) {
            self.banner = Some(Banner { start: now, news: News::Surge(rows) });
        }
        if let Some(grade) = position.grade().filter(|&grade| Some(grade) > self.grade) {
            self.banner = Some(Banner { start: now, news: News::Grade(grade) });
            (self.grade, self.promoted) = (Some(grade), Some(now));
        }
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
        let length = match self.end {
            Some((ending, _)) if is_top_out(ending) => top_out::length(level),
            Some((Ending::Finished | Ending::TimeUp, _)) if level != EffectLevel::None => {
                BEFORE_VERDICT + finish_line::BREAKING
            }
            _ => Duration::ZERO,
        };
        self.reveal + length
    }

    pub(super) fn crumbles_at(&self) -> Option<Instant> {
        self.end
            .filter(|end| is_top_out(end.0))
            .map(|end| end.1 + self.reveal + top_out::CRUMBLES_AFTER)
    }

    fn hides_stack(&self, game: &Game) -> bool {
        is_stack_hidden(game) && !self.is_revealed
    }

    /// When, by the game's clock, a hidden stack next fades.
    pub(super) fn next_fade(&self, game: &Game) -> Option<Micros> {
        self.hides_stack(game).then(|| self.ages.next_change(game))?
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
            arrival(canvas, ended + self.reveal + BEFORE_VERDICT, centre, 1.25)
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
        // A countdown keeps clear of the stack, unless that would tell its height.
        let height = if self.hides_stack(game) { 0 } else { game.position().board.rows().height() };
        // Words lie under the stack, which the player has to read.
        self.perfect_clear.iter().for_each(|&start| perfect_clear::draw(canvas, view, start));
        self.wave.iter().for_each(|wave| wave.draw_words(canvas, view));
        self.banner.iter().for_each(|banner| banner.draw(canvas, view));
        if let Some((Count::Go, start)) = self.count {
            Count::Go.draw(canvas, view, height, start);
        }
        self.landings.iter().for_each(|landing| landing.draw_trail(canvas, view, &lifts));
        self.clears.iter().for_each(|clear| clear.draw_shards(canvas, view));
        self.clears.iter().for_each(|clear| clear.draw_tiles(canvas, view));
        self.draw_tiles(canvas, view, game, &lifts);
        if let Some(left) = finish_line::rows_left(game) {
            finish_line::draw(canvas, view, f32::from(left) + lifts.of(left));
        }
        self.landings.iter().for_each(|landing| landing.draw_flash(canvas, view, &lifts));
        self.clears.iter().for_each(|clear| clear.draw(canvas, view));
        self.wave.iter().for_each(|wave| wave.draw(canvas, view));

        self.clears.last().inspect(|clear| clear.draw_reward(canvas, view));
        self.cancel.iter().for_each(|cancel| cancel.draw(canvas, view));
        if let (Some((Ending::Finished, start)), Some(last)) = (self.end, self.clears.last()) {
            match game.position().is_finished_by_lines() {
                true => finish_line::draw_breaking(canvas, view, last.height() + 0.5, start),
                false => self.draw_success(canvas, view, start),
            }
        }
        if let Some((number @ Count::Number(_), start)) = self.count {
            number.draw(canvas, view, height, start);
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, view: &BoardView, game: &Game, lifts: &Lifts) {
        let (board, is_hidden) = (&game.position().board, self.hides_stack(game));
        let overlapping = self.overlapping.filter(|_| game.ending() == Some(Ending::BlockOut));
        let held = self.clears.last().filter(|_| game.piece().is_none() && !is_hidden);
        let board = held.and_then(|clear| clear.held_board(&canvas.clock)).unwrap_or(board);
        match self.end {
            Some((ending, ended))
                if is_top_out(ending) && !canvas.clock.is_before(ended + self.reveal) =>
            {
                top_out::draw(canvas, view, board, overlapping, ended + self.reveal)
            }
            // A seek has come to its end.
            None if game.ending().is_some_and(is_top_out) => {
                top_out::draw_still(canvas, view, board, 1.0)
            }
            _ => {
                let fades = canvas.clock.level() != EffectLevel::None;
                let opacity = |cell: Cell| match is_hidden {
                    true if fades => self.ages.opacity(game, cell),
                    true => self.ages.opacity(game, cell).ceil(),
                    false => 1.0,
                };
                view.draw_moving_stack(canvas, board, |row| lifts.of(row), opacity)
            }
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
