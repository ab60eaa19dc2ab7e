//! A game or a match, watched again.

use std::time::{Duration, Instant};

use crate::bot::Bot;
use crate::controls::Action;
use crate::formats::{AnySummary, MatchSummary, Summary};
use crate::i18n::date;
use crate::session::{ReplayMode, SeatId, Seek, Session, SessionMode, Status, VerifiedReplay};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::match_panels::MatchPanels;
use crate::ui::panels::match_terms::match_terms;
use crate::ui::panels::spectator;
use crate::ui::prelude::*;
use crate::ui::route::ReplaySource;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::session_input;
use crate::ui::widgets::dialog::{DialogWidth, dialog, dialog_heading};
use crate::ui::wording::stored;

/// How much of the timeline a skip passes over.
const SKIP: f64 = 0.1;
/// How often the timeline and the clock move.
const REFRESH: Duration = Duration::from_millis(33);
const PLAY_OR_PAUSE_WIDTH: f32 = 48.0;

pub struct ReplayView {
    session: Session<ReplayMode>,
    /// While it asks whose place to take.
    sides: Option<Menu<SeatId>>,
    /// The large board, among more than two.
    focus: SeatId,
}

impl ReplayView {
    pub fn new(replay: VerifiedReplay) -> Self {
        Self { session: Session::replay(replay), sides: None, focus: SeatId::FIRST }
    }

    fn summary(&self) -> &AnySummary {
        &self.session.mode.replay.summary
    }

    fn speed(&self) -> Message {
        msg!("times", factor = verbatim(self.session.mode.speed()))
    }

    fn leave_for(&mut self, route: Route) -> Reply {
        self.session.pause();
        Reply::open(route)
    }

    fn choose_side(
        &mut self,
        mut sides: Menu<SeatId>,
        intent: Intent,
        context: &mut Context,
    ) -> Reply {
        match sides.handle(intent, context) {
            MenuEvent::Chosen(seat) => {
                return self
                    .session
                    .runs_to_take_over(seat)
                    .map_or(Reply::Handled, |runs| Reply::open(Route::TakeOverMatch(runs)));
            }
            MenuEvent::Done(Command::Pop) => {}
            _ => self.sides = Some(sides),
        }
        Reply::Handled
    }

    fn is_match(&self) -> bool {
        matches!(self.summary(), AnySummary::Match(_))
    }

    fn lone_game<'a>(&self, summary: &Summary, boards: Boards<'a>) -> Node<'a> {
        let game = self.session.game();
        let state = match self.session.is_paused() {
            true => {
                game.ending().map_or(msg!("paused"), |ending| wording::ending_in(game, ending).0)
            }
            false => msg!("watch-playing"),
        };
        let (made, all) = (
            self.session.seats().first().moves().len(),
            self.session.mode.current().games[0].all_pieces(),
        );
        let readings = [
            (msg!("replay"), state),
            (msg!("speed"), self.speed()),
            (msg!("piece-count"), msg!("replay-progress", made, all)),
            (msg!("played-on"), date(summary.date)),
        ];
        spectator::lone_game(boards, summary.category, readings, |button| {
            game.buttons_down().contains(button)
        })
    }

    fn match_game<'a>(&'a self, summary: &'a MatchSummary, boards: Boards<'a>) -> Node<'a> {
        let (mode, is_round_over) = (&self.session.mode, self.session.status() != Status::Playing);
        let panels = MatchPanels {
            boards,
            names: &summary.names,
            teams: &summary.teams,
            focus: self.focus,
            target: None,
            wins: mode.replay.wins_after(mode.round + usize::from(is_round_over)),
            first_to: summary.first_to,
            note: msg!(
                "replay-round",
                round = mode.round + 1,
                rounds = mode.replay.rounds.len(),
                speed = self.speed()
            ),
            won: is_round_over.then_some(&mode.current().won),
        };
        panels.view(match_terms(&self.session, &[], Node::default()))
    }
}

impl ModeView for ReplayView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, _phase: Phase) -> ScreenId {
        match self.summary() {
            _ if self.sides.is_some() => ScreenId::TakeOverQuestion,
            AnySummary::Solo(_) if self.session.is_paused() => ScreenId::ReplayPaused,
            AnySummary::Solo(_) => ScreenId::Replay,
            AnySummary::Match(_) if self.session.is_paused() => ScreenId::MatchReplayPaused,
            AnySummary::Match(_) => ScreenId::MatchReplay,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (mode, game) = (&self.session.mode, self.session.game());
        let end = mode.span().1;
        let (picture, times, skip) = match self.summary() {
            AnySummary::Solo(summary) => (
                self.lone_game(summary, boards),
                [game.elapsed(), end - game.position().countdown],
                msg!("replay-skip"),
            ),
            AnySummary::Match(summary) => {
                (self.match_game(summary, boards), [mode.now, end], msg!("replay-next-round"))
            }
        };
        let rounds = mode.replay.rounds.iter().skip(1).map(|round| mode.share_of(round.start()));
        let keys = [
            hint(
                Nav::Toggle,
                if self.session.is_paused() { msg!("playback-play") } else { msg!("action-pause") },
            )
            .with_room(PLAY_OR_PAUSE_WIDTH),
            hint(LEFT_RIGHT, msg!("step")),
            hint(UP_DOWN, msg!("speed")),
            hint(Nav::NextPage, skip),
            hint(
                Nav::Confirm,
                if self.session.seats().count() > 2 {
                    msg!("watch-another")
                } else {
                    msg!("take-over")
                },
            ),
            hint(Nav::Review, msg!("review")),
            hint(Nav::Edit, msg!("sandbox")),
            hint(Nav::Back, msg!("back")),
        ];
        spectator::frame(
            picture,
            spectator::timeline(times, mode.share_of(mode.now), rounds.collect()),
            keys,
        )
    }

    fn restart(&mut self, _context: &mut Context) -> Reply {
        self.session.seek(Seek::Start);
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        if let Some(sides) = self.sides.take() {
            return self.choose_side(sides, intent, context);
        }
        let share = self.session.mode.share_of(self.session.mode.now);
        match intent {
            Intent::Nav(Nav::Back) => return Reply::Go(Command::Pop),
            Intent::Nav(Nav::Edit) => {
                return self.leave_for(Route::sandbox_at(self.session.seats()[self.focus].game()));
            }
            Intent::Nav(Nav::Review) => {
                return self.leave_for(Route::Review(ReplaySource::Verified(Box::new(
                    self.session.mode.replay.clone(),
                ))));
            }
            Intent::Nav(Nav::Confirm) => match self.summary() {
                AnySummary::Solo(summary) => {
                    return self.leave_for(Route::TakeOver(
                        summary.category,
                        Box::new(self.session.run_to_take_over()),
                    ));
                }
                AnySummary::Match(game) if game.names.len() > 2 => {
                    self.focus = SeatId((self.focus.0 + 1) % game.names.len())
                }
                AnySummary::Match(_) => {
                    self.session.pause();
                    self.sides = Some(Menu::new(Vec::from_iter(self.session.seats().ids())));
                }
            },
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause) if phase != Phase::Over => {
                session_input::toggle_pause(&mut self.session, context);
            }
            Intent::Nav(Nav::Toggle) | Intent::Act(Action::Pause | Action::Restart) => {
                return self.restart(context);
            }
            Intent::Nav(nav @ (Nav::Left | Nav::Right)) => {
                self.session.pause();
                self.session.seek(if nav == Nav::Left {
                    Seek::PreviousPiece
                } else {
                    Seek::NextPiece
                });
            }
            Intent::Nav(Nav::Up) => self.session.change_speed(1),
            Intent::Nav(Nav::Down) => self.session.change_speed(-1),
            Intent::Nav(Nav::NextPage) if self.is_match() => self.session.seek(Seek::NextRound),
            Intent::Nav(Nav::PreviousPage) if self.is_match() => {
                self.session.seek(Seek::PreviousRound)
            }
            Intent::Nav(Nav::NextPage) => self.session.seek(Seek::Share(share + SKIP)),
            Intent::Nav(Nav::PreviousPage) => self.session.seek(Seek::Share(share - SKIP)),
            Intent::Focus(MenuPosition { column, .. }) => {
                self.session.seek(Seek::Share(column as f64 / spectator::TIMELINE_NOTCHES as f64));
            }
            Intent::Interrupt => self.session.pause(),
            _ => {}
        }
        Reply::Handled
    }

    fn dialog<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (Some(sides), AnySummary::Match(game)) = (&self.sides, self.summary()) else {
            return Node::default();
        };
        let bot = Bot::BuiltIn(context.settings().versus.strength);
        let rows = sides.view(|seat| MenuRow::Button(stored::player(&game.names[seat.0])));
        let body =
            column([dialog_heading(msg!("take-over-whom"), msg!("take-over-against", bot)), rows]);
        dialog(
            DialogWidth::Medium,
            body,
            [hint(Nav::Confirm, msg!("take-over")), hint(Nav::Back, msg!("back"))],
        )
    }

    fn input_mode(&self, _phase: Phase) -> Option<InputMode> {
        Some(InputMode::Menu)
    }

    fn is_real_time(&self) -> bool {
        false
    }

    fn advance(&mut self, _context: &mut Context) -> Reply {
        if self.session.status() == Status::Over {
            self.session.pause();
        }
        Reply::Ignored
    }

    /// The timeline moves all the while.
    fn deadline(&self, now: Instant) -> Option<Instant> {
        (!self.session.is_paused()).then_some(now + REFRESH)
    }
}
