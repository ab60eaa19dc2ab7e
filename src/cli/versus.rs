//! The commands that play a match.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::bots::{BOT_HELP, bot, check_found};
use super::error::{CliError, Result};
use super::options::Options;
use super::play;
use super::rule_option::MatchRules;
use super::usage::{from_one_to, parsed};
use crate::bot::{Bot, BotController, BotSpeed, BotWorker, Strength};
use crate::engine::{Handicap, Micros, Seed};
use crate::formats::{HANDICAP_PERCENTS, MOST_ROUNDS_TO_WIN, Settings, handicap_of, player_name};
use crate::i18n::{Message, msg};
use crate::net::{Address, Code, Listen, Listener, Peer, RESUME_WITHIN};
use crate::session::{
    BotPlayer, Connect, Controller, Lobby, LocalPlayer, MatchConfig, Outcome, Participant, SeatId,
    Status,
};
use crate::store::ReplayFiles;
use crate::ui::{Route, wording};

/// With nobody watching, a bot need not keep a human pace.
const HEADLESS_PACE: Micros = Micros::from_millis(50);
/// Two stronger ones can hold each other off for many minutes.
const HEADLESS_STRENGTH: Strength = Strength::ALL[0];

#[derive(clap::Args)]
struct Terms {
    #[command(flatten)]
    rules: MatchRules,
    /// The share of each attack that you receive, from 25 to 200
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = handicap)]
    handicap: Handicap,
    /// The same for your opponent
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = handicap)]
    opponent_handicap: Handicap,
    /// How many rounds win the match [default: your setting, or 2]
    #[arg(long, value_name = "N", value_parser = from_one_to(MOST_ROUNDS_TO_WIN))]
    first_to: Option<u8>,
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
        let opponent = self.opponent.map(|bot| BotPlayer { bot, speed: self.pps });
        play::open_window(options, Route::LocalMatch(opponent, config))
    }
}

#[derive(clap::Args)]
struct Us {
    /// Your name, as the other player sees it
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_name = "BOT", value_parser = bot, help = format!("Let the bot play for you. To choose one: {BOT_HELP}"))]
    bot: Option<Option<Bot>>,
    /// The bot's speed in pieces per second, from 0.1 to 20 [default: that of its strength, or 20 with no window]
    #[arg(long, value_name = "N", requires = "bot", value_parser = parsed::<BotSpeed>)]
    pps: Option<BotSpeed>,
    /// Open no window, and print the result as a line of JSON
    #[arg(long, requires = "bot")]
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
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    us: Us,
}

impl Host {
    pub fn run(self, options: &Options) -> Result<()> {
        let config = self.terms.config(self.us.bot().as_ref(), options)?;
        let settings = options.quiet_settings().versus;
        let listener = Listener::bind(
            self.bind
                .map_or_else(|| settings.listen.parse(), Ok)
                .map_err(CliError::ListenSetting)?,
        )?;
        let code = self.code.unwrap_or_else(Code::random);
        let addresses: Vec<_> = listener.addresses().iter().map(Address::to_string).collect();
        writeln!(io::stderr(), "Waiting at {} with the code {code}", addresses.join(" or "))?;
        self.us.play(Connect::Host(listener, code, config), options)
    }
}

#[derive(clap::Args)]
pub struct Join {
    /// The host's name or IP address, and its port unless that is 24680
    #[arg(value_name = "ADDR[:PORT]", value_parser = parsed::<Address>)]
    address: Address,
    /// The code on the host's screen
    #[arg(long, value_parser = parsed::<Code>)]
    code: Code,
    #[command(flatten)]
    us: Us,
}

impl Join {
    pub fn run(self, options: &Options) -> Result<()> {
        self.us.play(Connect::Join(self.address, self.code), options)
    }
}

impl Us {
    fn bot(&self) -> Option<Bot> {
        let usual = Bot::BuiltIn(if self.headless { HEADLESS_STRENGTH } else { Strength::FULL });
        self.bot.clone().map(|bot| bot.unwrap_or(usual))
    }

    fn play(self, meet: Connect, options: &Options) -> Result<()> {
        let (name, bot) = (self.name.as_deref().and_then(player_name), self.bot());
        check_found(bot.as_ref())?;
        match bot.map(|bot| BotPlayer { bot, speed: self.pps }) {
            Some(player) if self.headless => {
                play_headless(meet, name.unwrap_or_else(|| player.bot.to_string()), player, options)
            }
            bot => play::open_window(options, Route::Connect(meet, LocalPlayer { name, bot })),
        }
    }
}

fn play_headless(
    meet: Connect,
    name: String,
    BotPlayer { bot, speed }: BotPlayer,
    options: &Options,
) -> Result<()> {
    let this = thread::current();
    let wake = move || this.unpark();
    let (connection, config) = match meet {
        Connect::Host(listener, code, config) => {
            (Peer::host(listener, code, wake.clone())?, Some(config))
        }
        Connect::Join(address, code) => (Peer::join(address, code, wake.clone())?, None),
    };
    let is_host = config.is_some();
    let mut lobby = Lobby::new(connection, &name, Some(bot.clone()), config);
    let agreed = loop {
        let agreed = lobby.agreement()?;
        lobby.turned_away.take().inspect(|cause| options.warn(msg!("lobby-turned-away", cause)));
        match agreed {
            Some(agreed) => break agreed,
            None => thread::park(),
        }
    };
    if lobby.has_given_way(&agreed) {
        options.warn(msg!("first-release-terms"));
    }
    let bot_controller = BotController::new(
        BotWorker::in_background(bot, Seed(rand::random()), wake),
        speed.map_or(HEADLESS_PACE, BotSpeed::pace),
    );
    let mut session =
        lobby.begin(agreed, Participant { name, controller: Controller::Bot(bot_controller) });
    session.resume(Instant::now(), &Settings::default(), |_, _| false);
    while session.status() != Status::Over {
        let wait = session
            .deadline()
            .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        thread::park_timeout(wait.clamp(Duration::from_millis(1), Duration::from_secs(1)));
        session.advance(Instant::now());
        session.take_events();
    }
    session.hang_up(RESUME_WITHIN.into());
    if let Some(Err(error)) = session
        .recording()
        .map(|recording| ReplayFiles::new(&options.data_folder()).add(&recording))
    {
        options.warn(msg!("unwritten-replay", cause = error));
    }
    let [host, guest] =
        if is_host { [SeatId::FIRST, SeatId::SECOND] } else { [SeatId::SECOND, SeatId::FIRST] };
    let game = &session.mode.game;
    match game.outcome() {
        Some(Outcome::Abandoned(error)) => return Err(CliError::NoResult(*error).into()),
        Some(Outcome::Forfeit(id, reason)) => {
            let name = if *id == host { msg!("cli-the-host") } else { msg!("cli-the-guest") };
            options.warn(wording::forfeit(name, reason));
        }
        _ => {}
    }
    let winner = session.winner().map_or("draw", |id| if id == host { "host" } else { "guest" });
    let wins = json!({"host": game.wins()[host.0], "guest": game.wins()[guest.0]});
    let (forfeit, checksum) =
        (matches!(game.outcome(), Some(Outcome::Forfeit(..))), format!("{:08x}", game.checksum()));
    let result = json!({"winner": winner, "rounds": game.rounds().len(), "wins": wins, "forfeit": forfeit, "checksum": checksum});
    Ok(writeln!(io::stdout(), "{result}")?)
}
