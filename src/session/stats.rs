//! The numbers of a game: speed, economy and clears.

use std::time::Duration;

use crate::engine::{Button, Clear, Event, Game, Kind, Level, Lock, Micros, Spin, fewest_presses};
use crate::formats::Counters;

/// Faster than this, a piece lands before it can be steered the shortest way.
const FASTEST_JUDGED_FALL: Micros = Micros::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum ClearKind {
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    PerfectClear,
}

impl ClearKind {
    pub fn is_spin(self) -> bool {
        matches!(self, Self::MiniSpin | Self::SpinSingle | Self::SpinDouble | Self::SpinTriple)
    }

    /// By its rows and spin; a perfect clear is counted besides.
    pub fn of(clear: &Clear) -> Option<Self> {
        Some(match (clear.spin, clear.rows) {
            (_, 0) => return None,
            (_, 4..) => Self::Quad,
            (Spin::Mini, _) => Self::MiniSpin,
            (Spin::Full, rows) => {
                [Self::SpinSingle, Self::SpinDouble, Self::SpinTriple][rows as usize - 1]
            }
            (Spin::None, rows) => [Self::Single, Self::Double, Self::Triple][rows as usize - 1],
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub pieces_per_second: f64,
    pub keys_per_piece: f64,
    pub attack_per_minute: f64,
    pub attack_per_piece: f64,
    /// Attack and rows of garbage cleared, in a hundred seconds.
    pub vs_score: f64,
}

pub fn rates(counters: &Counters, pieces: u32, time: Micros) -> Rates {
    let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
    let seconds = Duration::from(time).as_secs_f64();
    Rates {
        pieces_per_second: per(pieces, seconds),
        keys_per_piece: per(counters.keys, pieces.into()),
        attack_per_piece: per(counters.attack, pieces.into()),
        attack_per_minute: per(counters.attack, seconds / 60.0),
        vs_score: per(counters.attack.saturating_add(counters.garbage_cleared), seconds / 100.0),
    }
}

/// Of a game whose level has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    /// The level that ends it.
    pub end: Level,
    pub time: Micros,
    pub is_finished: bool,
}

/// Those that are finished, and then the one that the game is in.
pub fn sections(game: &Game) -> Vec<Section> {
    let (position, mut began) = (game.position(), Micros::ZERO);
    let (levelling, level) = (position.rules.levelling, position.level());
    let finished = position.splits.iter().map(|split| (split.level, split.time, true));
    let current = (levelling.has_sections() && position.level_progress().is_some())
        .then(|| (levelling.section_end(level), game.elapsed(), false));
    let section = |(end, until, is_finished)| Section {
        end,
        time: until - std::mem::replace(&mut began, until),
        is_finished,
    };
    finished.chain(current).map(section).collect()
}

pub fn judges_finesse(fall_interval: Option<Micros>) -> bool {
    fall_interval.is_none_or(|interval| interval >= FASTEST_JUDGED_FALL)
}

fn add(counter: &mut u32, amount: u32) {
    *counter = counter.saturating_add(amount);
}

pub fn note_press(counters: &mut Counters, button: Button) {
    add(&mut counters.pending_keys, 1);
    add(
        &mut counters.steering,
        u32::from(!matches!(button, Button::Soft | Button::Hard | Button::Hold)),
    );
}

pub fn note(counters: &mut Counters, event: &Event, game: &Game) {
    match event {
        Event::Held => counters.steering = 0,
        Event::Locked(lock) => note_lock(counters, lock, game),
        _ => {}
    }
}

fn note_lock(counters: &mut Counters, lock: &Lock, game: &Game) {
    let (steering, position) = (std::mem::take(&mut counters.steering), game.position());
    if steering > 0 && judges_finesse(lock.fall_interval) {
        add(
            &mut counters.faults,
            fewest_presses(&position.rules, lock)
                .map_or(0, |fewest| steering.saturating_sub(fewest)),
        );
    }
    add(&mut counters.keys, std::mem::take(&mut counters.pending_keys));
    add(&mut counters.attack, lock.attack);
    counters.longest_combo = counters.longest_combo.max(lock.clear.combo);
    counters.longest_chain = counters.longest_chain.max(position.tally.chain.difficult);
    add(&mut counters.garbage_cleared, lock.garbage_cleared());
    add(&mut counters.pieces[lock.piece.kind() as usize], 1);
    counters.drought =
        if lock.piece.kind() == Kind::I { 0 } else { counters.drought.saturating_add(1) };
    counters.longest_drought = counters.longest_drought.max(counters.drought);
    counters.burn =
        if lock.clear.rows >= 4 { 0 } else { counters.burn.saturating_add(lock.clear.rows) };
    for kind in ClearKind::of(&lock.clear)
        .into_iter()
        .chain(lock.clear.perfect_clear.then_some(ClearKind::PerfectClear))
    {
        add(&mut counters.clears[kind as usize], 1);
    }
}
