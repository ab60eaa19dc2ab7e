//! Stands between Quit and the exit while something could not be written.

use crate::gfx::CAUTION;
use crate::store::{FailedWrite, Pending, WriteTarget};
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::{DialogWidth, dialog};
use crate::ui::widgets::progress::dot;

#[derive(Clone, Copy, strum::VariantArray)]
enum Choice {
    TryAgain,
    Stay,
    QuitAnyway,
}

pub struct UnsavedScreen {
    menu: Menu<Choice>,
    retry: Option<Pending<Vec<FailedWrite>>>,
}

impl UnsavedScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(<Choice as strum::VariantArray>::VARIANTS), retry: None }
    }
}

/// A name for each kind of thing that is not saved.
pub fn unsaved_names(failed: &[FailedWrite]) -> Vec<Message> {
    let count = |is: fn(&WriteTarget) -> bool| {
        failed.iter().filter(|write| is(&write.subject)).count() as u32
    };
    let mut names = Vec::new();
    for write in failed {
        let name = match write.subject {
            WriteTarget::Scores => msg!("unsaved-scores"),
            WriteTarget::Game(_) => {
                msg!("unsaved-games", count = count(|other| matches!(other, WriteTarget::Game(_))))
            }
            WriteTarget::Replay(_) => {
                msg!(
                    "unsaved-replays",
                    count = count(|other| matches!(other, WriteTarget::Replay(_)))
                )
            }
            WriteTarget::Stars => msg!("unsaved-stars"),
            WriteTarget::Settings => msg!("unsaved-settings"),
            WriteTarget::Solved => msg!("unsaved-solved"),
            WriteTarget::Practice => msg!("unsaved-practice"),
            WriteTarget::Reviews => msg!("unsaved-reviews"),
            WriteTarget::Progress => msg!("unsaved-progress"),
            WriteTarget::Draft => msg!("unsaved-draft"),
            WriteTarget::Rules => msg!("unsaved-rules"),
            WriteTarget::Pads => msg!("unsaved-pads"),
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

impl Screen for UnsavedScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Unsaved
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let choice = match intent {
            Intent::Nav(Nav::Confirm) => self.menu.focused(),
            Intent::Nav(Nav::Back) => Choice::Stay,
            Intent::Nav(Nav::Quit) => Choice::QuitAnyway,
            _ => {
                self.menu.navigate(intent, context);
                return Command::Stay;
            }
        };
        match choice {
            Choice::Stay => Command::Pop,
            Choice::QuitAnyway => Command::Exit,
            Choice::TryAgain => {
                self.retry = Some(context.profile.files.flush());
                Command::Stay
            }
        }
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        match Pending::poll(&mut self.retry) {
            Some(failed) if failed.is_empty() => return Command::Exit,
            Some(_) => {
                context.news = Some(msg!("unsaved-still"));
                context.play(Sound::Warning);
            }
            None if context.profile.files.failed_writes().is_empty() => {
                self.menu.refill([Choice::TryAgain, Choice::Stay])
            }
            None => {}
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.retry.is_some()
    }

    fn is_quit_prompt(&self) -> bool {
        true
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let failed = context.profile.files.failed_writes();
        let (title, cause) = match failed.first() {
            Some(write) => (msg!("unsaved-title"), msg!("unsaved-cause", cause = write.cause)),
            None => (msg!("unsaved-none"), msg!("unsaved-safe")),
        };
        let name = |name| {
            row([dot(Ink::Fixed(CAUTION)), text(name)]).gap(Gap::Medium).align(Align::Centre)
        };
        let about = column([
            heading(title),
            column(unsaved_names(&failed).into_iter().map(name)).rigid(),
            note(cause),
        ]);
        let menu = self.menu.view(|choice| {
            MenuRow::Button(match choice {
                Choice::TryAgain if failed.is_empty() => msg!("quit"),
                Choice::TryAgain => msg!("unsaved-retry"),
                Choice::Stay => msg!("unsaved-stay"),
                Choice::QuitAnyway => msg!("unsaved-quit"),
            })
        });
        let body = column([about.gap(Gap::Medium).padding(Gap::Large), menu.rigid()]);
        dialog(
            DialogWidth::Wide,
            body,
            [
                hint(UP_DOWN, msg!("choose")),
                hint(Nav::Confirm, msg!("select")),
                hint(Nav::Back, msg!("unsaved-stay")),
            ],
        )
    }
}
