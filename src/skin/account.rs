//! A report in full, for a skin's maker to read.

use std::fmt;

use super::error::Problem;
use super::report::Report;
use super::role::Role;
use super::source::Source;
use super::unused::{Reason, Unused};

impl Report {
    pub fn account<'a>(&'a self, source: &'a Source) -> impl fmt::Display + 'a {
        Account { report: self, source }
    }
}

struct Account<'a> {
    report: &'a Report,
    source: &'a Source,
}

impl fmt::Display for Account<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { report, source } = self;
        let used = report.used.iter().map(|used| {
            format!(
                "{}: {}",
                used.name,
                used.taken_for.clone().unwrap_or_else(|| used.role.meaning())
            )
        });
        let borrowed = report
            .stand_ins
            .iter()
            .filter(|pair| !matches!(pair.1, Role::Sheet | Role::GhostSheet))
            .map(|&(role, from)| format!("{role}: from the {}", from.meaning()));
        let (spare, unused): (Vec<_>, Vec<_>) = report.unused(source).partition(|unused| {
            unused.file.role == Some(Role::SpareSound) && matches!(unused.reason, Reason::Unknown)
        });
        let spare = (!spare.is_empty()).then(|| {
            format!("{} of the pack's sounds, for events that this game does not have", spare.len())
        });
        let unused = unused.into_iter().map(|Unused { file, reason }| match reason {
            Reason::Rival(rival) => format!("{}: {rival} is used instead", file.name),
            Reason::Misspelt(role) => format!("{}: did you mean {role}?", file.name),
            Reason::Unknown => file.name.clone(),
        });
        let sections: [(&str, Vec<String>); 6] = [
            ("Used", used.collect()),
            ("Made from the skin's other files", borrowed.collect()),
            ("Falls back to the built-in skin", report.fallbacks()),
            ("Not used", unused.chain(spare).collect()),
            ("Remarks", report.remarks.clone()),
            ("Cannot be used", report.problems.iter().map(Problem::to_string).collect()),
        ];
        for (heading, lines) in sections.iter().filter(|section| !section.1.is_empty()) {
            writeln!(out, "{heading}:")?;
            lines
                .iter()
                .try_for_each(|line| writeln!(out, "  {}", crate::formats::printable(line)))?;
        }
        Ok(())
    }
}
