//! The commands that play a match.

use std::io::{self, Write};

use clap::ArgGroup;

use super::bots::{BOT_HELP, bot, check_found};
use super::error::{CliError, Failure, Result};
use super::options::Options;
use super::rule_option::MatchRules;
use super::usage::{in_range, parsed};
use super::{headless_match, play};
use crate::bot::{Bot, BotSpeed, Strength};
use crate::engine::{Handicap, Seed};
use crate::formats::{HANDICAP_PERCENTS, MOST_ROUNDS_TO_WIN, MOST_SEATS, handicap_of, player_name};
use crate::i18n::{Message, ToMessage, msg};
use crate::net::{Address, Code, Destination, Invitation, Listen, Listener, Relay, Role};
use crate::session::{BotPlayer, Connect, LocalPlayer, MatchConfig, RoomPlan};
use crate::ui::{Route, wording};

/// Two stronger ones can hold each other off for many minutes.
const HEADLESS_STRENGTH: Strength = Strength::ALL[0];

#[derive(clap::Args)]
struct Terms {
    #[command(flatten)]
    rules: MatchRules,
    /// The share of each attack that you receive, from 25 to 200
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = handicap)]
    handicap: Handicap,
    /// The same for each opponent
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = handicap)]
    opponent_handicap: Handicap,
    /// How many rounds win the match [default: your setting, or 2]
    #[arg(long, value_name = "N", value_parser = in_range(1, MOST_ROUNDS_TO_WIN))]
    first_to: Option<u8>,
    /// How many play, from 2 to 8, with you among them
    #[arg(long, value_name = "N", value_parser = in_range(2, MOST_SEATS as u8))]
    players: Option<u8>,
    /// Play in two teams, and not each for themselves
    #[arg(long)]
    teams: bool,
    /// The same seed gives the same pieces
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn handicap(text: &str) -> Result<Handicap, Message> {
    let (least, most) = HANDICAP_PERCENTS.into_inner();
    let handicap = text.trim_end_matches('%').parse().ok().and_then(handicap_of);
    handicap.ok_or_else(|| {
        msg!("not-a-whole-number", least = least.to_string(), most = most.to_string())
    })
}

impl Terms {
    fn plan(&self, config: MatchConfig) -> RoomPlan {
        RoomPlan { players: self.players, has_teams: self.teams, ..config.into() }
    }

    /// `bot` is to play on this machine.
    fn config(&self, bot: Option<&Bot>, options: &Options) -> Result<MatchConfig> {
        let first_to = self.first_to.unwrap_or_else(|| options.quiet_settings().versus.first_to);
        let mut config = MatchConfig::new(first_to, Seed(self.seed.unwrap_or_else(rand::random)));
        config.handicaps = vec![self.handicap, self.opponent_handicap];
        config.rules = self.rules.load(bot, options)?;
        Ok(config)
    }
}

#[derive(clap::Args)]
pub struct VersusArgs {
    #[arg(value_name = "BOT", value_parser = bot, help = format!("The opponent: {BOT_HELP}. With none, a friend beside you"))]
    opponent: Option<Bot>,
    /// The bot's speed in pieces per second, from 0.1 to 20 [default: that of its strength]
    #[arg(long, value_name = "N", requires = "opponent", value_parser = parsed::<BotSpeed>)]
    pps: Option<BotSpeed>,
    #[command(flatten)]
    terms: Terms,
}

impl VersusArgs {
    pub fn run(self, options: &Options) -> Result<()> {
        check_found(self.opponent.as_ref())?;
        let config = self.terms.config(self.opponent.as_ref(), options)?;
        if let Some(others) = self.terms.players.filter(|&count| count > 2).map(|count| count - 1) {
            let (Some(Bot::BuiltIn(strength)), None) = (self.opponent, self.pps) else {
                return Err(Failure::usage(msg!("usage-several-bots")));
            };
            let plan = RoomPlan {
                bots: vec![strength; others.into()],
                players: None,
                ..self.terms.plan(config)
            };
            return play::open_window(options, Route::BotRoom(plan));
        }
        let opponent = self.opponent.map(|bot| BotPlayer { bot, speed: self.pps });
        play::open_window(options, Route::LocalMatch(opponent, config))
    }
}

#[derive(clap::Args)]
struct Us {
    /// Your name, as the others see it
    #[arg(long)]
    name: Option<String>,
    #[arg(long, group = "unattended", value_name = "BOT", value_parser = bot, help = format!("Let the bot play for you. To choose one: {BOT_HELP}"))]
    bot: Option<Option<Bot>>,
    /// The bot's speed in pieces per second, from 0.1 to 20 [default: that of its strength, or 20 with no window]
    #[arg(long, value_name = "N", requires = "bot", value_parser = parsed::<BotSpeed>)]
    pps: Option<BotSpeed>,
    /// Open no window, and print the result as a line of JSON
    #[arg(long, requires = "unattended")]
    headless: bool,
}

#[derive(clap::Args)]
pub struct Host {
    /// The address and port to listen on; port 0 picks a free port [default: port 24680 of every address]
    #[arg(long, value_name = "ADDR:PORT", value_parser = parsed::<Listen>)]
    bind: Option<Listen>,
    /// The code that your friend must type [default: a random one]
    #[arg(long, value_parser = parsed::<Code>)]
    code: Option<Code>,
    /// Print an invitation for friends anywhere, in place of an address and a code
    #[arg(long)]
    internet: bool,
    /// The relay that helps them to connect [default: your setting, or iroh's public relays]
    #[arg(long, value_name = "URL", requires = "internet", value_parser = parsed::<Relay>)]
    relay: Option<Relay>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    us: Us,
}

impl Host {
    pub fn run(self, options: &Options) -> Result<()> {
        let config = self.terms.config(self.us.bot().as_ref(), options)?;
        let listener = if self.internet { self.invite(options) } else { self.listen(options) }?;
        let mut plan = self.terms.plan(config);
        // With no lobby to look at, it could not be told whom to wait for.
        plan.players = plan.players.or(self.us.headless.then_some(2));
        self.us.play(Connect::Host(listener, Box::new(plan)), Role::Player, options)
    }

    fn listen(&self, options: &Options) -> Result<Listener> {
        let listen = self.bind.map_or_else(|| options.quiet_settings().versus.listen.parse(), Ok);
        let code = self.code.clone().unwrap_or_else(Code::random);
        let listener = Listener::direct(listen.map_err(CliError::ListenSetting)?, code.clone())?;
        let destinations = listener.destinations();
        let addresses = destinations.iter().filter_map(Destination::address);
        let addresses = Vec::from_iter(addresses.map(Address::to_string)).join(" or ");
        writeln!(io::stderr(), "Waiting at {addresses} with the code {code}")?;
        Ok(listener)
    }

    fn invite(&self, options: &Options) -> Result<Listener> {
        let relay = match &self.relay {
            Some(relay) => Some(relay.clone()),
            None => Relay::of_setting(&options.quiet_settings().versus.relay)
                .map_err(CliError::RelaySetting)?,
        };
        tell_of_relay(relay.as_ref(), options);
        let code = self.code.clone().unwrap_or_else(Code::long_random);
        let listener = Listener::internet(relay, self.bind, code, &|| false)?;
        writeln!(io::stderr(), "Waiting with the invitation {}", listener.destinations()[0])?;
        Ok(listener)
    }
}

/// Before anything is contacted, unless the player has read it in the window.
fn tell_of_relay(relay: Option<&Relay>, options: &Options) {
    if !options.quiet_settings().versus.accepts_relays {
        options.warn(wording::relay_notice(relay));
    }
}

#[derive(Clone)]
enum JoinTarget {
    Address(Address),
    Invitation(Invitation),
}

fn join_target(text: &str) -> Result<JoinTarget, Message> {
    match Invitation::find_in(text).map_err(|cause| cause.to_message())? {
        Some(invitation) => Ok(JoinTarget::Invitation(invitation)),
        None => parsed(text).map(JoinTarget::Address),
    }
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("unattended").multiple(true)))]
pub struct Join {
    /// An invitation; or the host's name or IP address, and its port unless that is 24680
    #[arg(value_name = "INVITATION|ADDR[:PORT]", value_parser = join_target)]
    target: JoinTarget,
    /// With an address, the code on the host's screen
    #[arg(long, value_parser = parsed::<Code>)]
    code: Option<Code>,
    /// Only watch
    #[arg(long, group = "unattended")]
    watch: bool,
    #[command(flatten)]
    us: Us,
}

impl Join {
    pub fn run(self, options: &Options) -> Result<()> {
        let role = if self.watch { Role::Spectator } else { Role::Player };
        let destination = match (self.target, self.code) {
            (JoinTarget::Address(address), Some(code)) => Destination::Direct(address, code),
            (JoinTarget::Address(_), None) => {
                return Err(Failure::usage(msg!("usage-missing", arguments = "--code <CODE>")));
            }
            (JoinTarget::Invitation(invitation), _) => {
                tell_of_relay(Some(&invitation.relay), options);
                Destination::Internet(invitation)
            }
        };
        self.us.play(Connect::Join(destination), role, options)
    }
}

impl Us {
    fn bot(&self) -> Option<Bot> {
        let usual = Bot::BuiltIn(if self.headless { HEADLESS_STRENGTH } else { Strength::FULL });
        self.bot.clone().map(|bot| bot.unwrap_or(usual))
    }

    fn play(self, meet: Connect, role: Role, options: &Options) -> Result<()> {
        let (name, bot) = (
            self.name.as_deref().and_then(player_name),
            self.bot().filter(|_| role == Role::Player),
        );
        check_found(bot.as_ref())?;
        let player = LocalPlayer {
            name: name.unwrap_or_default(),
            bot: bot.map(|bot| BotPlayer { bot, speed: self.pps }),
            role,
        };
        match self.headless {
            true => headless_match::play(meet, player, options),
            false => play::open_window(options, Route::Connect(meet, player)),
        }
    }
}
