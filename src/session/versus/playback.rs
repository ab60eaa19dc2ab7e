//! A match being played again: its rounds end to end, on one clock.

use crate::controls::{Side, Sides};
use crate::engine::{Event, Input, Micros, Replay};
use crate::session::playback::{Playback, PlaybackError};
use crate::session::review::Turns;
use crate::store::Round;

/// The end of a round stays in view this long.
const REST: Micros = Micros::from_millis(1500);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("round {0}, {1} well: {2}")]
    Playback(usize, Side, PlaybackError),
    #[error("round {0}: the {1} well takes garbage that the other did not send")]
    Garbage(usize, Side),
    #[error("it has no rounds")]
    Empty,
}

struct Reel {
    wells: Sides<Playback>,
    won: Sides<bool>,
    begins: Micros,
    /// On the games' clocks.
    length: Micros,
}

pub struct MatchPlayback {
    reels: Vec<Reel>,
    current: usize,
    now: Micros,
}

fn garbage_taken(replay: &Replay) -> Vec<u32> {
    let steps = replay.moves.iter().flat_map(|played| &played.steps).chain(&replay.last_steps);
    steps
        .filter_map(|step| {
            if let Input::Garbage(attack) = step.input { Some(attack.rows.into()) } else { None }
        })
        .collect()
}

impl MatchPlayback {
    /// Checks every lock and every attack, and leaves it at its end. `watch` sees each event, with its round.
    pub fn verify(
        rounds: Vec<Round>,
        mut watch: impl FnMut(usize, Side, &Event),
    ) -> Result<Self, MatchError> {
        let (mut reels, mut begins, mut work) = (Vec::new(), Micros::ZERO, Playback::MAX_WORK);
        for (index, Round { replays, won }) in rounds.into_iter().enumerate() {
            let (taken, mut sent) = (
                Sides::from_fn(|side| garbage_taken(&replays[side])),
                Sides::<Vec<u32>>::default(),
            );
            let length = replays[Side::Left].end.max(replays[Side::Right].end);
            let mut play = |side: Side, replay| {
                let played = Playback::verify_within(&mut work, replay, |event, _| {
                    sent[side].extend(event.lock().map(|lock| lock.sent).filter(|&rows| rows > 0));
                    watch(index, side, event);
                });
                played.map_err(|error| MatchError::Playback(index + 1, side, error))
            };
            let Sides([left, right]) = replays;
            let wells = Sides([play(Side::Left, left)?, play(Side::Right, right)?]);
            if let Some(side) =
                Side::BOTH.into_iter().find(|&side| !sent[side.other()].starts_with(&taken[side]))
            {
                return Err(MatchError::Garbage(index + 1, side));
            }
            reels.push(Reel { wells, won, begins, length });
            begins = begins + length + REST;
        }
        Ok(Self {
            current: reels.len().checked_sub(1).ok_or(MatchError::Empty)?,
            reels,
            now: begins - REST,
        })
    }

    pub fn wells(&self) -> &Sides<Playback> {
        &self.reels[self.current].wells
    }

    pub fn turns(&self, side: Side) -> Turns {
        Turns::new(self.reels.iter().map(|reel| reel.wells[side].clone()).collect())
    }

    /// From 0, and how many there are.
    pub fn round(&self) -> (usize, usize) {
        (self.current, self.reels.len())
    }

    /// Who won the round, once it has been played to its end.
    pub fn won(&self) -> Option<Sides<bool>> {
        let reel = &self.reels[self.current];
        (self.now >= reel.begins + reel.length).then_some(reel.won)
    }

    /// So far.
    pub fn wins(&self) -> Sides<u8> {
        let decided = &self.reels[..self.current + usize::from(self.won().is_some())];
        Sides::from_fn(|side| decided.iter().filter(|reel| reel.won[side]).count() as u8)
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn end(&self) -> Micros {
        self.reels.last().map_or(Micros::ZERO, |reel| reel.begins + reel.length)
    }

    pub fn round_starts(&self) -> impl Iterator<Item = Micros> {
        self.reels.iter().map(|reel| reel.begins)
    }

    pub fn seek(&mut self, time: Micros) {
        self.now = time.min(self.end());
        self.current = self.reels.partition_point(|reel| reel.begins <= self.now) - 1;
        let reel = &mut self.reels[self.current];
        reel.wells.iter_mut().for_each(|well| well.seek(self.now - reel.begins));
    }

    /// Plays on, and gives what happened.
    pub fn advance_to(&mut self, time: Micros) -> Vec<(Side, Event)> {
        if self.reels.get(self.current + 1).is_some_and(|next| next.begins <= time) {
            self.seek(time);
        }
        self.now = time.min(self.end());
        let reel = &mut self.reels[self.current];
        let events = Side::BOTH.map(|side| {
            reel.wells[side]
                .advance_to(self.now - reel.begins)
                .into_iter()
                .map(move |event| (side, event))
        });
        events.into_iter().flatten().collect()
    }

    /// To the next lock in either well, or the one before.
    pub fn step(&mut self, forwards: bool) {
        let locks = self.reels.iter().flat_map(|reel| {
            reel.wells.iter().flat_map(Playback::lock_times).map(|time| reel.begins + time)
        });
        let time = match forwards {
            true => locks.filter(|&time| time > self.now).min().unwrap_or(self.end()),
            false => locks.filter(|&time| time < self.now).max().unwrap_or_default(),
        };
        self.seek(time);
    }
}
