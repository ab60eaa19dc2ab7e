//! The game's random streams. PCG32 and the draws below are pinned by tests, because a seed
//! must give the same pieces in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::blocks::{Form, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// For what must differ between the players of one match. Each seat's is its own.
    pub fn of_seat(self, seat: usize) -> Self {
        Self(self.0 ^ (seat as u64).wrapping_neg())
    }
}

/// Each use has a stream of its own, so that drawing for one never shifts another.
#[derive(Clone, Copy)]
pub enum Purpose {
    Pieces = 1,
    Colours = 2,
    Garbage = 3,
    /// A weak bot's.
    Mistakes = 4,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomStream(Pcg32);

impl RandomStream {
    pub fn new(seed: Seed, purpose: Purpose) -> Self {
        Self(Pcg32::new(seed.0, purpose as u64))
    }

    pub fn state(&self) -> (u64, u64) {
        (self.0.state(), self.0.stream())
    }

    pub fn from_state((state, stream): (u64, u64)) -> Self {
        Self(Pcg32::from_state(state, stream))
    }

    /// One of `0..count`, each equally likely.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        let whole_rounds = u32::MAX - u32::MAX % count;
        loop {
            let draw = self.0.next_u32();
            if draw < whole_rounds {
                return (draw % count) as usize;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RandomizerKind {
    /// Every type once, in any order, then again.
    Bag,
    /// Every type twice.
    DoubleBag,
    /// A repeat, or one draw in eight, is drawn again once.
    OneReroll,
    /// Up to four draws for a type that is not among the last four. The first is never S, Z or O.
    History,
    Uniform,
}

/// Deals a piece set's types in a rule set's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Randomizer {
    pub stream: RandomStream,
    pub bag: Vec<&'static Form>,
    pub last: Option<&'static Form>,
    /// For `RandomizerKind::History`, newest first.
    pub history: [Kind; 4],
}

impl Randomizer {
    pub fn new(seed: Seed) -> Self {
        Self {
            stream: RandomStream::new(seed, Purpose::Pieces),
            bag: Vec::new(),
            last: None,
            history: [Kind::Z; 4],
        }
    }

    pub fn deal(&mut self, kind: RandomizerKind, forms: &'static [Form]) -> &'static Form {
        let form = match kind {
            RandomizerKind::Bag => self.draw_from_bag(forms, 1),
            RandomizerKind::DoubleBag => self.draw_from_bag(forms, 2),
            RandomizerKind::History => self.draw_by_history(forms),
            RandomizerKind::OneReroll => match forms.get(self.stream.below(forms.len() + 1)) {
                Some(form) if Some(form) != self.last => form,
                _ => &forms[self.stream.below(forms.len())],
            },
            RandomizerKind::Uniform => &forms[self.stream.below(forms.len())],
        };
        self.last = Some(form);
        form
    }

    fn draw_from_bag(&mut self, forms: &'static [Form], copies: usize) -> &'static Form {
        if self.bag.is_empty() {
            (0..copies).for_each(|_| self.bag.extend(forms));
        }
        self.bag.remove(self.stream.below(self.bag.len()))
    }

    fn draw_by_history(&mut self, forms: &'static [Form]) -> &'static Form {
        let (avoided, most_draws) = match self.last {
            None => (&[Kind::S, Kind::Z, Kind::O][..], usize::MAX),
            Some(_) => (&self.history[..], 4),
        };
        let mut draws = (1..).map(|draw| (draw, &forms[self.stream.below(forms.len())]));
        let (_, form) = draws
            .find(|&(draw, form)| draw == most_draws || !avoided.contains(&form.kind))
            .expect("the draws never end");
        self.history.rotate_right(1);
        self.history[0] = form.kind;
        form
    }
}

#[cfg(test)]
mod tests {
    use super::super::blocks::{MODERN, POCKET, PieceSet};
    use super::*;

    fn deal(kind: RandomizerKind, set: &PieceSet, seed: u64, count: usize) -> String {
        let mut randomizer = Randomizer::new(Seed(seed));
        (0..count).map(|_| randomizer.deal(kind, set.forms).kind.to_string()).collect()
    }

    fn repeats_per_thousand(pieces: &str) -> usize {
        pieces.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count() * 1000 / pieces.len()
    }

    #[test]
    fn a_seed_gives_the_same_pieces_in_every_release() {
        assert_eq!(deal(RandomizerKind::Bag, &MODERN, 1, 21), "TSILOJZISJTZLOLISTOZJ");
        assert_eq!(deal(RandomizerKind::OneReroll, &MODERN, 1, 21), "OZOLOLSTSOSJOZIZOLZSJ");
        assert_eq!(deal(RandomizerKind::Uniform, &MODERN, 1, 21), "TSSOSZIIZOLTSJLZILJIJ");
        assert_eq!(deal(RandomizerKind::Uniform, &POCKET, 1, 21), "JTJZIOTOTOJJZJVITJIVO");
    }

    #[test]
    fn every_bag_holds_each_type_once() {
        for bag in deal(RandomizerKind::Bag, &MODERN, 7, 7000).as_bytes().chunks(7) {
            let mut sorted = bag.to_vec();
            sorted.sort_unstable();
            assert_eq!(sorted, b"IJLOSTZ");
        }
    }

    #[test]
    fn one_reroll_repeats_one_piece_in_28_and_uniform_one_in_7() {
        let rerolled = repeats_per_thousand(&deal(RandomizerKind::OneReroll, &MODERN, 3, 70_000));
        assert!((33..=38).contains(&rerolled), "{rerolled}");
        let uniform = repeats_per_thousand(&deal(RandomizerKind::Uniform, &MODERN, 3, 70_000));
        assert!((138..=148).contains(&uniform), "{uniform}");
    }

    #[test]
    fn no_order_favours_a_type() {
        for (kind, set) in [(RandomizerKind::OneReroll, MODERN), (RandomizerKind::Uniform, POCKET)]
        {
            let pieces = deal(kind, &set, 5, 10_000 * set.forms.len());
            for form in set.forms {
                let count = pieces.matches(&form.kind.to_string()).count();
                assert!((9_650..10_350).contains(&count), "{kind:?} {}: {count}", form.kind);
            }
        }
    }
}
