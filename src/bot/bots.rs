//! The bots that can be asked for, and how our own plays below full strength.

use std::fmt;
use std::sync::Weak;
use std::time::Duration;

use super::budget::{Budget, Meter};
use super::chooser::MoveChooser;
use super::error::BotError;
use super::objective::{Evaluation, Objective};
use super::observation::{Observation, Placement};
use super::search::Search;
use super::strength::{Skill, Strength};
use super::tbp::{Client, Program};
use crate::engine::{Micros, Purpose, RandomStream, RuleSet, RuleSetName, Seed, Spin};
use crate::i18n::{Message, ToMessage, msg, verbatim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bot {
    BuiltIn(Strength),
    Program(Program),
}

impl Bot {
    /// The time that it takes over a piece in a match.
    pub fn pace(&self) -> Micros {
        if let Self::BuiltIn(strength) = self { *strength } else { Strength::FULL }.skill().pace
    }

    /// The bot protocol can describe only the modern rules.
    pub fn can_play(&self, rules: &RuleSet) -> bool {
        matches!(self, Self::BuiltIn(_)) || *rules == *RuleSetName::MODERN.original()
    }

    /// A program thinks for `time` over each move. `budget` replaces that of our own bot at full
    /// strength, and `seed` picks the mistakes of the weaker ones.
    pub fn start(
        &self,
        time: Duration,
        budget: Option<Budget>,
        seed: Seed,
    ) -> Result<Box<dyn MoveChooser>, BotError> {
        self.start_while(None, time, budget, seed)
    }

    /// The same, but no program is waited for once `wanted` has gone.
    pub(super) fn start_while(
        &self,
        wanted: Option<Weak<()>>,
        time: Duration,
        budget: Option<Budget>,
        seed: Seed,
    ) -> Result<Box<dyn MoveChooser>, BotError> {
        Ok(match self {
            Self::BuiltIn(strength) => Box::new(BuiltIn {
                strength: *strength,
                budget: budget
                    .filter(|_| *strength == Strength::FULL)
                    .unwrap_or(Budget::Nodes(strength.skill().nodes)),
                mistakes: RandomStream::new(seed, Purpose::Mistakes),
            }),
            Self::Program(program) => Box::new(Client::start(program, time, wanted)?),
        })
    }
}

impl ToMessage for Bot {
    fn to_message(&self) -> Message {
        match self {
            Self::BuiltIn(Strength::FULL) => msg!("bot-name-full"),
            Self::BuiltIn(strength) => msg!("bot-name", strength = strength.name()),
            Self::Program(program) => verbatim(program),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(out)
    }
}

struct BuiltIn {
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
        let is_calm = skill.calm_up_to.is_none_or(|calm| height <= calm.into());
        // People tidy up a mess of their own, and go on making mistakes under attack.
        let is_attacked = observation.incoming > 0 || !observation.garbage.is_empty();
        let takes_care = !is_calm && !is_attacked && self.strength != Strength::ALL[0];
        let misjudgement = match (is_calm, takes_care) {
            (true, _) => skill.misjudgement.0 as usize,
            // Clearing lines is weighed on a finer scale.
            (false, false) => skill.misjudgement.0 as usize / 2,
            (false, true) => 0,
        };
        let misjudge = |placement: &Placement| {
            let error = self.mistakes.below(misjudgement + 1);
            observation.reach.includes(placement).then_some(Evaluation(error as i32))
        };
        let mut meter = Meter::start(if takes_care { WITH_CARE } else { self.budget }, &|| false);
        let line = Search::new(&as_seen_by(skill, is_calm, observation)).run(&mut meter, misjudge);
        let meant = line.map_or_else(|| observation.straight_down(), |line| line.first);
        let slips = !takes_care && self.mistakes.below(1000) < skill.slips;
        Ok(slips.then(|| self.slip(observation, meant)).flatten().unwrap_or(meant))
    }
}

/// With the previews that it looks at, and the aim that it plays for.
fn as_seen_by(skill: &Skill, is_calm: bool, observation: &Observation) -> Observation {
    let seen = observation.clone().with_previews(skill.previews);
    let objective = match seen.objective {
        Objective::Attack | Objective::Points | Objective::RowPoints if !is_calm => {
            Objective::Lines
        }
        Objective::Attack | Objective::Points if !skill.spins => Objective::RowPoints,
        _ => return seen,
    };
    Observation { objective, to_go: None, ..seen }
}

impl BuiltIn {
    /// One column off, if that can be played.
    fn slip(&mut self, observation: &Observation, meant: Placement) -> Option<Placement> {
        let (rows, dx) = (&observation.rows, [-1, 1][self.mistakes.below(2)]);
        let over_the_stack = meant.piece.moved(dx, (rows.height() - meant.piece.bottom()).max(0));
        let piece = rows.fits(&over_the_stack).then(|| rows.slid(over_the_stack, 0, -1))?;
        let slipped = Placement { piece, spin: Spin::None };
        (observation.allows(slipped) && observation.reach.includes(&slipped)).then_some(slipped)
    }
}
