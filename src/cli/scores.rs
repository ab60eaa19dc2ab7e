use std::io::{self, Write};

use jiff::tz::TimeZone;
use serde_json::json;

use super::error::Result;
use super::options::Options;
use crate::formats::Record;
use crate::store::{ReplayEntry, ReplayFiles, ScoreFile};
use crate::ui::wording;

#[derive(clap::Args)]
pub struct Scores {
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub fn run(self, options: &Options) -> Result<()> {
        let mut faults = Vec::new();
        let records = ScoreFile::new(options.data_folder()).load(&mut faults)?;
        options.warn_of(&faults);
        let records: Vec<_> = records.all().collect();
        let mut out = io::stdout().lock();
        if self.json {
            let replays = ReplayFiles::new(&options.data_folder()).list().unwrap_or_default();
            writeln!(
                out,
                "{}",
                records
                    .into_iter()
                    .map(|record| to_json(record, &replays))
                    .collect::<serde_json::Value>()
            )?;
        } else {
            write_tables(&mut out, &records)?;
        }
        Ok(())
    }
}

fn to_json(record: &Record, replays: &[ReplayEntry]) -> serde_json::Value {
    let replay = replays.iter().find(|entry| entry.id == Some(record.id));
    json!({
        "rules": record.category.rules.to_string(),
        "mode": record.category.mode,
        "score": record.score,
        "lines": record.lines,
        "level": record.level,
        "grade": record.grade.map(|grade| grade.to_string()),
        "pieces": record.pieces,
        "time_ms": record.time.as_millis(),
        "date": record.date,
        "seed": record.seed,
        "resumed": record.resumed,
        "unfinished": record.unfinished,
        "replay": replay.map(|entry| entry.path.to_string_lossy()),
    })
}

fn write_tables(out: &mut impl Write, records: &[&Record]) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "No records yet.");
    }
    for (index, table) in records.chunk_by(|a, b| a.category == b.category).enumerate() {
        let category = table[0].category;
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{} {}", category.rules, category.mode)?;
        let grades = if table.iter().any(|record| record.grade.is_some()) { "  grade" } else { "" };
        writeln!(out, "  #       score{grades}  lines  level  pieces        time  date")?;
        for (place, record) in (1..).zip(table) {
            let Record { score, lines, level, pieces, .. } = record;
            let (time, date) = (
                wording::exact_time(record.time),
                TimeZone::system().to_datetime(record.date).date(),
            );
            let grade = record.grade.map(|grade| grade.to_string()).unwrap_or_default();
            write!(out, "{place:3} {score:11}{grade:>width$}", width = grades.len())?;
            write!(out, " {lines:6} {level:6} {pieces:7} {time:>11}  {date}")?;
            writeln!(out, "{}", format!("  {}", wording::marks(record)).trim_end())?;
        }
    }
    Ok(())
}
