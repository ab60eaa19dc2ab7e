//! A stack that the rules hide. It goes by the game's clock, and holds at every level of effects.

use crate::engine::{Cell, Game, HEIGHT, Lock, Micros, StackRule, WIDTH};

/// A tile fades in so many steps, each of which needs a frame.
const STEPS: u64 = 6;
const STEP: Micros = Micros::from_millis(40);

type Row = [Micros; WIDTH as usize];

/// Until the game ends.
pub fn is_stack_hidden(game: &Game) -> bool {
    game.position().rules.display.stack != StackRule::Visible && game.ending().is_none()
}

/// When each tile came, from the floor up. One that was never seen to come, as after a resume or
/// a seek, is as old as the game.
#[derive(Default)]
pub struct TileAges(Vec<Row>);

impl TileAges {
    pub fn lock(&mut self, lock: &Lock) {
        self.0.resize(HEIGHT as usize, Row::default());
        for Cell { x, y } in lock.piece.cells() {
            self.0[y as usize][x as usize] = lock.at;
        }
        lock.rows.iter().rev().for_each(|y| _ = self.0.remove(y as usize));
        self.rise(lock.risen + lock.refilled, lock.at);
    }

    pub fn rise(&mut self, rows: u32, at: Micros) {
        self.0.splice(..0, (0..rows).map(|_| [at; WIDTH as usize]));
        self.0.truncate(HEIGHT as usize);
    }

    /// When a tile begins to fade.
    fn fades_at(&self, game: &Game, Cell { x, y }: Cell) -> Micros {
        let (position, display) = (game.position(), game.position().rules.display);
        let came = self.0.get(y as usize).map_or(Micros::ZERO, |row| row[x as usize]);
        let stays =
            if display.stack == StackRule::Fading { display.fade_after } else { Micros::ZERO };
        came.max(position.countdown) + stays
    }

    /// Of its fade, a tile has this many steps behind it.
    fn steps_faded(&self, game: &Game, cell: Cell) -> u64 {
        ((game.now() - self.fades_at(game, cell)).0 / STEP.0).min(STEPS)
    }

    pub fn opacity(&self, game: &Game, cell: Cell) -> f32 {
        1.0 - self.steps_faded(game, cell) as f32 / STEPS as f32
    }

    /// When a tile next looks different.
    pub fn next_change(&self, game: &Game) -> Option<Micros> {
        let change = |(cell, _)| {
            let step = self.steps_faded(game, cell) + 1;
            (step <= STEPS).then(|| self.fades_at(game, cell) + Micros(step * STEP.0))
        };
        game.position().board.tiles().filter_map(change).min()
    }
}
