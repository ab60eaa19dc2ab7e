//! One player's game: when it is ranked, saved, entered in the records and kept as a replay.

use crate::engine::{Ending, Goal, Input, Measure, RuleSetName};
use crate::formats::{
    AnyRecording, AnySummary, Assist, Category, Daily, GameId, Pace, ProgressEvent, RankFlags,
    Record, Recording, SaveView, SavedGame, Settings, Standing, Summary, date_now,
};
use crate::session::achievements::earned_in;
use crate::session::game_session::Session;
use crate::session::history::History;
use crate::session::mode::{Change, Finish, SessionMode};
use crate::session::plan::Plan;
use crate::session::run::Run;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::Seats;
use crate::store::{OpenedSave, Profile, SaveSlot, SaveStore};

/// What a game can still come to in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Ranked,
    /// It can be listed, but not be the best.
    Seeded,
    Unranked(Unranked),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    TakenOver,
    Undo,
    Hint,
}

/// How the game stands against what is on the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    /// It is still just as its replay or named save has it, so there is nothing to keep.
    Pristine,
    Saved,
    Changed,
    /// It has ended, and has its place in the records, if any.
    Filed(Option<Standing>),
}

pub struct Solo {
    pub id: GameId,
    pub category: Category,
    marks: RankFlags,
    state: SaveState,
    /// None until it is first saved.
    slot: Option<SaveSlot>,
    is_left: bool,
}

impl Solo {
    fn new(category: Category, marks: RankFlags, state: SaveState) -> Self {
        Self { id: GameId::random(), category, marks, state, slot: None, is_left: false }
    }

    fn of_plan(plan: &Plan) -> Self {
        Self::new(
            plan.category(),
            RankFlags { seed: plan.seed, ..RankFlags::default() },
            SaveState::Saved,
        )
    }

    pub fn ranking(&self) -> Ranking {
        match self.marks {
            RankFlags { taken_over: true, .. } => Ranking::Unranked(Unranked::TakenOver),
            RankFlags { help: Assist::Undo, .. } => Ranking::Unranked(Unranked::Undo),
            RankFlags { help: Assist::Hint, .. } => Ranking::Unranked(Unranked::Hint),
            RankFlags { seed: Some(_), .. } => Ranking::Seeded,
            _ => Ranking::Ranked,
        }
    }

    /// The challenge that it counts for, if any.
    pub fn daily(&self) -> Option<Daily> {
        let seed = self.marks.seed?;
        Daily::played_on(Daily::today().0, self.category, Some(seed))
    }

    /// Once it has ended and been saved.
    pub fn standing(&self) -> Option<Standing> {
        if let SaveState::Filed(standing) = self.state { standing } else { None }
    }

    /// As far as is known yet.
    pub fn cannot_be_saved(&self, saves: &SaveStore) -> bool {
        self.slot.as_ref().is_some_and(|slot| saves.is_failing(slot))
    }

    /// The game to save.
    pub fn save_view<'a>(&self, seat: &'a Seat) -> SaveView<'a> {
        let (Run { game, counters }, history) = (seat.run(), &seat.history);
        SaveView {
            summary: Summary::of(self.id, self.category, game),
            marks: self.marks,
            game,
            counters,
            start: history.start(),
            moves: history.moves(),
            last_steps: &history.steps,
        }
    }

    /// The game, if it counts. A marathon counts before its end too, so that a high score is
    /// not left waiting in a save.
    pub fn record(&self, seat: &Seat) -> Option<Record> {
        let (game, position) = (seat.game(), seat.game().position());
        let counts = match game.ending() {
            _ if matches!(self.ranking(), Ranking::Unranked(_)) => false,
            None if !position.goal.is_marathon() => false,
            Some(Ending::Finished) => true,
            Some(Ending::Forfeit) if matches!(position.goal, Goal::Time(_)) => false,
            _ => match self.category.measure() {
                Measure::Score => position.tally.score > 0,
                Measure::ShortestTime => false,
                Measure::LongestTime => position.tally.pieces > 0,
            },
        };
        counts.then(|| Record {
            id: self.id,
            category: self.category,
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            grade: position.grade(),
            pieces: position.tally.pieces,
            time: game.elapsed().whole_millis(),
            date: date_now(),
            seed: self.marks.seed,
            resumed: self.marks.resumed,
            unfinished: game.ending().is_none(),
            pace: Pace::new(seat.scoreboard().marks()),
        })
    }

    fn replay_of(&self, seat: &Seat) -> Option<Recording> {
        let summary = Summary::of(self.id, self.category, seat.game());
        (!seat.moves().is_empty()).then(|| Recording { summary, replay: seat.replay() })
    }

    /// A game that has outgrown one replay gives up its oldest moves as replays of their own.
    fn keep_oldest_moves(&self, seat: &mut Seat, profile: &Profile) {
        while let Some((replay, end)) = seat.split_off_oldest() {
            let summary = Summary::of(GameId::random(), self.category, &end);
            profile.replays.add(Recording { summary, replay }.into());
        }
    }

    fn take_slot(&mut self, profile: &Profile) -> SaveSlot {
        self.slot.take().unwrap_or_else(|| profile.saves.new_slot(self.id))
    }

    fn autosave(&mut self, seat: &mut Seat, profile: &Profile) {
        self.keep_oldest_moves(seat, profile);
        let (mut slot, unchanged) = (self.take_slot(profile), seat.history.take_unchanged());
        profile.saves.autosave(&mut slot, &self.save_view(seat), unchanged);
        (self.slot, self.state) = (Some(slot), SaveState::Saved);
    }

    fn progress_made(&self, seat: &Seat, replay: Option<&Recording>) -> Vec<ProgressEvent> {
        let played =
            replay.map(|replay| ProgressEvent::Played(AnySummary::Solo(replay.summary.clone())));
        let is_unaided = !matches!(self.ranking(), Ranking::Unranked(_));
        let earned = earned_in(seat.scoreboard(), self.category).filter(|_| is_unaided);
        let recorded = self.record(seat).map(ProgressEvent::Recorded);
        played.into_iter().chain(earned.map(ProgressEvent::Achieved)).chain(recorded).collect()
    }

    /// Enters an ended game in the records, and puts its replay in place of its save.
    fn store_result(&mut self, seat: &mut Seat, profile: &mut Profile) {
        let standing = self.record(seat).and_then(|record| profile.scores.add(record));
        let replay = (self.state != SaveState::Pristine).then(|| {
            self.keep_oldest_moves(seat, profile);
            self.replay_of(seat)
        });
        let replay = replay.flatten();
        profile.progress.record(self.progress_made(seat, replay.as_ref()));
        profile.saves.replace_with_replay(self.take_slot(profile), replay);
        self.state = SaveState::Filed(standing);
    }
}

impl SessionMode for Solo {
    fn finish(&self, seats: &Seats) -> Option<Finish> {
        let game = seats.first().game();
        // Any first game is the best so far, but one that cleared nothing is no cause to cheer.
        let is_record = self.standing() == Some(Standing::BEST) && game.position().tally.lines > 0;
        game.ending().map(|ending| if is_record { Finish::Record } else { ending.into() })
    }

    fn has_undo(&self, seats: &Seats) -> bool {
        seats.first().game().position().goal == Goal::Endless
    }

    fn note(&mut self, change: Change) {
        match (change, self.state) {
            (Change::HintShown, _)
            | (Change::Paused, SaveState::Pristine)
            | (_, SaveState::Filed(_)) => return,
            (Change::Undone, _) => self.marks.help = Assist::Undo,
            (Change::HintAsked, _) => self.marks.help = Assist::Hint,
            (Change::Locked(_) | Change::Paused, _) => {}
        }
        self.state = SaveState::Changed;
    }

    fn recording(&self, seats: &Seats) -> Option<AnyRecording> {
        self.replay_of(seats.first()).map(AnyRecording::from)
    }

    fn save(&mut self, seats: &mut Seats, profile: &mut Profile) {
        let seat = seats.first_mut();
        match self.state {
            SaveState::Filed(_) => return,
            _ if seat.game().ending().is_some() => return self.store_result(seat, profile),
            SaveState::Changed => self.autosave(seat, profile),
            SaveState::Pristine | SaveState::Saved => {}
        }
        if let Some(record) = self.is_left.then(|| self.record(seat)).flatten() {
            profile.scores.add(record);
        }
    }

    fn leave(&mut self, _seats: &mut Seats) {
        self.is_left = true;
        // The save is what marks it as the game that was played last.
        self.note(Change::Paused);
    }
}

impl Session<Solo> {
    pub fn solo(plan: Plan, settings: &Settings) -> Self {
        Self::lone(Seat::new(plan.new_game_for(settings), Controller::Keys), Solo::of_plan(&plan))
    }

    /// At a point in a replay or a bot's game.
    pub fn taking_over(category: Category, run: Run) -> Self {
        let marks = RankFlags { taken_over: true, ..RankFlags::default() };
        Self::lone(
            Seat::continuing(run, Controller::Keys),
            Solo::new(category, marks, SaveState::Pristine),
        )
    }

    /// Exactly as it was saved. A game with undo is played through first, which can take a while.
    pub fn restored(SavedGame { summary, marks, game, counters, replay }: SavedGame) -> Self {
        let solo =
            Solo::new(summary.category, RankFlags { resumed: true, ..marks }, SaveState::Saved);
        let seat = Seat::continuing(Run { game, counters }, Controller::Keys);
        let mut session = Self::lone(seat, Solo { id: summary.id, ..solo });
        let history = replay.and_then(|replay| match session.has_undo() {
            true => History::for_undo(replay, &session.seats.first().run().counters),
            false => Some(History::from_replay(replay)),
        });
        if let Some(history) = history {
            session.seats.first_mut().history = history;
        }
        session
    }

    /// An unfinished game goes on in its own slot. A named save stays as it is.
    pub fn of_save(OpenedSave { saved, slot, is_copy }: OpenedSave) -> Self {
        let mut session = Self::restored(saved);
        session.mode.slot = Some(slot);
        if is_copy {
            session.mode.state = SaveState::Pristine;
        }
        session
    }

    /// Whether throwing it away by mistake would hurt. Timed games are restarted all the time.
    pub fn is_long(&self) -> bool {
        let (seconds, position) =
            (self.game().elapsed().as_millis() / 1000, self.game().position());
        if position.goal.is_timed() {
            seconds >= 60
        } else {
            position.tally.pieces >= 10 || seconds >= 30
        }
    }

    /// Whether it is a sprint in which a piece has taken more keys than it needed.
    pub fn is_faulty_sprint(&self) -> bool {
        let Run { game, counters } = self.seats.first().run();
        let is_new = !self.mode.marks.resumed && !self.mode.marks.taken_over;
        is_new
            && matches!(game.position().goal, Goal::Lines(_))
            && game.ending().is_none()
            && counters.faults > 0
    }

    /// The player is taking its position to where there are hints.
    pub fn unrank_for_hints(&mut self) {
        self.mode.note(Change::HintAsked);
    }

    /// Ends it as it stands.
    pub fn forfeit(&mut self) {
        self.seats.first_mut().apply(Input::Forfeit);
        self.settle();
    }

    /// Begins another game like it. One that had hardly begun leaves no trace, unless it was
    /// resumed: then it may hold a record already.
    pub fn restart(&mut self, profile: &mut Profile) {
        if self.mode.marks.resumed || !self.seats.first().scoreboard().has_hardly_begun() {
            self.forfeit();
            self.save(profile);
        } else if let Some(slot) = self.mode.slot.take() {
            profile.saves.replace_with_replay(slot, None);
        }
        let position = self.game().position();
        let plan = Plan {
            rules: position
                .rules
                .id()
                .built_in()
                .map_or(position.rules.clone(), RuleSetName::latest),
            mode: self.mode.category.mode,
            level: position.tally.starting_level,
            gravity: position.gravity,
            seed: self.mode.marks.seed,
        };
        self.mode = Solo::of_plan(&plan);
        self.replace_seat(Seat::new(plan.new_game_for(&profile.settings), Controller::Keys));
    }
}
