//! `progress.json`: achievements, daily challenges, weeks, bots beaten and the trainers.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::bot::Strength;
use crate::engine::{Board, Cell, HEIGHT, Kind, Micros, Orientation, Piece, Rows, WIDTH};
use crate::formats::error::{Damage, FormatError};
use crate::formats::json;
use crate::formats::progress::{MOST_WEAKNESS, Progress, Week};
use crate::formats::training::{
    Drill, DrillId, DrillScore, OpenerMoves, OwnDrill, PcSetup, Target,
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    version: u64,
    achievements: Vec<String>,
    bots_beaten: Vec<u8>,
    dailies: BTreeMap<Date, u64>,
    weeks: BTreeMap<Date, StoredWeek>,
    drills: BTreeMap<String, StoredScore>,
    finesse_misses: BTreeMap<String, u8>,
    own_drills: Vec<StoredDrill>,
}

#[derive(Serialize, Deserialize)]
struct StoredWeek {
    games: u32,
    lines: u32,
    pieces: u32,
    time_ms: u32,
    best_sprint_ms: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    tries: u32,
    passed: u32,
    streak: u32,
    best_streak: u32,
}

/// An opener has bags, and a set-up for perfect clears has none.
#[derive(Serialize, Deserialize)]
struct StoredDrill {
    name: String,
    board: Vec<String>,
    hold: Option<Kind>,
    /// Each piece with its centre, as in a fumen.
    bags: Vec<Vec<(Kind, Orientation, i8, i8)>>,
}

impl StoredDrill {
    fn of(OwnDrill { name, drill }: &OwnDrill) -> Option<Self> {
        let (board, hold, bags) = match drill {
            Drill::OwnOpener(OpenerMoves { start, bags }) => (start, None, &bags[..]),
            Drill::PerfectClear(PcSetup { board, hold }) => (board, *hold, &[][..]),
            Drill::BookOpener(_) | Drill::Finesse => return None,
        };
        let stored =
            |piece: &Piece| (piece.kind(), piece.orientation, piece.centre().x, piece.centre().y);
        let bags = bags.iter().map(|bag| bag.iter().map(stored).collect()).collect();
        Some(Self { name: name.clone(), board: board.to_text(), hold, bags })
    }

    fn open(self) -> Option<OwnDrill> {
        let mut board = Board::from_text(&self.board).ok()?;
        board.clear_full_rows();
        let piece = |(kind, orientation, x, y)| {
            let centre =
                ((0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y)).then_some(Cell { x, y })?;
            Piece::about(kind, orientation, centre).filter(Rows::encloses)
        };
        let bags = self.bags.into_iter().map(|bag| bag.into_iter().map(piece).collect());
        let drill = match bags.collect::<Option<Vec<_>>>()? {
            bags if bags.is_empty() => Drill::PerfectClear(PcSetup {
                board,
                hold: self.hold.filter(|&kind| kind != Kind::V),
            }),
            bags => Drill::OwnOpener(OpenerMoves { start: board, bags }),
        };
        Some(OwnDrill { name: self.name.chars().take(OwnDrill::LONGEST_NAME).collect(), drill })
    }
}

impl Progress {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let stored: StoredProgress = json::from_bytes(bytes, VERSION)?;
        let time = |millis: u32| Micros::from_millis(millis.into());
        let week = |(monday, StoredWeek { games, lines, pieces, time_ms, best_sprint_ms })| {
            (
                monday,
                Week {
                    games,
                    lines,
                    pieces,
                    time: time(time_ms),
                    best_sprint: best_sprint_ms.map(time),
                },
            )
        };
        let score = |(id, StoredScore { tries, passed, streak, best_streak })| {
            (DrillId(id), DrillScore { tries, passed, streak, best_streak })
        };
        let weakness = |(target, misses): (String, u8)| (Target(target), misses.min(MOST_WEAKNESS));
        let own_drills: Option<_> = stored.own_drills.into_iter().map(StoredDrill::open).collect();
        Ok(Self {
            achievements: stored.achievements.iter().filter_map(|name| name.parse().ok()).collect(),
            bots_beaten: stored.bots_beaten.into_iter().filter_map(Strength::numbered).collect(),
            dailies: stored.dailies,
            weeks: stored.weeks.into_iter().map(week).collect(),
            own_drills: own_drills.ok_or(Damage::Drill)?,
            scores: stored.drills.into_iter().map(score).collect(),
            weaknesses: stored.finesse_misses.into_iter().map(weakness).collect(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let millis = |time: Micros| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let week = |(&monday, &Week { games, lines, pieces, time, best_sprint })| {
            (
                monday,
                StoredWeek {
                    games,
                    lines,
                    pieces,
                    time_ms: millis(time),
                    best_sprint_ms: best_sprint.map(millis),
                },
            )
        };
        let score = |(id, &DrillScore { tries, passed, streak, best_streak }): (&DrillId, _)| {
            (id.0.clone(), StoredScore { tries, passed, streak, best_streak })
        };
        json::to_bytes(&StoredProgress {
            version: VERSION,
            achievements: self.achievements.iter().map(ToString::to_string).collect(),
            bots_beaten: self.bots_beaten.iter().map(|strength| strength.number()).collect(),
            dailies: self.dailies.clone(),
            weeks: self.weeks.iter().map(week).collect(),
            drills: self.scores.iter().map(score).collect(),
            finesse_misses: self
                .weaknesses
                .iter()
                .map(|(target, &misses)| (target.0.clone(), misses))
                .collect(),
            own_drills: self.own_drills.iter().filter_map(StoredDrill::of).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::Opener;
    use crate::formats::Achievement;

    #[test]
    fn version_1_opens_whole() {
        let bytes = include_bytes!("../../../tests/fixtures/progress-v1.json");
        let progress = Progress::from_bytes(bytes).unwrap();
        assert!(progress.achievements.contains(&Achievement::Tutorial));
        assert_eq!(progress.dailies.keys().next(), Some(&date(2026, 12, 31)));
        assert!(progress.score(&Drill::BookOpener(Opener::DtCannon)).tries > 0);
        assert_eq!(
            Vec::from_iter(progress.own_drills.iter().map(|own| progress.score(&own.drill).tries)),
            [0, 1]
        );
        let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(json(&progress.to_bytes()), json(bytes));
    }
}
