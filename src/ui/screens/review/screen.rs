//! The review's keys, and what it keeps: puzzles, and mistakes to practise.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::move_panel::move_panel;
use super::overview::overview;
use super::player::PlayerReview;
use crate::formats::{AnySummary, GameId, Mistake, Puzzle};
use crate::session::{Appraisal, SeatId, VerifiedReplay, puzzle_of};
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::wording::{coach, stored};

/// How often new results are taken in.
const REFRESH: Duration = Duration::from_millis(80);

pub struct ReviewScreen {
    replay: VerifiedReplay,
    /// By seat, as far as they have been looked at.
    players: Vec<PlayerReview>,
    seat: usize,
    /// With the puzzle's name.
    keeping: Option<Pending<Option<Message>>>,
}

impl ReviewScreen {
    pub fn new(replay: VerifiedReplay) -> Self {
        Self {
            players: vec![PlayerReview::begin(&replay, SeatId::FIRST)],
            replay,
            seat: 0,
            keeping: None,
        }
    }

    fn player(&self) -> &PlayerReview {
        &self.players[self.seat]
    }

    fn seats(&self) -> usize {
        self.replay.last_round().games.len()
    }

    fn id_and_date(&self) -> (GameId, Timestamp) {
        match &self.replay.summary {
            AnySummary::Solo(game) => (game.id, game.date),
            AnySummary::Match(game) => (game.id, game.date),
        }
    }

    fn turn_to_next_player(&mut self) {
        self.seat = (self.seat + 1) % self.seats();
        if self.seat == self.players.len() {
            self.players.push(PlayerReview::begin(&self.replay, SeatId(self.seat)));
        }
    }

    fn keep_as_puzzle(&mut self, context: &mut Context) {
        let Some((shown, Appraisal { number, judgement, .. })) = self.player().current() else {
            return;
        };
        let Some(puzzle) = puzzle_of(&shown.game, &judgement.best) else {
            context.news = Some(msg!("review-no-goal"));
            return;
        };
        let name = stored::kept_name(self.player().title.clone(), *number);
        let hint = stored::kept_hint(self.id_and_date().1, judgement.reason);
        let added = context.profile.puzzles.add(Puzzle { name: name.to_string(), hint, ..puzzle });
        self.keeping = Some(added.and_then(|()| Some(name)));
    }

    fn take_in_results(&mut self, context: &Context) {
        let (id, date) = self.id_and_date();
        for player in self.players.iter_mut().filter(|player| player.review.is_running()) {
            player.review.collect();
            let mistake = |index: usize| {
                Some(Mistake {
                    id: (id, index as u32),
                    date,
                    title: player.title.to_string(),
                    game: player.review.game_at(index)?,
                })
            };
            context.profile.practice.add(player.worth_practice().filter_map(mistake).collect());
        }
    }
}

impl Screen for ReviewScreen {
    fn id(&self) -> ScreenId {
        match &self.player().review {
            review if review.is_whole() => ScreenId::Review,
            review if review.is_running() => ScreenId::Reviewing,
            _ => ScreenId::ReviewStopped,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let player = &mut self.players[self.seat];
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Remove) => player.review.stop(),
            Intent::Nav(Nav::Review) => self.turn_to_next_player(),
            Intent::Nav(Nav::Toggle) => self.keep_as_puzzle(context),
            Intent::Nav(Nav::Confirm) => {
                let Some((shown, appraisal)) = player.current() else { return Command::Stay };
                let retry = Route::Retry {
                    game: Box::new(shown.game.clone()),
                    title: coach::move_number(appraisal.number),
                };
                player.chosen = Some(shown.index);
                return Command::Open(retry);
            }
            _ => {
                if let Some(index) =
                    player.choice(intent).filter(|&index| player.chosen != Some(index))
                {
                    player.chosen = Some(index);
                    context.play(Sound::Menu);
                }
            }
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.take_in_results(context);
        self.players[self.seat].update_shown();
        if let Some(name) = Pending::poll(&mut self.keeping).flatten() {
            context.news = Some(msg!("review-kept", name));
            context.play(Sound::Hold);
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.keeping.is_some()
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.player().review.is_running().then_some(context.now + REFRESH)
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let player = self.player();
        let about = column([
            text(player.title.clone()).bold(),
            note(msg!("review-aim", aim = coach::objective(player.review.objective))),
        ]);
        let other = hints([hint(Nav::Review, msg!("review-other-player")).when(self.seats() > 1)]);
        let header =
            row([heading(msg!("review")), about.grow(), other]).gap(Gap::Huge).align(Align::Centre);
        let body =
            row([overview(player).grow_by(2.0), move_panel(player, context).panel().grow_by(3.0)]);
        let keys = [
            hint(Nav::Confirm, msg!("try-again")),
            hint(UP_DOWN, msg!("review-worst-keys")),
            hint(LEFT_RIGHT, msg!("step")),
            hint(Nav::NextPage, msg!("review-next-flaw")),
            hint(Nav::Toggle, msg!("review-keep")),
        ];
        let keys = keys
            .into_iter()
            .filter(|_| player.shown.is_some())
            .chain([hint(Nav::Back, msg!("back"))]);
        page(header.padding_xy(Gap::Huge, Gap::Small).panel(), body.gap(Gap::Medium), keys)
    }

    /// It may have finished while a second try lay over it.
    fn close(&mut self, context: &mut Context) {
        self.take_in_results(context);
    }
}
