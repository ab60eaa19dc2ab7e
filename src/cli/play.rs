//! The commands that open the window.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::bots::{BOT_HELP, bot, check_found};
use super::error::{Failure, Result, UsageError};
use super::headless::Headless;
use super::options::Options;
use super::rule_option::{RulesOption, RulesParser};
use super::usage::in_range;
use crate::bot::Bot;
use crate::engine::{LengthUnit, Level, Mode, RuleSet, RuleSetName, Seed};
use crate::platform::{self, Launch};
use crate::session::Plan;
use crate::ui::Route;

#[derive(clap::Args)]
pub struct Play {
    /// The rule set, or a rule file
    #[arg(long, value_name = "NAME_OR_FILE", default_value = RuleSetName::MODERN.as_str(), value_parser = RulesParser)]
    rules: RulesOption,
    /// The game mode
    #[arg(long, default_value = Mode::MARATHON.name(), ignore_case = true, value_parser = modes())]
    mode: Mode,
    /// The length of a sprint, a dig or a marathon [default: 40, 18, and no end]
    #[arg(long, value_name = "N", value_parser = in_range(1, *LengthUnit::Lines.range().end()))]
    lines: Option<u32>,
    /// The length of an ultra [default: 120]
    #[arg(long, value_name = "N", value_parser = in_range(1, *LengthUnit::Seconds.range().end()))]
    seconds: Option<u32>,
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
    #[command(flatten)]
    headless: Headless,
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
        let rules = self.rules.load(options)?;
        let plan = Plan {
            mode: self.mode_at_length().map_err(Failure::usage)?,
            level: self.starting_level(&rules).map_err(Failure::usage)?,
            rules,
            seed: self.seed.map(Seed),
            gravity: !self.no_gravity,
        };
        check_found(self.bot.as_ref())?;
        match self.bot {
            Some(bot) if !bot.can_play(&plan.rules) => {
                Err(Failure::usage(UsageError::ProgramNeedsModern))
            }
            Some(bot) if self.headless.is_on => self.headless.run(plan, &bot, options),
            Some(bot) => open_window(options, Route::Watch(plan, bot)),
            None => open_window(options, Route::Play(plan)),
        }
    }

    fn mode_at_length(&self) -> Result<Mode, UsageError> {
        let mut mode = self.mode;
        for (unit, length) in [(LengthUnit::Lines, self.lines), (LengthUnit::Seconds, self.seconds)]
        {
            if let Some(length) = length {
                let longer = mode.with_length(length).filter(|_| mode.length_unit() == Some(unit));
                mode = longer.ok_or(UsageError::NoLength(unit))?;
            }
        }
        Ok(mode)
    }

    fn starting_level(&self, rules: &RuleSet) -> Result<Level, UsageError> {
        let name =
            rules.custom.map_or(rules.name.to_string(), |custom| custom.name.as_str().to_owned());
        let (first, last) = (rules.first_level, rules.last_starting_level);
        match self.level.map_or(first, Level) {
            level if (first..=last).contains(&level) => Ok(level),
            level if rules.has_levels() => {
                Err(UsageError::Level { level, rules: name, first, last })
            }
            level => Err(UsageError::NoLevels { level, rules: name }),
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
