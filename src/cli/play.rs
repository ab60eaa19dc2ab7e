//! The commands that open the window.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::bots::{BOT_HELP, bot, check_found};
use super::error::{Failure, Result, UsageError};
use super::options::Options;
use crate::bot::Bot;
use crate::engine::{Level, Mode, RuleSetName, Seed};
use crate::platform::{self, Launch};
use crate::session::Plan;
use crate::ui::Route;

#[derive(clap::Args)]
pub struct Play {
    /// The rule set
    #[arg(long, default_value = RuleSetName::MODERN.as_str(), ignore_case = true, value_parser = rule_sets())]
    rules: RuleSetName,
    /// The game mode
    #[arg(long, default_value = Mode::MARATHON.name(), ignore_case = true, value_parser = modes())]
    mode: Mode,
    /// The starting level [default: the rule set's first]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// The same seed gives the same pieces; its records are marked with it
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In zen: pieces do not fall until you drop them
    #[arg(long)]
    no_gravity: bool,

    #[arg(long, value_name = "BOT", num_args = 0..=1, default_missing_value = "minofall", value_parser = bot, help = format!("Watch the bot play. To choose one: {BOT_HELP}"))]
    bot: Option<Bot>,
}

fn rule_sets() -> impl TypedValueParser<Value = RuleSetName> {
    let choice =
        |name: RuleSetName| PossibleValue::new(name.as_str()).help(name.summary().to_string());
    PossibleValuesParser::new(RuleSetName::all().into_iter().map(choice))
        .try_map(|name| name.parse())
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    let choice = |mode: &Mode| PossibleValue::new(mode.name()).help(mode.summary().to_string());
    PossibleValuesParser::new(Mode::ALL.iter().map(choice)).try_map(|name| name.parse())
}

impl Play {
    pub fn run(self, options: &Options) -> Result<()> {
        if self.no_gravity && !self.mode.is_practice() {
            return Err(Failure::usage(UsageError::GravityNeeded));
        }
        let plan = Plan {
            rules: self.rules.latest(),
            mode: self.mode,
            level: self.starting_level().map_err(Failure::usage)?,
            seed: self.seed.map(Seed),
            gravity: !self.no_gravity,
        };
        check_found(self.bot.as_ref())?;
        match self.bot {
            Some(Bot::Program(_)) if self.rules != RuleSetName::MODERN => {
                Err(Failure::usage(UsageError::ProgramNeedsModern))
            }
            Some(bot) => open_window(options, Route::Watch(plan, bot)),
            None => open_window(options, Route::Play(plan)),
        }
    }

    fn starting_level(&self) -> Result<Level, UsageError> {
        let rules = self.rules.latest();
        let (first, last) = (rules.first_level, rules.last_starting_level);
        match self.level.map_or(first, Level) {
            level if (first..=last).contains(&level) => Ok(level),
            level if rules.has_levels() => {
                Err(UsageError::Level { level, rules: self.rules, first, last })
            }
            level => Err(UsageError::NoLevels { level, rules: self.rules }),
        }
    }
}

pub fn open_window(options: &Options, opening: Route) -> Result<()> {
    let launch = Launch {
        language: options.lang.clone(),
        opening,
        skin: options.assets.clone(),
        folder: options.data_folder(),
        muted: options.mute,
        renderer: options.renderer,
    };
    Ok(platform::run(launch, |error| options.locale().text(error))?)
}
