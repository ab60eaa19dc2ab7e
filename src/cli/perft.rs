use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use crate::engine::{Kind, RuleSetName};
use crate::store::parse_queue;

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
    let kinds = parse_queue(text)?;
    if let Some(kind) =
        kinds.iter().find(|&&kind| RuleSetName::MODERN.original().pieces.form(kind).is_none())
    {
        return Err(format!("'{kind}' is no piece of the modern rules; use I O T S Z J L"));
    }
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
