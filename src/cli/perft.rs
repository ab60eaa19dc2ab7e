use std::io::{self, Write};
use std::time::Instant;

use super::error::{Result, UsageError};
use crate::engine::{Kind, MODERN_PIECES};
use crate::formats::parse_queue;
use crate::i18n::{Message, ToMessage};

/// Each piece multiplies the time by about twenty: ten would take a day.
const LONGEST_QUEUE: usize = 10;

#[derive(clap::Args)]
pub struct Perft {
    /// The pieces, such as IOLJSZT
    #[arg(value_parser = queue)]
    queue: PerftQueue,
}

#[derive(Clone)]
struct PerftQueue(Vec<Kind>);

fn queue(text: &str) -> Result<PerftQueue, Message> {
    let kinds = parse_queue(text).map_err(|cause| cause.to_message())?;
    if let Some(&kind) = kinds.iter().find(|&&kind| MODERN_PIECES.form(kind).is_none()) {
        return Err(UsageError::NotModern(kind).to_message());
    }
    match kinds.len() {
        1..=LONGEST_QUEUE => Ok(PerftQueue(kinds)),
        _ => Err(UsageError::QueueLength { most: LONGEST_QUEUE }.to_message()),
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
