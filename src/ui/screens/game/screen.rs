//! The game screen: it runs a session, and has the one pause menu and the one frame for results.

use std::time::{Duration, Instant};

use super::mode_view::{ModeView, Phase, Reply, Results};
use super::pause::{Choice, PauseMenu};
use crate::controls::Action;
use crate::session::{Finish, Session, Status};
use crate::ui::ambience::{Ambience, GameState};
use crate::ui::effects::{SessionEffects, in_danger};
use crate::ui::panels::boards::Boards;
use crate::ui::prelude::*;
use crate::ui::route::ReplaySource;
use crate::ui::screen::FRAME;
use crate::ui::session_input;
use crate::ui::widgets::confetti;

enum State {
    Playing,
    Paused(PauseMenu),
    Over { results_from: Instant },
}

pub struct GameScreen {
    view: Box<dyn ModeView>,
    effects: SessionEffects,
    state: State,
}

impl GameScreen {
    /// Its pause menu opens at the first `advance`.
    pub fn paused(view: impl ModeView + 'static) -> Self {
        Self {
            effects: SessionEffects::new(view.session()),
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
            State::Playing => Phase::Playing,
            State::Paused(_) => Phase::Paused,
            State::Over { .. } => Phase::Over,
        }
    }

    fn resume(&mut self, context: &Context) {
        session_input::resume(self.view.session_mut(), context);
        self.state = State::Playing;
    }

    fn pause(&mut self, context: &Context) {
        if let Some(card) = self.view.pause_card(context) {
            self.show_menu(PauseMenu::new(card.choices));
        }
    }

    fn show_menu(&mut self, menu: PauseMenu) {
        self.view.session_mut().pause();
        // A match over the network goes on, with no key down.
        self.view.session_mut().set_buttons(|_, _| false);
        self.state = State::Paused(menu);
    }

    /// How long its results have been on the screen.
    fn results_shown_for(&self, now: Instant) -> Option<Duration> {
        let State::Over { results_from } = self.state else { return None };
        now.checked_duration_since(results_from)
    }

    fn confetti(&self, context: &Context) -> Option<Duration> {
        let is_due =
            self.session().finish() == Some(Finish::Record) && !context.settings().reduced_motion;
        self.results_shown_for(context.now)
            .filter(|&elapsed| is_due && elapsed < confetti::DURATION)
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Reply {
        match (self.view.choose(choice, context), choice) {
            (Reply::Ignored, Choice::Resume) => {
                self.resume(context);
                Reply::Handled
            }
            (Reply::Ignored, Choice::Restart | Choice::Retry) => self.view.restart(context),
            (Reply::Ignored, Choice::Settings) => Reply::open(Route::SETTINGS),
            (Reply::Ignored, Choice::Leave | Choice::LeaveMatch) => Reply::Go(Command::Pop),
            (Reply::Ignored, Choice::Quit) => Reply::Go(Command::Quit),
            (reply, _) => reply,
        }
    }

    /// What every mode does with an intent.
    fn react(&mut self, intent: Intent, context: &mut Context) -> Reply {
        let is_asking = matches!(&self.state, State::Paused(menu) if menu.is_asking_restart());
        match (&mut self.state, intent) {
            (State::Over { .. }, _) => return self.react_to_end(intent, context),
            (_, Intent::Act(Action::Restart)) if !is_asking => match self.view.is_long() {
                true => self.show_menu(PauseMenu::asking_restart(context.now)),
                false => return self.view.restart(context),
            },
            (State::Paused(menu), _) => {
                return menu
                    .handle(intent, context)
                    .map_or(Reply::Handled, |choice| self.choose(choice, context));
            }
            (State::Playing, Intent::Act(Action::Pause) | Intent::Interrupt) => {
                return Reply::Paused;
            }
            (State::Playing, _) => session_input::pass_on(self.view.session_mut(), intent, context),
        }
        Reply::Handled
    }

    fn react_to_end(&mut self, intent: Intent, context: &mut Context) -> Reply {
        let is_shown = self.results_shown_for(context.now).is_some();
        match intent {
            Intent::Act(Action::Restart) if is_shown || self.session().seats().count() == 1 => {
                self.view.restart(context)
            }
            // A press meant for the last piece must not skip the results.
            _ if !is_shown => Reply::Handled,
            Intent::Nav(Nav::Confirm) => self.view.restart(context),
            Intent::Nav(Nav::Back) => Reply::Go(Command::Pop),
            Intent::Nav(Nav::NextPage) => self.open_replay(Route::Replay, context),
            Intent::Nav(Nav::Review) => self.open_replay(Route::Review, context),
            _ => Reply::Handled,
        }
    }

    fn open_replay(&self, route: fn(ReplaySource) -> Route, context: &Context) -> Reply {
        let played_by = self.view.results(context).and_then(|results| results.replay);
        let source = played_by.and_then(|played_by| {
            Some(ReplaySource::Recording(Box::new(self.session().recording()?), played_by))
        });
        source.map_or(Reply::Handled, |source| Reply::open(route(source)))
    }

    /// Acts on a reply, and then catches up with the session.
    fn follow(&mut self, reply: Reply, context: &mut Context) -> Command {
        match reply {
            Reply::Started => {
                self.effects = SessionEffects::new(self.session());
                self.resume(context);
            }
            Reply::Paused => self.pause(context),
            Reply::Ignored | Reply::Handled | Reply::Go(_) => {}
        }
        let session = self.view.session_mut();
        // First, since the sound of an end depends on its place in the records.
        session.save(&mut context.profile);
        if self.effects.update(session, &mut context.cues)
            && !matches!(self.state, State::Paused(_))
        {
            session_input::follow_held_keys(session, context);
        }
        match (self.session().status(), self.phase()) {
            (Status::Over, Phase::Over) => {}
            (Status::Over, _) => {
                self.state = State::Over { results_from: context.now + self.view.linger() }
            }
            (_, Phase::Over) => self.state = State::Playing,
            (_, Phase::Playing) if self.session().is_paused() => self.pause(context),
            _ => {}
        }
        if let Reply::Go(command) = reply { command } else { Command::Stay }
    }
}

fn results_page(Results { body, again, replay }: Results) -> Node {
    let keys = [
        hint(Nav::Confirm, again.clone().unwrap_or_default()).when(again.is_some()),
        hint(Nav::Review, msg!("review-with-coach")).when(replay.is_some()),
        hint(Nav::NextPage, msg!("watch-replay")).when(replay.is_some()),
        hint(Nav::Back, msg!("back")),
    ];
    page(Node::default(), body, keys)
}

impl Screen for GameScreen {
    fn id(&self) -> ScreenId {
        match &self.state {
            State::Paused(menu) if menu.is_asking_restart() => ScreenId::RestartQuestion,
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
        self.view.session_mut().advance(context.now);
        let reply = self.view.advance(context);
        self.follow(reply, context)
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let results = match self.state {
            State::Over { results_from } if results_from > context.now => Some(results_from),
            _ => self.confetti(context).map(|_| context.now + FRAME),
        };
        let game = self.effects.deadline(self.session(), context.now, context.settings());
        [results, game, self.view.deadline(context.now)].into_iter().flatten().min()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        if let Some(results) =
            self.results_shown_for(context.now).and_then(|_| self.view.results(context))
        {
            return stack([
                results_page(results),
                optional(self.confetti(context).map(confetti::view)),
            ]);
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

    fn is_playing(&self) -> bool {
        let is_running = !self.session().is_paused() && self.session().status() != Status::Over;
        // A puzzle waits for its player, who may have walked away.
        is_running && (self.view.has_music() || !self.session().seats().first().has_keys())
    }

    fn ambience(&self) -> Ambience {
        let (session, game) = (self.session(), self.session().game());
        let state = match session.status() {
            Status::Over => GameState::Over,
            _ if session.is_paused() => GameState::Paused,
            _ if self.view.has_music() => GameState::Running,
            _ => GameState::Waiting,
        };
        Ambience::Game { level: game.position().level(), danger: in_danger(game), state }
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
