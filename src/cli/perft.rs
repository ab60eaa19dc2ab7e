use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use crate::engine::{Kind, Rules};

/// Each piece multiplies the time by about twenty: ten would take a day.
const LONGEST_QUEUE: usize = 10;

#[derive(clap::Args)]
pub struct Perft {
    /// The pieces, such as IOLJSZT
    #[arg(value_parser = queue)]
    queue: Queue,
}

#[derive(Clone)]
struct Queue(Vec<Kind>);

fn queue(text: &str) -> Result<Queue, String> {
    let kind = |letter: char| {
        let kind = letter
            .to_string()
            .parse()
            .ok()
            .filter(|&kind| Rules::MODERN.pieces.form(kind).is_some());
        kind.ok_or_else(|| format!("{letter:?} is no piece; use I O T S Z J L"))
    };
    let kinds: Vec<_> = text
        .chars()
        .filter(|&letter| !letter.is_whitespace() && letter != ',')
        .map(kind)
        .collect::<Result<_, _>>()?;
    match kinds.len() {
        1..=LONGEST_QUEUE => Ok(Queue(kinds)),
        _ => Err(format!("give 1 to {LONGEST_QUEUE} pieces")),
    }
}

impl Perft {
    pub fn run(self) -> Result<()> {
        let began = Instant::now();
        let count = crate::bot::perft(&self.queue.0);
        let seconds = began.elapsed().as_secs_f64().max(1e-6);
        Ok(writeln!(
            io::stdout(),
            "{count} sequences in {seconds:.3} s: {:.0} million a second",
            count as f64 / seconds / 1e6
        )?)
    }
}
