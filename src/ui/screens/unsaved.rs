//! Stands between Quit and the exit while something could not be written.

use crate::gfx::{Area, CAUTION, STAGE};
use crate::skin::Sound;
use crate::store::{FailedWrite, Subject};
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::menu::{Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const WIDTH: f32 = 680.0;
const NAME_HEIGHT: f32 = 28.0;
const MOST_CAUSE_LINES: usize = 3;

#[derive(Clone, Copy, strum::VariantArray)]
enum Choice {
    TryAgain,
    Stay,
    QuitAnyway,
}

pub struct UnsavedScreen {
    menu: Menu<Choice>,
}

impl UnsavedScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(<Choice as strum::VariantArray>::VARIANTS) }
    }
}

/// A name for each kind of thing that is not saved.
pub fn unsaved_names(failed: &[FailedWrite]) -> Vec<String> {
    let count =
        |is: fn(&Subject) -> bool| failed.iter().filter(|write| is(&write.subject)).count() as u32;
    let mut names = Vec::new();
    for write in failed {
        let name = match write.subject {
            Subject::Scores => "Your latest scores".to_owned(),
            Subject::Game(_) => wording::counted(
                count(|other| matches!(other, Subject::Game(_))),
                "unfinished game",
            ),
            Subject::Replay(_) => {
                wording::counted(count(|other| matches!(other, Subject::Replay(_))), "replay")
            }
            Subject::Stars => "The stars on your replays".to_owned(),
            Subject::Settings => "The settings that you changed".to_owned(),
            Subject::Solved => "Which puzzles you solved".to_owned(),
            Subject::Practice => "Your mistakes to practise".to_owned(),
            Subject::Draft => "The editor's draft".to_owned(),
            Subject::Pads => "Your pad's set-up".to_owned(),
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
                context.profile.catch_up();
                if context.profile.failed_writes().is_empty() {
                    return Command::Exit;
                }
                context.news = Some("It still cannot be saved.".to_owned());
                context.play(Sound::Warning);
                Command::Stay
            }
        }
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if context.profile.failed_writes().is_empty() {
            self.menu.refill([Choice::TryAgain, Choice::Stay]);
        }
        Command::Stay
    }

    fn is_last_word(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, failed) = (canvas.theme, context.profile.failed_writes());
        let (names, quiet) = (unsaved_names(&failed), Style::new(16.0, theme.quiet()));
        let (title, cause) = match failed.first() {
            Some(write) => ("Not saved yet", wording::capitalised(&write.cause)),
            None => ("Everything is saved now", "You can quit safely.".to_owned()),
        };
        let mut cause = canvas.wrap(&cause, WIDTH - 72.0, quiet);
        cause.truncate(MOST_CAUSE_LINES);
        let height = 172.0
            + NAME_HEIGHT * names.len() as f32
            + quiet.leading() * cause.len() as f32
            + ROW_HEIGHT * self.menu.rows().count() as f32;
        let hints = keys::nav_hints(
            canvas.device,
            &[
                (&[Nav::Up, Nav::Down], "Choose"),
                (&[Nav::Confirm], "Select"),
                (&[Nav::Back], "Keep playing"),
            ],
        );
        let mut inside = panel::dialog(canvas, Area::around(STAGE.centre(), WIDTH, height), &hints);
        canvas.text(
            inside.cut_top(58.0).inset(16.0, 0.0),
            title,
            Style::new(30.0, theme.text).bold(),
        );
        for name in names {
            let mut line = inside.cut_top(NAME_HEIGHT).inset(16.0, 0.0);
            canvas.rounded(Area::around(line.cut_left(12.0).centre(), 8.0, 8.0), 4.0, CAUTION);
            canvas.text(line.inset(10.0, 0.0), &name, Style::new(18.0, theme.text));
        }
        inside.cut_top(14.0);
        for line in cause {
            canvas.text(inside.cut_top(quiet.leading()).inset(16.0, 0.0), &line, quiet);
        }
        inside.cut_top(20.0);
        self.menu.draw(canvas, &mut inside, |choice| {
            Row::Button(match choice {
                Choice::TryAgain if failed.is_empty() => "Quit",
                Choice::TryAgain => "Try again, and quit if it works",
                Choice::Stay => "Keep playing",
                Choice::QuitAnyway => "Quit without saving",
            })
        });
    }
}
