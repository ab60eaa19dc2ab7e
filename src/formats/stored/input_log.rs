//! Timed inputs, which saves and replays share.

use serde::{Deserialize, Serialize};

use super::game::{GameV2, StoredGame};
use crate::engine::{
    Attack, Button, Cell, Checksum, HandlingSwitches, ImportedInput, Input, Micros, Move,
    Orientation, Replay, Spin, Step, StoredHandling,
};
use crate::formats::error::{Damage, FormatError};

pub const MAX_PIECES: usize = 1_000_000;
const MAX_INPUTS: usize = 5_000_000;

const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::Soft,
    Button::Hard,
    Button::Clockwise,
    Button::CounterClockwise,
    Button::Rotate180,
    Button::Hold,
];
/// A step's code is a button's place for its press, 8 more for its release, or one of these.
const FORFEIT: u64 = 16;
const SET_HANDLING: u64 = 17;
const LOCK: u64 = 18;
/// The entry after this one is no step, but the attack's rows × 16 plus its hole.
const GARBAGE: u64 = 19;
/// From version 2 on, in place of `SET_HANDLING`. The entry after it is no step, but the switches.
const SET_HANDLING_AND_SWITCHES: u64 = 20;
/// Only an imported match has these three. The entry after the first is a place.
const MOVE_TO: u64 = 21;
const LOCK_IN_PLACE: u64 = 22;
/// As `GARBAGE`, with one more entry: its delay in microseconds.
const DELAYED_GARBAGE: u64 = 23;

/// How far a piece's box can reach past the wall or the floor.
const MARGIN: i8 = 4;

fn attack_entry(Attack { rows, hole }: Attack) -> u64 {
    u64::from(rows) * 16 + hole as u64
}

fn open_attack(entry: Option<u64>) -> Result<Attack, Damage> {
    let open = |entry: u64| Attack::checked((entry / 16).try_into().ok()?, (entry % 16) as i8);
    entry.and_then(open).ok_or(Damage::Inputs)
}

/// From the lowest bits: two of orientation, four of column, six of row, and then the spin.
fn place_entry(orientation: Orientation, Cell { x, y }: Cell, spin: Spin) -> u64 {
    orientation as u64
        | ((x + MARGIN) as u64) << 2
        | ((y + MARGIN) as u64) << 6
        | (spin as u64) << 12
}

fn open_place(entry: u64) -> Option<ImportedInput> {
    Some(ImportedInput::MoveTo {
        orientation: Orientation::North.rotated(entry as usize % 4),
        corner: Cell { x: (entry >> 2 & 15) as i8 - MARGIN, y: (entry >> 6 & 63) as i8 - MARGIN },
        spin: *[Spin::None, Spin::Mini, Spin::Full].get(usize::try_from(entry >> 12).ok()?)?,
    })
}

/// Moves and the steps after them, as one run of numbers.
#[derive(Default, Serialize, Deserialize)]
pub struct InputLog {
    /// Each is a wait since the one before (or since zero) × 64, plus 32 if that is in
    /// microseconds and not milliseconds, plus a code.
    entries: Vec<u64>,
    /// One for each change of handling.
    handlings: Vec<StoredHandling>,
    /// One for each `LOCK`: its checksum, and the change in progress.
    locks: Vec<([u8; 2], i64)>,
}

impl InputLog {
    pub fn of(moves: &[Move], last_steps: &[Step]) -> Self {
        let (mut log, mut now, mut progress) = (Self::default(), Micros::ZERO, 0);
        for played in moves {
            played.steps.iter().for_each(|step| log.push_step(step, &mut now));
            log.push(played.locked_at, LOCK, &mut now);
            log.locks.push((played.checksum.0, played.progress.wrapping_sub(progress) as i64));
            progress = played.progress;
        }
        last_steps.iter().for_each(|step| log.push_step(step, &mut now));
        log
    }

    fn push_step(&mut self, step: &Step, now: &mut Micros) {
        let place = |button| BUTTONS.iter().take_while(|&&other| other != button).count() as u64;
        let (code, arguments): (_, &[u64]) = match step.input {
            Input::Press(button) => (place(button), &[]),
            Input::Release(button) => (8 + place(button), &[]),
            Input::Forfeit => (FORFEIT, &[]),
            Input::Garbage(attack) => (GARBAGE, &[attack_entry(attack)]),
            Input::SetHandling(handling) => {
                self.handlings.push(handling.into());
                (SET_HANDLING_AND_SWITCHES, &[handling.switches.bits().into()])
            }
            Input::Imported(ImportedInput::MoveTo { orientation, corner, spin }) => {
                (MOVE_TO, &[place_entry(orientation, corner, spin)])
            }
            Input::Imported(ImportedInput::Lock) => (LOCK_IN_PLACE, &[]),
            Input::Imported(ImportedInput::Garbage { attack, delay }) => {
                (DELAYED_GARBAGE, &[attack_entry(attack), delay.0])
            }
        };
        self.push(step.at, code, now);
        self.entries.extend(arguments);
    }

    fn push(&mut self, at: Micros, code: u64, now: &mut Micros) {
        let wait = (at - std::mem::replace(now, at)).0;
        self.entries
            .push(if wait.is_multiple_of(1000) { wait / 1000 * 64 } else { wait * 64 + 32 } + code);
    }

    /// Adds its moves to `moves`, and gives the steps after them.
    pub fn open(self, moves: &mut Vec<Move>) -> Result<Vec<Step>, Damage> {
        if moves.len() + self.locks.len() > MAX_PIECES || self.entries.len() > MAX_INPUTS {
            return Err(Damage::GameTooLong { pieces: MAX_PIECES, inputs: MAX_INPUTS });
        }
        let (mut handlings, mut locks) = (self.handlings.into_iter(), self.locks.into_iter());
        let (mut steps, mut at, mut progress) = (Vec::new(), Micros::ZERO, 0u64);

        let mut entries = self.entries.into_iter();
        while let Some(entry) = entries.next() {
            at = at
                + if entry & 32 == 0 {
                    Micros::from_millis(entry / 64)
                } else {
                    Micros(entry / 64)
                };
            let input = match entry % 32 {
                _ if at > Micros::LONGEST_GAME => return Err(Damage::Inputs),
                code @ 0..8 => Input::Press(BUTTONS[code as usize]),
                code @ 8..16 => Input::Release(BUTTONS[code as usize - 8]),
                FORFEIT => Input::Forfeit,
                code @ (SET_HANDLING | SET_HANDLING_AND_SWITCHES) => {
                    let bits = if code == SET_HANDLING { Some(0) } else { entries.next() };
                    let opened = handlings.next().zip(bits).and_then(|(handling, bits)| {
                        handling.open(HandlingSwitches::from_bits(bits as u8)).ok()
                    });
                    Input::SetHandling(opened.ok_or(Damage::Inputs)?)
                }
                GARBAGE => Input::Garbage(open_attack(entries.next())?),
                MOVE_TO => {
                    Input::Imported(entries.next().and_then(open_place).ok_or(Damage::Inputs)?)
                }
                LOCK_IN_PLACE => Input::Imported(ImportedInput::Lock),
                DELAYED_GARBAGE => Input::Imported(ImportedInput::Garbage {
                    attack: open_attack(entries.next())?,
                    delay: Micros(entries.next().ok_or(Damage::Inputs)?),
                }),
                LOCK => {
                    let (checksum, gain) = locks.next().ok_or(Damage::Inputs)?;
                    progress = progress.wrapping_add_signed(gain);
                    moves.push(Move {
                        steps: std::mem::take(&mut steps),
                        locked_at: at,
                        progress,
                        checksum: Checksum(checksum),
                    });
                    continue;
                }
                _ => return Err(Damage::Inputs),
            };
            steps.push(Step { at, input });
        }
        Ok(steps)
    }
}

/// Its start, its inputs and the time of its end.
#[derive(Serialize, Deserialize)]
pub struct StoredReplay<G>(G, InputLog, u64);

impl StoredReplay<GameV2> {
    /// None for a game that had ended before it began.
    pub fn of(Replay { start, moves, last_steps, end }: &Replay) -> Option<Self> {
        Some(Self(GameV2::of(start)?, InputLog::of(moves, last_steps), end.0))
    }
}

impl<G: StoredGame> StoredReplay<G> {
    pub fn open(self) -> Result<Replay, FormatError> {
        let (Self(start, log, end), mut moves) = (self, Vec::new());
        let (start, last_steps) = (start.open()?, log.open(&mut moves)?);
        Ok(Replay { start, moves, last_steps, end: Micros(end).min(Micros::LONGEST_GAME) })
    }
}
