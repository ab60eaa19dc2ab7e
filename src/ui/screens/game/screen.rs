//! The game screen: it runs a session, and has the one pause menu and the one frame for results.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::ending::End;
use super::mode_view::{ModeView, Phase, Reply, Results};
use super::pause::{PauseChoice, PauseMenu};
use crate::controls::Action;
use crate::engine::Ending;
use crate::formats::Figures;
use crate::session::{Finish, Session, Status};
use crate::ui::ambience::{Ambience, GameState};
use crate::ui::effects::{SessionEffects, in_danger};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::headline::COUNT_UP;
use crate::ui::prelude::*;
use crate::ui::route::ReplaySource;
use crate::ui::screen::Page;
use crate::ui::session_input;
use crate::ui::widgets::confetti;

/// On the results, it goes through the Figures setting.
const FIGURES_KEY: Nav = Nav::Claim;
/// Of each of the three numbers after a pause.
const RESUME_BEAT: Duration = Duration::from_millis(300);

enum State {
    Playing,
    Paused(PauseMenu),
    /// Still paused, until this instant.
    Resuming(Instant),
    Over(End),
}

pub struct GameScreen {
    view: Box<dyn ModeView>,
    effects: SessionEffects,
    state: State,
    /// The backdrop still shows what another game made of it.
    is_new: bool,
}

impl GameScreen {
    /// Its pause menu opens at the first `advance`.
    pub fn paused(view: impl ModeView + 'static) -> Self {
        Self {
            effects: SessionEffects::new(view.session()),
            is_new: true,
            view: Box::new(view),
            state: State::Playing,
        }
    }

    pub fn playing(view: impl ModeView + 'static, context: &Context) -> Self {
        let mut screen = Self::paused(view);
        screen.resume(context);
        screen
    }

    fn session(&self) -> &Session {
        self.view.session()
    }

    fn phase(&self) -> Phase {
        match self.state {
            State::Playing | State::Resuming(_) => Phase::Playing,
            State::Paused(_) => Phase::Paused,
            State::Over(_) => Phase::Over,
        }
    }

    fn resume(&mut self, context: &Context) {
        session_input::resume(self.view.session_mut(), context);
        self.state = State::Playing;
    }

    /// By way of a countdown, where the player needs a moment to find the keys.
    fn leave_menu(&mut self, context: &Context) {
        let is_urgent = self.view.is_real_time()
            && self.session().is_paused()
            && self.session().game().countdown().is_none()
            && self.session().status() == Status::Playing;
        match is_urgent && context.settings().resume_countdown {
            true => self.state = State::Resuming(context.now + 3 * RESUME_BEAT),
            false => self.resume(context),
        }
    }

    /// The number that the countdown after a pause shows, and when it next changes.
    fn resume_count(&self, now: Instant) -> Option<(u32, Instant)> {
        let State::Resuming(until) = self.state else { return None };
        let count =
            until.saturating_duration_since(now).as_nanos().div_ceil(RESUME_BEAT.as_nanos()) as u32;
        Some((count, until - RESUME_BEAT * count.checked_sub(1)?))
    }

    fn pause(&mut self, context: &Context) {
        if let Some(card) = self.view.pause_card(context) {
            self.show_menu(PauseMenu::new(card.choices));
        }
    }

    fn show_menu(&mut self, menu: PauseMenu) {
        self.view.session_mut().pause();
        // A match over the network goes on, with no key down.
        self.view.session_mut().release_all_buttons();
        self.state = State::Paused(menu);
    }

    /// Since when its results have been on the screen.
    fn results_shown(&self, now: Instant) -> Option<Instant> {
        let State::Over(end) = &self.state else { return None };
        Some(end.results_from()).filter(|&from| from <= now)
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Reply {
        match (self.view.choose(choice, context), choice) {
            (Reply::Ignored, PauseChoice::Resume) => {
                self.leave_menu(context);
                Reply::Handled
            }
            (Reply::Ignored, PauseChoice::Restart | PauseChoice::Retry) => {
                self.view.restart(context)
            }
            (Reply::Ignored, PauseChoice::Sandbox) => {
                Reply::open(Route::sandbox_at(self.session().game()))
            }
            (Reply::Ignored, PauseChoice::Settings) => Reply::open(Route::SETTINGS),
            (Reply::Ignored, PauseChoice::Leave | PauseChoice::LeaveMatch) => {
                Reply::Go(Command::Pop)
            }
            (Reply::Ignored, PauseChoice::Quit) => Reply::Go(Command::Quit),
            (reply, _) => reply,
        }
    }

    /// What every mode does with an intent.
    fn react(&mut self, intent: Intent, context: &mut Context) -> Reply {
        let is_asking = matches!(&self.state, State::Paused(menu) if menu.is_asking_restart());
        match (&mut self.state, intent) {
            (State::Over(_), _) => return self.react_to_end(intent, context),
            (_, Intent::Act(Action::Restart)) if !is_asking => {
                if !(self.view.is_long() && context.settings().confirm_restart) {
                    return self.view.restart(context);
                }
                self.show_menu(PauseMenu::asking_restart(context.now));
            }
            (State::Paused(menu), _) => {
                return menu
                    .handle(intent, context)
                    .map_or(Reply::Handled, |choice| self.choose(choice, context));
            }
            (State::Playing, Intent::Interrupt) if !self.view.session().mode.can_pause() => {
                session_input::follow_held_keys(self.view.session_mut(), context)
            }
            (
                State::Playing | State::Resuming(_),
                Intent::Act(Action::Pause) | Intent::Interrupt,
            ) => {
                return Reply::Paused;
            }
            // Left, right and soft drop count if they are still down when it ends.
            (State::Resuming(_), _) => {}
            (State::Playing, _) => session_input::pass_on(self.view.session_mut(), intent, context),
        }
        Reply::Handled
    }

    fn react_to_end(&mut self, intent: Intent, context: &mut Context) -> Reply {
        let has_results = self.view.results(context, context.now).is_some();
        let State::Over(end) = &mut self.state else { return Reply::Handled };
        let is_shown = end.takes_keys(context.now);
        if has_results
            && matches!(intent, Intent::Nav(_) | Intent::Act(_) | Intent::OtherKey)
            && end.skip(context.now)
        {
            self.effects.skip();
        }
        match intent {
            Intent::Act(Action::Restart) if is_shown || self.session().seats().count() == 1 => {
                self.view.restart(context)
            }
            _ if !is_shown => Reply::Handled,
            Intent::Nav(Nav::Confirm) => self.view.restart(context),
            Intent::Nav(Nav::Back) => Reply::Go(Command::Pop),
            Intent::Nav(Nav::NextPage) => self.open_replay(Route::Replay, context),
            Intent::Nav(Nav::Review) => self.open_replay(Route::Review, context),
            Intent::Nav(FIGURES_KEY) if has_results && self.follows_figures() => {
                context.change_settings(|settings| {
                    settings.figures = cycled(Figures::VARIANTS, settings.figures, 1)
                });
                Reply::Handled
            }
            Intent::Nav(Nav::Edit) => {
                self.view.share_line(context).inspect(|line| context.copy(line));
                Reply::Handled
            }
            _ => Reply::Handled,
        }
    }

    /// The standings of three or more always have the same columns.
    fn follows_figures(&self) -> bool {
        self.session().seats().count() <= 2
    }

    fn open_replay(&self, route: fn(ReplaySource) -> Route, context: &Context) -> Reply {
        let played_by = self.view.results(context, context.now).and_then(|results| results.replay);
        let source = played_by.and_then(|played_by| {
            Some(ReplaySource::Recording(Box::new(self.session().recording()?), played_by))
        });
        source.map_or(Reply::Handled, |source| Reply::open(route(source)))
    }

    fn sound_count_up(&mut self, context: &mut Context) {
        let game = self.session().game();
        let has_won_race =
            game.position().goal.finish_line().is_some() && game.ending() == Some(Ending::Finished);
        let counts_up = self.session().seats().count() == 1 && !has_won_race;
        if let State::Over(end) = &mut self.state
            && let Some(tick) = end.take_tick(&context.clock).filter(|_| counts_up)
            && self.view.results(context, context.now).is_some()
        {
            context.cues.push(tick);
        }
    }

    /// Acts on a reply, and then catches up with the session.
    fn follow(&mut self, reply: Reply, context: &mut Context) -> Command {
        match reply {
            Reply::Started => {
                (self.effects, self.is_new) = (SessionEffects::new(self.session()), true);
                self.resume(context);
            }
            Reply::Paused => self.pause(context),
            Reply::Ignored | Reply::Handled | Reply::Go(_) => {}
        }
        self.effects.set_resume_count(self.resume_count(context.now).map(|count| count.0.into()));
        let session = self.view.session_mut();
        // First, since the sound of an end depends on its place in the records.
        session.save(&mut context.profile);
        let update = self.effects.update(session, &context.clock);
        if update.has_jumped && !matches!(self.state, State::Paused(_)) {
            session_input::follow_held_keys(session, context);
        }
        if std::mem::take(&mut self.is_new) || update.has_jumped {
            context.backdrop.reset(self.session().game().position().tally.lines, context.now);
        }
        update.clears.iter().for_each(|clear| context.backdrop.react(clear, context.now));
        context.cues.extend(update.cues);
        match (self.session().status(), self.phase()) {
            (Status::Over, Phase::Over) => self.sound_count_up(context),
            (Status::Over, _) => {
                let length = self.effects.end_length(context.clock.level());
                self.state = State::Over(End::new(context.now, self.view.linger(), length));
            }
            (_, Phase::Over) => self.state = State::Playing,
            _ if matches!(self.state, State::Playing) && self.session().is_paused() => {
                self.pause(context)
            }
            _ => {}
        }
        if let Reply::Go(command) = reply { command } else { Command::Stay }
    }
}

fn results_page<'a>(
    Results { body, again, replay, is_earned }: Results<'a>,
    more: [KeyHint<'a>; 2],
    shown: Instant,
) -> Node<'a> {
    let keys = [
        hint(Nav::Confirm, again.clone().unwrap_or_default()).when(again.is_some()),
        hint(Nav::Review, msg!("review-with-coach")).when(replay.is_some()),
        hint(Nav::NextPage, msg!("watch-replay")).when(replay.is_some()),
    ];
    let keys = keys.into_iter().chain(more).chain([hint(Nav::Back, msg!("back"))]);
    stack([page(Node::default(), body, keys), confetti::view(shown + COUNT_UP).when(is_earned)])
}

impl Screen for GameScreen {
    fn id(&self) -> ScreenId {
        match &self.state {
            State::Paused(menu) if menu.is_asking_restart() => ScreenId::RestartQuestion,
            State::Resuming(_) => ScreenId::Countdown,
            _ => self.view.id(self.phase()),
        }
    }

    fn input_mode(&self) -> InputMode {
        self.view.input_mode(self.phase()).unwrap_or(match self.phase() {
            Phase::Playing if session_input::is_shared(self.session()) => InputMode::Shared,
            Phase::Playing => InputMode::Game { undo: self.session().has_undo() },
            Phase::Paused | Phase::Over => InputMode::OverGame,
        })
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let reply = match self.view.handle(intent, self.phase(), context) {
            Reply::Ignored => self.react(intent, context),
            reply => reply,
        };
        self.follow(reply, context)
    }

    fn enter(&mut self, context: &mut Context) {
        self.view.enter(context);
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if matches!(self.state, State::Resuming(until) if until <= context.now) {
            self.resume(context);
        }
        self.view.session_mut().advance(context.now);
        let reply = self.view.advance(context);
        self.follow(reply, context)
    }

    fn advance_covered(&mut self, context: &mut Context) {
        if self.view.is_online() {
            let session = self.view.session_mut();
            session.advance(context.now);
            session.save(&mut context.profile);
            self.effects.update(session, &context.clock);
        }
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = match &self.state {
            State::Over(end) => Some(end.results_from()).filter(|&from| from > context.now),
            _ => self.resume_count(context.now).map(|count| count.1),
        };
        [own, self.effects.deadline(self.session()), self.view.deadline(context.now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        if let Some(shown) = self.results_shown(context.now)
            && let Some(results) = self.view.results(context, shown)
        {
            let share =
                hint(Nav::Edit, msg!("daily-copy")).when(self.view.share_line(context).is_some());
            let figures = hint(FIGURES_KEY, msg!("figures")).when(self.follows_figures());
            return results_page(results, [figures, share], shown);
        }
        let boards = Boards {
            session: self.session(),
            effects: &self.effects,
            settings: context.settings(),
        };
        let mut picture = self.view.view(boards);
        if let State::Paused(menu) = &self.state
            && let Some(card) = self.view.pause_card(context)
        {
            picture = menu.view(card, picture, boards);
        }
        stack([picture, self.view.dialog(context)])
    }

    fn page(&self, context: &Context) -> Page {
        let has_results = self.results_shown(context.now).is_some()
            && self.view.results(context, context.now).is_some();
        match self.state {
            State::Paused(_) => Page(1),
            State::Over(_) if has_results => Page(2),
            _ if self.view.is_in_menu() => Page(3),
            _ => Page::default(),
        }
    }

    fn is_playing(&self) -> bool {
        let is_running = !self.session().is_paused() && self.session().status() != Status::Over;
        // A puzzle waits for its player, who may have walked away.
        is_running && (self.view.is_real_time() || !self.session().seats().first().has_keys())
    }

    fn ambience(&self) -> Ambience {
        if self.view.is_in_menu() {
            return Ambience::Menu;
        }
        let (session, game) = (self.session(), self.session().game());
        let state = match session.status() {
            Status::Over => GameState::Over,
            _ if session.is_paused() => GameState::Paused,
            _ if self.view.is_real_time() => GameState::Running,
            _ => GameState::Waiting,
        };
        let is_safe = state == GameState::Over && session.finish() != Some(Finish::Failure);
        Ambience::Game {
            level: game.position().stage(),
            danger: in_danger(game) && !is_safe,
            state,
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        self.view.paste(text, context)
    }

    fn is_loading(&self) -> bool {
        self.view.is_loading()
    }

    fn may_be_covered(&self) -> bool {
        self.view.may_be_covered()
    }

    fn close(&mut self, context: &mut Context) {
        self.view.session_mut().close(&mut context.profile);
    }
}
