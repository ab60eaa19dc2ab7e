//! Two bots against each other, move for move, and how sure the result is.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::bots::Bot;
use super::budget::Budget;
use super::chooser::MoveChooser;
use super::error::{BotError, BotFault};
use super::observation::Observation;
use super::route::play_at_once;
use super::turn_based::{TurnPlayer, end_round};
use crate::engine::{GarbageHoles, Goal, RuleSet, Seed};

/// No route needs so many upward kicks.
const PLENTY_OF_CLIMBS: u8 = 15;

pub struct Arena {
    pub bots: [Bot; 2],
    pub rules: Arc<RuleSet>,
    /// For each move.
    pub time: Duration,
    /// In place of the time, for our own bot at full strength.
    pub nodes: Option<u64>,
    /// A game that lasts this many pieces is drawn.
    pub longest: u32,
}

/// One bot's part in a game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    /// It got as far as being ready to play.
    pub started: bool,
    pub lost: bool,
    pub forfeit: Option<BotError>,
    pub pieces: u32,
    pub attack: u32,
}

struct Contestant {
    name: String,
    chooser: Result<Box<dyn MoveChooser>, BotError>,
}

impl Contestant {
    fn play(&mut self, player: &mut TurnPlayer) {
        let (Ok(chooser), Some(mut observation)) =
            (&mut self.chooser, Observation::of(&player.game))
        else {
            return;
        };
        // The generator does not count upward kicks, so it offers too much where they can run out.
        if (1..PLENTY_OF_CLIMBS).contains(&player.game.position().rules.most_climbs()) {
            observation.keep_only(|placement| play_at_once(&mut player.game.clone(), placement));
        }
        let played = chooser.choose(&observation).and_then(|placement| {
            player.play(placement).then_some(()).ok_or_else(|| BotError {
                bot: self.name.clone(),
                fault: BotFault::UnreachableMove,
            })
        });
        if let Err(forfeit) = played {
            self.chooser = Err(forfeit);
        }
    }
}

impl Arena {
    /// Both get the same pieces, and think at the same time.
    pub fn play(&self, seed: Seed) -> [GameResult; 2] {
        let budget = self.nodes.map_or(Budget::Time(self.time), Budget::Nodes);
        self.play_with(seed, |side| {
            self.bots[side].start(self.time, Some(budget), seed.of_seat(side))
        })
    }

    pub(super) fn play_with(
        &self,
        seed: Seed,
        start: impl Fn(usize) -> Result<Box<dyn MoveChooser>, BotError>,
    ) -> [GameResult; 2] {
        let mut players = [0, 1].map(|side| TurnPlayer {
            holes: GarbageHoles::new(seed.of_seat(side)),
            ..TurnPlayer::new(self.rules.clone(), Goal::Versus, seed)
        });
        let mut sides = [0, 1]
            .map(|side| Contestant { name: self.bots[side].to_string(), chooser: start(side) });
        let started = sides.each_ref().map(|side| side.chooser.is_ok());
        let has_lost = |side: &Contestant, player: &TurnPlayer| {
            side.chooser.is_err() || player.game.ending().is_some()
        };
        for _ in 0..self.longest {
            if sides.iter().zip(&players).any(|(side, player)| has_lost(side, player)) {
                break;
            }
            let ([first, second], [first_player, second_player]) = (&mut sides, &mut players);
            thread::scope(|scope| {
                scope.spawn(|| first.play(first_player));
                second.play(second_player);
            });
            end_round(&mut players);
            players.iter_mut().for_each(|player| player.game.await_piece());
        }
        [0, 1].map(|side| GameResult {
            started: started[side],
            lost: has_lost(&sides[side], &players[side]),
            forfeit: sides[side].chooser.as_ref().err().cloned(),
            pieces: players[side].game.position().tally.pieces,
            attack: players[side].attack,
        })
    }
}

/// The games so far.
#[derive(Debug, Default)]
pub struct Standings {
    pub wins: [u32; 2],
    pub draws: u32,
    pub forfeits: [u32; 2],
    pieces: [u64; 2],
    attack: [u64; 2],
}

impl Standings {
    pub fn add(&mut self, game: &[GameResult; 2]) {
        self.draws += u32::from(game[0].lost == game[1].lost);
        for (side, result) in game.iter().enumerate() {
            self.wins[side] += u32::from(!result.lost && game[1 - side].lost);
            self.forfeits[side] += u32::from(result.forfeit.is_some());
            self.pieces[side] += u64::from(result.pieces);
            self.attack[side] += u64::from(result.attack);
        }
    }

    pub fn games(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The first bot's share of the games, a draw counting as half.
    pub fn share(&self) -> f64 {
        (f64::from(self.wins[0]) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }

    /// Wilson's 95% interval for that share.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, share) = (f64::from(self.games().max(1)), self.share());
        let margin = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        [-margin, margin].map(|margin| {
            ((share + Z * Z / (2.0 * games) + margin) / (1.0 + Z * Z / games)).clamp(0.0, 1.0)
        })
    }

    pub fn attack_per_piece(&self, side: usize) -> f64 {
        self.attack[side] as f64 / self.pieces[side].max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percent = |wins, draws| {
            Standings { wins, draws, ..Standings::default() }
                .interval()
                .map(|end| (end * 1000.0).round() / 10.0)
        };
        assert_eq!(percent([10, 0], 0), [72.2, 100.0]);
        assert_eq!(percent([40, 40], 20), [40.4, 59.6]);
    }
}
