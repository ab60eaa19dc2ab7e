//! Why a rule file cannot be played.

use std::path::{Path, PathBuf};

use crate::formats::{RuleFileError, RuleFileFault, first_faults};
use crate::i18n::{Message, ToMessage, msg};
use crate::store::error::StoreError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum RuleLoadError {
    Store(#[from] StoreError),
    /// Each with its line.
    Faults {
        path: PathBuf,
        faults: Vec<(usize, RuleFileFault)>,
    },
    NameTaken {
        path: PathBuf,
        other: PathBuf,
    },
    TooMany {
        path: PathBuf,
        limit: usize,
    },
}

impl RuleLoadError {
    pub(super) fn in_file(path: &Path, error: RuleFileError) -> Self {
        let path = path.to_owned();
        match error {
            RuleFileError::NewerVersion(version) => StoreError::Newer { path, version }.into(),
            RuleFileError::Faults(faults) => Self::Faults { path, faults },
        }
    }

    /// A line for each fault.
    pub fn lines(&self) -> Vec<Message> {
        match self {
            Self::Store(cause) => vec![cause.to_message()],
            Self::Faults { path, faults } => {
                let at_line = |(line, cause): &(usize, RuleFileFault)| {
                    msg!("at-line", path, line = line.to_string(), cause)
                };
                first_faults(faults.iter().map(at_line).collect(), |count| {
                    msg!("more-faulty-lines", path, count)
                })
            }
            Self::NameTaken { path, other } => vec![msg!("rule-name-taken", path, other)],
            Self::TooMany { path, limit } => vec![msg!("rule-too-many", path, limit)],
        }
    }
}

/// The first fault.
impl ToMessage for RuleLoadError {
    fn to_message(&self) -> Message {
        self.lines().into_iter().next().unwrap_or_default()
    }
}
