//! What became of each of a skin's files.

use std::fmt;
use std::path::{Path, PathBuf};

use super::role::Role;
use super::source::Source;

/// A file that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub cause: String,
}

impl Problem {
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

#[derive(Clone)]
pub(super) struct Used {
    pub role: Role,
    /// Inside the skin.
    pub name: String,
    /// What it was taken for, where the role does not say it all.
    pub taken_for: Option<String>,
}

#[derive(Clone, Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    pub(super) used: Vec<Used>,
    /// Roles that the skin lacks and fills from another of its own files.
    pub(super) stand_ins: Vec<(Role, Role)>,
    /// Worth a maker's notice, though nothing fell back.
    pub(super) remarks: Vec<String>,
}

impl Report {
    pub(super) fn file_for(&self, role: Role) -> Option<&str> {
        self.used.iter().find(|used| used.role == role).map(|used| used.name.as_str())
    }

    pub(super) fn stand_in_for(&self, role: Role) -> Option<Role> {
        self.stand_ins.iter().find(|pair| pair.0 == role).map(|pair| pair.1)
    }

    /// The usual names of the files that the built-in skin supplies.
    pub fn fallbacks(&self) -> Vec<String> {
        let optional = |role: &Role| matches!(role, Role::Manifest | Role::Sheet);
        let lacking = Role::all().filter(|&role| {
            !optional(&role) && self.file_for(role).is_none() && self.stand_in_for(role).is_none()
        });
        lacking.map(|role| role.to_string()).collect()
    }

    /// The whole account, for a maker to read.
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
                match Role::of(name).and_then(|role| report.file_for(role)) {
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
