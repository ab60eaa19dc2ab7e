//! A trainer's streak and success rate, on their way to the player's progress.

use crate::formats::{Drill, DrillScore, Progress, ProgressEvent, TryResult};
use crate::store::Profile;

pub struct Scorecard {
    drill: Drill,
    pub score: DrillScore,
    pub(super) unsaved: Vec<ProgressEvent>,
}

impl Scorecard {
    pub(super) fn new(drill: Drill, progress: &Progress) -> Self {
        Self { score: progress.score(&drill), drill, unsaved: Vec::new() }
    }

    pub(super) fn add(&mut self, result: TryResult) {
        self.score.add(result);
        self.unsaved.push(ProgressEvent::Tried(self.drill.clone(), result));
    }

    pub(super) fn save(&mut self, profile: &mut Profile) {
        profile.progress.record(self.unsaved.drain(..));
    }
}
