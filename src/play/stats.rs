//! The numbers of a game: speed, economy and clears.

use strum::EnumCount;

use crate::engine::{Button, Clear, Event, Game, Lock, Micros, Spin, fewest_presses};

/// Faster than this, a piece lands before it can be steered the shortest way.
const FASTEST_JUDGED_FALL: Micros = Micros::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum ClearKind {
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    EmptyWell,
}

impl ClearKind {
    pub fn is_spin(self) -> bool {
        matches!(self, Self::MiniSpin | Self::SpinSingle | Self::SpinDouble | Self::SpinTriple)
    }

    /// By its rows and spin; an empty well is counted besides.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Presses spent on the pieces that have locked.
    pub keys: u32,
    /// Moves and turns beyond the fewest.
    pub faults: u32,
    pub attack: u32,
    pub longest_combo: u32,
    clears: [u32; ClearKind::COUNT],
    /// Presses since the last lock.
    pending_keys: u32,
    /// Moves and turns since the piece in play appeared.
    steering: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub pieces_a_second: f64,
    pub keys_a_piece: f64,
    pub attack_a_minute: f64,
}

impl Stats {
    pub fn count(&self, kind: ClearKind) -> u32 {
        self.clears[kind as usize]
    }

    pub fn rates(&self, pieces: u32, time: Micros) -> Rates {
        let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
        let seconds = time.0 as f64 / 1e6;
        Rates {
            pieces_a_second: per(pieces, seconds),
            keys_a_piece: per(self.keys, pieces.into()),
            attack_a_minute: per(self.attack, seconds / 60.0),
        }
    }

    pub(super) fn note_press(&mut self, button: Button) {
        self.pending_keys += 1;
        self.steering += u32::from(!matches!(button, Button::Soft | Button::Hard | Button::Hold));
    }

    pub(super) fn note(&mut self, event: &Event, game: &Game) {
        match event {
            Event::Held => self.steering = 0,
            Event::Locked(lock) => self.note_lock(lock, game),
            _ => {}
        }
    }

    fn note_lock(&mut self, lock: &Lock, game: &Game) {
        let (steering, position) = (std::mem::take(&mut self.steering), game.position());
        if steering > 0
            && position.fall_interval().is_none_or(|interval| interval >= FASTEST_JUDGED_FALL)
        {
            self.faults += fewest_presses(position.rules, lock)
                .map_or(0, |fewest| steering.saturating_sub(fewest));
        }
        self.keys += std::mem::take(&mut self.pending_keys);
        self.attack += lock.attack;
        self.longest_combo = self.longest_combo.max(lock.clear.combo);
        for kind in ClearKind::of(&lock.clear)
            .into_iter()
            .chain(lock.clear.empty_well.then_some(ClearKind::EmptyWell))
        {
            self.clears[kind as usize] += 1;
        }
    }
}
