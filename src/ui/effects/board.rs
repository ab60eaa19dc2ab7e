//! One board's effects.

use super::callout::Callout;
use super::flashes::Flashes;
use crate::engine::{Board, Event, Game, Micros};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Node, optional, space};
use crate::ui::widgets::board_view::BoardView;

/// A stack this high is in danger.
const DANGER_HEIGHT: i8 = 16;

pub fn in_danger(game: &Game) -> bool {
    game.position().board.rows().height() >= DANGER_HEIGHT
}

#[derive(Default)]
pub struct Effects {
    flashes: Vec<Flashes>,
    callout: Option<Callout>,
}

impl Effects {
    pub fn start(&mut self, event: &Event, game: &Game) {
        match event {
            Event::Locked(lock) => {
                // A clear moves the cells that earlier flashes were on.
                self.flashes.retain(|_| lock.rows.is_empty());
                self.flashes.push(Flashes::new(lock));
                self.callout =
                    Callout::of_lock(lock).or(self.callout.take().map(Callout::without_combo));
            }
            Event::LevelRose => self
                .callout
                .get_or_insert_with(|| Callout::blank(game.now()))
                .add_level(game.position().level()),
            Event::BoardReset => {
                *self =
                    Self { flashes: Vec::new(), callout: Some(Callout::board_reset(game.now())) }
            }
            // The game's clock has stopped, so nothing would fade.
            Event::Ended(_) => *self = Self::default(),
            _ => {}
        }
    }

    pub fn expire(&mut self, now: Micros) {
        self.flashes.retain(|flashes| flashes.end() > now);
        self.callout.take_if(|callout| callout.end() <= now);
    }

    /// When the picture next changes; `now` while anything moves.
    pub fn next_change(&self, now: Micros, still: bool) -> Option<Micros> {
        let flashes = self.flashes.iter().filter_map(|flashes| flashes.next_change(now, still));
        flashes.chain(self.callout.as_ref().map(|callout| callout.next_change(now, still))).min()
    }

    /// The board to show in place of the game's, while the rules wait for a clear.
    pub fn board(&self, now: Micros) -> Option<&Board> {
        self.flashes.last()?.full_board(now)
    }

    /// `still` is for reduced motion: nothing moves, fades or blinks.
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, now: Micros, still: bool) {
        self.flashes.iter().for_each(|flashes| flashes.draw(canvas, view, now, still));
    }

    /// On one line, where there is no room beside the board.
    pub fn callout_line<'a>(&self) -> Node<'a> {
        optional(self.callout.as_ref().map(Callout::one_line))
    }

    pub fn callouts(&self, now: Micros, still: bool) -> Node<'_> {
        self.callout.as_ref().map_or_else(space, |callout| callout.view(now, still))
    }
}
