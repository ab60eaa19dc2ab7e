//! What the home screen offers beside its menu: the tutorial at first, and then the daily challenge.

use crate::formats::{Achievement, Daily};
use crate::store::Profile;
use crate::ui::prelude::*;
use crate::ui::widgets::emblem::Emblem;

pub const SUGGESTION_KEY: Nav = Nav::NextPage;

#[derive(Clone, Copy)]
pub enum Suggestion {
    Tutorial,
    Daily,
}

impl Suggestion {
    pub fn for_player(Profile { scores, progress, .. }: &Profile) -> Self {
        let is_new = scores.records().is_newcomer()
            && !progress.achievements.contains(&Achievement::Tutorial);
        if is_new { Self::Tutorial } else { Self::Daily }
    }

    pub fn route(self) -> Route {
        match self {
            Self::Tutorial => Route::Tutorial,
            Self::Daily => Route::Daily,
        }
    }

    pub fn view<'a>(self, profile: &Profile) -> Node<'a> {
        let (emblem, title, detail) = match self {
            Self::Tutorial => (Emblem::Pad, msg!("tutorial"), msg!("tutorial-offer")),
            Self::Daily => (
                Emblem::Calendar,
                msg!("daily"),
                wording::daily_status(Daily::today(), &profile.progress),
            ),
        };
        let words =
            column([text(title).bold(), text(detail).size(TextSize::Small).ink(Ink::Quiet)]);
        let parts = [
            emblem.view(32.0, Ink::Accent),
            words.grow(),
            hints([hint(SUGGESTION_KEY, Message::EMPTY)]),
        ];
        row(parts)
            .gap(Gap::Medium)
            .align(Align::Centre)
            .card()
            .rigid()
            .on_click(Intent::Nav(SUGGESTION_KEY))
    }
}
