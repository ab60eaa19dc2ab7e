//! A report in full, for a skin's maker to read.

use std::fmt;
use std::path::Path;

use super::error::Problem;
use super::report::Report;
use super::role::Role;
use super::source::Source;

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
            .filter(|pair| pair.1 != Role::Sheet)
            .map(|&(role, from)| format!("{role}: from the {}", from.meaning()));
        let accounted = |name: &str, path: &Path| {
            report.used.iter().any(|used| used.name == name)
                || report.problems.iter().any(|problem| problem.path == path)
        };
        let unused =
            source.files().filter(|(name, path)| !accounted(name, path)).map(|(name, _)| {
                let rival = |role: Role| {
                    report.file_for(role).or_else(|| report.file_for(role.replaces()?))
                };
                match Role::of(name).and_then(rival) {
                    Some(rival) => format!("{name}: {rival} is used instead"),
                    None => Role::probably_meant(name)
                        .map_or(name.to_owned(), |role| format!("{name}: did you mean {role}?")),
                }
            });
        let sections: [(&str, Vec<String>); 6] = [
            ("Used", used.collect()),
            ("Made from the skin's other files", borrowed.collect()),
            ("Falls back to the built-in skin", report.fallbacks()),
            ("Not used", unused.collect()),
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
