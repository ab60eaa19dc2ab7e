//! What every screen is given, and what it gives back.

use std::sync::Arc;
use std::time::Instant;

use super::ambience::Ambience;
use super::animation::Clock;
use super::backdrop::Backdrop;
use super::input::{InputMode, InputState, Intent};
use super::language::LanguageState;
use super::layout::Node;
use super::route::Route;
use crate::bot::{Bot, BotController, BotWorker};
use crate::controls::PadSetUp;
use crate::engine::{Micros, Seed};
use crate::formats::{DefaultGame, Settings, SkinMix};
use crate::i18n::{Message, msg};
use crate::net::{Destination, NetError};
use crate::session::{BotPlayer, Controller, Joining, LocalPlayer, Participant, Plan, SpawnBot};
use crate::skin::{Cue, SkinChoice, Skins, Sound};
use crate::store::{Profile, Waker};
use crate::trace::ScreenId;

/// What screens share.
pub struct Context {
    pub now: Instant,
    pub clock: Clock,
    pub backdrop: Backdrop,
    pub profile: Profile,
    pub input: InputState,
    pub skins: Skins,
    pub language: LanguageState,
    /// To be played once the frame is shown.
    pub cues: Vec<Cue>,
    /// To be copied.
    pub clipboard: Option<String>,
    pub wants_paste: bool,
    /// To be given to the pads.
    pub pad_set_up: Option<PadSetUp>,
    /// To be mentioned briefly.
    pub news: Option<Message>,
    /// To be shown as faults.
    pub warnings: Vec<Message>,
}

impl Context {
    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn plan(&self, game: DefaultGame) -> Plan {
        Plan::of(game, self.profile.rules.find(game.rules))
    }

    pub fn waker(&self) -> Waker {
        self.profile.files.waker()
    }

    /// Starts a bot on a thread that wakes the event loop.
    pub fn spawn_bot(&self, bot: &Bot, pace: Micros) -> BotController {
        bot_in_background(bot, pace, self.waker())
    }

    /// The same, for a room to call whenever it needs one.
    pub fn bot_spawner(&self) -> SpawnBot {
        let wake = self.waker();
        Arc::new(move |player| {
            Controller::Bot(bot_in_background(&player.bot, player.pace(), wake.clone()))
        })
    }

    /// With a name, if it had none: its bot's, the one in the settings, or else `usual`.
    pub fn named(&self, mut player: LocalPlayer, usual: &Message) -> LocalPlayer {
        if player.name.is_empty() {
            let given = player
                .bot
                .as_ref()
                .map(|player| player.bot.to_string())
                .or_else(|| self.settings().versus.name.clone());
            player.name = given.unwrap_or_else(|| usual.to_string());
        }
        player
    }

    /// Calls a room's host.
    pub fn join(&self, room: Destination, player: LocalPlayer) -> Result<Joining, NetError> {
        let (wake, player) = (self.waker(), self.named(player, &msg!("player-guest")));
        Ok(Joining::new(Box::new(room.join(move || wake())?), player, self.bot_spawner()))
    }

    /// With no bot, it is played by the keys.
    pub fn participant(&self, name: String, player: Option<&BotPlayer>) -> Participant {
        let controller = player
            .map(|player| self.spawn_bot(&player.bot, player.pace()))
            .map_or(Controller::Keys, Controller::Bot);
        Participant { name, controller }
    }

    /// As a menu does: stored at once, with a click.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.profile.settings.change(change);
        self.play(Sound::Menu);
    }

    pub fn chosen_skin(&self) -> SkinMix<SkinChoice> {
        self.skins.chosen(self.settings())
    }

    pub fn change_skin(&mut self, change: impl FnOnce(&mut Skins, &mut Settings)) {
        self.profile.settings.change(|settings| change(&mut self.skins, settings));
    }

    /// Puts words on the clipboard, in the player's language.
    pub fn copy(&mut self, words: &Message) {
        self.clipboard = Some(self.language.shown.text(words));
        self.news = Some(msg!("copied-to-share"));
    }

    pub fn play(&mut self, sound: Sound) {
        self.cues.push(sound.into());
    }
}

fn bot_in_background(bot: &Bot, pace: Micros, wake: Waker) -> BotController {
    BotController::new(
        BotWorker::in_background(bot.clone(), Seed(rand::random()), move || wake()),
        pace,
    )
}

pub enum Command {
    Stay,
    Open(Route),
    /// In this screen's place.
    Replace(Route),
    Pop,
    /// Saves everything first, and asks if it cannot.
    Quit,
    /// Asks nothing.
    Exit,
}

/// One of the pictures that a screen has. A change from one to another fades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Page(pub u8);

pub trait Screen {
    fn id(&self) -> ScreenId;

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command;

    /// It fills the window.
    fn view<'a>(&'a self, context: &'a Context) -> Node<'a>;

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// It has come to the top, or its window has come to the front.
    fn enter(&mut self, _context: &mut Context) {}

    /// Catches up with `context.now`.
    fn advance(&mut self, _context: &mut Context) -> Command {
        Command::Stay
    }

    /// The same, while another screen lies over it.
    fn advance_covered(&mut self, _context: &mut Context) {}

    /// What a key would do depends on a read that has not come back, so keys wait.
    fn is_loading(&self) -> bool {
        false
    }

    /// Says whether it takes the text whole. If not, it is typed.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// Whether it can wait while a dropped replay is watched.
    fn may_be_covered(&self) -> bool {
        true
    }

    /// It is the question before quitting, so a second wish to quit is final.
    fn is_quit_prompt(&self) -> bool {
        false
    }

    /// When it next changes by itself.
    fn deadline(&self, _context: &Context) -> Option<Instant> {
        None
    }

    fn page(&self, _context: &Context) -> Page {
        Page::default()
    }

    fn ambience(&self) -> Ambience {
        Ambience::Menu
    }

    /// A game or a replay is running, so the screensaver must wait.
    fn is_playing(&self) -> bool {
        false
    }

    /// A skin to show for now, in place of the chosen one.
    fn previewed_skin(&self, _context: &Context) -> Option<SkinMix<SkinChoice>> {
        None
    }

    /// The last chance to store anything.
    fn close(&mut self, _context: &mut Context) {}
}
