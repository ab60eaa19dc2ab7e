//! A comment that gives the pieces: `#Q=[hold](in play)next`, and anything after a semicolon.

use std::collections::VecDeque;
use std::fmt;

use crate::engine::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub hold: Option<Kind>,
    /// From the piece in play on.
    pub queue: VecDeque<Kind>,
    /// With its semicolon.
    pub rest: String,
}

fn kind(letter: char) -> Option<Kind> {
    letter.to_string().parse().ok().filter(|&kind| kind != Kind::V)
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Self> {
        let text = comment.strip_prefix("#Q=")?.replace(char::is_whitespace, "");
        let (hold, text) = text.strip_prefix('[')?.split_once("](")?;
        let (current, text) = text.split_once(')')?;
        let (next, rest) =
            text.split_at(text.find(|letter| kind(letter).is_none()).unwrap_or(text.len()));
        let one = |text: &str| {
            if text.is_empty() { Some(None) } else { text.parse().ok().and_then(kind).map(Some) }
        };
        Some(Self {
            hold: one(hold)?,
            queue: one(current)?.into_iter().chain(next.chars().filter_map(kind)).collect(),
            rest: rest.to_owned(),
        })
    }

    /// Takes a piece that has been played, by hold if need be. One that was not on offer changes nothing.
    pub fn play(&mut self, played: Kind) {
        match (self.queue.front().copied(), self.hold) {
            (Some(next), _) if next == played => _ = self.queue.pop_front(),
            (_, Some(held)) if held == played => self.hold = self.queue.pop_front(),
            (next, None) if self.queue.get(1) == Some(&played) => {
                self.hold = next;
                self.queue.drain(..2);
            }
            _ => {}
        }
    }

    /// The comment of a page that has none of its own.
    pub fn next_comment(mut self) -> String {
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() {
            self.rest.strip_prefix(';').unwrap_or(&self.rest).to_owned()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, next): (_, String) = (
            |kind: Option<&Kind>| kind.map(Kind::to_string).unwrap_or_default(),
            self.queue.iter().skip(1).map(Kind::to_string).collect(),
        );
        write!(
            out,
            "#Q=[{}]({}){next}{}",
            letter(self.hold.as_ref()),
            letter(self.queue.front()),
            self.rest
        )
    }
}
