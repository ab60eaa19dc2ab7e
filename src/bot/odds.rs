//! What a player can know of the pieces that are not shown yet.

use arrayvec::ArrayVec;
use strum::{EnumCount, VariantArray};

use crate::engine::{Kind, PieceSet, Position, RandomizerKind};

/// The types that will be dealt before any repeats, as a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    full: u8,
    /// Never empty: a new bag begins at once.
    left: u8,
}

fn bits(kinds: impl IntoIterator<Item = Kind>) -> u8 {
    kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8)
}

impl Bag {
    pub fn full(pieces: &PieceSet) -> Self {
        let full = bits(pieces.forms.iter().map(|form| form.kind));
        Self { full, left: full }
    }

    pub fn of(pieces: &PieceSet, left: impl IntoIterator<Item = Kind>) -> Self {
        Self::full(pieces).with(bits(left))
    }

    fn with(self, left: u8) -> Self {
        Self { left: if left & self.full == 0 { self.full } else { left & self.full }, ..self }
    }

    pub fn len(self) -> u32 {
        self.left.count_ones()
    }

    /// What can be dealt next.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::VARIANTS.iter().copied().filter(move |&kind| self.left & bits([kind]) != 0)
    }

    /// None if no bag could have dealt it.
    pub fn after(self, dealt: Kind) -> Option<Self> {
        (self.left & bits([dealt]) != 0).then(|| self.with(self.left ^ bits([dealt])))
    }

    pub fn before(self, dealt: Kind) -> Self {
        self.with(if self.left == self.full { 0 } else { self.left } | bits([dealt]))
    }
}

/// What the pieces so far say about the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    Even,
    Bag(Bag),
    /// This one is less likely to come again.
    Reroll(Kind),
    /// These are unlikely to come again. The newest is first.
    History([Option<Kind>; 4]),
}

impl Odds {
    /// After the previews.
    pub fn of(position: &Position) -> Self {
        if let Some(left) = position.bag() {
            return Self::Bag(Bag::of(&position.rules.pieces, left));
        }
        match (position.rules.randomizer, position.avoided().as_deref()) {
            (RandomizerKind::OneReroll, Some(&[last])) => Self::Reroll(last),
            (RandomizerKind::History, Some(&[a, b, c, d])) => Self::History([a, b, c, d].map(Some)),
            _ => Self::Even,
        }
    }

    pub fn bag(self) -> Option<Bag> {
        if let Self::Bag(bag) = self { Some(bag) } else { None }
    }

    pub fn after(self, dealt: Kind) -> Self {
        match self {
            Self::Even => self,
            Self::Bag(bag) => bag.after(dealt).map_or(Self::Even, Self::Bag),
            Self::Reroll(_) => Self::Reroll(dealt),
            Self::History([a, b, c, _]) => Self::History([Some(dealt), a, b, c]),
        }
    }

    /// As far as that can be told.
    fn before(self, dealt: Kind) -> Self {
        match self {
            Self::Even | Self::Reroll(_) => Self::Even,
            Self::Bag(bag) => Self::Bag(bag.before(dealt)),
            Self::History([_, b, c, d]) => Self::History([b, c, d, None]),
        }
    }

    /// How many pieces were dealt since this type, if it is held back for that.
    pub fn dealt_since(self, kind: Kind) -> Option<usize> {
        match self {
            Self::History(recent) => recent.iter().position(|&other| other == Some(kind)),
            _ => None,
        }
    }

    /// A few pairs that stand for all: each piece that may be next, with the second ones shared out.
    pub fn samples(self, pieces: &PieceSet) -> Vec<UnseenPair> {
        const ABOUT: usize = 6;
        let chances = |odds| Upcoming { known: &[], odds }.chances(pieces);
        let firsts = chances(self);
        let pairs =
            |(place, first): (usize, &Chance)| {
                let seconds = chances(first.then.odds);
                let count = (ABOUT / firsts.len()).clamp(1, seconds.len());
                let (kind, weight) = (first.kind, first.weight);
                // One further, or a randomizer that allows repeats would give nothing else.
                seconds.into_iter().cycle().skip(place + 1).take(count).map(move |second| {
                    UnseenPair { kinds: [kind, second.kind], weight, odds: second.then.odds }
                })
            };
        firsts.iter().enumerate().flat_map(pairs).collect()
    }

    /// In proportion to the chance that this type is next.
    fn weight(self, kind: Kind, pieces: &PieceSet) -> i64 {
        let all = pieces.forms.len() as i64;
        match self {
            Self::Even => 1,
            Self::Bag(bag) => bag.after(kind).is_some().into(),
            Self::Reroll(last) => 2 + if kind == last { 0 } else { all },
            Self::History(_) => {
                let recent = pieces.forms.iter().filter_map(|form| self.dealt_since(form.kind));
                let recent = recent.count() as i64;
                // Any type can be the fourth draw, and the others can be an earlier one too.
                let earlier = all.pow(3) + all.pow(2) * recent + all * recent.pow(2);
                recent.pow(3) + if self.dealt_since(kind).is_some() { 0 } else { earlier }
            }
        }
    }
}

/// Two pieces that may come next.
#[derive(Clone, Copy)]
pub struct UnseenPair {
    pub kinds: [Kind; 2],
    pub weight: i64,
    /// After them.
    pub odds: Odds,
}

/// The pieces to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upcoming<'a> {
    pub known: &'a [Kind],
    /// After those.
    pub odds: Odds,
}

/// A piece that may be next.
#[derive(Clone, Copy)]
pub struct Chance<'a> {
    pub kind: Kind,
    pub weight: i64,
    pub then: Upcoming<'a>,
}

pub type Chances<'a> = ArrayVec<Chance<'a>, { Kind::COUNT }>;

impl<'a> Upcoming<'a> {
    /// For a player who sees no more than so many.
    pub fn first(self, seen: usize) -> Self {
        let (known, hidden) = self.known.split_at(seen.min(self.known.len()));
        Self { known, odds: hidden.iter().rfold(self.odds, |odds, &kind| odds.before(kind)) }
    }

    pub fn chances(self, pieces: &PieceSet) -> Chances<'a> {
        let Self { known, odds } = self;
        if let [kind, known @ ..] = known {
            return [Chance { kind: *kind, weight: 1, then: Self { known, odds } }]
                .into_iter()
                .collect();
        }
        let chance = |kind| Chance {
            kind,
            weight: odds.weight(kind, pieces),
            then: Self { known, odds: odds.after(kind) },
        };
        pieces
            .forms
            .iter()
            .map(|form| chance(form.kind))
            .filter(|chance| chance.weight > 0)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::engine::{Game, Goal, Handling, Level, MODERN_PIECES, RuleSetName, Seed};

    #[test]
    fn a_bag_is_followed_forwards_and_back() {
        use Kind::*;
        let mut bags = vec![Bag::full(&MODERN_PIECES)];
        for kind in [T, S, I, L, O, J, Z, I, S] {
            bags.push(bags[bags.len() - 1].after(kind).unwrap());
            assert!(bags[bags.len() - 1].before(kind).kinds().eq(bags[bags.len() - 2].kinds()));
        }
        assert_eq!(bags[6].kinds().collect::<Vec<_>>(), [Z]);
        assert_eq!(bags[9].after(I), None);
    }

    #[test]
    fn samples_have_each_piece_as_often_first_as_second_and_no_repeats() {
        let bags = (2..=7).map(|left| Bag::of(&MODERN_PIECES, Kind::VARIANTS[..left].to_vec()));
        for odds in bags.map(Odds::Bag).chain([Odds::Even, Odds::Reroll(Kind::T)]) {
            let samples = odds.samples(&MODERN_PIECES);
            let [firsts, seconds] = [0, 1].map(|place| {
                let mut kinds = Vec::from_iter(samples.iter().map(|pair| pair.kinds[place] as u8));
                kinds.sort();
                kinds
            });
            assert!((2..=7).contains(&samples.len()) && firsts == seconds, "{odds:?}");
            assert!(samples.iter().all(|pair| pair.kinds[0] != pair.kinds[1]), "{odds:?}");
        }
    }

    #[test]
    fn each_randomizer_deals_as_often_as_its_odds_say() {
        for name in
            [RuleSetName::MODERN, RuleSetName::CLASSIC, RuleSetName::MASTER, RuleSetName::POCKET]
        {
            let position = Position::new(name.latest(), Goal::Survive, Level(0), Seed(1));
            let position =
                Game::new(position, Handling::default()).with_buttons_up().position().clone();
            let (pieces, mut odds) = (position.rules.pieces, Odds::of(&position));
            // By the chance that was given, in thousandths: how often it was, and how often it came true.
            let mut counts = BTreeMap::<i64, (i64, i64)>::new();
            for dealt in position.upcoming(20_000).into_iter().skip(position.rules.previews) {
                let chances = Upcoming { known: &[], odds }.chances(&pieces);
                let all: i64 = chances.iter().map(|chance| chance.weight).sum();
                for chance in chances {
                    let count = counts.entry(1000 * chance.weight / all).or_default();
                    *count = (count.0 + 1, count.1 + i64::from(chance.kind == dealt));
                }
                odds = odds.after(dealt);
            }
            counts.retain(|_, count| count.0 > 2500);
            assert!(!counts.is_empty());
            for (chance, (given, came)) in counts {
                assert!(
                    (1000 * came / given - chance).abs() <= 3 + chance / 15,
                    "{name:?}: {chance}"
                );
            }
        }
    }
}
