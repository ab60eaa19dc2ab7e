//! Watching a replay.

use std::path::Path;
use std::time::Instant;

use super::PlayScreen;
use crate::controls::Action;
use crate::engine::Micros;
use crate::play::{Playback, Solo};
use crate::store::{Recording, Summary};
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::effects::{self, Effects};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::screen::{Command, Context, FRAME, Screen};
use crate::ui::widgets::hud::{self, Hud};
use crate::ui::widgets::well::Well;
use crate::ui::widgets::{keys, panel, playfield, spectator};
use crate::ui::wording;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// The places on the timeline that the mouse can pick.
const NOTCHES: usize = 300;

const TIMELINE: Area = Area::new(70.0, 590.0, 820.0, 58.0);

pub struct ViewerScreen {
    summary: Summary,
    playback: Playback,
    effects: Effects,
    speed: usize,
    /// An instant on the wall and the replay's time then; none while paused.
    playing_from: Option<(Instant, Micros)>,
}

impl ViewerScreen {
    /// What is wrong with the file becomes a notice.
    pub fn open(path: &Path, context: &mut Context) -> Option<Self> {
        let recording = context.profile.or_complain(Recording::load(path))?;
        Self::new(recording, &path.display().to_string(), context)
    }

    /// Opens the replay of a game that has just been played.
    pub fn of_game(solo: &Solo, context: &mut Context) -> Command {
        let viewer =
            solo.recording().and_then(|recording| Self::new(recording, "The replay", context));
        viewer.map_or(Command::Stay, Command::push)
    }

    fn new(
        Recording { summary, replay }: Recording,
        name: &str,
        context: &mut Context,
    ) -> Option<Self> {
        let verified =
            Playback::verify(replay, |_, _| {}).map_err(|error| format!("{name}: {error}"));
        let mut playback = context.profile.or_complain(verified)?;
        playback.seek_piece(0);
        // Checking a long replay takes a moment, which must not count as watched.
        let playing_from = Some((Instant::now().max(context.now), playback.now()));
        Some(Self {
            summary,
            playback,
            effects: Effects::default(),
            speed: USUAL_SPEED,
            playing_from,
        })
    }

    fn set_playing(&mut self, playing: bool, now: Instant) {
        self.playing_from = playing.then_some((now, self.playback.now()));
    }

    fn seek(&mut self, seek: impl FnOnce(&mut Playback), keep_playing: bool, now: Instant) {
        seek(&mut self.playback);
        self.effects = Effects::default();
        self.set_playing(keep_playing, now);
        log::debug!("at piece {}", self.playback.pieces());
    }

    fn seek_share(&mut self, share: f64, now: Instant) {
        let (start, end) = self.playback.span();
        let time = start + Micros(((end - start).0 as f64 * share.clamp(0.0, 1.0)) as u64);
        self.seek(|playback| playback.seek(time), self.playing_from.is_some(), now);
    }

    /// How far through, from 0 to 1.
    fn share(&self) -> f64 {
        let (start, end) = self.playback.span();
        (self.playback.now() - start).0 as f64 / (end - start).0.max(1) as f64
    }

    /// From this very instant or, once the game has ended, from its last piece.
    fn take_over(&mut self, context: &mut Context) -> Command {
        for pieces in (0..=self.playback.pieces()).rev() {
            if self.playback.run().game.ending().is_some() {
                self.seek(|playback| playback.seek_piece(pieces), false, context.now);
            }
        }
        self.set_playing(false, context.now);
        Command::push(PlayScreen::take_over(
            Solo::take_over(self.summary.category, self.playback.run().clone()),
            context,
        ))
    }

    fn draw_sides(&self, canvas: &mut Canvas) {
        let game = &self.playback.run().game;
        let state = match self.playing_from {
            Some(_) => "Playing",
            None => game.ending().map_or("Paused", |ending| wording::ending(ending).0),
        };
        let piece = format!("{} / {}", self.playback.pieces(), self.playback.all_pieces());
        let readings = [
            ("Replay", state.to_owned()),
            ("Speed", format!("{} ×", SPEEDS[self.speed])),
            ("Pieces", piece),
            ("Played", wording::date(self.summary.date)),
        ];
        spectator::draw(canvas, &readings, game, |button| game.buttons_down().contains(button));
    }

    fn draw_timeline(&self, canvas: &mut Canvas) {
        let (theme, game) = (canvas.theme, &self.playback.run().game);
        panel::card(canvas, TIMELINE);
        let (mut inside, style) =
            (TIMELINE.inset(12.0, 0.0), Style::new(16.0, theme.text).centred());
        canvas.text(inside.cut_left(64.0), &wording::time(game.elapsed()), style);
        canvas.text(
            inside.cut_right(64.0),
            &wording::time(self.playback.span().1 - game.position().goal.countdown()),
            style,
        );
        let track = inside.inset(12.0, 25.0);
        let played = Area { width: track.width * self.share() as f32, ..track };
        canvas.rounded(track, 4.0, theme.line());
        canvas.rounded(played, 4.0, theme.accent);
        canvas.rounded(
            Area::around((played.right(), track.centre().1), 18.0, 18.0),
            9.0,
            theme.accent,
        );
        let pitch = track.width / NOTCHES as f32;
        for column in 0..=NOTCHES {
            let notch = Area::around(
                (track.x + pitch * column as f32, track.centre().1),
                pitch + 1.0,
                TIMELINE.height,
            );
            canvas.hotspot(notch, None, Some(Intent::Focus(Spot { row: 0, column })));
        }
    }
}

impl Screen for ViewerScreen {
    fn name(&self) -> &'static str {
        if self.playing_from.is_some() { "replay" } else { "replay paused" }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let (now, playing) = (context.now, self.playing_from.is_some());
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => return self.take_over(context),
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause) if !self.playback.is_at_end() => {
                self.set_playing(!playing, now)
            }
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause | Action::Restart) => {
                self.seek(|playback| playback.seek_piece(0), true, now)
            }
            Intent::Nav(Nav::Left) => self.seek(
                |playback| playback.seek_piece(playback.pieces().saturating_sub(1)),
                false,
                now,
            ),
            Intent::Nav(Nav::Right) => {
                self.seek(|playback| playback.seek_piece(playback.pieces() + 1), false, now)
            }
            Intent::Nav(nav @ (Nav::Up | Nav::Down)) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(if nav == Nav::Up { 1 } else { -1 })
                    .min(SPEEDS.len() - 1);
                self.set_playing(playing, now);
            }
            Intent::Nav(Nav::NextPage) => self.seek_share(self.share() + 0.1, now),
            Intent::Nav(Nav::PreviousPage) => self.seek_share(self.share() - 0.1, now),
            Intent::Focus(Spot { column, .. }) => {
                self.seek_share(column as f64 / NOTCHES as f64, now)
            }
            Intent::Interrupt => self.set_playing(false, now),
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) {
        let Some((wall, time)) = self.playing_from else { return };
        let watched = context.now.saturating_duration_since(wall).mul_f64(SPEEDS[self.speed]);
        for event in self.playback.advance_to(time + watched.into()) {
            self.effects.start(&event, &self.playback.run().game);
            context.cues.extend(effects::cues(&event));
        }
        self.effects.expire(self.playback.now());
        if self.playback.is_at_end() {
            (self.playing_from, self.effects) = (None, Effects::default());
        }
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let (wall, time) = self.playing_from?;
        let change = std::time::Duration::from(self.playback.next_change() - time)
            .div_f64(SPEEDS[self.speed]);
        // The timeline moves all the while, and a fast replay need not be drawn at each change.
        Some((wall + change).clamp(context.now + FRAME / 2, context.now + FRAME))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (scoreboard, settings) =
            (self.playback.scoreboard(self.summary.category), context.settings());
        canvas.shrunk(spectator::SHRINK, |canvas| {
            Hud { scoreboard, best: None, settings, hint: None }.draw(canvas);
            self.effects.draw_callout(
                canvas,
                hud::CALLOUTS,
                self.playback.now(),
                settings.reduced_motion,
            );
            playfield::draw(
                canvas,
                &Well::at(canvas, hud::FLOOR, CELL),
                scoreboard.game,
                &self.effects,
                settings,
            );
        });
        self.draw_sides(canvas);
        self.draw_timeline(canvas);
        keys::footer(
            canvas,
            &[
                (&[Nav::Toggle], if self.playing_from.is_some() { "Pause" } else { "Play" }),
                (&[Nav::Left, Nav::Right], "Step"),
                (&[Nav::Up, Nav::Down], "Speed"),
                (&[Nav::NextPage], "Skip"),
                (&[Nav::Confirm], "Take over"),
                (&[Nav::Back], "Back"),
            ],
        );
    }
}
