use std::io::{self, Read, Write};

use serde_json::json;

use super::error::{Failure, Result};
use crate::formats::{Fumen, decode_text};
use crate::i18n::msg;

/// Past the longest fumen, so that its own limit is what is named.
const MOST_BYTES: u64 = 3 << 20;

#[derive(clap::Args)]
pub struct FumenArgs {
    /// The string or a link that holds it; - reads it from standard input
    text: String,
}

pub fn read(text: &str) -> Result<Fumen> {
    if text != "-" {
        return Ok(Fumen::read(text)?);
    }
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)?;
    let text =
        decode_text(&bytes).map_err(|cause| Failure::about(msg!("cli-standard-input"), cause));
    Ok(Fumen::read(&text?)?)
}

impl FumenArgs {
    pub fn run(self) -> Result<()> {
        let fumen = read(&self.text)?;
        let pages = fumen.pages.iter().map(|page| {
            let piece = page.piece.map(|piece| json!({"type": piece.kind(), "orientation": piece.orientation, "x": piece.centre().x, "y": piece.centre().y}));
            json!({"field": page.board.to_text(), "piece": piece, "comment": *page.comment})
        });
        Ok(writeln!(io::stdout(), "{}", json!({"pages": pages.collect::<Vec<_>>()}))?)
    }
}
