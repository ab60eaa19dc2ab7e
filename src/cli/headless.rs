//! `play --bot --headless`: a bot's game on a simulated clock.

use std::io::{self, Write};

use super::error::{CliError, Result};
use super::options::Options;
use super::usage::in_range;
use crate::bot::{Bot, BotController, BotWorker, Budget};
use crate::engine::Seed;
use crate::session::{LockState, MOST_PIECES_IN_A_REPLAY, Plan, Session, SessionEvent, State};
use crate::store::ReplayFiles;

/// Where a game that only topping out would end is stopped, unless `--pieces` says otherwise.
const PIECES_OF_AN_ENDLESS_GAME: usize = 2000;

#[derive(clap::Args)]
pub struct Headless {
    /// With --bot: play with no window, as fast as possible, keep the replay, and print the last state as `sim` does
    #[arg(long = "headless", id = "headless", requires = "bot")]
    pub is_on: bool,
    #[arg(long, value_name = "N", requires = "headless", value_parser = in_range(1, MOST_PIECES_IN_A_REPLAY), help = format!("With --headless: stop after this many pieces [default: {PIECES_OF_AN_ENDLESS_GAME} in a game with no end]"))]
    pieces: Option<usize>,
    /// With --headless: the bot at full strength searches this many placements a move, and not its usual number
    #[arg(long, value_name = "N", requires = "headless", value_parser = in_range::<u64>(1, 1_000_000_000))]
    nodes: Option<u64>,
}

impl Headless {
    pub fn run(self, plan: Plan, bot: &Bot, options: &Options) -> Result<()> {
        let (budget, seed) = (self.nodes.map(Budget::Nodes), plan.seed.unwrap_or(Seed(0)));
        let chooser =
            bot.start(BotWorker::PROGRAM_TIME, budget, seed).map_err(CliError::BotNotStarted)?;
        let controller = BotController::new(BotWorker::at_once(chooser), bot.pace());
        let mut session = Session::bot_game(plan, bot.to_string(), controller);
        let is_endless = !session.game().position().has_an_end();
        let usual = if is_endless { PIECES_OF_AN_ENDLESS_GAME } else { MOST_PIECES_IN_A_REPLAY };

        let mut locks = Vec::new();
        while locks.len() < self.pieces.unwrap_or(usual) && session.skip_ahead() {
            locks.extend(session.take_events().iter().filter_map(|event| match event {
                SessionEvent::Game(_, event) => LockState::of(event),
                SessionEvent::Jumped => None,
            }));
        }

        // The result is printed even if the replay cannot be kept, and kept even if nobody reads it.
        let files = ReplayFiles::new(&options.data_folder());
        let kept = session.recording().map_or(Ok(()), |recording| files.add(&recording));
        writeln!(io::stdout(), "{}", serde_json::to_string(&State::new(session.game(), locks))?)?;
        kept?;
        session.seats().first().bot_failure().map_or(Ok(()), |cause| Err(cause.clone().into()))
    }
}
