//! The rows that an opponent has sent, from their arrival until they are cancelled or rise.

use std::collections::VecDeque;

use super::attack::Attacks;
use super::board::{Board, HEIGHT, WIDTH};
use super::random::{Purpose, RandomStream, Seed};
use super::time::Micros;

/// How incoming rows rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GarbageRules {
    /// From their arrival until they may.
    pub delay: Micros,
    /// After one lock.
    pub most_rising: u32,
    /// For so many pieces an attack cancels double, while as many rows wait as the player has sent.
    pub opener_pieces: u32,
}

impl GarbageRules {
    pub const USUAL: Self =
        Self { delay: Micros::from_millis(500), most_rising: 8, opener_pieces: 0 };
}

/// How much of each attack a player receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub(super) percent: u8,
    /// The hundredths of a row that earlier attacks have left over.
    pub(super) carried: u8,
}

impl Handicap {
    pub const NONE: Self = Self::receiving(100);

    pub const fn receiving(percent: u8) -> Self {
        Self { percent, carried: 0 }
    }

    pub fn percent(self) -> u8 {
        self.percent
    }

    /// None if no whole row is left.
    pub(super) fn apply(&mut self, Attack { rows, hole }: Attack) -> Option<Attack> {
        let hundredths = u32::from(rows) * u32::from(self.percent) + u32::from(self.carried);
        self.carried = (hundredths % 100) as u8;
        Attack::checked((hundredths / 100).try_into().unwrap_or(u8::MAX), hole)
    }
}

/// Rows of garbage that share a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub rows: u8,
    pub hole: i8,
}

impl Attack {
    pub fn checked(rows: u8, hole: i8) -> Option<Self> {
        (rows > 0 && (0..WIDTH).contains(&hole)).then_some(Self { rows, hole })
    }
}

/// Picks the hole of each attack on one player.
#[derive(Clone, Debug)]
pub struct GarbageHoles(RandomStream);

impl GarbageHoles {
    pub fn new(seed: Seed) -> Self {
        Self(RandomStream::new(seed, Purpose::Garbage))
    }

    /// Each with a hole of its own.
    pub fn attacks(&mut self, sent: Attacks) -> Vec<Attack> {
        sent.iter().map(|rows| self.attack(rows)).collect()
    }

    pub fn attack(&mut self, rows: u8) -> Attack {
        Attack { rows, hole: self.0.below(WIDTH as usize) as i8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IncomingAttack {
    pub attack: Attack,
    /// When it has waited long enough to rise.
    pub ready_at: Micros,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GarbageQueue(pub(super) VecDeque<IncomingAttack>);

/// What rose after a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rise {
    pub rows: u32,
    /// A cell was pushed out of the top of the board.
    pub overflowed: bool,
}

impl GarbageQueue {
    pub fn batches(&self) -> impl Iterator<Item = IncomingAttack> + '_ {
        self.0.iter().copied()
    }

    pub fn rows(&self) -> u32 {
        self.batches().map(|batch| u32::from(batch.attack.rows)).sum()
    }

    /// Those that can rise at this time, as if they had always been there.
    pub fn ready_by(&self, time: Micros) -> Self {
        let ready = self.batches().filter(|batch| batch.ready_at <= time);
        Self(ready.map(|batch| IncomingAttack { ready_at: Micros::ZERO, ..batch }).collect())
    }

    pub(super) fn add(&mut self, attack: Attack, ready_at: Micros) {
        self.0.push_back(IncomingAttack { attack, ready_at });
    }

    /// Spends an attack on the waiting rows, and gives what is left of it.
    pub(super) fn cancel(&mut self, mut attack: u8) -> u8 {
        while attack > 0 && self.take_row().is_some() {
            attack -= 1;
        }
        attack
    }

    pub(super) fn rise(&mut self, board: &mut Board, most: u32, now: Micros) -> Rise {
        let mut rise = Rise::default();
        while rise.rows < most
            && self.0.front().is_some_and(|batch| batch.ready_at <= now)
            && let Some(hole) = self.take_row()
        {
            rise.overflowed |= board.rows().height() == HEIGHT;
            rise.rows += 1;
            board.raise(hole);
        }
        rise
    }

    /// Gives the oldest row's hole.
    fn take_row(&mut self) -> Option<i8> {
        let oldest = &mut self.0.front_mut()?.attack;
        let hole = oldest.hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.0.pop_front();
        }
        Some(hole)
    }
}

#[cfg(test)]
mod tests {
    use super::super::*;

    fn game(board: &[&str], queue: &[Kind]) -> Game {
        let board = Board::from_text(board).unwrap();
        let setup = Setup { board, queue: queue.to_vec(), ..Setup::default() };
        let mut position =
            Position::set_up(RuleSetName::MODERN.original(), Seed(0), setup).unwrap();
        (position.goal, position.gravity) = (Goal::Versus, false);
        let mut game = Game::new(position, Handling::default());
        game.advance_to(Goal::Versus.countdown());
        game
    }

    fn receive(game: &mut Game, rows: u8, hole: i8, then_wait: u64) {
        game.apply(Input::Garbage(Attack { rows, hole }));
        game.advance_to(game.now() + Micros::from_millis(then_wait));
    }

    fn drop(game: &mut Game, buttons: &[Button]) -> Lock {
        buttons.iter().chain(&[Button::Hard]).for_each(|&button| game.tap(button));
        game.take_events().iter().find_map(Event::lock).unwrap().clone()
    }

    #[test]
    fn rows_rise_after_half_a_second_eight_at_a_time_and_keep_their_holes() {
        let mut game = game(&[], &[Kind::I; 3]);
        receive(&mut game, 7, 0, 0);
        receive(&mut game, 2, 9, 499);
        assert_eq!(drop(&mut game, &[]).risen, 0);
        receive(&mut game, 1, 5, 1);
        assert_eq!(drop(&mut game, &[]).risen, 8);
        assert_eq!(drop(&mut game, &[]).risen, 1);
        let stack = [&["...IIII..."; 3][..], &[".XXXXXXXXX"; 7], &["XXXXXXXXX."; 2]].concat();
        assert_eq!(game.position().board.to_text(), stack);
        assert_eq!(game.position().incoming.rows(), 1);
    }

    #[test]
    fn an_attack_cancels_the_oldest_rows_and_sends_the_rest() {
        let mut game = game(&["XXXXX.XXXX"; 9], &[Kind::I; 2]);
        receive(&mut game, 3, 0, 0);
        receive(&mut game, 2, 9, 500);
        let first = drop(&mut game, &[Button::Clockwise]);
        assert_eq!((first.attack, first.sent.rows(), first.risen), (4, 0, 0));
        let left: Vec<_> = game.position().incoming.batches().map(|batch| batch.attack).collect();
        assert_eq!(left, [Attack { rows: 1, hole: 9 }]);
        let second = drop(&mut game, &[Button::Clockwise]);
        assert_eq!((second.attack, second.sent.rows()), (5, 4));
    }

    #[test]
    fn a_cell_pushed_above_the_last_row_ends_the_game() {
        for (rows, ending) in [(4, None), (5, Some(Ending::GarbageOut))] {
            let mut game = game(&["X........."; 36], &[Kind::O]);
            receive(&mut game, rows, 3, 500);
            drop(&mut game, &[]);
            assert_eq!(game.ending(), ending);
        }
    }
}
