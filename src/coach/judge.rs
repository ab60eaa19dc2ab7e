//! The verdict on one move: a quick search, and a deeper one before anything is called a fault.

use super::book::{self, BookMove};
use super::explain::{Comparison, Explanation};
use super::grade::{Loss, MoveGrade};
use super::line::{Line, Turn};
use super::openers::Opener;
use super::reason::Reason;
use super::stack::{HIGH, Stack};
use crate::bot::{
    Budget, Descent, Evaluation, Meter, Objective, Observation, Placement, PlayerLimits, Search,
    SearchResult, Share, is_within_reach,
};
use crate::engine::{Board, Button, Ending, Game, Goal, Micros};

/// Of each deep search: one for the best line, and one for the move that was played.
const NODES: u64 = 100_000;
/// The other searches have this part of that.
const QUICK: u64 = 6;
/// A smaller loss in the quick search is not looked into.
const SUSPECT: Loss = Loss(40);
/// When pieces fall faster than a row in this time, not every placement can be reached.
const FAST_FALL: Micros = Micros::from_millis(150);
/// What a person loses by bringing a piece under an overhang, in place of dropping it.
const SOFT_DROP_TIME: Micros = Micros::from_millis(250);
/// Nobody is faulted for missing a perfect clear that takes more pieces.
const SHORT_PERFECT_CLEAR: usize = 4;
/// With fewer pieces to go, a good stack has no time to pay off in full.
const PAY_OFF_PIECES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Book(Opener),
    /// It is not the obvious move, and any other would have been a mistake.
    HardToFind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub loss: Loss,
    /// Of the position that the move left, with what it gained.
    pub evaluation: Evaluation,
    /// Each is the best line from its first move on, as far as the pieces could be seen. They are
    /// the same if no move was better.
    pub played: Vec<Placement>,
    pub best: Vec<Placement>,
    /// None for a move that is good enough.
    pub explanation: Option<Explanation>,
    pub credit: Option<Credit>,
}

impl Judgement {
    pub fn reason(&self) -> Option<Reason> {
        self.explanation.as_ref().map(|explanation| explanation.reason)
    }
}

/// What a replay tells about a move.
#[derive(Clone)]
pub struct Hindsight {
    /// That move and those after it, up to `MOVES` in all.
    pub turns: Vec<Turn>,
    /// Of the game, if the last of those moves was its last.
    pub ending: Option<Ending>,
    /// The time that the player takes over a piece.
    pub pace: Micros,
    /// With this one, where time runs out.
    pub pieces_left: Option<usize>,
}

impl Hindsight {
    /// Two bags and a held piece: as long as a set-up takes.
    pub const MOVES: usize = 15;
}

impl Default for Hindsight {
    fn default() -> Self {
        Self { turns: Vec::new(), ending: None, pace: Micros::from_seconds(1), pieces_left: None }
    }
}

pub struct Coach {
    game: Game,
    observation: Observation,
    hindsight: Hindsight,
    nodes: u64,
}

fn meter(nodes: u64) -> Meter<'static> {
    Meter::start(Budget::Nodes(nodes), &|| false)
}

fn best_of(lines: [Option<SearchResult>; 2]) -> Option<SearchResult> {
    lines.into_iter().flatten().max_by_key(|line| line.evaluation)
}

impl Coach {
    /// None once the game has ended.
    pub fn at(game: &Game) -> Option<Self> {
        let game = game.with_buttons_up();
        let observation = Observation::of(&game)?.before_spawn();
        Some(Self { observation, game, hindsight: Hindsight::default(), nodes: NODES })
    }

    pub fn with_hindsight(self, hindsight: Hindsight) -> Self {
        Self { hindsight, ..self }
    }

    #[cfg(test)]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    pub fn advice(&self) -> Option<Placement> {
        Some(self.best_line(&self.search(), self.nodes, |_| true)?.first)
    }

    /// None if no such piece could be played.
    pub fn judge(&self, played: Placement) -> Option<Judgement> {
        if let Some(coach) = self.after_blind_hold(played) {
            return coach.judge(played);
        }
        let search = self.search();
        let quick = self.line_after(&search, played, self.nodes / QUICK)?;
        let evaluation = quick.evaluation - self.baseline();
        let sound = |own: &SearchResult, credit| {
            let (played, best) = (self.visible_part(own), self.visible_part(own));
            Judgement { loss: Loss(0), evaluation, played, best, explanation: None, credit }
        };
        match book::find(&self.game, played, &self.hindsight.turns) {
            BookMove::Of(opener) => return Some(sound(&quick, Some(Credit::Book(opener)))),
            BookMove::Unnamed => return Some(sound(&quick, None)),
            BookMove::No => {}
        }
        Some(match self.compare(&search, quick) {
            (own, None) => {
                sound(&own, self.is_hard_to_find(&search, &own).then_some(Credit::HardToFind))
            }
            (own, Some((best, loss))) => {
                let (played, best) = (self.visible_part(&own), self.visible_part(&best));
                let (loss, explanation) = self.confirm_loss(loss, &played, &best);
                Judgement { loss, evaluation, played, best, explanation, credit: None }
            }
        })
    }

    /// The best line after a move, and a better one with the loss to it, if there is one. Only a
    /// loss that deeper searches have found too is more than a good move's.
    fn compare(
        &self,
        search: &Search,
        quick: SearchResult,
    ) -> (SearchResult, Option<(SearchResult, Loss)>) {
        let (played, proven, is_fatal) = (quick.first, self.proven_worth(), self.is_fatal(&quick));
        let is_rival = |other: Placement| {
            !other.is_like(&played) && (is_fatal || self.is_fair_rival(other, played))
        };
        let loss = |best: &SearchResult, own: &SearchResult| {
            self.loss(best.evaluation - own.evaluation.max(proven))
        };
        let outcome = |own: SearchResult, best: SearchResult, most: MoveGrade| {
            let loss = loss(&best, &own).min(most.most_loss());
            (own, (loss > Loss(0)).then_some((best, loss)))
        };
        let Some(rival) = self.best_line(search, self.nodes / QUICK, is_rival) else {
            return (quick, None);
        };
        let first_look = loss(&rival, &quick);
        let has_reason = || {
            self.explain(&self.visible_part(&quick), &self.visible_part(&rival), first_look)
                .is_some()
        };
        if first_look < SUSPECT || first_look.grade() < MoveGrade::Mistake && !has_reason() {
            return outcome(quick, rival, MoveGrade::Good);
        }
        let deep = self.line_after(search, played, self.nodes);
        let own = deep.filter(|deep| deep.evaluation > quick.evaluation).unwrap_or(quick);
        if loss(&rival, &own) < SUSPECT {
            return outcome(own, rival, MoveGrade::Good);
        }
        outcome(
            own,
            self.best_line(search, self.nodes, is_rival).unwrap_or(rival),
            MoveGrade::Blunder,
        )
    }

    fn is_fatal(&self, line: &SearchResult) -> bool {
        let Observation { rows, incoming, .. } = &self.observation;
        rows.height() as u32 + incoming >= HIGH as u32
            && Line::planned(&self.game, &self.visible_part(line))
                .is_some_and(|line| line.tops_out())
    }

    fn search(&self) -> Search<'_> {
        Search::new(&self.observation).within(self.limits())
    }

    fn limits(&self) -> PlayerLimits {
        let Hindsight { pace, pieces_left, .. } = self.hindsight;
        // What the time for one piece is worth. Points depend on time only in an ultra.
        let piece = match self.observation.objective {
            Objective::Attack => 65,
            Objective::Lines | Objective::Dig
                if self.game.position().goal != Goal::RisingGarbage =>
            {
                100
            }
            Objective::Points if pieces_left.is_some() => 140,
            _ => 0,
        };
        let hundredths = piece * SOFT_DROP_TIME.0 / pace.max(SOFT_DROP_TIME).0;
        PlayerLimits { soft_drop_cost: Evaluation::hundredths(hundredths as i32), pieces_left }
    }

    fn loss(&self, lost: Evaluation) -> Loss {
        let in_sight = self.observation.previews.len() + 1;
        let left =
            self.hindsight.pieces_left.filter(|left| (in_sight..PAY_OFF_PIECES).contains(left));
        let share = Share::percent(left.map_or(100, |left| 100 * left / PAY_OFF_PIECES) as i32);
        Loss::of(self.observation.objective, lost.times(share))
    }

    /// With no previews, the first hold brings a piece that nobody could see. It is judged from there.
    fn after_blind_hold(&self, played: Placement) -> Option<Self> {
        let Observation { piece, hold: None, previews, .. } = &self.observation else {
            return None;
        };
        if !previews.is_empty() || piece.kind() == played.piece.kind() {
            return None;
        }
        let mut held = self.game.clone();
        held.tap(Button::Hold);
        let coach = Self::at(&held).filter(|coach| coach.observation.hold.is_some())?;
        Some(Self { nodes: self.nodes, hindsight: self.hindsight.clone(), ..coach })
    }

    /// In a sprint every evaluation sinks as the finish nears, so it is told against that of an empty board.
    fn baseline(&self) -> Evaluation {
        if self.observation.objective != Objective::Lines {
            return Evaluation(0);
        }
        let empty = Observation { rows: *Board::default().rows(), ..self.observation.clone() };
        let line = Search::new(&empty).run(&mut meter(self.nodes / 30), |_| Some(Evaluation(0)));
        line.map_or(Evaluation(0), |line| line.evaluation)
    }

    fn visible_part(&self, SearchResult { first, then, .. }: &SearchResult) -> Vec<Placement> {
        [first]
            .into_iter()
            .chain(then.iter().take(self.observation.previews.len()))
            .copied()
            .collect()
    }

    fn counts_perfect_clears(&self) -> bool {
        matches!(self.observation.objective, Objective::Attack | Objective::Points)
    }

    fn line_after(&self, search: &Search, played: Placement, nodes: u64) -> Option<SearchResult> {
        let perfect = self
            .counts_perfect_clears()
            .then(|| search.perfect_clear(Some(played), usize::MAX, &mut meter(nodes)));
        best_of([search.after(played, &mut meter(nodes)), perfect.flatten()])
    }

    fn best_line(
        &self,
        search: &Search,
        nodes: u64,
        is_wanted: impl Fn(Placement) -> bool,
    ) -> Option<SearchResult> {
        let is_fast = self.observation.reach.descent == Descent::Free
            && self.game.fall_interval().is_some_and(|interval| interval < FAST_FALL);
        // Under any other descent, the search itself offers only what can be reached.
        let is_allowed =
            |first| is_wanted(first) && (!is_fast || is_within_reach(&self.game, first));
        let perfect = self
            .counts_perfect_clears()
            .then(|| search.perfect_clear(None, SHORT_PERFECT_CLEAR, &mut meter(nodes)));
        best_of([
            search.run(&mut meter(nodes), |&first| is_allowed(first).then_some(Evaluation(0))),
            perfect.flatten().filter(|line| is_allowed(line.first)),
        ])
    }

    /// Whether another move can be held up against the one that was played. The bot gets away with
    /// sealing holes, stacking to the top and passing up a clear there, and nobody should be told to.
    fn is_fair_rival(&self, other: Placement, played: Placement) -> bool {
        let before = Stack::of(&self.observation.rows);
        let (theirs, own) = (before.after(other.piece), before.after(played.piece));
        (theirs.sealed() <= before.sealed() || theirs.sealed() < own.sealed())
            && (theirs.height() < HIGH || theirs.height() <= own.height().max(before.height()))
            && (before.height() < HIGH || theirs.cells() <= own.cells())
    }

    /// The most that the player's own next moves made of it, before garbage that could not be seen rose.
    fn proven_worth(&self) -> Evaluation {
        let (mut gained, mut weight, mut proven) =
            (Evaluation(0), Share::percent(100), Evaluation(i32::MIN / 2));
        let mut seen_rows = self.observation.incoming;
        for (place, Turn { game, lock }) in self.hindsight.turns.iter().enumerate() {
            let Some(mut observation) = Observation::of(game).filter(|_| lock.risen <= seen_rows)
            else {
                break;
            };
            observation.incoming = observation.incoming.min(seen_rows);
            seen_rows = observation.incoming.saturating_sub(lock.risen + lock.attack);
            let Some((gain, worth)) =
                Search::new(&observation).within(self.limits()).weigh(Placement::of(lock))
            else {
                break;
            };
            // Only what has been cashed in is proof. An evaluation alone may be luck, or flatter.
            let worth = if self.hindsight.pieces_left == Some(place + 1) { gain } else { worth };
            if place > 0 && lock.clear.rows > 0 {
                proven = proven.max(gained + worth.times(weight));
            }
            (gained, weight) =
                (gained + gain.times(weight), observation.objective.discount().of(weight));
        }
        proven
    }

    /// As much of a loss as a second opinion leaves of it and a reason explains.
    fn confirm_loss(
        &self,
        mut loss: Loss,
        played: &[Placement],
        best: &[Placement],
    ) -> (Loss, Option<Explanation>) {
        if let Some(search) =
            Search::second_opinion(&self.observation).filter(|_| loss.grade() > MoveGrade::Good)
        {
            let search = search.within(self.limits());
            let worth = |line: &[Placement]| {
                Some(self.line_after(&search, line[0], self.nodes / QUICK)?.evaluation)
            };
            let lost =
                worth(best).zip(worth(played)).map_or(Evaluation(0), |(best, own)| best - own);
            loss = loss.min(Loss(loss.0.midpoint(self.loss(lost).0)));
        }
        let found =
            (loss.grade() > MoveGrade::Good).then(|| self.explain(played, best, loss)).flatten();
        match found.map(|found| (found.reason.counted(loss), found)) {
            Some((loss, found)) if loss.grade() > MoveGrade::Good => (loss, Some(found)),
            _ => (loss.min(MoveGrade::Good.most_loss()), None),
        }
    }

    fn explain(&self, played: &[Placement], best: &[Placement], loss: Loss) -> Option<Explanation> {
        let (at_best, better) =
            (Line::planned(&self.game, played)?, Line::planned(&self.game, best)?);
        // Short of a blunder, a fault is not held up against a line that makes more of a mess.
        let moves = better.locks.len();
        if loss.grade() < MoveGrade::Blunder && better.mess(moves) > at_best.mess(moves).max(2) {
            return None;
        }
        // Near the top, a clear is worth a small fault.
        let is_skim = at_best.locks[0].clear.rows > 0 && self.observation.rows.height() >= HIGH;
        if is_skim && loss.grade() < MoveGrade::Mistake {
            return None;
        }
        let Hindsight { ref turns, ending, .. } = self.hindsight;
        let really = Line::of(turns, ending);
        // A spin that the search only salvages from a blunder makes no set-up of it.
        let imagined = (loss.grade() < MoveGrade::Blunder).then(|| at_best.clone());
        let set_ups = really.iter().cloned().chain(imagined).collect();
        let (is_hindsight, really) = (really.is_some(), really.unwrap_or_else(|| at_best.clone()));
        Comparison { game: &self.game, at_best, really, better, set_ups, is_hindsight }.explain()
    }

    fn is_hard_to_find(&self, search: &Search, own: &SearchResult) -> bool {
        let (played, before) = (own.first, Stack::of(&self.observation.rows));
        let is_obvious = || {
            let looks = |other: &Placement| search.weigh(*other).map(|(_, worth)| worth);
            self.observation
                .placements()
                .into_iter()
                .max_by_key(looks)
                .is_some_and(|best| best.is_like(&played))
        };
        let lead = |nodes| {
            let other = self.best_line(search, nodes, |other| !other.is_like(&played));
            other.map_or(Loss(0), |other| self.loss(own.evaluation - other.evaluation))
        };
        let clears = before.after(played.piece).cells() < before.cells();
        !clears
            && !is_obvious()
            && [self.nodes / QUICK, self.nodes / 2]
                .into_iter()
                .all(|nodes| lead(nodes).grade() >= MoveGrade::Mistake)
    }
}
