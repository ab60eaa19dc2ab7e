//! The built-in rule sets: a file for each, with all its revisions.

mod parts;
#[cfg(test)]
mod revised;
#[cfg(test)]
mod tests;

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::rule_name::RuleSetName;
use super::rule_set::RuleSet;
use crate::i18n::{Message, ToMessage, list, msg};

macro_rules! rule_sets {
    ($($file:ident,)*) => {
        $(mod $file;)*
        const FILES: &[fn() -> Vec<RuleSet>] = &[$($file::revisions),*];
    };
}

// In the order of the menus.
rule_sets! {
    modern,
    league,
    classic,
    master,
    steady,
    rush,
    pocket,
}

/// Each rule set's revisions, from the first on.
static BUILT_IN: LazyLock<Vec<Vec<Arc<RuleSet>>>> = LazyLock::new(|| {
    let files = FILES.iter().copied();
    #[cfg(test)]
    let files = files.chain([revised::revisions as fn() -> _]);
    let checked = |(place, rules): (u16, RuleSet)| {
        let RuleSet { name, revision, .. } = rules;
        assert!(revision == place, "{name}: revision {place} is numbered {revision}");
        debug_assert_eq!(rules.validate(), Ok(()), "{name}, revision {revision}");
        Arc::new(rules)
    };
    files.map(|revisions| (1..).zip(revisions()).map(checked).collect()).collect()
});

fn names() -> impl Iterator<Item = RuleSetName> {
    BUILT_IN.iter().map(|revisions| revisions[0].name)
}

impl RuleSetName {
    /// How many of `all` the picker shows first.
    pub const LEADING: usize = 4;

    /// In the order of the menus.
    pub fn all() -> Vec<Self> {
        names().take(FILES.len()).collect()
    }

    pub fn leading() -> Vec<Self> {
        names().take(Self::LEADING).collect()
    }

    /// What a new game is played by.
    pub fn latest(self) -> Arc<RuleSet> {
        let revisions = self.revisions();
        revisions[revisions.len() - 1].clone()
    }

    /// Revision 1, for what is stored or sent with no revision of its own.
    pub fn original(self) -> Arc<RuleSet> {
        self.revisions()[0].clone()
    }

    pub fn revision(self, number: u16) -> Option<Arc<RuleSet>> {
        self.revisions().iter().find(|rules| rules.revision == number).cloned()
    }

    fn revisions(self) -> &'static [Arc<RuleSet>] {
        let found = BUILT_IN.iter().find(|revisions| revisions[0].name == self);
        found.expect("only the files in the list make names")
    }
}

impl RuleSet {
    /// The built-in revision that a player's own rules start from.
    pub fn base(&self) -> Arc<Self> {
        self.name.revision(self.revision).unwrap_or_else(|| self.name.original())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct UnknownRules {
    pub name: String,
}

impl ToMessage for UnknownRules {
    fn to_message(&self) -> Message {
        let Self { name } = self;
        msg!(
            "unknown-rules",
            name = format!("{name:?}"),
            choices = list(RuleSetName::all().into_iter().map(RuleSetName::as_str))
        )
    }
}

impl FromStr for RuleSetName {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let found = names().find(|known| known.0.eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownRules { name: name.to_owned() })
    }
}
