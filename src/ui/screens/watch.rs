//! A bot playing by itself.

use std::time::Instant;

use super::PlayScreen;
use super::replay::{Look, open_game};
use super::results::Results;
use crate::bot::Bot;
use crate::controls::Action;
use crate::engine::{Button, Input, Micros};
use crate::gfx::Area;
use crate::session::{MOST_PIECES_IN_A_REPLAY, Plan, Solo};
use crate::trace::ScreenId;
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::hud::{self, Hud};
use crate::ui::widgets::{keys, panel, spectator};
use crate::ui::wording;

/// The milliseconds that the bot takes over a piece.
const PACES: [u64; 7] = [2000, 1000, 500, 333, 200, 100, 50];
const USUAL_PACE: usize = 2;
/// The bot's taps take no time, so a key stays lit for this long.
const GLOW: Micros = Micros::from_millis(90);
const CAPTION: Area = Area::new(70.0, 590.0, 820.0, 58.0);

pub struct WatchScreen {
    live: Live,
    bot: Bot,
    pace: usize,
    results: Option<Results>,
}

impl WatchScreen {
    pub fn new(plan: Plan, bot: Bot, context: &Context) -> Self {
        let own = PACES.iter().rposition(|&pace| pace >= bot.pace().as_millis()).unwrap_or(0);
        Self::at_pace(plan, bot, own.min(USUAL_PACE), context)
    }

    fn at_pace(plan: Plan, bot: Bot, pace: usize, context: &Context) -> Self {
        let bot_controller = context.spawn_bot(&bot, Micros::from_millis(PACES[pace]));
        Self {
            live: Live::new(Solo::of_bot(plan, bot.to_string(), bot_controller, context.now)),
            bot,
            pace,
            results: None,
        }
    }

    fn keep_replay(&self, context: &Context) {
        let is_wanted = self.results.is_none() && !self.live.solo.has_hardly_begun();
        if let Some(recording) = is_wanted.then(|| self.live.solo.recording()).flatten() {
            context.profile.keep_replay(recording.into());
        }
    }

    fn restart(&mut self, context: &Context) {
        self.keep_replay(context);
        *self = Self::at_pace(self.live.solo.plan(), self.bot.clone(), self.pace, context);
    }

    fn is_lit(&self, button: Button) -> bool {
        let (player, now) = (&self.live.solo.player, self.live.solo.game().now());
        let last_move = player.history.moves().last().into_iter().flat_map(|played| &played.steps);
        let mut recent = last_move.chain(&player.history.steps).filter(|step| now < step.at + GLOW);
        player.game().buttons_down().contains(button)
            || recent.any(|step| step.input == Input::Press(button))
    }
}

impl Screen for WatchScreen {
    fn id(&self) -> ScreenId {
        match self.results {
            Some(_) => ScreenId::GameOver,
            None if self.live.solo.is_paused() => ScreenId::WatchPaused,
            None => ScreenId::Watch,
        }
    }

    fn has_music(&self) -> bool {
        self.results.is_none() && !self.live.solo.is_paused()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let solo = &mut self.live.solo;
        match (intent, self.results.is_some()) {
            (Intent::Nav(Nav::Back), _) => return Command::Pop,
            (Intent::Act(Action::Restart), _) | (Intent::Nav(Nav::Confirm), true) => {
                self.restart(context)
            }
            (Intent::Nav(nav @ (Nav::NextPage | Nav::Review)), true) => {
                return open_game(solo, Look::by(nav), context);
            }
            (_, true) => {}
            (Intent::Nav(Nav::Confirm), _) => {
                solo.pause(context.now);
                return Command::push(PlayScreen::unsaved(
                    Solo::take_over(solo.plan().category, solo.player.run.clone()),
                    context,
                ));
            }
            (Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause), _) if solo.is_paused() => {
                solo.resume(context.settings(), context.now, |_| false)
            }
            (Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause), _) => solo.pause(context.now),
            (Intent::Nav(nav @ (Nav::Up | Nav::Down)), _) => {
                self.pace = self
                    .pace
                    .saturating_add_signed(if nav == Nav::Up { 1 } else { -1 })
                    .min(PACES.len() - 1);
                solo.player.bot_controller.iter_mut().for_each(|bot_controller| {
                    bot_controller.pace = Micros::from_millis(PACES[self.pace])
                });
            }
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.live.advance(context);
        // The bot can play on for ever, and a replay cannot.
        if self.live.solo.scoreboard().moves.len() >= MOST_PIECES_IN_A_REPLAY {
            self.live.solo.forfeit();
        }
        let Some(ending) = self.live.solo.game().ending().filter(|_| self.results.is_none()) else {
            return Command::Stay;
        };
        self.keep_replay(context);
        if let Some(cause) = &self.live.solo.player.forfeit {
            context.profile.report(format!("The bot forfeits: {cause}"));
        }
        self.live.solo.player.bot_controller = None;
        context.play(self.results.insert(Results::new(ending, None, context.now)).sound());
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        if let Some(results) = &self.results {
            return results.deadline(context);
        }
        let glow_ends = self.live.solo.wall_time(self.live.solo.game().now() + GLOW);
        glow_ends.into_iter().chain(self.live.deadline(context)).min()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (solo, settings, theme) = (&self.live.solo, context.settings(), canvas.theme);
        if let Some(results) = self.results.as_ref().filter(|results| results.is_shown(context.now))
        {
            return results.draw(canvas, solo, None, context);
        }
        let target = solo
            .player
            .bot_controller
            .as_ref()
            .and_then(|bot_controller| bot_controller.target(solo.game()));
        canvas.shrunk(spectator::SHRINK, |canvas| {
            Hud {
                category: solo.plan().category,
                scoreboard: solo.scoreboard(),
                best: None,
                settings,
                keys: &[],
            }
            .draw(canvas);
            let well = BoardView::at(canvas, hud::FLOOR, CELL);
            self.live.draw(canvas, &well, Some(hud::CALLOUTS), settings);
            if let Some(target) = target {
                well.draw_outline(canvas, target.piece, theme.accent);
            }
        });
        let state = match solo.game().ending() {
            Some(ending) => wording::ending(ending).0,
            None if solo.is_paused() => "Paused",
            None if solo.game().countdown().is_some() => "Ready",
            None => "Playing",
        };
        let pace = format!("{} a second", (10_000 / PACES[self.pace]) as f32 / 10.0);
        spectator::draw(
            canvas,
            &[("Bot", state.to_owned()), ("Top pace", pace)],
            solo.game(),
            |button| self.is_lit(button),
        );

        panel::card(canvas, CAPTION);
        let mut line = CAPTION.inset(22.0, 0.0);
        canvas.text(
            line.cut_left(260.0),
            &self.bot.to_string(),
            Style::new(20.0, theme.text).bold(),
        );
        canvas.text(
            line,
            "It sees only what you see. The outline is where it is heading.",
            Style::new(16.0, theme.quiet()).right(),
        );
        let mut hints = keys::nav_hints(
            canvas.device,
            &[
                (&[Nav::Toggle], if solo.is_paused() { "Play" } else { "Pause" }),
                (&[Nav::Up, Nav::Down], "Pace"),
                (&[Nav::Confirm], "Take over"),
                (&[Nav::Back], "Back"),
            ],
        );
        hints.insert(
            3,
            keys::Hint::action(Action::Restart, &settings.bindings, canvas.device, "Restart"),
        );
        keys::footer_of(canvas, &hints);
    }

    fn close(&mut self, context: &mut Context) {
        self.keep_replay(context);
    }
}
