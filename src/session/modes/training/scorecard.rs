//! A trainer's streak and success rate, on their way to the player's progress.

use crate::formats::{Drill, DrillScore, Progress, ProgressEvent, TryResult};
use crate::store::Profile;

pub struct Scorecard {
    /// With none, it is not kept.
    drill: Option<Drill>,
    pub score: DrillScore,
    pub(super) unsaved: Vec<ProgressEvent>,
}

impl Scorecard {
    pub(super) fn new(drill: Option<Drill>, progress: &Progress) -> Self {
        Self {
            score: drill.as_ref().map(|drill| progress.score(drill)).unwrap_or_default(),
            drill,
            unsaved: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, result: TryResult) {
        self.score.add(result);
        self.unsaved.extend(self.drill.clone().map(|drill| ProgressEvent::Tried(drill, result)));
    }

    pub(super) fn save(&mut self, profile: &mut Profile) {
        profile.progress.record(self.unsaved.drain(..));
    }
}
