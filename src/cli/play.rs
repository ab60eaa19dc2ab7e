//! The commands that open the window.

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use super::bots::{BOT_HELP, bot, check_found};
use super::{Options, one_of};
use crate::bot::Bot;
use crate::engine::{Level, Mode, Rules, Seed};
use crate::platform::{self, Launch};
use crate::session::Plan;
use crate::store::Category;
use crate::ui::Route;

#[derive(clap::Args)]
pub struct Play {
    /// The rule set
    #[arg(long, default_value = Rules::MODERN.name, ignore_case = true, value_parser = rule_sets())]
    rules: &'static Rules,
    /// What to play for
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Mode>())]
    mode: Mode,
    /// The starting level [default: the rule set's first]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// The same seed gives the same pieces; its records are marked with it
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In zen: pieces stay where they are put until they are dropped
    #[arg(long)]
    no_gravity: bool,

    #[arg(long, value_name = "BOT", num_args = 0..=1, default_missing_value = "minofall", value_parser = bot, help = format!("Watch the bot play. To choose one: {BOT_HELP}"))]
    bot: Option<Bot>,
}

fn rule_sets() -> impl TypedValueParser<Value = &'static Rules> {
    let names = Rules::ALL.map(|rules| PossibleValue::new(rules.name).help(rules.summary));
    PossibleValuesParser::new(names).try_map(|name| Rules::named(&name))
}

impl Play {
    pub fn run(self, options: &Options) -> Result<()> {
        if self.no_gravity && self.mode != Mode::Zen {
            return Err(clap::Error::raw(
                ErrorKind::ArgumentConflict,
                "--no-gravity needs --mode zen\n",
            )
            .into());
        }
        let plan = Plan {
            category: Category { rules: self.rules, mode: self.mode },
            level: self.starting_level()?,
            seed: self.seed.map(Seed),
            gravity: !self.no_gravity,
        };
        check_found(self.bot.as_ref())?;
        match self.bot {
            Some(Bot::Program(_)) if self.rules != &Rules::MODERN => Err(clap::Error::raw(
                ErrorKind::ArgumentConflict,
                "another program can play only --rules modern\n",
            )
            .into()),
            Some(bot) => open_window(options, Route::Watch(plan, bot)),
            None => open_window(options, Route::Play(plan)),
        }
    }

    fn starting_level(&self) -> Result<Level, clap::Error> {
        let Rules { name, starting_levels: levels, .. } = self.rules;
        let level = self.level.map_or(self.rules.first_level(), Level);
        if levels.contains(&level) {
            return Ok(level);
        }
        let allowed = if self.rules.has_levels() {
            format!("start at levels {} to {}", levels.start(), levels.end())
        } else {
            "have no levels".to_owned()
        };
        let message = format!("--level {level}: the {name} rules {allowed}\n");
        Err(clap::Error::raw(ErrorKind::ValueValidation, message))
    }
}

pub fn open_window(options: &Options, opening: Route) -> Result<()> {
    platform::run(Launch {
        opening,
        skin: options.assets.clone(),
        folder: options.data_folder(),
        muted: options.mute,
        renderer: options.renderer,
    })
}
