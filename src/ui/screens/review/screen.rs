//! The review's keys, and what it keeps: puzzles, mistakes to practise, and its accuracy.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::habit_panel::habit_panel;
use super::move_panel::move_panel;
use super::overview::overview;
use super::player::{PlayerReview, STEP_ROW, Selection};
use crate::formats::{
    Achievement, AnySummary, GameId, LoggedReview, Mistake, ProgressEvent, Puzzle,
};
use crate::session::{Appraisal, SeatId, VerifiedReplay, puzzle_of};
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::wording::{coach, stored};

/// How often new results are taken in.
const REFRESH: Duration = Duration::from_millis(80);

/// A shorter game says too little to count in the profile.
const FEWEST_LOGGED_MOVES: usize = 10;

pub struct ReviewScreen {
    replay: VerifiedReplay,
    /// In the order that they were looked at. The last is on the screen.
    players: Vec<(SeatId, PlayerReview)>,
    own_seat: Option<SeatId>,
    /// Whether our own review has been stored.
    is_kept: bool,
    /// With the puzzle's name.
    keeping: Option<Pending<Option<Message>>>,
}

impl ReviewScreen {
    pub fn new(replay: VerifiedReplay, own_names: &[String]) -> Self {
        let own_seat = replay.own_seat(own_names);
        let seat = own_seat.unwrap_or(SeatId::FIRST);
        let players = vec![(seat, PlayerReview::begin(&replay, seat))];
        Self { replay, players, own_seat, is_kept: false, keeping: None }
    }

    fn seat(&self) -> SeatId {
        self.players[self.players.len() - 1].0
    }

    fn player(&self) -> &PlayerReview {
        &self.players[self.players.len() - 1].1
    }

    fn player_mut(&mut self) -> &mut PlayerReview {
        let last = self.players.len() - 1;
        &mut self.players[last].1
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
        let seat = SeatId((self.seat().0 + 1) % self.seats());
        let known = self.players.extract_if(.., |player| player.0 == seat).last();
        self.players.push(known.unwrap_or_else(|| (seat, PlayerReview::begin(&self.replay, seat))));
    }

    /// Only the player knows which side of an imported match is theirs.
    fn can_claim(&self) -> bool {
        self.replay.imported_names().is_some() && self.own_seat != Some(self.seat())
    }

    fn claim(&mut self, context: &mut Context) {
        let Some(mut names) = self.replay.imported_names().cloned() else { return };
        names.rotate_left(self.seat().0);
        let [name, opponent] = names;
        context.news = Some(msg!("review-claimed", name = &name));
        context.profile.reviews.claim(name, opponent);
        context.profile.practice.forget_game(self.id_and_date().0);
        context.play(Sound::Hold);
        (self.own_seat, self.is_kept) = (Some(self.seat()), false);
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
        let hint = stored::kept_hint(self.id_and_date().1, judgement.reason());
        let added = context.profile.puzzles.add(Puzzle { name: name.to_string(), hint, ..puzzle });
        self.keeping = Some(added.and_then(|()| Some(name)));
    }

    fn take_in_results(&mut self, context: &mut Context) {
        self.players.iter_mut().for_each(|(_, player)| player.review.collect());
        let is_due = |(seat, player): &&(SeatId, PlayerReview)| {
            Some(*seat) == self.own_seat && player.review.is_whole()
        };
        if let Some((_, player)) = self.players.iter().find(is_due).filter(|_| !self.is_kept) {
            self.keep(player, context);
            self.is_kept = true;
        }
    }

    fn keep(&self, player: &PlayerReview, context: &mut Context) {
        let ((game, date), review) = (self.id_and_date(), &player.review);
        let mistake = |index: usize| {
            Some(Mistake {
                id: (game, index as u32),
                date,
                title: player.title.to_string(),
                game: review.game_at(index)?,
            })
        };
        context.profile.practice.add(player.worth_practice().filter_map(mistake).collect());
        if review.length >= FEWEST_LOGGED_MOVES {
            let (accuracy, habit) = (review.summary.accuracy.percent(), review.summary.habit());
            let logged = LoggedReview { game, date, accuracy, habit };
            context.profile.progress.record(
                Achievement::of_review(accuracy, review.length).map(ProgressEvent::Achieved),
            );
            context.profile.reviews.add(logged);
        }
    }
}

impl Screen for ReviewScreen {
    fn id(&self) -> ScreenId {
        match &self.player().review {
            _ if self.player().chosen == Some(Selection::Habit) => ScreenId::ReviewHabit,
            review if review.is_whole() => ScreenId::Review,
            review if review.is_running() => ScreenId::Reviewing,
            _ => ScreenId::ReviewStopped,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let (can_claim, player) = (self.can_claim(), self.player_mut());
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Remove) => player.review.stop(),
            Intent::Nav(Nav::Review) => self.turn_to_next_player(),
            Intent::Nav(Nav::Claim) if can_claim => self.claim(context),
            Intent::Nav(Nav::Edit) => {
                let route = player.current().map(|(shown, _)| Route::sandbox_at(&shown.game));
                player.chosen = player.selection();
                return route.map_or(Command::Stay, Command::Open);
            }
            Intent::Focus(MenuPosition { row: STEP_ROW, column }) => {
                player.chosen = player.selection();
                player.shown.iter_mut().for_each(|shown| shown.hold_at(column, context.now));
            }
            Intent::Nav(Nav::Toggle) => self.keep_as_puzzle(context),
            Intent::Nav(Nav::Confirm) => {
                let Some((shown, appraisal)) = player.current() else { return Command::Stay };
                let retry = Route::Retry {
                    game: Box::new(shown.game.clone()),
                    title: coach::move_number(appraisal.number),
                    pace: appraisal.pace,
                };
                player.chosen = player.selection();
                return Command::Open(retry);
            }
            _ => {
                if let Some(choice) =
                    player.choice(intent).filter(|&choice| player.chosen != Some(choice))
                {
                    player.chosen = Some(choice);
                    context.play(Sound::Menu);
                }
            }
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.take_in_results(context);
        self.player_mut().advance(context.now);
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
        let is_running = self.players.iter().any(|(_, player)| player.review.is_running());
        let next_step = self.player().current().and_then(|(shown, _)| shown.next_step_at);
        is_running.then_some(context.now + REFRESH).into_iter().chain(next_step).min()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let player = self.player();
        let is_claimed = self.replay.imported_names().is_some() && !self.can_claim();
        let aim = coach::objective(player.review.objective);
        let about = column([
            text(player.title.clone()).bold(),
            note(if is_claimed { msg!("review-aim-own", aim) } else { msg!("review-aim", aim) }),
        ]);
        let other = hints([
            hint(Nav::Claim, msg!("review-claim")).when(self.can_claim()),
            hint(Nav::Review, msg!("review-other-player")).when(self.seats() > 1),
        ]);
        let header =
            row([heading(msg!("review")), about.grow(), other]).gap(Gap::Huge).align(Align::Centre);
        let has_practice =
            self.own_seat == Some(self.seat()) && player.worth_practice().next().is_some();
        let panel =
            match player.review.summary.habit().filter(|_| player.chosen == Some(Selection::Habit))
            {
                Some(habit) => habit_panel(player, habit),
                None => move_panel(player, context),
            };
        let overview = overview(player, has_practice.then_some(msg!("review-practise")));
        let body = row([overview.grow_by(2.0), panel.panel().grow_by(3.3)]);
        let (has_moves, is_on_move) = (player.shown.is_some(), player.current().is_some());
        let keys = [
            hint(Nav::Confirm, msg!("try-again")).when(is_on_move),
            hint(UP_DOWN, msg!("review-key-moves")).when(has_moves),
            hint(LEFT_RIGHT, msg!("step")).when(has_moves),
            hint(Nav::NextPage, msg!("review-next-note")).when(has_moves),
            hint(Nav::Toggle, msg!("review-keep")).when(is_on_move),
            hint(Nav::Edit, msg!("sandbox")).when(is_on_move),
            hint(Nav::Back, msg!("back")),
        ];
        page(header.padding_xy(Gap::Huge, Gap::Small).panel(), body.gap(Gap::Medium), keys)
    }

    /// It may have finished while a second try lay over it.
    fn close(&mut self, context: &mut Context) {
        self.take_in_results(context);
    }
}
