//! Watching a match again, with both wells.

use std::time::Instant;

use crate::controls::{Side, Sides};
use crate::engine::Micros;
use crate::session::MatchPlayback;
use crate::store::MatchSummary;
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::effects::{self, Effects};
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, FRAME, Screen};
use crate::ui::screens::EditorScreen;
use crate::ui::screens::coach::{ReviewScreen, Subject};
use crate::ui::screens::replay::Whose;
use crate::ui::widgets::duel::Duel;
use crate::ui::widgets::keys;
use crate::ui::widgets::replay_controls::{self, Jump, Place, ReplayControls};
use crate::ui::wording;

pub struct MatchViewer {
    summary: MatchSummary,
    whose: Whose,
    playback: MatchPlayback,
    effects: Sides<Effects>,
    controls: ReplayControls,
}

impl MatchViewer {
    pub fn new(
        summary: MatchSummary,
        mut playback: MatchPlayback,
        whose: Whose,
        context: &Context,
    ) -> Self {
        playback.seek(Micros::ZERO);
        let controls = ReplayControls::playing(context.now, Micros::ZERO);
        Self { summary, whose, playback, effects: Sides::default(), controls }
    }

    fn place(&self) -> Place {
        let (now, end) = (self.playback.now(), self.playback.end());
        Place { start: Micros::ZERO, now, end, is_at_end: now >= end }
    }
}

impl Screen for MatchViewer {
    fn id(&self) -> ScreenId {
        if self.controls.is_playing { ScreenId::MatchReplay } else { ScreenId::MatchReplayPaused }
    }

    fn is_playing(&self) -> bool {
        self.controls.is_playing
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let next_round = || {
            self.playback
                .round_starts()
                .find(|&start| start > self.playback.now())
                .map_or(Jump::Start, Jump::To)
        };
        let jump = match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Edit) => {
                self.controls.is_playing = false;
                return EditorScreen::of_game(
                    &self.playback.wells()[Side::Left].run().game,
                    context,
                );
            }
            Intent::Nav(Nav::Review) => {
                self.controls.is_playing = false;
                return Command::push(ReviewScreen::new(Subject::of_match(
                    &self.summary,
                    &self.playback,
                    self.whose,
                )));
            }
            Intent::Nav(Nav::Confirm) => Some(next_round()),
            _ => self.controls.handle(intent, self.place()),
        };
        if let Some(jump) = jump {
            match jump {
                Jump::Start => self.playback.seek(Micros::ZERO),
                Jump::To(time) => self.playback.seek(time),
                Jump::Back => self.playback.step(false),
                Jump::Forwards => self.playback.step(true),
            }
            self.effects = Sides::default();
        }
        self.controls.anchor(context.now, self.playback.now());
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let Some(time) = self.controls.time_at(context.now) else { return Command::Stay };
        for (side, event) in self.playback.advance_to(time) {
            self.effects[side].start(&event, &self.playback.wells()[side].run().game);
            context.cues.extend(effects::cues(&event).into_iter().filter(|_| side == Side::Left));
        }
        Side::BOTH
            .into_iter()
            .for_each(|side| self.effects[side].expire(self.playback.wells()[side].now()));
        if self.playback.won().is_some() {
            self.effects = Sides::default();
        }
        self.controls.is_playing = !self.place().is_at_end;
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.controls.is_playing.then_some(context.now + FRAME)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (playback, place, (round, rounds)) =
            (&self.playback, self.place(), self.playback.round());
        let duel = Duel {
            names: &self.summary.names,
            boards: Sides::from_fn(|side| playback.wells()[side].scoreboard()),
            effects: &self.effects,
            wins: playback.wins(),
            first_to: self.summary.first_to,
            note: &format!("Round {} of {rounds}  ·  {}", round + 1, self.controls.speed()),
            won: playback.won(),
        };
        canvas.shrunk(0.88, |canvas| duel.draw(canvas, context.settings()));
        replay_controls::draw_timeline(
            canvas,
            place,
            [place.now, place.end].map(wording::time),
            playback.round_starts().skip(1),
        );
        keys::footer(
            canvas,
            &[
                &self.controls.hints()[..],
                &[
                    (&[Nav::Confirm], "Next round"),
                    (&[Nav::Review], "Review"),
                    (&[Nav::Edit], "Edit"),
                    (&[Nav::Back], "Back"),
                ],
            ]
            .concat(),
        );
    }
}
