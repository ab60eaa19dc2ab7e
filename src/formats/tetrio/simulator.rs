//! One player's keys, played by TETR.IO's handling. What comes out are inputs for our engine.

use super::auto_shift::AutoShift;
use super::document::{Event, EventData, EventKind, Key, PlayerReplay, ServerEvent};
use super::garbage::Garbage;
use super::options::{Buffering, Options};
use crate::engine::{
    Board, Button, Chain, Climb, Direction, HoldRule, ImportedInput, Input, Kind, Micros, Piece,
    Rotation, Spin,
};

/// Heights are in millionths of a row, and never whole.
const ROW: i64 = 1_000_000;
const ABOVE_ROW_AT_SPAWN: i64 = 40_000;
const ABOVE_ROW_AFTER_KICK: i64 = 900_000;
/// This soft-drop factor stands for no limit.
const INSTANT_SOFT_DROP: f64 = 41.0;
/// In steps of a frame or less.
const SAFE_LOCK: u8 = 7;
/// Past the lock resets by so many, rotations hasten the fall and no longer keep a piece aloft.
const SPARE_ROTATIONS: u32 = 15;
const ROTATIONS: [(Key, Rotation); 3] = [
    (Key::Clockwise, Rotation::Clockwise),
    (Key::Rotate180, Rotation::Half),
    (Key::CounterClockwise, Rotation::CounterClockwise),
];

/// The piece in play.
#[derive(Clone, Copy)]
struct Falling {
    piece: Piece,
    /// Of its box.
    height: i64,
    lowest_row: i64,
    spin: Spin,
    /// Frames on the ground since its last reset.
    resting: f64,
    resets: u32,
    /// Since it was last at its lowest, and in all.
    recent_rotations: u32,
    rotations: u32,
    is_at_wall: bool,
}

enum Output {
    Input(Input),
    /// By its place among the arrivals.
    Garbage(usize),
}

pub struct Simulator<'a> {
    options: &'a Options,
    queue: std::slice::Iter<'a, Kind>,
    board: Board,
    /// None once the game is over.
    falling: Option<Falling>,
    hold: Option<Kind>,
    may_hold: bool,
    chain: Chain,
    pieces: u32,
    garbage: Garbage,
    shift: AutoShift,
    /// A bit for each `Key`.
    down: u16,
    safe_lock: u8,
    gravity: f64,
    frame: u32,
    subframe: f64,
    /// Each with its frame.
    outputs: Vec<(u32, Output)>,
}

impl<'a> Simulator<'a> {
    /// Gives each input with its time from the first piece. The game ends with `queue`, at the latest.
    pub fn run(
        replay: &PlayerReplay,
        options: &'a Options,
        queue: &'a [Kind],
    ) -> Vec<(Micros, Input)> {
        let mut game = Self {
            options,
            queue: queue.iter(),
            board: Board::default(),
            falling: None,
            hold: None,
            may_hold: true,
            chain: Chain::default(),
            pieces: 0,
            garbage: Garbage::new(replay.seed(), options.garbage_delay),
            shift: AutoShift::new(options.handling),
            down: 0,
            safe_lock: 0,
            gravity: options.gravity,
            frame: 0,
            subframe: 0.0,
            outputs: Vec::new(),
        };
        game.spawn_next();
        let mut events = replay.events.iter().peekable();
        while game.frame <= replay.frames && game.falling.is_some() {
            while let Some(event) = events.next_if(|event| event.frame <= game.frame) {
                game.take(event);
            }
            game.end_frame();
        }
        game.into_inputs()
    }

    fn into_inputs(mut self) -> Vec<(Micros, Input)> {
        self.garbage.finish();
        let time = |frame: u32| Micros::from_frames(frame.into());
        let input = |(frame, output)| match output {
            Output::Input(input) => (time(frame), input),
            Output::Garbage(place) => {
                let arrival = self.garbage.arrivals[place];
                let (attack, delay) = (arrival.attack, time(arrival.ready) - time(frame));
                (time(frame), Input::Imported(ImportedInput::Garbage { attack, delay }))
            }
        };
        self.outputs.into_iter().map(input).collect()
    }

    fn take(&mut self, Event { kind, data, .. }: &Event) {
        if matches!(kind, EventKind::KeyDown | EventKind::KeyUp) && data.subframe > self.subframe {
            self.pass_until(data.subframe.min(1.0), self.frame.saturating_sub(1));
        }
        match (kind, data.kind, data.attack()) {
            (EventKind::KeyDown, ..) => self.press(data),
            (EventKind::KeyUp, ..) => self.release(data.key),
            (EventKind::Ige, ServerEvent::Interaction, Some(attack)) => {
                let arrival = self.garbage.receive(attack, self.frame);
                self.outputs.extend(arrival.map(|place| (self.frame, Output::Garbage(place))));
            }
            (EventKind::Ige, ServerEvent::InteractionConfirm, Some(attack)) => {
                self.garbage.confirm(attack.number, self.frame);
            }
            _ => {}
        }
    }

    fn end_frame(&mut self) {
        self.pass_until(1.0, self.frame);
        (self.frame, self.subframe) = (self.frame + 1, 0.0);
        if f64::from(self.frame) > self.options.gravity_grows_after {
            self.gravity += self.options.gravity_growth_a_second / 60.0;
        }
    }

    /// For garbage, a piece that locks in this time counts as locked in the frame `as_of`.
    fn pass_until(&mut self, subframe: f64, as_of: u32) {
        let frames = subframe - std::mem::replace(&mut self.subframe, subframe);
        (0..self.shift.advance(frames)).for_each(|_| self.shift_once());
        self.safe_lock = self.safe_lock.saturating_sub(1);
        if self.fall_for(frames) {
            self.safe_lock = if self.options.handling.safelock { SAFE_LOCK } else { 0 };
            self.emit(Input::Imported(ImportedInput::Lock));
            self.lock(as_of);
        }
    }

    fn is_down(&self, key: Key) -> bool {
        self.down >> key as u8 & 1 == 1
    }

    fn press(&mut self, &EventData { key, hoisted, .. }: &EventData) {
        self.down |= 1 << key as u8;
        if let Some(direction) = direction_of(key) {
            self.shift.press(direction);
            if hoisted {
                self.shift.precharge(direction);
            }
            self.shift_once();
        } else if let Some(&(_, rotation)) = ROTATIONS.iter().find(|own| own.0 == key) {
            self.rotate(rotation);
        } else if key == Key::Hold {
            self.swap_hold();
        } else if key == Key::HardDrop && self.safe_lock == 0 {
            // Our engine makes the drop again, so that it is seen as one.
            self.tap(Button::Hard);
            let tapped = self.outputs.len();
            while self.fall(1.0) {}
            self.outputs.truncate(tapped);
            self.lock(self.frame);
        }
    }

    fn release(&mut self, key: Key) {
        self.down &= !(1 << key as u8);
        direction_of(key).into_iter().for_each(|direction| self.shift.release(direction));
    }

    fn emit(&mut self, input: Input) {
        self.outputs.push((self.frame, Output::Input(input)));
    }

    fn tap(&mut self, button: Button) {
        self.emit(Input::Press(button));
        self.emit(Input::Release(button));
    }

    /// Of a piece's places in one frame, only the last is kept.
    fn set(&mut self, falling: Falling) {
        let (Falling { piece, spin, .. }, before) = (falling, self.falling.replace(falling));
        if before.is_some_and(|before| (before.piece, before.spin) != (piece, spin)) {
            self.outputs.pop_if(|(frame, last)| {
                *frame == self.frame
                    && matches!(last, Output::Input(Input::Imported(ImportedInput::MoveTo { .. })))
            });
            let (orientation, corner) = (piece.orientation, piece.corner);
            self.emit(Input::Imported(ImportedInput::MoveTo { orientation, corner, spin }));
        }
    }

    fn fits(&self, piece: Piece) -> bool {
        self.board.rows().fits(&piece)
    }

    /// After a shift or a rotation.
    fn reset_lock(&self, falling: Falling) -> Falling {
        let resets = falling.resets.saturating_add(1);
        let resting = if resets < self.options.lock_resets { 0.0 } else { falling.resting };
        Falling { resets, resting, ..falling }
    }

    fn shift_once(&mut self) {
        let Some(falling) = self.falling else { return };
        let piece = falling.piece.moved(self.shift.direction as i8, 0);
        if self.fits(piece) {
            self.set(self.reset_lock(Falling {
                piece,
                spin: Spin::None,
                is_at_wall: false,
                ..falling
            }));
            self.drop_if_instant();
        } else {
            self.set(Falling { is_at_wall: true, ..falling });
        }
    }

    fn rotate(&mut self, rotation: Rotation) {
        let rules = &self.options.rules;
        let is_allowed = rotation != Rotation::Half || rules.has(Button::Rotate180);
        let Some(falling) = self.falling.filter(|_| is_allowed) else { return };
        let Some(rotated) =
            rules.rotate(self.board.rows(), falling.piece, rotation, Climb::Allowed)
        else {
            return;
        };
        let is_kicked = rotated.piece.corner != falling.piece.corner;
        let above_row =
            match is_kicked && falling.rotations <= self.options.lock_resets + SPARE_ROTATIONS {
                true => ABOVE_ROW_AFTER_KICK,
                false => falling.height.rem_euclid(ROW),
            };
        self.set(self.reset_lock(Falling {
            piece: rotated.piece,
            height: i64::from(rotated.piece.corner.y) * ROW + above_row,
            spin: rotated.spin,
            recent_rotations: (falling.recent_rotations + 1).min(63),
            rotations: falling.rotations.saturating_add(1),
            ..falling
        }));
        if falling.is_at_wall {
            self.shift.cut();
        }
    }

    fn drop_if_instant(&mut self) {
        let (handling, is_20g) = (self.options.handling, self.gravity > 20.0);
        let is_fast = handling.sdf == INSTANT_SOFT_DROP || self.gravity * handling.sdf > 20.0;
        let is_instant = if self.is_down(Key::SoftDrop) {
            is_fast && (handling.may20g || is_20g)
        } else {
            is_20g
        };
        while is_instant && self.fall(1.0) {}
    }

    /// Says whether the piece is then to lock.
    fn fall_for(&mut self, frames: f64) -> bool {
        let Some(falling) = self.falling else { return false };
        let (Options { handling, lock_resets, lock_delay, .. }, mut rows) =
            (self.options, self.gravity * frames);
        if self.is_down(Key::SoftDrop) {
            rows = match handling.sdf == INSTANT_SOFT_DROP {
                true => 400.0 * frames,
                false => (rows * handling.sdf).max(0.05 * handling.sdf),
            };
        }
        if falling.resets >= *lock_resets && !self.fits(falling.piece.moved(0, -1)) {
            return true;
        }
        rows += 0.5
            * frames
            * f64::from(falling.recent_rotations.saturating_sub(lock_resets + SPARE_ROTATIONS));
        while rows > 0.0 && self.fall(rows.min(1.0)) {
            rows -= rows.min(1.0);
        }
        let Some(landed) = self.falling.as_mut().filter(|_| rows > 0.0) else { return false };
        landed.resting += frames;
        landed.resting > *lock_delay || landed.resets >= *lock_resets
    }

    /// By a row at most. Says whether there was room under the piece.
    fn fall(&mut self, rows: f64) -> bool {
        let Some(mut falling) = self.falling else { return false };
        let height = (falling.height as f64 - rows * ROW as f64).round() as i64;
        falling.height = height - i64::from(height % ROW == 0);
        let row = falling.height.div_euclid(ROW);
        let fallen = falling.piece.moved(0, row as i8 - falling.piece.corner.y);
        if !self.fits(fallen) || !self.fits(falling.piece.moved(0, -1)) {
            return false;
        }
        if row < falling.lowest_row {
            (falling.lowest_row, falling.resets, falling.recent_rotations) = (row, 0, 0);
        }
        self.set(Falling { piece: fallen, spin: Spin::None, ..falling });
        true
    }

    fn lock(&mut self, as_of: u32) {
        let (Some(Falling { piece, spin, .. }), rules) = (self.falling, &self.options.rules) else {
            return;
        };
        let garbage_rows = self.board.garbage_rows();
        self.board.place(piece);
        let rows = self.board.clear_full_rows();
        let mut clear =
            rules.clear(&mut self.chain, rows.len(), spin, self.board.rows().height() == 0);
        clear.cleared_garbage = !rows.and(garbage_rows).is_empty();
        self.pieces += 1;
        for rows in rules.attacks_at(&clear, Micros::from_frames(self.frame.into())).iter() {
            self.garbage.attack(rows, self.pieces <= rules.garbage.opener_pieces);
        }
        if rows.is_empty() {
            self.garbage.rise(&mut self.board, rules.garbage.most_rising, (self.frame, as_of));
        }
        self.may_hold = true;
        self.spawn_next();
        if self.options.handling.ihs == Buffering::Hold && self.is_down(Key::Hold) {
            self.swap_hold();
        } else {
            self.act_on_held_keys();
        }
    }

    fn swap_hold(&mut self) {
        let Some(falling) = self.falling.filter(|_| self.may_hold) else { return };
        self.may_hold = self.options.rules.hold == HoldRule::Unlimited;
        self.tap(Button::Hold);
        match self.hold.replace(falling.piece.kind()) {
            Some(held) => self.spawn(Some(held)),
            None => self.spawn_next(),
        }
        self.act_on_held_keys();
    }

    fn spawn_next(&mut self) {
        let next = self.queue.next().copied();
        self.spawn(next);
    }

    fn spawn(&mut self, kind: Option<Kind>) {
        if self.falling.is_some_and(|last| last.is_at_wall) {
            self.shift.cut();
        }
        let rules = &self.options.rules;
        let new = kind.and_then(|kind| rules.pieces.form(kind)).map(|form| rules.new_piece(form));
        let piece = new.and_then(|new| {
            rules.entrances(new, self.chain.combo > 0).find(|&piece| self.fits(piece))
        });
        self.falling = piece.map(|piece| Falling {
            piece,
            height: i64::from(piece.corner.y) * ROW + ABOVE_ROW_AT_SPAWN,
            lowest_row: piece.corner.y.into(),
            spin: Spin::None,
            resting: 0.0,
            resets: 0,
            recent_rotations: 0,
            rotations: 0,
            is_at_wall: false,
        });
    }

    /// On a piece that has just appeared.
    fn act_on_held_keys(&mut self) {
        let held = ROTATIONS.iter().filter(|own| self.is_down(own.0));
        let quarters = held.map(|own| own.1 as usize).sum::<usize>() % 4;
        if self.options.handling.irs == Buffering::Hold && quarters > 0 {
            self.rotate(ROTATIONS[quarters - 1].1);
        }
        self.drop_if_instant();
    }
}

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::MoveLeft => Some(Direction::Left),
        Key::MoveRight => Some(Direction::Right),
        _ => None,
    }
}
