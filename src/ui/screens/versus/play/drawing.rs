//! A match's picture: the wells or the results, with what lies over them.

use super::{Choice, MatchKind, MatchScreen};
use crate::controls::{Action, Side, Sides};
use crate::engine::Micros;
use crate::gfx::{Area, STAGE};
use crate::net::RESUME_WITHIN;
use crate::session::Outcome;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::Nav;
use crate::ui::screen::Context;
use crate::ui::screens::versus::results;
use crate::ui::widgets::duel::Duel;
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::menu::{Menu, Row};
use crate::ui::widgets::panel;

/// Five pings have gone missing.
const SILENCE: Micros = Micros::from_millis(1250);

impl MatchScreen {
    pub(super) fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let contest = self.contest();
        if self.shows_results(context.now) {
            let is_ours = Sides::from_fn(|side| self.is_ours(side));
            results::draw(canvas, contest, is_ours, self.rematch_note());
            let can_watch = contest.has_replay() && !self.game().is_waiting();
            let hints: [Option<(&[Nav], &str)>; 4] = [
                (self.can_rematch() && !self.game().is_waiting())
                    .then_some((&[Nav::Confirm], "Rematch")),
                can_watch.then_some((&[Nav::Review], "Review with the coach")),
                can_watch.then_some((&[Nav::NextPage], "Watch the replay")),
                Some((&[Nav::Back], "Back")),
            ];
            return keys::footer(canvas, &hints.into_iter().flatten().collect::<Vec<_>>());
        }
        let boards = Sides::from_fn(|side| contest.players[side].scoreboard());
        Duel {
            names: &contest.names,
            boards,
            effects: &self.effects,
            wins: contest.wins(),
            first_to: contest.first_to,
            note: &self.note(),
            won: self.won(),
        }
        .draw(canvas, context.settings());
        self.draw_foot(canvas, context);
        if let Some(menu) = &self.menu {
            self.draw_menu(canvas, menu);
        }
    }

    fn note(&self) -> String {
        let first_to = format!("First to {}", self.contest().first_to);
        let MatchKind::Network(remote) = &self.kind else { return first_to };
        remote.connection.health().ping.map_or(first_to.clone(), |ping| {
            format!("{first_to}  ·  ping {} ms", ping.0.div_ceil(1000))
        })
    }

    fn draw_foot(&self, canvas: &mut Canvas, context: &Context) {
        let silence = match &self.kind {
            MatchKind::Network(remote) if !remote.online.is_alone => {
                remote.connection.health().silence
            }
            _ => Micros::ZERO,
        };
        if silence < SILENCE {
            let meaning = if matches!(self.kind, MatchKind::Here(..)) { "Pause" } else { "Menu" };
            let area = Area::around((480.0, 684.0), 160.0, 40.0);
            panel::panel(canvas, area);
            return keys::hints(
                canvas,
                area,
                &[Hint::action(
                    Action::Pause,
                    &context.settings().bindings,
                    canvas.device,
                    meaning,
                )],
            );
        }
        let (area, left) = (
            Area::around((480.0, 684.0), 700.0, 42.0),
            (RESUME_WITHIN - silence).0.div_ceil(1_000_000),
        );
        canvas.rounded(area, panel::RADIUS, canvas.theme.accent);
        let warning = format!(
            "No word from {}. Play on: the connection has {left} s to come back.",
            self.contest().names[Side::Right]
        );
        canvas.text(
            area.inset(14.0, 0.0),
            &warning,
            Style::new(18.0, canvas.theme.panel).bold().centred(),
        );
    }

    fn draw_menu(&self, canvas: &mut Canvas, menu: &Menu<Choice>) {
        let (centre, words) = if self.is_paused() {
            canvas.dim();
            (STAGE.centre(), ["Paused", "Both wells wait for you."])
        } else {
            // Over the other well, since ours goes on.
            ((730.0, 330.0), ["Leave the match?", "It goes on while you decide."])
        };
        let quit = (!self.is_shared()).then(|| Hint::nav(&[Nav::Quit], canvas.device, "Quit"));
        menu.draw_over_game(canvas, centre, words, quit, |choice| {
            Row::Button(match choice {
                Choice::Resume => "Resume",
                Choice::Settings => "Settings",
                Choice::Leave => "Leave the match",
            })
        });
    }

    fn rematch_note(&self) -> Option<String> {
        let (MatchKind::Network(remote), them) = (&self.kind, &self.contest().names[Side::Right])
        else {
            return None;
        };
        match (remote.online.is_alone, remote.online.ready.0) {
            (true, _) => (self.contest().outcome() == Some(&Outcome::Played))
                .then(|| format!("{them} has left.")),
            (_, [true, _]) => Some(format!("Waiting for {them} to accept a rematch…")),
            (_, [_, true]) => Some(format!("{them} wants a rematch.")),
            _ => None,
        }
    }
}
