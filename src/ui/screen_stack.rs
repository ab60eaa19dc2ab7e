//! The open screens, and the commands that open and close them.

use std::time::Instant;

use super::input::{Intent, Nav};
use super::route::Route;
use super::router::{self, Opening};
use super::screen::{Command, Context, Screen};
use super::transition::Direction;
use crate::skin::Sound;
use crate::store::{FailedWrite, Pending};

/// What must come back before the screens go on.
enum Wait {
    Opening(Opening, Placing),
    /// For the writes so far, before quitting.
    Flush(Pending<Vec<FailedWrite>>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    OnTop,
    InPlace,
}

#[derive(Default)]
pub struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    wait: Option<Wait>,
    /// How the top screen has changed, until that is taken.
    pub change: Option<Direction>,
    /// The player has asked to quit, and nothing stands in the way.
    pub is_done: bool,
}

impl ScreenStack {
    pub fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }

    /// Whether keys must wait for a read or a write.
    pub fn is_loading(&self) -> bool {
        self.wait.is_some() || self.top().is_some_and(Screen::is_loading)
    }

    /// Gives up the screen that is being opened, and says whether there was one.
    pub fn cancel_opening(&mut self) -> bool {
        self.wait.take_if(|wait| matches!(wait, Wait::Opening(..))).is_some()
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) {
        if let Some(screen) = self.screens.last_mut().filter(|_| !self.is_done) {
            if intent == Intent::Nav(Nav::Confirm) {
                context.play(Sound::Confirm);
            }
            let command = screen.handle(intent, context);
            self.execute(command, context);
        }
    }

    /// Says whether the top screen took the text whole.
    pub fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        self.screens.last_mut().is_some_and(|screen| screen.paste(text, context))
    }

    pub fn advance(&mut self, context: &mut Context) {
        self.screens.iter_mut().rev().skip(1).for_each(|screen| screen.advance_covered(context));
        match self.wait.take() {
            Some(Wait::Opening(opening, placing)) => self.place(opening, placing, context),
            Some(Wait::Flush(flush)) => match flush.take() {
                Some(failed) => self.quit_unless_failed(&failed, context),
                None => self.wait = Some(Wait::Flush(flush)),
            },
            None => {}
        }
        while let Some(screen) =
            self.screens.last_mut().filter(|_| self.wait.is_none() && !self.is_done)
        {
            match screen.advance(context) {
                Command::Stay => return,
                command => self.execute(command, context),
            }
        }
    }

    pub fn deadline(&self, context: &Context) -> Option<Instant> {
        self.top().filter(|_| self.wait.is_none())?.deadline(context)
    }

    pub fn execute(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Stay => {}
            Command::Open(route) => {
                self.place(router::open(route, context), Placing::OnTop, context)
            }
            Command::Replace(route @ Route::Tab(_)) => {
                self.place(router::open(route, context), Placing::InPlace, context);
                // The pages share a header, whose highlight glides.
                self.change = None;
            }
            Command::Replace(route) => {
                self.place(router::open(route, context), Placing::InPlace, context)
            }
            Command::Pop => {
                self.change = Some(Direction::Back);
                self.pop(context);
                self.enter_top(context);
            }
            Command::Quit => self.ask_to_quit(context),
            Command::Exit => self.is_done = true,
        }
    }

    fn place(&mut self, opening: Opening, placing: Placing, context: &mut Context) {
        match opening {
            Opening::Later(mut poll) => match poll(context) {
                Some(opening) => self.place(opening, placing, context),
                None => self.wait = Some(Wait::Opening(Opening::Later(poll), placing)),
            },
            Opening::Screen(screen) => {
                self.change = Some(match placing {
                    Placing::OnTop => Direction::Deeper,
                    Placing::InPlace => {
                        self.pop(context);
                        Direction::Across
                    }
                });
                self.screens.push(screen);
                self.enter_top(context);
            }
            Opening::Nothing => self.enter_top(context),
        }
    }

    /// If anything cannot be written, the player is asked first. A second wish is final.
    fn ask_to_quit(&mut self, context: &mut Context) {
        if matches!(self.wait, Some(Wait::Flush(_)))
            || self.top().is_some_and(Screen::is_quit_prompt)
        {
            return self.is_done = true;
        }
        // A game that cannot be saved stays open, to be played on.
        match self.top().is_some_and(Screen::may_be_covered) {
            true => self.handle(Intent::Interrupt, context),
            false => self.close_down_to(1, context),
        }
        self.wait = Some(Wait::Flush(context.profile.files.flush()));
    }

    fn quit_unless_failed(&mut self, failed: &[FailedWrite], context: &mut Context) {
        if !failed.is_empty() {
            self.execute(Command::Open(Route::Unsaved), context);
        } else if self.screens.len() > 1 {
            // Some screens store what they hold only as they close.
            self.close_down_to(1, context);
            self.wait = Some(Wait::Flush(context.profile.files.flush()));
        } else {
            self.is_done = true;
        }
    }

    pub fn close_down_to(&mut self, count: usize, context: &mut Context) {
        (count..self.screens.len()).for_each(|_| self.pop(context));
    }

    pub fn enter_top(&mut self, context: &mut Context) {
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(context);
        }
    }

    fn pop(&mut self, context: &mut Context) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(context);
        }
    }
}
