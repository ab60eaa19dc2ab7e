//! A bot playing by itself.

use std::time::Instant;

use crate::bot::{Bot, BotError};
use crate::controls::Action;
use crate::engine::{Button, Input, Micros};
use crate::session::{BotGame, Plan, PlayedBy, Session};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::game_results::GameResults;
use crate::ui::panels::headline::Headline;
use crate::ui::panels::spectator;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply, Results};
use crate::ui::session_input;

/// The milliseconds that the bot takes over a piece.
const PACES: [u64; 7] = [2000, 1000, 500, 333, 200, 100, 50];
const USUAL_PACE: usize = 2;
/// The bot's taps take no time, so a key stays lit for this long.
const GLOW: Micros = Micros::from_millis(90);

pub struct BotView {
    session: Session<BotGame>,
    bot: Bot,
    /// A place in `PACES`.
    pace: usize,
    has_reported_failure: bool,
}

impl BotView {
    pub fn new(plan: Plan, bot: Bot, context: &Context) -> Self {
        let own = PACES.iter().rposition(|&pace| pace >= bot.pace().as_millis()).unwrap_or(0);
        Self::at_pace(plan, bot, own.min(USUAL_PACE), context)
    }

    fn at_pace(plan: Plan, bot: Bot, pace: usize, context: &Context) -> Self {
        let controller = context.spawn_bot(&bot, Micros::from_millis(PACES[pace]));
        Self {
            session: Session::bot_game(plan, bot.to_string(), controller),
            bot,
            pace,
            has_reported_failure: false,
        }
    }

    fn is_lit(&self, button: Button) -> bool {
        let (seat, now) = (self.session.seats().first(), self.session.game().now());
        let last_move = seat.moves().last().into_iter().flat_map(|played| &played.steps);
        let mut recent = last_move.chain(&seat.history.steps).filter(|step| now < step.at + GLOW);
        seat.game().buttons_down().contains(button)
            || recent.any(|step| step.input == Input::Press(button))
    }
}

impl ModeView for BotView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match phase {
            Phase::Over => ScreenId::GameOver,
            _ if self.session.is_paused() => ScreenId::WatchPaused,
            _ => ScreenId::Watch,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (game, is_paused) = (self.session.game(), self.session.is_paused());
        let state = match game.ending() {
            Some(ending) => wording::ending_in(game, ending).0,
            None if is_paused => msg!("paused"),
            None if game.countdown().is_some() => msg!("watch-ready"),
            None => msg!("watch-playing"),
        };
        let pace = msg!("watch-pace", pace = decimal(1000.0 / PACES[self.pace] as f64, 1));
        let readings = [(msg!("bot"), state), (msg!("watch-top-speed"), pace)];
        let picture =
            spectator::lone_game(boards, self.session.mode.plan.category(), readings, |button| {
                self.is_lit(button)
            });
        let about = text(msg!("watch-about")).size(TextSize::Small).ink(Ink::Quiet);
        let keys = [
            hint(Nav::Toggle, if is_paused { msg!("playback-play") } else { msg!("action-pause") }),
            hint(UP_DOWN, msg!("speed")),
            hint(Nav::Confirm, msg!("take-over")),
            action_hint(&[Action::Restart], &boards.settings.bindings, msg!("action-restart")),
            hint(Nav::Back, msg!("back")),
        ];
        spectator::frame(picture, row([text(self.bot.to_message()).bold().grow(), about]), keys)
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        self.session.close(&mut context.profile);
        *self = Self::at_pace(self.session.mode.plan.clone(), self.bot.clone(), self.pace, context);
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        match intent {
            Intent::Nav(Nav::Back) => return Reply::Go(Command::Pop),
            _ if phase == Phase::Over => return Reply::Ignored,
            Intent::Nav(Nav::Confirm) => {
                self.session.pause();
                let run = Box::new(self.session.seats().first().run().clone());
                return Reply::open(Route::TakeOver(self.session.mode.plan.category(), run));
            }
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause) => {
                session_input::toggle_pause(&mut self.session, context)
            }
            Intent::Nav(nav @ (Nav::Up | Nav::Down)) => {
                self.pace = self
                    .pace
                    .saturating_add_signed(if nav == Nav::Up { 1 } else { -1 })
                    .min(PACES.len() - 1);
                self.session.set_pace(Micros::from_millis(PACES[self.pace]));
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn input_mode(&self, _phase: Phase) -> Option<InputMode> {
        Some(InputMode::Menu)
    }

    fn results<'a>(&'a self, context: &'a Context, shown: Instant) -> Option<Results<'a>> {
        let (seat, ending) = (self.session.seats().first(), self.session.game().ending()?);
        let headline = Headline {
            scoreboard: seat.scoreboard(),
            category: self.session.mode.plan.category(),
            ending,
            cause: seat
                .bot_failure()
                .map_or(wording::ending_of_bot(seat.game(), ending), BotError::to_message),
            verdict: msg!("unranked-bot"),
            is_record: false,
            best: None,
            outlook: None,
            shown,
        };
        let results = GameResults {
            headline,
            records: context.profile.scores.records(),
            figures: context.settings().figures,
        };
        let replay = (!seat.moves().is_empty()).then_some(PlayedBy::Others);
        Some(Results {
            body: results.view(),
            again: Some(msg!("watch-again")),
            replay,
            is_earned: false,
        })
    }

    fn advance(&mut self, context: &mut Context) -> Reply {
        if let Some(cause) = self.session.seats().first().bot_failure()
            && !std::mem::replace(&mut self.has_reported_failure, true)
        {
            context.warnings.push(msg!("bot-forfeits", cause));
        }
        Reply::Ignored
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        let game = self.session.game();
        self.session.instant_of(game.now() + GLOW).filter(|_| game.ending().is_none())
    }
}
