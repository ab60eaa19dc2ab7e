use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::error::{Failure, Result};
use super::usage::one_of;
use crate::bot::{Evaluation, Placement};
use crate::coach::Grade;
use crate::controls::Side;
use crate::engine::{Button, Cell, FinesseInput, Game, WIDTH};
use crate::formats::AnyRecording;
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
            .turns(SeatId(self.side as usize));
        let mut review = Review::begin(turns.ok_or(msg!("cli-no-right-side"))?);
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
    let moves = review.moves.iter().map(|Appraisal { number, judgement, faults, shortest }| {
        json!({
            "round": number.round.unwrap_or(1),
            "piece": number.piece,
            "loss": judgement.loss.in_mistakes(),
            "grade": judgement.loss.grade().to_string(),
            "worth": f64::from(judgement.evaluation.0 * 100 / Evaluation::ROW.0) / 100.0,
            "played": line(&judgement.played[..1])[0],
            "best": line(&judgement.best),
            "reason": judgement.reason.map(<&str>::from),
            "explanation": judgement.reason.map(|reason| coach::reason(reason).to_string()),
            "faults": faults,
            "shortest_keys": (*faults > 0).then(|| shortest.iter().map(word).collect::<Vec<_>>()),
        })
    });
    json!({"aim": review.objective.to_string(), "accuracy": review.accuracy.percent(), "costliest": review.costliest, "moves": moves.collect::<Value>()})
}

fn write_text(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let moves = coach::moves(review.length);
    writeln!(
        out,
        "Accuracy {} over {moves}, judged for {}.",
        review.accuracy,
        coach::objective(review.objective)
    )?;
    let counts = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy]
        .map(|grade| coach::graded(review.grades[grade as usize], grade));
    writeln!(out, "{}.", list(counts))?;

    for &index in &review.costliest {
        let Appraisal { number, judgement, .. } = &review.moves[index];
        let (grade, loss) = (judgement.loss.grade(), judgement.loss.in_mistakes());
        writeln!(
            out,
            "\n{}: {grade}, loss {loss:.2}. {}",
            coach::move_number(*number),
            coach::verdict(judgement)
        )?;
        if let Some(game) = review.game_at(index) {
            write_boards(out, &game, [judgement.played[0], judgement.best[0]])?;
        }
    }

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

fn write_boards(out: &mut impl Write, game: &Game, placements: [Placement; 2]) -> io::Result<()> {
    let rows = game.position().board.rows();
    let height =
        placements.iter().map(|placed| placed.piece.top() + 1).fold(rows.height(), i8::max);
    writeln!(out, "   played         better")?;
    for y in (0..height).rev() {
        let [played, better] = placements.map(|placed| {
            let letter = |cell| match rows.is_solid(cell) {
                _ if placed.piece.cells().any(|own| own == cell) => '@',
                true => '#',
                false => '.',
            };
            (0..WIDTH).map(|x| letter(Cell { x, y })).collect::<String>()
        });
        writeln!(out, "  |{played}|   |{better}|")?;
    }
    Ok(())
}
