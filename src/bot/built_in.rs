//! Our own bot, with the limits and mistakes of its strength.

use super::budget::{Budget, Meter};
use super::chooser::MoveChooser;
use super::error::BotError;
use super::objective::{Evaluation, Objective};
use super::observation::{Observation, Placement};
use super::search::Search;
use super::strength::{Skill, Strength};
use crate::engine::{Purpose, RandomStream, Seed, Spin};

pub struct BuiltIn {
    strength: Strength,
    budget: Budget,
    mistakes: RandomStream,
}

/// What a weaker bot searches once it takes care.
const WITH_CARE: Budget = Budget::Nodes(2500);

impl MoveChooser for BuiltIn {
    fn choose(&mut self, observation: &Observation) -> Result<Placement, BotError> {
        let skill = self.strength.skill();
        let height = i64::from(observation.rows.height()) + i64::from(observation.incoming);
        let is_building = skill.builds_up_to.is_none_or(|most| height <= most.into());
        // People tidy up a mess of their own, and go on making mistakes under attack.
        let is_attacked = observation.incoming > 0 || !observation.garbage.is_empty();
        let takes_care = !is_building && !is_attacked && self.strength != Strength::ALL[0];
        let misjudgement = match (is_building, takes_care) {
            (true, _) => skill.misjudgement.0 as usize,
            // Clearing lines is evaluated on a finer scale.
            (false, false) => skill.misjudgement.0 as usize / 2,
            (false, true) => 0,
        };
        let misjudge = |placement: &Placement| {
            let error = self.mistakes.below(misjudgement + 1);
            observation.reach.includes(placement).then_some(Evaluation(error as i32))
        };
        let mut meter = Meter::start(if takes_care { WITH_CARE } else { self.budget }, &|| false);
        let line =
            Search::new(&as_seen_by(skill, is_building, observation)).run(&mut meter, misjudge);
        let meant = line.map_or_else(|| observation.straight_down(), |line| line.first);
        let misdrops = !takes_care && self.mistakes.below(1000) < skill.misdrops;
        Ok(misdrops.then(|| self.misdrop(observation, meant)).flatten().unwrap_or(meant))
    }
}

/// With the previews that it looks at, and the aim that it plays for.
fn as_seen_by(skill: &Skill, is_building: bool, observation: &Observation) -> Observation {
    let seen = observation.clone().with_previews(skill.previews);
    let objective = match seen.objective {
        Objective::Attack | Objective::Points | Objective::RowPoints if !is_building => {
            Objective::Lines
        }
        Objective::Attack | Objective::Points if !skill.spins => Objective::RowPoints,
        _ => return seen,
    };
    Observation { objective, to_go: None, ..seen }
}

impl BuiltIn {
    /// `budget` counts only at full strength.
    pub fn new(strength: Strength, budget: Option<Budget>, seed: Seed) -> Self {
        let budget = budget.filter(|_| strength == Strength::FULL);
        let budget = budget.unwrap_or(Budget::Nodes(strength.skill().nodes));
        Self { strength, budget, mistakes: RandomStream::new(seed, Purpose::Mistakes) }
    }

    /// One column off, if that can be played.
    fn misdrop(&mut self, observation: &Observation, meant: Placement) -> Option<Placement> {
        let (rows, dx) = (&observation.rows, [-1, 1][self.mistakes.below(2)]);
        let over_the_stack = meant.piece.moved(dx, (rows.height() - meant.piece.bottom()).max(0));
        let piece = rows.fits(&over_the_stack).then(|| rows.slid(over_the_stack, 0, -1))?;
        let misdropped = Placement { piece, spin: Spin::None };
        (observation.allows(misdropped) && observation.reach.includes(&misdropped))
            .then_some(misdropped)
    }
}
