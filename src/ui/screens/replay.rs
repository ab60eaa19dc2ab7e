//! Opening a game or a match that has been played, to watch it or to review it.

use std::path::Path;

use super::coach::{ReviewScreen, Subject};
use super::versus::MatchViewer;
use super::viewer::ViewerScreen;
use crate::session::{MatchPlayback, Playback, Solo};
use crate::store::{AnyRecording, MatchRecording, Recording};
use crate::ui::input::Nav;
use crate::ui::screen::{Command, Context};

#[derive(Clone, Copy)]
pub enum Look {
    Watch,
    Review,
}

impl Look {
    pub fn by(nav: Nav) -> Self {
        if nav == Nav::Review { Self::Review } else { Self::Watch }
    }
}

/// Whether the player's mistakes in it are worth their practice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Own,
    Others,
}

impl Whose {
    pub fn own_if(is_own: bool) -> Self {
        if is_own { Self::Own } else { Self::Others }
    }
}

/// What is wrong with the file becomes a notice.
pub fn open_file(path: &Path, look: Look, context: &mut Context) -> Command {
    let Some(recording) = context.profile.or_report(AnyRecording::load(path)) else {
        return Command::Stay;
    };
    let whose = Whose::own_if(context.profile.has_recorded(path));
    open(recording, &path.display().to_string(), whose, look, context)
}

pub fn open_game(solo: &Solo, look: Look, context: &mut Context) -> Command {
    solo.recording().map_or(Command::Stay, |recording| {
        open(recording.into(), "The replay", Whose::Own, look, context)
    })
}

pub fn open(
    recording: AnyRecording,
    name: &str,
    whose: Whose,
    look: Look,
    context: &mut Context,
) -> Command {
    let opened = match recording {
        AnyRecording::Solo(game) => {
            let Recording { summary, replay } = *game;
            Playback::verify(replay, |_, _| {}).map_err(|error| error.to_string()).map(|playback| {
                match look {
                    Look::Watch => {
                        Command::push(ViewerScreen::new(summary, playback, whose, context))
                    }
                    Look::Review => Command::push(ReviewScreen::new(Subject::of_game(
                        &summary, playback, whose,
                    ))),
                }
            })
        }
        AnyRecording::Match(MatchRecording { summary, rounds }) => MatchPlayback::verify(
            rounds,
            |_, _, _| {},
        )
        .map_err(|error| error.to_string())
        .map(|playback| match look {
            Look::Watch => Command::push(MatchViewer::new(summary, playback, whose, context)),
            Look::Review => {
                Command::push(ReviewScreen::new(Subject::of_match(&summary, &playback, whose)))
            }
        }),
    };
    context
        .profile
        .or_report(opened.map_err(|error| format!("{name}: {error}")))
        .unwrap_or(Command::Stay)
}
