//! Watching a replay.

use std::time::Instant;

use super::coach::{ReviewScreen, Subject};
use super::replay::Whose;
use super::{EditorScreen, PlayScreen};
use crate::session::{Playback, Solo};
use crate::store::Summary;
use crate::trace::ScreenId;
use crate::ui::canvas::{CELL, Canvas};
use crate::ui::effects::{self, Effects};
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, FRAME, Screen};
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::hud::{self, Hud};
use crate::ui::widgets::replay_controls::{self, Jump, Place, ReplayControls};
use crate::ui::widgets::{keys, playfield, spectator};
use crate::ui::wording;

pub struct ViewerScreen {
    summary: Summary,
    whose: Whose,
    playback: Playback,
    effects: Effects,
    controls: ReplayControls,
}

impl ViewerScreen {
    pub fn new(summary: Summary, mut playback: Playback, whose: Whose, context: &Context) -> Self {
        playback.seek_piece(0);
        let controls = ReplayControls::playing(context.now, playback.now());
        Self { summary, whose, playback, effects: Effects::default(), controls }
    }

    fn place(&self) -> Place {
        let (start, end) = self.playback.span();
        Place { start, now: self.playback.now(), end, is_at_end: self.playback.is_at_end() }
    }

    fn jump(&mut self, jump: Jump) {
        match jump {
            Jump::Start => self.playback.seek_piece(0),
            Jump::To(time) => self.playback.seek(time),
            Jump::Back => self.playback.seek_piece(self.playback.pieces().saturating_sub(1)),
            Jump::Forwards => self.playback.seek_piece(self.playback.pieces() + 1),
        }
        self.effects = Effects::default();
        log::debug!("at piece {}", self.playback.pieces());
    }

    /// From this very instant or, once the game has ended, from its last piece.
    fn take_over(&mut self, context: &mut Context) -> Command {
        for pieces in (0..=self.playback.pieces()).rev() {
            if self.playback.run().game.ending().is_some() {
                self.playback.seek_piece(pieces);
            }
        }
        self.controls.is_playing = false;
        Command::push(PlayScreen::unsaved(
            Solo::take_over(self.summary.category, self.playback.run().clone()),
            context,
        ))
    }

    fn draw_sides(&self, canvas: &mut Canvas) {
        let game = &self.playback.run().game;
        let state = match self.controls.is_playing {
            true => "Playing",
            false => game.ending().map_or("Paused", |ending| wording::ending(ending).0),
        };
        let piece = format!("{} / {}", self.playback.pieces(), self.playback.all_pieces());
        let readings = [
            ("Replay", state.to_owned()),
            ("Speed", self.controls.speed()),
            ("Pieces", piece),
            ("Played", wording::date(self.summary.date)),
        ];
        spectator::draw(canvas, &readings, game, |button| game.buttons_down().contains(button));
    }
}

impl Screen for ViewerScreen {
    fn id(&self) -> ScreenId {
        if self.controls.is_playing { ScreenId::Replay } else { ScreenId::ReplayPaused }
    }

    fn is_playing(&self) -> bool {
        self.controls.is_playing
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Edit) => {
                self.controls.is_playing = false;
                return EditorScreen::of_game(&self.playback.run().game, context);
            }
            Intent::Nav(Nav::Review) => {
                self.controls.is_playing = false;
                return Command::push(ReviewScreen::new(Subject::of_game(
                    &self.summary,
                    self.playback.clone(),
                    self.whose,
                )));
            }
            Intent::Nav(Nav::Confirm) => return self.take_over(context),
            _ => self
                .controls
                .handle(intent, self.place())
                .into_iter()
                .for_each(|jump| self.jump(jump)),
        }
        self.controls.anchor(context.now, self.playback.now());
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let Some(time) = self.controls.time_at(context.now) else { return Command::Stay };
        for event in self.playback.advance_to(time) {
            self.effects.start(&event, &self.playback.run().game);
            context.cues.extend(effects::cues(&event));
        }
        self.effects.expire(self.playback.now());
        if self.playback.is_at_end() {
            (self.controls.is_playing, self.effects) = (false, Effects::default());
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let change = self.controls.instant_of(self.playback.next_change())?;
        // The timeline moves all the while, and a fast replay need not be drawn at each change.
        Some(change.clamp(context.now + FRAME / 2, context.now + FRAME))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (scoreboard, settings) = (self.playback.scoreboard(), context.settings());
        canvas.shrunk(spectator::SHRINK, |canvas| {
            Hud { category: self.summary.category, scoreboard, best: None, settings, keys: &[] }
                .draw(canvas);
            self.effects.draw_callout(
                canvas,
                hud::CALLOUTS,
                self.playback.now(),
                settings.reduced_motion,
            );
            playfield::draw(
                canvas,
                &BoardView::at(canvas, hud::FLOOR, CELL),
                scoreboard.game,
                &self.effects,
                settings,
            );
        });
        self.draw_sides(canvas);
        let (place, game) = (self.place(), scoreboard.game);
        let times = [game.elapsed(), place.end - game.position().goal.countdown()];
        replay_controls::draw_timeline(canvas, place, times.map(wording::time), std::iter::empty());
        keys::footer(
            canvas,
            &[
                &self.controls.hints()[..],
                &[
                    (&[Nav::Confirm], "Take over"),
                    (&[Nav::Review], "Review"),
                    (&[Nav::Edit], "Edit"),
                    (&[Nav::Back], "Back"),
                ],
            ]
            .concat(),
        );
    }
}
