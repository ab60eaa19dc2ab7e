//! A set of queues, in the notation of perfect-clear solvers: `T,[SZ],*p4`.

use std::fmt;
use std::iter::Peekable;
use std::str::{Chars, FromStr};

use super::text::plain_text;
use crate::engine::{Kind, MODERN_PIECES, RandomStream};
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PatternError {
    Empty,
    Unexpected(char),
    Unclosed,
    EmptySet,
    Repeated(Kind),
    BadCount { most: usize },
    TooLong,
    TooManyQueues,
}

impl ToMessage for PatternError {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("pattern-empty"),
            Self::Unexpected(letter) => msg!("pattern-unexpected", letter = format!("{letter:?}")),
            Self::Unclosed => msg!("pattern-unclosed"),
            Self::EmptySet => msg!("pattern-empty-set"),
            Self::Repeated(kind) => msg!("pattern-repeated", piece = kind.to_string()),
            Self::BadCount { most } => msg!("pattern-bad-count", most),
            Self::TooLong => msg!("pattern-too-long", limit = Pattern::MOST_PIECES),
            Self::TooManyQueues => msg!("pattern-too-many", limit = Pattern::MOST_QUEUES),
        }
    }
}

/// Every order of so many different pieces from a set.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    set: Vec<Kind>,
    taken: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Part>);

fn every_kind() -> Vec<Kind> {
    MODERN_PIECES.forms.iter().map(|form| form.kind).collect()
}

impl Pattern {
    pub const MOST_PIECES: usize = 1000;
    /// To be counted. It is enough for `*p7,*p4`, which covers a perfect clear from an empty board.
    pub const MOST_QUEUES: u64 = 5_000_000;

    pub fn bags(count: usize) -> Self {
        let set = every_kind();
        Self(vec![Part { taken: set.len(), set }; count])
    }

    /// That queue alone.
    pub fn of_queue(queue: impl IntoIterator<Item = Kind>) -> Self {
        Self(queue.into_iter().map(|kind| Part { set: vec![kind], taken: 1 }).collect())
    }

    /// The same, and then these pieces in any order.
    pub fn then_shuffled(mut self, set: Vec<Kind>) -> Self {
        self.0.extend((!set.is_empty()).then_some(Part { taken: set.len(), set }));
        self
    }

    /// In each queue.
    pub fn pieces(&self) -> usize {
        self.0.iter().map(|part| part.taken).sum()
    }

    pub fn queues(&self) -> Result<u64, PatternError> {
        let mut choices =
            self.0.iter().flat_map(|part| (0..part.taken).map(|at| part.set.len() - at));
        let within = |count: u64, choices| {
            Some(count * choices as u64).filter(|&all| all <= Self::MOST_QUEUES)
        };
        choices.try_fold(1, within).ok_or(PatternError::TooManyQueues)
    }

    /// `number` is below `queues`.
    pub fn queue(&self, mut number: u64) -> Vec<Kind> {
        self.picked(|choices| {
            let choice = number % choices as u64;
            number /= choices as u64;
            choice as usize
        })
    }

    pub fn random_queue(&self, random: &mut RandomStream) -> Vec<Kind> {
        self.picked(|choices| random.below(choices))
    }

    fn picked(&self, mut pick: impl FnMut(usize) -> usize) -> Vec<Kind> {
        let mut queue = Vec::with_capacity(self.pieces());
        for Part { set, taken } in &self.0 {
            let mut left = set.clone();
            queue.extend((0..*taken).map(|_| left.remove(pick(left.len()))));
        }
        queue
    }
}

fn kind_of(letter: char) -> Result<Kind, PatternError> {
    let kind = letter.to_string().parse().ok().filter(|&kind| MODERN_PIECES.form(kind).is_some());
    kind.ok_or(PatternError::Unexpected(letter))
}

/// After its opening bracket.
fn read_set(letters: &mut Peekable<Chars>) -> Result<Vec<Kind>, PatternError> {
    let (is_inverted, mut set) = (letters.next_if_eq(&'^').is_some(), Vec::new());
    loop {
        match letters.next().ok_or(PatternError::Unclosed)? {
            ']' => break,
            ',' => {}
            letter => match kind_of(letter)? {
                kind if set.contains(&kind) => return Err(PatternError::Repeated(kind)),
                kind => set.push(kind),
            },
        }
    }
    if is_inverted {
        set = every_kind().into_iter().filter(|kind| !set.contains(kind)).collect();
    }
    if set.is_empty() { Err(PatternError::EmptySet) } else { Ok(set) }
}

fn read_count(letters: &mut Peekable<Chars>, most: usize) -> Result<usize, PatternError> {
    match letters.next_if(|letter| matches!(letter, 'p' | 'P' | '!')) {
        None => Ok(1),
        Some('!') => Ok(most),
        Some(_) => {
            let digits =
                String::from_iter(std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)));
            let count = digits.parse().ok().filter(|count| (1..=most).contains(count));
            count.ok_or(PatternError::BadCount { most })
        }
    }
}

/// The commas are optional, and so a plain queue is a pattern too.
impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = plain_text(text).replace(char::is_whitespace, "");
        let (mut letters, mut parts, mut pieces) = (text.chars().peekable(), Vec::new(), 0);
        while let Some(letter) = letters.next() {
            let set = match letter {
                ',' => continue,
                '*' => every_kind(),
                '[' => read_set(&mut letters)?,
                _ => vec![kind_of(letter)?],
            };
            let taken = read_count(&mut letters, set.len())?;
            pieces += taken;
            if pieces > Self::MOST_PIECES {
                return Err(PatternError::TooLong);
            }
            parts.push(Part { set, taken });
        }
        if parts.is_empty() { Err(PatternError::Empty) } else { Ok(Self(parts)) }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut follows_a_set = false;
        for (place, Part { set, taken }) in self.0.iter().enumerate() {
            let (letters, is_a_set) =
                (String::from_iter(set.iter().map(Kind::to_string)), set.len() > 1);
            if (std::mem::replace(&mut follows_a_set, is_a_set) || is_a_set) && place > 0 {
                out.write_str(",")?;
            }
            match is_a_set {
                true if *set == every_kind() => out.write_str("*")?,
                true => write!(out, "[{letters}]")?,
                false => out.write_str(&letters)?,
            }
            if *taken > 1 {
                write!(out, "p{taken}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_pattern_gives_each_of_its_queues_once_and_reads_back_as_it_is_written() {
        for (typed, written, queues) in [
            ("I,*p4", "I,*p4", 840),
            (" t i o ", "TIO", 1),
            ("[SZ],*,T", "[SZ],*,T", 14),
            ("[^IOTS]!", "[ZJL]p3", 6),
            ("Ｔ，【sz】Ｐ２", "T,[SZ]p2", 2),
        ] {
            let pattern: Pattern = typed.parse().unwrap();
            let all: HashSet<_> = (0..queues).map(|number| pattern.queue(number)).collect();
            assert_eq!((pattern.queues(), all.len() as u64), (Ok(queues), queues), "{typed}");
            assert_eq!((pattern.to_string().as_str(), written.parse()), (written, Ok(pattern)));
        }
    }

    #[test]
    fn a_bad_pattern_is_refused_with_its_cause() {
        use PatternError::*;
        for (typed, cause) in [
            (" , ", Empty),
            ("T,Q", Unexpected('Q')),
            ("[SZ", Unclosed),
            ("[]p1", EmptySet),
            ("[SS]", Repeated(Kind::S)),
            ("*p8", BadCount { most: 7 }),
            ("[SZ]p", BadCount { most: 2 }),
            (&"T".repeat(1001), TooLong),
        ] {
            assert_eq!(typed.parse::<Pattern>(), Err(cause));
        }
        assert_eq!("*p7,*p4".parse::<Pattern>().unwrap().queues(), Ok(4_233_600));
        assert_eq!(Pattern::bags(100).queues(), Err(TooManyQueues));
    }
}
