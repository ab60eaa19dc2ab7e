use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicU64;

use super::error::{Failure, Result};
use super::fumen;
use super::options::Options;
use super::rule_option::{RulesOption, RulesParser};
use super::usage::in_range;
use crate::bot::{HoldUse, MOST_PC_ROWS};
use crate::engine::{Board, RuleSetName};
use crate::formats::{Pattern, PcSetup, Puzzle, parse_board, plain_text};
use crate::i18n::{Message, ToMessage, msg};
use crate::session::{PcQuestion, USUAL_PC_ROWS};

#[derive(clap::Args)]
pub struct Pc {
    /// A fumen, a puzzle's file, or rows from the top joined by /
    board: String,
    /// The queues to try, such as I,*p4 or [SZ],*p7
    #[arg(long, value_name = "PATTERN", value_parser = pattern)]
    queue: Pattern,
    /// The most rows that the perfect clear may take
    #[arg(long, value_name = "N", default_value_t = USUAL_PC_ROWS as u8, value_parser = in_range(1, MOST_PC_ROWS as u8))]
    rows: u8,
    /// A rule set or a rule file, for its kicks [default: modern]
    #[arg(long, value_name = "NAME_OR_FILE", value_parser = RulesParser, hide_possible_values = true)]
    rules: Option<RulesOption>,
    /// Place the pieces in the order that they come
    #[arg(long)]
    no_hold: bool,
    /// Allow 180 rotations
    #[arg(long)]
    rotate_180: bool,
}

fn pattern(text: &str) -> Result<Pattern, Message> {
    let counted = text.parse().and_then(|pattern: Pattern| pattern.queues().map(|_| pattern));
    counted.map_err(|cause| cause.to_message())
}

impl Pc {
    fn board(&self) -> Result<Board> {
        let (path, text) = (Path::new(&self.board), plain_text(&self.board));
        if path.is_file() || text.to_lowercase().ends_with(".toml") {
            Ok(Puzzle::load_unfinished(path)?.board)
        } else if text == "-" || text.contains(['@', '%']) {
            Ok(fumen::read(&self.board)?.puzzle(0).board)
        } else {
            parse_board(&text.replace('/', "\n"))
                .map_err(|(_, cause)| Failure::usage(msg!("pc-bad-board", cause)))
        }
    }

    pub fn run(self, options: &Options) -> Result<()> {
        let rules =
            self.rules.as_ref().map_or(Ok(RuleSetName::MODERN.latest()), |it| it.load(options))?;
        let usual =
            PcQuestion::new(rules, PcSetup { board: self.board()?, hold: None }, self.queue);
        let hold = if self.no_hold { HoldUse::Never } else { usual.hold };
        let question =
            PcQuestion { rows: self.rows as i8, hold, rotates_180: self.rotate_180, ..usual };
        let rate = question.count(&AtomicU64::default(), &|| false)?;
        if let Err(cause) = question.check_cells() {
            options.warn(msg!("pc-none", cause));
        }
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&rate)?)?)
    }
}
