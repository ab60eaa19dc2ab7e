//! A solo game, with its pause menu and its ending.

use std::time::Instant;

use super::game_over::GameOver;
use super::pause::{Choice, Pause};
use crate::controls::Action;
use crate::engine::{Event, Micros};
use crate::play::{Plan, Solo};
use crate::store::Standing;
use crate::ui::canvas::{CELL, Canvas};
use crate::ui::effects::{self, Effects};
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, FRAME, Listening, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::hud::Hud;
use crate::ui::widgets::well::Well;

enum Stage {
    Playing,
    Paused(Pause),
    Over(GameOver),
}

pub struct PlayScreen {
    solo: Solo,
    effects: Effects,
    /// As it stood when the game began.
    high_score: u64,
    stage: Stage,
}

impl PlayScreen {
    pub fn new(plan: Plan, context: &Context) -> Self {
        Self {
            solo: Solo::start(plan, context.now),
            effects: Effects::default(),
            high_score: context
                .profile
                .records()
                .best(plan.category)
                .map_or(0, |record| record.score),
            stage: Stage::Playing,
        }
    }

    fn pause(&mut self, menu: Pause, context: &Context) {
        self.solo.pause(context.now);
        self.stage = Stage::Paused(menu);
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Command {
        match choice {
            Choice::Resume => {
                self.solo.resume(context.now, |button| context.held.holds(button));
                self.stage = Stage::Playing;
            }
            Choice::Restart => {
                self.close(context);
                *self = Self::new(self.solo.plan(), context);
            }
            Choice::Title => return Command::Pop,
            Choice::Quit => return Command::Quit,
        }
        Command::Stay
    }

    fn play(&mut self, intent: Intent, context: &mut Context) -> Option<Choice> {
        match intent {
            Intent::Act(Action::Play(button)) => self.solo.press(button, context.now),
            Intent::LetGo(button) => self.solo.release(button, context.now),
            Intent::Act(Action::Pause) | Intent::Interrupt => self.pause(Pause::new(), context),
            Intent::Act(Action::Restart) if self.solo.is_long() => {
                self.pause(Pause::asking_restart(), context)
            }
            Intent::Act(Action::Restart) => return Some(Choice::Restart),
            _ => {}
        }
        None
    }

    fn enter_records(&self, context: &mut Context) -> Option<Standing> {
        context.profile.add_record(self.solo.record()?)
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        match &self.stage {
            Stage::Playing => "play",
            Stage::Paused(pause) => pause.name(),
            Stage::Over(_) => "game over",
        }
    }

    fn listening(&self) -> Listening {
        if matches!(self.stage, Stage::Playing) { Listening::Game } else { Listening::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let choice = match (&mut self.stage, intent) {
            (Stage::Playing, _) => self.play(intent, context),
            (Stage::Paused(pause), _) => pause.handle(intent, self.solo.is_long(), context),
            (Stage::Over(_), Intent::Nav(Nav::Confirm) | Intent::Act(Action::Restart)) => {
                Some(Choice::Restart)
            }
            (Stage::Over(_), Intent::Nav(Nav::Back)) => Some(Choice::Title),
            (Stage::Over(_), _) => None,
        };
        choice.map_or(Command::Stay, |choice| self.choose(choice, context))
    }

    fn advance(&mut self, context: &mut Context) {
        self.solo.advance(context.now);
        if self.solo.is_paused() && matches!(self.stage, Stage::Playing) {
            self.stage = Stage::Paused(Pause::new());
        }
        for event in self.solo.take_events() {
            self.effects.start(&event);
            context.sounds.extend(effects::sound_of(&event));
            if let Event::Ended(ending) = event {
                let over =
                    GameOver { ending, standing: self.enter_records(context), since: context.now };
                context.sounds.push(if over.is_record() { Sound::Record } else { Sound::Over });
                self.stage = Stage::Over(over);
            }
        }
        self.effects.expire(self.solo.game().now());
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        match &self.stage {
            Stage::Playing => {
                let next_second =
                    Micros::from_millis((self.solo.game().now().as_millis() / 1000 + 1) * 1000);
                let frame = self.effects.is_moving().then(|| context.now + FRAME);
                [self.solo.deadline(), self.solo.wall_time(next_second), frame]
                    .into_iter()
                    .flatten()
                    .min()
            }
            Stage::Paused(_) => None,
            Stage::Over(over) => over.deadline(context.now),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (game, category) = (self.solo.game(), self.solo.plan().category);
        Hud { game, category, high_score: self.high_score, bindings: &context.bindings }
            .draw(canvas);
        let well = Well::at(canvas, (480.0, 696.0), CELL);
        well.draw_empty(canvas);
        well.draw_stack(canvas, self.effects.board().unwrap_or(&game.position().board));
        self.effects.draw(canvas, &well, game.now());
        if let Some(ghost) = game.ghost().filter(|_| category.rules.shows_ghost) {
            well.draw_ghost(canvas, ghost);
        }
        if let Some(piece) = game.piece() {
            well.draw_piece(canvas, piece);
        }
        match &self.stage {
            Stage::Playing => {}
            Stage::Paused(pause) => pause.draw(canvas, category.rules, context),
            Stage::Over(over) => over.draw(canvas, game, context.now),
        }
    }

    /// A game that is left unfinished keeps its score.
    fn close(&mut self, context: &mut Context) {
        if !matches!(self.stage, Stage::Over(_)) {
            self.enter_records(context);
        }
    }
}
