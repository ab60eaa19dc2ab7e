//! The rules and handicaps of a match, as the host tells them and the guest checks them.

use std::sync::Arc;

use super::config::MatchConfig;
use crate::engine::{CustomName, RuleSet, RuleSetName};
use crate::formats::{LONGEST_RULE_FILE, decode_text, handicap_of, parse_rule_file, rule_file_of};
use crate::net::{Message, Misbehaviour, NetError, WireRules};

const UNPLAYABLE: NetError = NetError::Misbehaved(Misbehaviour::UnplayableMatch);

pub fn terms_of(config: &MatchConfig) -> Vec<Message> {
    let text = rule_file_of(&config.rules);
    let terms = Message::Terms {
        rules: text.is_none().then(|| WireRules::of(&config.rules)),
        handicaps: config.handicaps.iter().map(|handicap| handicap.percent()).collect(),
    };
    Message::rule_file(&text.unwrap_or_default()).chain([terms]).collect()
}

/// What a guest has heard so far.
pub struct TermsReader {
    config: MatchConfig,
    rule_file: Vec<u8>,
}

impl TermsReader {
    /// `config` has what the host's hello said.
    pub fn new(config: MatchConfig) -> Self {
        Self { config, rule_file: Vec::new() }
    }

    /// Gives the whole config, once there is one.
    pub fn read(&mut self, message: Message) -> Result<Option<MatchConfig>, NetError> {
        match message {
            Message::RuleFile(part) if self.rule_file.len() + part.len() <= LONGEST_RULE_FILE => {
                self.rule_file.extend(part);
                Ok(None)
            }
            Message::Terms { rules, handicaps } => {
                let rules = self.rules(rules).ok_or(NetError::UnknownRules)?;
                let handicaps = handicaps.into_iter().map(handicap_of).collect::<Option<_>>();
                let handicaps = handicaps.filter(|_| rules.has_attack()).ok_or(UNPLAYABLE)?;
                Ok(Some(MatchConfig { rules, handicaps, ..self.config.clone() }))
            }
            _ => Err(UNPLAYABLE),
        }
    }

    fn rules(&self, built_in: Option<WireRules>) -> Option<Arc<RuleSet>> {
        match built_in {
            Some(WireRules { name, revision }) => {
                name.parse::<RuleSetName>().ok()?.revision(revision)
            }
            None => parse_rule_file(&decode_text(&self.rule_file).ok()?, CustomName::new("?")).ok(),
        }
    }
}
