//! How much a search may do.

use std::time::{Duration, Instant};

/// Of any processor, to size a search for a time.
const MOST_NODES_A_MICROSECOND: u64 = 30;
const FEWEST_NODES_A_MICROSECOND: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Placements evaluated. It gives the same answer on every machine.
    Nodes(u64),
    Time(Duration),
}

/// Shares a budget out among the layers of one search.
pub struct Meter<'a> {
    budget: Budget,
    began: Instant,
    /// While it says so, the budget counts as spent.
    hurry: &'a dyn Fn() -> bool,
    pub nodes: u64,
    /// In nodes or microseconds.
    layer_ends: u64,
}

impl<'a> Meter<'a> {
    pub fn start(budget: Budget, hurry: &'a dyn Fn() -> bool) -> Self {
        Self { budget, began: Instant::now(), hurry, nodes: 0, layer_ends: 0 }
    }

    fn spent_and_whole(&self) -> (u64, u64) {
        match self.budget {
            Budget::Nodes(nodes) => (self.nodes, nodes),
            Budget::Time(time) => {
                (self.began.elapsed().as_micros() as u64, time.as_micros() as u64)
            }
        }
    }

    /// Gives about the most nodes that each of the layers left can evaluate.
    pub fn begin_layer(&mut self, layers_left: usize) -> u64 {
        let (spent, whole) = self.spent_and_whole();
        let share = whole.saturating_sub(spent) / layers_left as u64;
        self.layer_ends = spent + share;
        self.as_nodes(share)
    }

    fn as_nodes(&self, share: u64) -> u64 {
        match self.budget {
            Budget::Nodes(_) => share,
            Budget::Time(_) => share.saturating_mul(MOST_NODES_A_MICROSECOND),
        }
    }

    pub fn nodes_left_in_layer(&self) -> u64 {
        self.as_nodes(self.layer_ends.saturating_sub(self.spent_and_whole().0))
    }

    /// For a search that was planned to fit, and is cut short only by the clock.
    pub fn is_overdue(&self) -> bool {
        let (spent, whole) = self.spent_and_whole();
        (self.hurry)() || matches!(self.budget, Budget::Time(_)) && spent >= whole
    }

    /// In the whole budget, even on a slow processor.
    pub fn nodes_that_fit(&self) -> u64 {
        match self.budget {
            Budget::Nodes(nodes) => nodes,
            Budget::Time(time) => time.as_micros() as u64 * FEWEST_NODES_A_MICROSECOND,
        }
    }

    pub fn layer_is_spent(&self) -> bool {
        self.spent_and_whole().0 >= self.layer_ends || (self.hurry)()
    }
}
