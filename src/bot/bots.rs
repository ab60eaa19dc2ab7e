//! The bots that can be asked for, and how our own plays below full strength.

use std::fmt;
use std::sync::Weak;
use std::time::Duration;

use super::budget::{Budget, Meter};
use super::chooser::MoveChooser;
use super::error::BotError;
use super::objective::Evaluation;
use super::observation::{Observation, Placement};
use super::search::Search;
use super::strength::Strength;
use super::tbp::{Client, Program};
use crate::engine::{Micros, Purpose, RandomStream, Seed, Spin};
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

impl MoveChooser for BuiltIn {
    fn choose(&mut self, observation: &Observation) -> Result<Placement, BotError> {
        let skill = self.strength.skill();
        let seen = observation.clone().with_previews(skill.previews);
        let misjudge = |placement: &Placement| {
            let error = self.mistakes.below(skill.misjudgement.0 as usize + 1);
            observation.reach.includes(placement).then_some(Evaluation(error as i32))
        };
        let line = Search::new(&seen).run(&mut Meter::start(self.budget, &|| false), misjudge);
        let meant = line.map_or_else(|| observation.straight_down(), |line| line.first);
        if self.mistakes.below(1000) >= skill.slips {
            return Ok(meant);
        }
        let over_the_stack = meant.piece.moved(
            [-1, 1][self.mistakes.below(2)],
            (observation.rows.height() - meant.piece.bottom()).max(0),
        );
        let slipped = observation
            .rows
            .fits(&over_the_stack)
            .then(|| observation.rows.slid(over_the_stack, 0, -1));
        Ok(slipped
            .map(|piece| Placement { piece, spin: Spin::None })
            .filter(|&slipped| observation.allows(slipped))
            .unwrap_or(meant))
    }
}
