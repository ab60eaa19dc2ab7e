use std::io::{self, BufReader};

use super::bots::Thinking;
use super::error::Result;

#[derive(clap::Args)]
#[command(after_help = "With neither option it thinks from each new position until it is asked.")]
pub struct Tbp {
    #[command(flatten)]
    thinking: Thinking,
}

impl Tbp {
    pub fn run(self) -> Result<()> {
        Ok(crate::bot::serve(BufReader::new(io::stdin()), io::stdout(), self.thinking.budget())?)
    }
}
