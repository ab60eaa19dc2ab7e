//! A solo game, with its pause menu and its results.

use std::time::Instant;

use super::naming;
use super::pause::{Choice, Pause};
use super::replay::{Look, open_game};
use super::results::Results;
use super::{EditorScreen, settings};
use crate::controls::Action;
use crate::engine::Micros;
use crate::gfx::{Area, Point};
use crate::session::{Autosave, Plan, Ranking, Solo};
use crate::skin::Sound;
use crate::store::{Record, SaveEntry};
use crate::trace::ScreenId;
use crate::ui::canvas::{CELL, Canvas};
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::hud::{self, Hud};
use crate::ui::widgets::panel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::wording;

const BANNER: Point = (480.0, 290.0);
const LONGEST_SAVE_NAME: usize = 40;
const LOSS_WARNING: &str = "Not saved yet! Choose again to leave.";

enum Phase {
    Playing,
    Paused(Pause),
    Naming(TextField),
    Over(Results),
}

pub struct PlayScreen {
    live: Live,
    /// As it stood when the game began.
    best: Option<Record>,
    phase: Phase,
    /// The number of the countdown that was last sounded.
    counted: Option<u64>,
    autosave: Autosave,
    /// Shown on the pause menu, until the game goes on.
    news: Option<&'static str>,
}

impl PlayScreen {
    pub fn new(plan: Plan, context: &Context) -> Self {
        let solo = Solo::start(plan, context.settings(), context.now);
        let mut screen = Self::unsaved(solo, context);
        if screen.count().is_some() {
            screen.live.take_up_held_buttons(context);
        }
        screen
    }

    /// Opens paused. What is wrong with the save becomes a notice.
    pub fn resume(save: &SaveEntry, context: &mut Context) -> Option<Self> {
        let (solo, autosave) = Autosave::resume(save, &mut context.profile)?;
        Some(Self::of(autosave, solo, context))
    }

    /// With a game that has no save yet: a new one, or one that is taken over.
    pub fn unsaved(solo: Solo, context: &Context) -> Self {
        Self::of(Autosave::of_new(&solo, &context.profile), solo, context)
    }

    fn of(autosave: Autosave, solo: Solo, context: &Context) -> Self {
        let best = context
            .profile
            .records()
            .placed(solo.plan().category)
            .find(|record| record.id != solo.id())
            .cloned();
        let phase = if solo.is_paused() { Phase::Paused(Pause::new()) } else { Phase::Playing };
        Self { live: Live::new(solo), best, phase, counted: None, autosave, news: None }
    }

    fn note_changes(&mut self) {
        if std::mem::take(&mut self.live.is_unsaved) {
            self.autosave.note_change();
        }
    }

    fn save(&mut self, context: &Context) {
        self.note_changes();
        self.autosave.save(&mut self.live.solo, &context.profile);
    }

    /// A long game that cannot be saved is left only at the second asking.
    fn may_leave(&mut self, context: &Context) -> bool {
        self.save(context);
        context.profile.catch_up();
        !self.autosave.is_failing(&context.profile)
            || !self.live.solo.is_long()
            || self.news.replace(LOSS_WARNING) == Some(LOSS_WARNING)
    }

    fn pause_note(&self, context: &Context) -> String {
        match self.news {
            Some(news) => news.to_owned(),
            None if self.autosave.is_failing(&context.profile) => {
                "This game cannot be saved.".to_owned()
            }
            None if self.live.solo.scoreboard().ranking != Ranking::Unranked => self.progress(),
            None => format!("{}; not ranked", self.progress()),
        }
    }

    /// A few words on how far the game has come.
    fn progress(&self) -> String {
        let tally = self.live.solo.game().position().tally;
        format!(
            "{} points, {}",
            wording::number(tally.score),
            wording::counted(tally.lines, "line")
        )
    }

    fn count(&self) -> Option<u64> {
        self.live.solo.game().countdown().map(wording::count)
    }

    fn pause(&mut self, menu: Pause, context: &Context) {
        self.live.solo.pause(context.now);
        self.phase = Phase::Paused(menu);
        self.save(context);
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Command {
        match choice {
            Choice::Resume => {
                self.live.resume(context);
                (self.phase, self.news) = (Phase::Playing, None);
            }
            Choice::Restart => {
                self.note_changes();
                self.autosave.abandon(&mut self.live.solo, &mut context.profile);
                *self = Self::new(self.live.solo.plan(), context);
            }
            Choice::Settings => return Command::push(settings::screen(context)),
            Choice::Edit => return EditorScreen::of_game(self.live.solo.game(), context),
            Choice::Save => {
                self.phase = Phase::Naming(TextField::new(self.progress(), LONGEST_SAVE_NAME))
            }
            Choice::Leave if !self.may_leave(context) => context.play(Sound::Warning),
            Choice::Leave => return Command::Pop,
            Choice::End => {
                self.live.solo.forfeit();
                if self.live.solo.scoreboard().moves.is_empty() {
                    return Command::Pop;
                }
            }
            Choice::Quit => return Command::Quit,
        }
        Command::Stay
    }

    fn play(&mut self, intent: Intent, context: &mut Context) -> Option<Choice> {
        match intent {
            Intent::Act(Action::Pause) | Intent::Interrupt => self.pause(Pause::new(), context),
            Intent::Act(Action::Restart) if self.live.solo.is_long() => {
                self.pause(Pause::asking_restart(context.now), context)
            }
            Intent::Act(Action::Restart) => return Some(Choice::Restart),
            _ => self.live.handle(intent, context),
        }
        None
    }

    /// Enters the game in the records and keeps its replay, if it has just ended.
    fn conclude(&mut self, context: &mut Context) -> Option<Sound> {
        let ending =
            self.live.solo.game().ending().filter(|_| !matches!(self.phase, Phase::Over(_)))?;
        self.note_changes();
        let standing = self.autosave.finish(&mut self.live.solo, &mut context.profile);
        let results = Results::new(ending, standing, context.now);
        let sound = results.sound();
        self.phase = Phase::Over(results);
        Some(sound)
    }
}

impl Screen for PlayScreen {
    fn id(&self) -> ScreenId {
        match &self.phase {
            Phase::Playing if self.count().is_some() => ScreenId::Countdown,
            Phase::Playing => ScreenId::Play,
            Phase::Paused(pause) => pause.id(),
            Phase::Naming(_) => ScreenId::Naming,
            Phase::Over(_) => ScreenId::GameOver,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.phase {
            Phase::Playing => InputMode::Game { undo: self.live.solo.has_undo() },
            Phase::Naming(_) => InputMode::Text,
            _ => InputMode::OverGame,
        }
    }

    fn has_music(&self) -> bool {
        matches!(self.phase, Phase::Playing)
    }

    fn notice_column(&self) -> Area {
        // The pause menu is where they usually go.
        if matches!(self.phase, Phase::Paused(_)) {
            Area { x: 330.0, ..hud::NOTICES }
        } else {
            hud::NOTICES
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let choice = match (&mut self.phase, intent) {
            (Phase::Playing, _) => self.play(intent, context),
            (Phase::Paused(pause), _) => pause.handle(intent, self.live.solo.is_long(), context),
            (Phase::Naming(naming), Intent::Nav(nav @ (Nav::Confirm | Nav::Back))) => {
                if nav == Nav::Confirm
                    && context.profile.save_as(&self.live.solo.slice(), naming.text())
                {
                    context.play(Sound::Hold);
                    self.news = Some("The copy is on the Saves page.");
                }
                self.phase = Phase::Paused(Pause::new());
                None
            }
            (Phase::Naming(naming), _) => {
                naming.edit(intent);
                None
            }
            (Phase::Over(_), Intent::Act(Action::Restart)) => Some(Choice::Restart),
            // A press meant for the last piece must not skip the results.
            (Phase::Over(results), _) if !results.is_shown(context.now) => None,
            (Phase::Over(_), Intent::Nav(Nav::Confirm)) => Some(Choice::Restart),
            (Phase::Over(_), Intent::Nav(nav @ (Nav::NextPage | Nav::Review))) => {
                return open_game(&self.live.solo, Look::by(nav), context);
            }
            (Phase::Over(_), Intent::Nav(Nav::Back)) => return Command::Pop,
            (Phase::Over(_), _) => None,
        };
        choice.map_or(Command::Stay, |choice| self.choose(choice, context))
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.live.advance(context);
        if self.live.solo.is_paused() && matches!(self.phase, Phase::Playing) {
            self.pause(Pause::new(), context);
        }
        if self.counted != self.count() {
            self.counted = self.count();
            context.play(if self.counted.is_some() { Sound::Count } else { Sound::Go });
        }
        if let Some(sound) = self.conclude(context) {
            context.play(sound);
        }
        if self.live.is_unsaved {
            self.save(context);
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        if let Phase::Over(results) = &self.phase {
            return results.deadline(context);
        }
        let game = self.live.solo.game();
        let (time, tick) = match game.countdown() {
            Some(_) => (game.now(), wording::BEAT),
            None => (game.elapsed(), hud::clock_tick(game.position().goal)),
        };
        let next_tick = self.live.solo.wall_time(game.now() + Micros(tick.0 - time.0 % tick.0));
        next_tick.into_iter().chain(self.live.deadline(context)).min()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (solo, settings) = (&self.live.solo, context.settings());
        if let Phase::Over(results) = &self.phase
            && results.is_shown(context.now)
        {
            return results.draw(canvas, solo, self.best.as_ref(), context);
        }
        let keys: &[Action] = match solo.scoreboard().moves {
            _ if !solo.has_undo() => &[Action::Pause],
            [] => &[Action::Pause, Action::Hint],
            _ => &[Action::Undo, Action::Hint],
        };
        Hud {
            category: solo.plan().category,
            scoreboard: solo.scoreboard(),
            best: self.best.as_ref(),
            settings,
            keys,
        }
        .draw(canvas);
        self.live.draw(
            canvas,
            &BoardView::at(canvas, hud::FLOOR, CELL),
            Some(hud::CALLOUTS),
            settings,
        );
        match (&self.phase, self.count()) {
            (Phase::Playing, Some(count)) => {
                panel::banner(canvas, BANNER, &count.to_string(), 120.0, 72.0)
            }
            (Phase::Playing, None) => {}
            (Phase::Paused(pause), _) => {
                pause.draw(canvas, solo.plan().category, &self.pause_note(context), context)
            }
            (Phase::Naming(field), _) => naming::draw(canvas, "Save a copy", field),
            (Phase::Over(results), _) => {
                panel::banner(canvas, BANNER, results.headline(), 260.0, 36.0)
            }
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.live.solo.pause(context.now);
        self.conclude(context);
        self.note_changes();
        self.autosave.put_aside(&mut self.live.solo, &mut context.profile);
    }
}
