//! For tests, and in no menu: a rule set with two revisions, which differ in one number.

use super::modern;
use super::parts::*;

impl RuleSetName {
    pub const REVISED: Self = Self("revised");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1(), revision_2()]
}

fn revision_1() -> RuleSet {
    RuleSet { name: RuleSetName::REVISED, ..modern::revision_1() }
}

fn revision_2() -> RuleSet {
    let before = revision_1();
    RuleSet { revision: 2, scoring: Scoring { hard_drop: 5, ..before.scoring }, ..before }
}
