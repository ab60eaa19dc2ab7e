use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::error::{Failure, Result};
use super::usage::{in_range, one_of};
use crate::bot::{Evaluation, Placement};
use crate::coach::{Credit, MarkedLine, MoveGrade};
use crate::controls::Side;
use crate::engine::{Button, Cell, FinesseInput, Lock, WIDTH};
use crate::formats::{AnyRecording, MOST_SEATS};
use crate::i18n::{Message, ToMessage, list, msg};
use crate::session::{Appraisal, PieceState, PlayedBy, Review, SeatId, VerifiedReplay};
use crate::ui::wording::coach;

const MOST_FINESSE_LINES: usize = 10;

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// The replay's file
    file: PathBuf,
    /// Print every move, as JSON
    #[arg(long)]
    json: bool,
    /// Whose moves to judge in a match. Yours are on the left
    #[arg(long, default_value = "left", ignore_case = true, value_parser = one_of::<Side>())]
    side: Side,
    /// The same in a match of more than two, by a place from 1 in the names that `verify` prints
    #[arg(long, value_name = "N", conflicts_with = "side", value_parser = in_range(1, MOST_SEATS))]
    seat: Option<usize>,
}

impl ReviewArgs {
    pub fn run(self) -> Result<()> {
        let recording = AnyRecording::load(&self.file)?;
        let review = self.review(recording).map_err(|cause| Failure::about(&self.file, cause))?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(out, "{}", as_json(&review))
        } else {
            write_text(&mut out, &review)
        }?;
        Ok(out.flush()?)
    }

    fn review(&self, recording: AnyRecording) -> Result<Review, Message> {
        let turns = VerifiedReplay::of(recording, PlayedBy::Others)
            .map_err(|cause| cause.to_message())?
            .turns(SeatId(self.seat.map_or(self.side as usize, |seat| seat - 1)));
        let mut review = Review::begin(turns.ok_or(
            self.seat.map_or(msg!("cli-no-right-side"), |seat| msg!("cli-no-such-seat", seat)),
        )?);
        let bar = ProgressBar::new(review.length as u64);
        bar.set_style(
            ProgressStyle::with_template("{bar:30} {pos}/{len} moves, {eta} left")
                .expect("the template is valid"),
        );
        while review.is_running() {
            review.wait();
            bar.set_position(review.moves.len() as u64);
        }
        bar.finish_and_clear();
        match review.is_whole() {
            true => Ok(review),
            false => Err(msg!("cli-not-reviewed", piece = review.moves.len() + 1)),
        }
    }
}

fn as_json(review: &Review) -> Value {
    let line = |line: &[Placement]| {
        line.iter().map(|placed| PieceState::new(placed.piece, placed.spin)).collect::<Vec<_>>()
    };
    let word = |stroke: &FinesseInput| match stroke {
        FinesseInput::Tap(button) => button.to_string(),
        FinesseInput::Das(button) => format!("slide_{button}"),
        FinesseInput::SoftDrop => "sink".to_owned(),
    };
    let moves = review.moves.iter().map(|Appraisal { number, judgement, faults, shortest, .. }| {
        json!({
            "round": number.round.unwrap_or(1),
            "piece": number.piece,
            "loss": judgement.loss.in_mistakes(),
            "grade": judgement.loss.grade().to_string(),
            "worth": f64::from(judgement.evaluation.0 * 100 / Evaluation::ROW.0) / 100.0,
            "played": line(&judgement.played[..1])[0],
            "best": line(&judgement.best),
            "reason": judgement.reason().map(<&str>::from),
            "explanation": judgement.reason().map(|reason| coach::reason(reason).to_string()),
            "book": if let Some(Credit::Book(opener)) = judgement.credit { Some(opener.to_string()) } else { None },
            "hard_to_find": judgement.credit == Some(Credit::HardToFind),
            "faults": faults,
            "shortest_keys": (*faults > 0).then(|| shortest.iter().map(word).collect::<Vec<_>>()),
        })
    });
    let summary = &review.summary;
    json!({
        "aim": review.objective.to_string(),
        "accuracy": summary.accuracy.percent(),
        "costliest": summary.costliest,
        "key_moves": summary.key_moves,
        "habit": summary.habit().map(|habit| habit.to_string()),
        "moves": moves.collect::<Value>(),
    })
}

fn write_text(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let (summary, moves, aim) =
        (&review.summary, coach::moves(review.length), coach::objective(review.objective));
    writeln!(out, "Accuracy {} over {moves}, judged for {aim}.", summary.accuracy)?;
    let counts = [MoveGrade::Blunder, MoveGrade::Mistake, MoveGrade::Inaccuracy]
        .map(|grade| coach::graded(summary.grades[grade as usize], grade));
    writeln!(
        out,
        "{}.",
        list(counts.into_iter().chain([msg!("count-hard-to-find", count = summary.hard_to_find)]))
    )?;
    for &opener in &summary.openers {
        writeln!(out, "{}.", coach::credit(Credit::Book(opener)))?;
    }
    summary.key_moves.iter().try_for_each(|&index| write_move(out, review, index))?;
    write_finesse(out, review)?;
    summary.habit().map_or(Ok(()), |habit| {
        writeln!(
            out,
            "\n{}: {}.\n{}",
            msg!("habit-to-work-on"),
            coach::habit(habit),
            coach::advice(habit)
        )
    })
}

fn write_finesse(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let mut clumsy = review.moves.iter().filter(|appraisal| appraisal.faults > 0).peekable();
    if clumsy.peek().is_some() {
        writeln!(out, "\nFinesse")?;
    }
    clumsy.by_ref().take(MOST_FINESSE_LINES).try_for_each(
        |Appraisal { number, faults, shortest, .. }| {
            let keys: Vec<_> =
                shortest.iter().map(|&input| finesse_input(input)).chain(["drop"]).collect();
            writeln!(
                out,
                "{}: {}. Shorter: {}.",
                coach::move_number(*number),
                coach::faults(*faults),
                keys.join(", ")
            )
        },
    )?;
    match clumsy.count() {
        0 => Ok(()),
        more => writeln!(out, "And {more} more, which --json lists."),
    }
}

fn finesse_input(input: FinesseInput) -> &'static str {
    match input {
        FinesseInput::Tap(Button::Left) => "tap left",
        FinesseInput::Tap(Button::Right) => "tap right",
        FinesseInput::Tap(Button::CounterClockwise) => "rotate left",
        FinesseInput::Tap(Button::Rotate180) => "rotate 180",
        FinesseInput::Tap(_) => "rotate right",
        FinesseInput::Das(Button::Left) => "DAS left",
        FinesseInput::Das(_) => "DAS right",
        FinesseInput::SoftDrop => "soft drop",
    }
}

fn write_move(out: &mut impl Write, review: &Review, index: usize) -> io::Result<()> {
    let Appraisal { number, judgement, .. } = &review.moves[index];
    let (number, grade, loss) =
        (coach::move_number(*number), judgement.loss.grade(), judgement.loss.in_mistakes());
    writeln!(out, "\n{number}: {grade}, loss {loss:.2}. {}", coach::verdict(judgement))?;
    let lines = review.lines_at(index, judgement.best.len());
    let (Some([played, better]), Some(found)) = (lines, &judgement.explanation) else {
        return Ok(());
    };
    let marks =
        |line, step| if (found.line, found.step) == (line, step) { &found.cells[..] } else { &[] };
    let mut boards = vec![
        ("played", &played.locks[0], marks(MarkedLine::Played, 0)),
        ("better", &better.locks[0], marks(MarkedLine::Better, 0)),
    ];
    let (name, marked) = if found.line == MarkedLine::Played {
        ("played, later", &played)
    } else {
        ("better, later", &better)
    };
    boards.extend(
        marked
            .locks
            .get(found.step)
            .filter(|_| found.step > 0)
            .map(|lock| (name, lock, &found.cells[..])),
    );
    write_boards(out, &boards)?;
    [("Played", &played), ("Better", &better)].iter().try_for_each(|(name, line)| {
        let pieces = String::from_iter(line.locks.iter().map(|lock| lock.piece.kind().to_string()));
        writeln!(out, "  {name}: {pieces} ({})", coach::events(line))
    })
}

/// Side by side, each with its name and the cells to mark.
fn write_boards(out: &mut impl Write, boards: &[(&str, &Lock, &[Cell])]) -> io::Result<()> {
    let height = boards
        .iter()
        .map(|(_, lock, _)| lock.before.rows().height().max(lock.piece.top() + 1))
        .max();
    writeln!(
        out,
        "{}",
        String::from_iter(boards.iter().map(|board| format!("   {:12}", board.0))).trim_end()
    )?;
    for y in (0..height.unwrap_or(0)).rev() {
        let row = |&(_, lock, marks): &(&str, &Lock, &[Cell])| {
            let letter = |cell| match (lock.before.rows().is_solid(cell), marks.contains(&cell)) {
                _ if lock.piece.cells().any(|own| own == cell) => '@',
                (true, false) => '#',
                (true, true) => '=',
                (false, false) => '.',
                (false, true) => 'x',
            };
            format!("|{}|", String::from_iter((0..WIDTH).map(|x| letter(Cell { x, y }))))
        };
        writeln!(out, "  {}", Vec::from_iter(boards.iter().map(row)).join("   "))?;
    }
    Ok(())
}
