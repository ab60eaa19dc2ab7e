//! What a guest makes of the terms that it is told.

use super::*;
use crate::engine::{RuleField, RuleSection, RuleValue, ValueKind};
use crate::formats::{custom_rules, rule_file_of};
use crate::net::{MessageVersion, Misbehaviour, WireConfig, WireRules};
use crate::session::modes::versus::terms::terms_of;

/// With the guest's last message.
fn answer(
    terms: Vec<Message>,
    bot: Option<Bot>,
) -> (Result<Option<MatchConfig>, NetError>, Message) {
    let (pipe, transport) = Pipe::new();
    let mut lobby = Lobby::new(transport, "Guest", bot, None);
    // A later release speaks our version to us.
    let (config, version) = (Some(WireConfig { first_to: 1, seed: Seed(7) }), MessageVersion(9));
    pipe.say(Message::Hello { name: "Host".into(), config, version });
    terms.into_iter().for_each(|message| pipe.say(message));
    (lobby.agreement(), pipe.outgoing.try_iter().last().unwrap())
}

fn named(name: &str, revision: u16, handicaps: &[u8]) -> Vec<Message> {
    let rules = Some(WireRules { name: name.into(), revision });
    vec![Message::Terms { rules, handicaps: handicaps.into() }]
}

fn written(text: &str) -> Vec<Message> {
    Message::rule_file(text).chain([Message::Terms { rules: None, handicaps: vec![] }]).collect()
}

#[test]
fn terms_that_cannot_be_played_are_refused_and_the_host_is_told() {
    let unplayable = || NetError::Misbehaved(Misbehaviour::UnplayableMatch);
    for (terms, cause) in [
        (named("unheard-of", 1, &[]), NetError::UnknownRules),
        (named("league", 99, &[]), NetError::UnknownRules),
        (named("steady", 1, &[]), unplayable()),
        (named("league", 1, &[100, 24]), unplayable()),
        (named("league", 1, &[201]), unplayable()),
        (written("version = 99"), NetError::UnknownRules),
        (written("[attack]\nenabled = 7"), NetError::UnknownRules),
        (written("[attack]\nenabled = false"), unplayable()),
        (written(&"#".repeat((1 << 20) + 1)), unplayable()),
        (vec![Message::Ready], unplayable()),
    ] {
        assert_eq!(answer(terms, None), (Err(cause), Message::Abandon(ProtocolError::Rules)));
    }
}

#[test]
fn a_program_joins_only_a_modern_match() {
    let program = || Some(Bot::Program("some-bot".parse().unwrap()));
    assert!(matches!(answer(named("modern", 1, &[50]), program()).0, Ok(Some(_))));
    for terms in [named("league", 1, &[]), written("base = 'modern'")] {
        assert_eq!(answer(terms, program()).0, Err(NetError::ProgramNeedsModern));
    }
}

#[test]
fn the_longest_gravity_table_arrives_whole() {
    let field = RuleField::find(RuleSection::Gravity, "ms_per_row").unwrap();
    let ValueKind::Steps { bounds, last } = field.kind else { panic!("no table") };
    let steps = (0..=last).map(|level| (level, bounds.most - u64::from(level))).collect();
    let mut rules = (*RuleSetName::LEAGUE.latest()).clone();
    assert!(field.set(&mut rules, &RuleValue::Steps(steps)));
    let rules = custom_rules(CustomName::new(&"长".repeat(24)), rules).unwrap();
    assert!(rule_file_of(&rules).unwrap().len() > 5000);
    let config = config_under(rules, [25, 200], 7);
    assert!(answer(terms_of(&config), None).0 == Ok(Some(config.clone())));
    let pair = pair::Pair::new([person(), person()], config.clone(), ms(200));
    assert!(pair.sides[1].session.mode.game.config == config);
}
