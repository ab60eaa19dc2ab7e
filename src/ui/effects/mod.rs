//! What a game's events look and sound like. Effects run on the game's clock, so a pause
//! freezes them, and they never feed back into the game.

use super::canvas::Canvas;
use super::sound::Sound;
use super::theme::Rgba;
use super::widgets::well::Well;
use crate::engine::{Board, Event, Lock, Micros, RowSet, Spin};

/// Three blinks, where the rules wait for them.
const BLINKING: Micros = Micros::from_millis(300);
/// One fading flash over the game, where they do not.
const FADING: Micros = Micros::from_millis(220);

struct Flash {
    began: Micros,
    rows: RowSet,
    /// The board with its full rows still in place, if the rules leave time to show it.
    full_board: Option<Board>,
}

impl Flash {
    fn end(&self) -> Micros {
        self.began + if self.full_board.is_some() { BLINKING } else { FADING }
    }
}

#[derive(Default)]
pub struct Effects {
    flash: Option<Flash>,
}

impl Effects {
    pub fn start(&mut self, event: &Event) {
        match event {
            Event::Locked(lock) if !lock.rows.is_empty() => {
                let full_board = (lock.delay >= BLINKING).then(|| {
                    let mut board = lock.before.clone();
                    board.place(lock.piece);
                    board
                });
                self.flash = Some(Flash { began: lock.at, rows: lock.rows, full_board });
            }
            // The game's clock has stopped, so nothing would fade.
            Event::Ended(_) => *self = Self::default(),
            _ => {}
        }
    }

    pub fn expire(&mut self, now: Micros) {
        self.flash.take_if(|flash| flash.end() <= now);
    }

    pub fn is_moving(&self) -> bool {
        self.flash.is_some()
    }

    /// The board to show in place of the game's.
    pub fn board(&self) -> Option<&Board> {
        self.flash.as_ref()?.full_board.as_ref()
    }

    /// Drawn over the stack and under the piece.
    pub fn draw(&self, canvas: &mut Canvas, well: &Well, now: Micros) {
        let Some(flash) = &self.flash else { return };
        let progress = (now - flash.began).0 as f32 / (flash.end() - flash.began).0 as f32;
        let brightness = match flash.full_board {
            Some(_) if (progress * 3.0).fract() < 0.5 => 0.9,
            Some(_) => return,
            None => 0.9 * (1.0 - progress).powi(2),
        };
        for y in flash.rows.iter() {
            canvas.fill(well.row(y), Rgba::WHITE.faded(brightness));
        }
    }
}

pub fn sound_of(event: &Event) -> Option<Sound> {
    match event {
        Event::Shifted => Some(Sound::Move),
        Event::Turned => Some(Sound::Turn),
        Event::Held => Some(Sound::Hold),
        Event::HardDropped => Some(Sound::Drop),
        Event::Locked(lock) => Some(sound_of_lock(lock)),
        Event::LevelRose => Some(Sound::Level),
        Event::Ended(_) => None,
    }
}

fn sound_of_lock(lock: &Lock) -> Sound {
    match (lock.clear.rows, lock.clear.spin) {
        (0, _) => Sound::Lock,
        (4.., _) => Sound::Quad,
        (_, Spin::None) => Sound::Clear,
        _ => Sound::Spin,
    }
}
