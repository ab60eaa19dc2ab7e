//! A bot playing by itself.

use crate::bot::BotController;
use crate::engine::{Handling, Input, Micros};
use crate::formats::{AnyRecording, GameId, Players, Recording, Summary};
use crate::session::game_session::Session;
use crate::session::history::MOST_PIECES_IN_A_REPLAY;
use crate::session::mode::SessionMode;
use crate::session::plan::Plan;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::Seats;
use crate::store::Profile;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Watched,
    Left,
    Kept,
}

pub struct BotGame {
    pub plan: Plan,
    /// The bot's.
    name: String,
    id: GameId,
    progress: Progress,
}

impl SessionMode for BotGame {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        seats.advance_to(now);
        // The bot can play on for ever, and a replay cannot.
        if seats.first().moves().len() >= MOST_PIECES_IN_A_REPLAY {
            seats.first_mut().apply(Input::Forfeit);
        }
    }

    fn recording(&self, seats: &Seats) -> Option<AnyRecording> {
        let (seat, players) = (seats.first(), Players::Bot(self.name.clone()));
        let summary =
            Summary { players, ..Summary::of(self.id, self.plan.category(), seat.game()) };
        (!seat.moves().is_empty()).then(|| Recording { summary, replay: seat.replay() }.into())
    }

    fn save(&mut self, seats: &mut Seats, profile: &mut Profile) {
        let is_due = match self.progress {
            Progress::Watched => seats.first().game().ending().is_some(),
            Progress::Left => !seats.first().scoreboard().has_hardly_begun(),
            Progress::Kept => false,
        };
        if is_due {
            self.progress = Progress::Kept;
            self.recording(seats).into_iter().for_each(|recording| profile.replays.add(recording));
        }
    }

    fn leave(&mut self, _seats: &mut Seats) {
        if self.progress == Progress::Watched {
            self.progress = Progress::Left;
        }
    }
}

impl Session<BotGame> {
    pub fn bot_game(plan: Plan, name: String, bot: BotController) -> Self {
        let seat = Seat::new(plan.new_game(Handling::default()), Controller::Bot(bot));
        Self::lone(seat, BotGame { plan, name, id: GameId::random(), progress: Progress::Watched })
    }

    /// Goes straight to the next thing that happens, for a bot that answers as it is asked. Says
    /// whether there was anything.
    pub fn skip_ahead(&mut self) -> bool {
        self.settle();
        self.seats.deadline().inspect(|&due| self.advance_to(due)).is_some()
    }

    /// The time that the bot takes over a piece.
    pub fn set_pace(&mut self, pace: Micros) {
        if let Controller::Bot(bot) = &mut self.seats.first_mut().controller {
            bot.pace = pace;
        }
    }
}
