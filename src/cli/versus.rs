//! The commands that play a match.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;

use super::bots::{BOT_HELP, bot, check_found};
use super::{Options, play};
use crate::bot::{Bot, BotController, BotWorker, Strength};
use crate::controls::Side;
use crate::engine::{Micros, Seed};
use crate::net::{Address, Code, Listen, Listener, MatchConfig, Peer, RESUME_WITHIN};
use crate::session::{Connect, Lobby, LocalPlayer, MatchDriver, Outcome, Participant};
use crate::store::{AnyRecording, MOST_ROUNDS_TO_WIN, Replays, player_name};
use crate::ui::Route;

/// With nobody watching, a bot need not keep a human pace.
const HEADLESS_PACE: Micros = Micros::from_millis(50);
/// Two stronger ones can hold each other off for many minutes.
const HEADLESS_STRENGTH: Strength = Strength::ALL[3];

#[derive(clap::Args)]
struct Length {
    /// The rounds that win the match [default: as in the settings, at first 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_ROUNDS_TO_WIN)))]
    first_to: Option<u8>,
    /// The same seed gives the same pieces
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Length {
    fn config(&self, usual_first_to: u8) -> MatchConfig {
        MatchConfig {
            first_to: self.first_to.unwrap_or(usual_first_to),
            seed: Seed(self.seed.unwrap_or_else(rand::random)),
        }
    }
}

#[derive(clap::Args)]
pub struct Versus {
    #[arg(value_name = "BOT", value_parser = bot, help = format!("The opponent: {BOT_HELP}. With none, a friend beside you"))]
    opponent: Option<Bot>,
    #[command(flatten)]
    length: Length,
}

impl Versus {
    pub fn run(self, options: &Options) -> Result<()> {
        check_found(self.opponent.as_ref())?;
        play::open_window(
            options,
            Route::LocalMatch(
                self.opponent,
                self.length.config(options.quiet_settings().versus.first_to),
            ),
        )
    }
}

#[derive(clap::Args)]
struct Us {
    /// What the other player sees you called
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_name = "BOT", value_parser = bot, help = format!("Let the bot play for you. To choose one: {BOT_HELP}"))]
    bot: Option<Option<Bot>>,
    /// Open no window, and print the result as a line of JSON
    #[arg(long, requires = "bot")]
    headless: bool,
}

#[derive(clap::Args)]
pub struct Host {
    /// Where to wait; port 0 is any that is free [default: port 24680 of every address]
    #[arg(long, value_name = "ADDR:PORT")]
    bind: Option<Listen>,
    /// What the guest must give [default: a random one]
    #[arg(long)]
    code: Option<Code>,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    us: Us,
}

impl Host {
    pub fn run(self, options: &Options) -> Result<()> {
        let settings = options.quiet_settings().versus;
        let listener = Listener::bind(
            self.bind
                .map_or_else(|| settings.listen.parse(), Ok)
                .map_err(|wanted| anyhow::anyhow!("listen, in the settings, {wanted}"))?,
        )?;
        let code = self.code.unwrap_or_else(Code::random);
        let addresses: Vec<_> = listener.addresses().iter().map(Address::to_string).collect();
        writeln!(io::stderr(), "Waiting at {} with the code {code}", addresses.join(" or "))?;
        self.us.play(Connect::Host(listener, code, self.length.config(settings.first_to)), options)
    }
}

#[derive(clap::Args)]
pub struct Join {
    /// The host's name or IP address, and its port unless that is 24680
    #[arg(value_name = "ADDR[:PORT]")]
    address: Address,
    /// The one that the host sees
    #[arg(long)]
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
    fn play(self, meet: Connect, options: &Options) -> Result<()> {
        let usual = Bot::BuiltIn(if self.headless { HEADLESS_STRENGTH } else { Strength::FULL });
        let (name, bot) =
            (self.name.as_deref().and_then(player_name), self.bot.map(|bot| bot.unwrap_or(usual)));
        check_found(bot.as_ref())?;
        match bot {
            Some(bot) if self.headless => {
                play_headless(meet, name.unwrap_or_else(|| bot.to_string()), bot, options)
            }
            bot => play::open_window(options, Route::Connect(meet, LocalPlayer { name, bot })),
        }
    }
}

fn play_headless(meet: Connect, name: String, bot: Bot, options: &Options) -> Result<()> {
    let this = thread::current();
    let wake = move || this.unpark();
    let (connection, config) = match meet {
        Connect::Host(listener, code, config) => {
            (Peer::host(listener, code, wake.clone())?, Some(config))
        }
        Connect::Join(address, code) => (Peer::join(address, code, wake.clone())?, None),
    };
    let mut lobby = Lobby::new(connection, &name, config);
    let meeting = loop {
        let meeting = lobby.meeting()?;
        lobby.turned_away.take().inspect(|cause| log::warn!("A caller was turned away. {cause}"));
        match meeting {
            Some(meeting) => break meeting,
            None => thread::park(),
        }
    };
    let bot_controller = BotController::new(
        BotWorker::in_background(bot, Seed(rand::random()), wake),
        HEADLESS_PACE,
    );
    let (mut game, began) = (
        lobby.begin(meeting, Participant { name, bot_controller: Some(bot_controller) }),
        Instant::now(),
    );
    while game.contest().outcome().is_none() {
        let wait =
            game.deadline().map_or(Duration::MAX, |due| (due - began.elapsed().into()).into());
        thread::park_timeout(wait.clamp(Duration::from_millis(1), Duration::from_secs(1)));
        game.advance(Micros::from(began.elapsed()).whole_millis());
        game.contest_mut().take_events();
    }
    game.hang_up(RESUME_WITHIN.into());

    let (contest, host) = (game.contest(), if config.is_some() { Side::Left } else { Side::Right });
    if let Some(Err(error)) = contest
        .recording()
        .map(|recording| Replays::new(&options.data_folder()).add(&AnyRecording::Match(recording)))
    {
        log::warn!("The replay is not kept: {error}");
    }
    let role = |side| if side == host { "host" } else { "guest" };
    let forfeit = match contest.outcome() {
        Some(Outcome::Abandoned(error)) => bail!("The match has no result. {error}"),
        Some(Outcome::Forfeit(side, how)) => {
            log::warn!("The {} {how}", role(*side));
            true
        }
        _ => false,
    };
    let winner = contest.winner().map_or("draw", role);
    let wins = json!({"host": contest.wins()[host], "guest": contest.wins()[host.other()]});
    let result = json!({"winner": winner, "rounds": contest.rounds().len(), "wins": wins, "forfeit": forfeit, "checksum": format!("{:08x}", contest.checksum())});
    Ok(writeln!(io::stdout(), "{result}")?)
}
