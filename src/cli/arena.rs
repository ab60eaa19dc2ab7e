use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::bots::{BOT_HELP, Thinking, bot};
use crate::bot::{self, Bot, Standings};
use crate::engine::Seed;
use crate::store::printable;

const USUAL_TIME: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
#[command(
    after_help = "Each bot thinks for 10 ms a move, unless an option says otherwise. Strengths 1 to 7 keep their own limits."
)]
pub struct Arena {
    #[arg(value_name = "BOT", value_parser = bot, help = BOT_HELP)]
    first: Bot,
    /// Its opponent
    #[arg(value_name = "BOT", value_parser = bot)]
    second: Bot,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// A game that lasts this many pieces is drawn
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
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

impl Arena {
    pub fn run(self) -> Result<()> {
        let bots = [self.first, self.second];
        let mut names = bots.each_ref().map(|bot| printable(&bot.to_string()));
        if names[0] == names[1] {
            names = ["first", "second"].map(|place| format!("{} ({place})", names[0]));
        }
        let arena = bot::Arena {
            bots,
            time: self.thinking.time().unwrap_or(USUAL_TIME),
            nodes: self.thinking.nodes,
            longest: self.pieces,
        };
        let (mut tally, bar) = (Standings::default(), ProgressBar::new(self.games.into()));
        bar.set_style(ProgressStyle::with_template(
            "{bar:30} {pos}/{len} games, {msg}, {eta} left",
        )?);
        for game in 1..=self.games {
            bar.set_message(format!("{} to {}", tally.wins[0], tally.wins[1]));
            let showings = arena.play(Seed(self.seed.wrapping_add(u64::from(game) - 1)));
            for (name, showing) in names.iter().zip(&showings) {
                match &showing.forfeit {
                    // It would be the same in every game.
                    Some(cause) if game == 1 && !showing.started => {
                        bail!("{name} forfeits: {cause}")
                    }
                    Some(cause) => {
                        bar.suspend(|| log::warn!("{name} forfeits game {game}: {cause}"))
                    }
                    None => {}
                }
            }
            tally.add(&showings);
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(writeln!(
            io::stdout(),
            "{}",
            if self.json { as_json(&names, &tally) } else { as_text(&names, &tally) }
        )?)
    }
}

fn as_json(names: &[String; 2], tally: &Standings) -> String {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let bots = [0, 1].map(|side| {
        json!({"name": names[side], "wins": tally.wins[side], "forfeits": tally.forfeits[side], "attack_a_piece": rounded(tally.attack_a_piece(side))})
    });
    json!({"games": tally.games(), "draws": tally.draws, "share": rounded(tally.share()), "interval_95": tally.interval().map(rounded), "bots": bots}).to_string()
}

fn as_text(names: &[String; 2], tally: &Standings) -> String {
    let ([low, high], width) = (
        tally.interval().map(|end| end * 100.0),
        names[0].chars().count().max(names[1].chars().count()),
    );
    let line = |side: usize| {
        format!(
            "{:width$}  won {}, forfeited {}, attack {:.3} a piece",
            names[side],
            tally.wins[side],
            tally.forfeits[side],
            tally.attack_a_piece(side)
        )
    };
    format!(
        "{}\n{}\nThe first bot scored {:.1}% in {} {}, {} drawn (95% interval: {low:.1}% to {high:.1}%)",
        line(0),
        line(1),
        tally.share() * 100.0,
        tally.games(),
        if tally.games() == 1 { "game" } else { "games" },
        tally.draws
    )
}
