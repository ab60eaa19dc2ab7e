use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::bots::{BOT_HELP, Thinking, bot};
use super::error::{CliError, Result};
use super::options::Options;
use super::rule_option::MatchRules;
use super::usage::in_range;
use crate::bot::{self, Bot, Standings};
use crate::engine::Seed;
use crate::formats::printable;
use crate::i18n::msg;

const USUAL_TIME: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
#[command(
    after_help = "Each bot thinks for 10 ms a move, unless an option says otherwise. Strengths 1 to 7 keep their own limits."
)]
pub struct ArenaArgs {
    #[arg(value_name = "BOT", value_parser = bot, help = BOT_HELP)]
    first: Bot,
    /// Its opponent
    #[arg(value_name = "BOT", value_parser = bot)]
    second: Bot,
    #[command(flatten)]
    rules: MatchRules,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = in_range::<u32>(1, 1_000_000))]
    games: u32,
    /// A game that lasts this many pieces is drawn
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = in_range::<u32>(1, 1_000_000))]
    pieces: u32,
    /// The first game's seed; each game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    thinking: Thinking,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ArenaArgs {
    pub fn run(self, options: &Options) -> Result<()> {
        let bots = [self.first, self.second];
        let mut names = bots.each_ref().map(|bot| printable(&bot.to_string()));
        if names[0] == names[1] {
            names = [
                format!("{name} (first)", name = names[0]),
                format!("{name} (second)", name = names[1]),
            ];
        }
        let arena = bot::Arena {
            rules: self.rules.load(&bots, options)?,
            bots,
            time: self.thinking.time().unwrap_or(USUAL_TIME),
            nodes: self.thinking.nodes,
            longest: self.pieces,
        };
        let (mut standings, bar) = (Standings::default(), ProgressBar::new(self.games.into()));
        bar.set_style(
            ProgressStyle::with_template("{bar:30} {pos}/{len} games, {msg}, {eta} left")
                .expect("the template is valid"),
        );
        for game in 1..=self.games {
            bar.set_message(format!("{} to {}", standings.wins[0], standings.wins[1]));
            let results = arena.play(Seed(self.seed.wrapping_add(u64::from(game) - 1)));
            for (name, result) in names.iter().zip(&results) {
                match &result.forfeit {
                    // It would be the same in every game.
                    Some(cause) if game == 1 && !result.started => {
                        return Err(CliError::BotNotStarted(cause.clone()).into());
                    }
                    Some(cause) => {
                        bar.suspend(|| options.warn(msg!("cli-forfeits-game", name, game, cause)))
                    }
                    None => {}
                }
            }
            standings.add(&results);
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(writeln!(
            io::stdout(),
            "{}",
            if self.json { as_json(&names, &standings) } else { as_text(&names, &standings) }
        )?)
    }
}

fn as_json(names: &[String; 2], standings: &Standings) -> String {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let bots = [0, 1].map(|side| {
        json!({"name": names[side], "wins": standings.wins[side], "forfeits": standings.forfeits[side], "attack_a_piece": rounded(standings.attack_per_piece(side))})
    });
    json!({"games": standings.games(), "draws": standings.draws, "share": rounded(standings.share()), "interval_95": standings.interval().map(rounded), "bots": bots}).to_string()
}

fn as_text(names: &[String; 2], standings: &Standings) -> String {
    let ([low, high], width) = (
        standings.interval().map(|end| end * 100.0),
        names[0].chars().count().max(names[1].chars().count()),
    );
    let line = |side: usize| {
        format!(
            "{:width$}  won {}, forfeited {}, attack {:.3} per piece",
            names[side],
            standings.wins[side],
            standings.forfeits[side],
            standings.attack_per_piece(side)
        )
    };
    let (share, games, draws) = (standings.share() * 100.0, standings.games(), standings.draws);
    let summary = match games {
        1 => format!(
            "The first bot scored {share:.1}% in 1 game, {draws} drawn (95% interval: {low:.1}% to {high:.1}%)"
        ),
        _ => format!(
            "The first bot scored {share:.1}% in {games} games, {draws} drawn (95% interval: {low:.1}% to {high:.1}%)"
        ),
    };
    [line(0), line(1), summary].join("\n")
}
