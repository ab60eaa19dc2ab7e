//! A room between its rounds: who is in it, what they say, and the terms.

use super::party::{Party, program, someone, spawner};
use super::*;
use crate::engine::{RuleField, RuleSection, RuleValue, ValueKind};
use crate::formats::{AnyRecording, custom_rules, rule_file_of};
use crate::net::{LONGEST_CHAT_LINE, MessageVersion, Misbehaviour, WireConfig, WireRules};
use crate::session::mode::Status;
use crate::session::{PlayedBy, VerifiedReplay};

fn top_out(party: &mut Party, machine: usize) {
    party.at_mut(machine).seats.first_mut().press(Button::Hard, Micros::ZERO);
    party.at_mut(machine).seats.first_mut().apply(Input::Forfeit);
}

#[test]
fn nothing_starts_until_all_are_ready_and_a_change_of_terms_asks_them_again() {
    let mut party = Party::new(config(1, 1), ["A", "B", "C"].map(someone), ms(30));
    [0, 1].into_iter().for_each(|machine| party.ask(machine, Request::Ready(true)));
    party.wait(5000);
    assert_eq!(Vec::from_iter(party.room(1).state.unready().map(|member| &member.name)), ["C"]);
    party.at_mut(0).act_in_room(RoomAction::Rules(RuleSetName::LEAGUE.latest()));
    party.ask(2, Request::Ready(true));
    party.wait(5000);
    assert!((0..3).all(|machine| party.at(machine).mode.lobby().is_some()));
    party.start();
    assert_eq!(party.at(2).game().position().rules, RuleSetName::LEAGUE.latest());
}

#[test]
fn people_come_and_go_between_rounds_and_the_score_runs_on() {
    let mut party = Party::new(config(2, 1), ["A", "B", "C"].map(someone), ms(30));
    party.start();
    party.join(someone("A"));
    party.wait(4000);
    [0, 2].into_iter().for_each(|machine| top_out(&mut party, machine));
    party.wait(8000);
    assert!((0..4).all(|machine| party.at(machine).mode.lobby().is_some()));
    party.at_mut(0).act_in_room(RoomAction::Remove(MemberId(2)));
    party.wait(500);
    assert_eq!(party.room(2).closed, Some(NetError::Dismissed(Departure::Removed)));
    party.start();
    party.wait(4000);
    [0, 3].into_iter().for_each(|machine| top_out(&mut party, machine));
    party.assert_agreement();
    assert_eq!(
        party.score(3),
        [("A".into(), 0, false), ("B".into(), 2, true), ("A 2".into(), 0, false)]
    );
    assert_eq!([1, 3].map(|machine| party.at_mut(machine).take_recordings().len()), [2, 1]);
}

#[test]
fn a_match_goes_on_between_rounds_if_a_newcomer_takes_the_leavers_place() {
    let mut party = Party::new(config(2, 1), ["A", "B"].map(someone), ms(30));
    party.start();
    party.join(someone("C"));
    party.wait(4000);
    top_out(&mut party, 1);
    party.wait(5000);
    party.at_mut(1).hang_up(Duration::ZERO);
    party.wait(500);
    party.start();
    party.wait(4000);
    top_out(&mut party, 2);
    party.until(|party| outcome(party.at(2)).is_some());
    assert_eq!(party.score(2), [("A".into(), 2, true), ("C".into(), 0, false)]);
    let recording = AnyRecording::Match(party.at_mut(2).take_recordings().remove(0));
    let replay = VerifiedReplay::of(recording, PlayedBy::Us).unwrap();
    assert_eq!([0, 1].map(|rounds| replay.wins_after(rounds)), [[0, 1], [0, 2]]);
}

#[test]
fn whoever_comes_into_a_team_has_its_score() {
    let plan = RoomPlan { has_teams: true, ..config(3, 1).into() };
    let mut party = Party::new(plan, ["A", "B", "C"].map(someone), ms(30));
    party.start();
    party.ask(0, Request::Ready(false));
    party.wait(4000);
    top_out(&mut party, 1);
    party.wait(1000);
    party.at_mut(0).act_in_room(RoomAction::SwapTeam(MemberId(2)));
    party.join(someone("D"));
    let wins = party.room(0).state.members.iter().map(|member| member.wins);
    assert_eq!(Vec::from_iter(wins), [1, 0, 0, 1]);
}

#[test]
fn a_full_room_lets_a_person_watch_and_then_turns_people_away() {
    let plan = RoomPlan { bots: vec![Strength::FULL; 9], ..config(1, 1).into() };
    let mut party = Party::new(plan, [someone("A"), program(1, 1)], ms(10));
    (0..9).for_each(|_| party.join(someone("B")));
    assert_eq!(party.present(), [0, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(
        [Role::Player, Role::Spectator].map(|role| party.room(9).state.with_role(role).count()),
        [8, 8]
    );
    assert_eq!(party.room(10).closed, Some(NetError::Dismissed(Departure::NoRoom)));
}

#[test]
fn chat_is_only_a_little_text_and_only_so_often() {
    let mut party = Party::new(config(1, 1), ["A", "B", "C"].map(someone), ms(30));
    party.meddle = Box::new(|message| vec![message; 50]);
    party.ask(2, Request::Say(format!(" {{ $x }}\u{1b}\u{202e}\n{}", "a".repeat(300))));
    party.wait(1000);
    let said = Vec::from_iter(
        party.room(1).state.chat.lines.iter().filter(|line| matches!(line, ChatLine::Said(..))),
    );
    assert_eq!(
        said,
        [&ChatLine::Said("C".into(), format!("{{ $x }}{}", "a".repeat(LONGEST_CHAT_LINE - 6))); 5]
    );
}

#[test]
fn a_room_of_bots_needs_no_network_and_its_round_can_be_called_once_we_are_out() {
    let plan = RoomPlan { bots: vec![Strength::ALL[3]; 3], ..config(1, 1).into() };
    let mut game = Session::host_of_room(plan, someone("A"), spawner(1), None);
    game.act_in_room(RoomAction::Request(Request::Ready(true)));
    (1..100).for_each(|step| game.advance_to(ms(100 * step)));
    for status in [Status::Playing, Status::Over] {
        game.act_in_room(RoomAction::CallRound);
        assert_eq!(game.status(), status);
        game.seats.first_mut().apply(Input::Forfeit);
    }
    assert_eq!(game.mode.match_.wins()[0], 0);
    assert_replays(&game);
}

/// Why a guest leaves on hearing these, if it does.
fn refusal(notices: Vec<Notice>, bot: Option<Bot>) -> Option<NetError> {
    let (pipe, transport) = Pipe::new();
    // A later release speaks our version to us.
    let (config, version) = (Some(WireConfig { first_to: 1, seed: Seed(7) }), MessageVersion(9));
    pipe.say(Message::Hello { name: "Host".into(), config, version });
    let player = LocalPlayer { bot: bot.map(Into::into), ..someone("B") };
    let mut guest = Joining::new(transport, player, spawner(1)).poll().unwrap().unwrap();
    notices.into_iter().for_each(|notice| pipe.say(Message::Notice(notice)));
    guest.advance_to(ms(1));
    let closed = guest.mode.room().unwrap().closed.clone();
    assert_eq!(
        pipe.outgoing.try_iter().last() == Some(NetCommand::Send(PeerId::FIRST, Message::Leave)),
        closed.is_some()
    );
    closed
}

fn named(name: &str, revision: u16) -> Vec<Notice> {
    vec![Notice::Rules(Some(WireRules { name: name.into(), revision }))]
}

fn written(text: &str) -> Vec<Notice> {
    Notice::rule_file(text).chain([Notice::Rules(None)]).collect()
}

#[test]
fn terms_that_cannot_be_played_are_refused_and_the_host_is_told() {
    let unplayable = || NetError::Misbehaved(Misbehaviour::UnplayableMatch);
    for (terms, cause) in [
        (named("unheard-of", 1), NetError::UnknownRules),
        (named("league", 99), NetError::UnknownRules),
        (named("steady", 1), unplayable()),
        (written("version = 99"), NetError::UnknownRules),
        (written("[attack]\nenabled = false"), unplayable()),
        (written(&"#".repeat((1 << 20) + 1)), unplayable()),
        (
            vec![Notice::Start { round: 0, seed: Seed(0), lineup: vec![MemberId(5); 2] }],
            crate::net::ProtocolError::Unexpected.into(),
        ),
    ] {
        assert_eq!(refusal(terms, None), Some(cause));
    }
}

#[test]
fn a_program_joins_only_a_modern_match() {
    let program = || Some(Bot::Program("some-bot".parse().unwrap()));
    assert_eq!(refusal(named("modern", 1), program()), None);
    for terms in [named("league", 1), written("base = 'modern'")] {
        assert_eq!(refusal(terms, program()), Some(NetError::ProgramNeedsModern));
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
    let party =
        Party::new(config_under(rules.clone(), [25, 200], 7), ["A", "B"].map(someone), ms(200));
    assert!(party.room(1).state.rules == rules);
}

#[test]
fn whoever_ends_a_match_of_three_by_leaving_records_the_forfeit_that_the_others_do() {
    let mut party = Party::new(config(2, 1), ["A", "B", "C"].map(someone), ms(30));
    party.start();
    for machine in [1, 2] {
        party.wait(4000);
        party.at_mut(machine).hang_up(Duration::ZERO);
    }
    party.wait(500);
    assert!(matches!(outcome(party.at(1)), Some(Outcome::Abandoned(_))));
    assert_eq!(
        party.score(0),
        [("A".into(), 0, true), ("B".into(), 0, false), ("C".into(), 0, false)]
    );
    assert_eq!(party.score(2), party.score(0));
}

#[test]
fn a_round_that_the_host_calls_between_level_bots_has_one_winner() {
    let plan = RoomPlan { bots: vec![Strength::FULL; 3], ..config(2, 1).into() };
    let mut party = Party::new(plan, [someone("A")], ms(30));
    party.start();
    assert!(!party.room(0).can_call_round(party.at(0).seats()));
    top_out(&mut party, 0);
    party.at_mut(0).act_in_room(RoomAction::CallRound);
    assert_eq!(party.at(0).mode.match_.wins().iter().sum::<u8>(), 1);
}

#[test]
fn a_guest_sees_nobody_ready_from_the_moment_that_the_match_is_over() {
    let leave = |party: &mut Party, machine| party.at_mut(machine).hang_up(Duration::ZERO);
    for end_match in [top_out, leave] {
        let spectator = LocalPlayer { role: Role::Spectator, ..someone("C") };
        let players = [someone("A"), someone("B"), spectator];
        let mut party = Party::new(config(1, 1), players, Micros::ZERO);
        party.start();
        party.wait(4000);
        end_match(&mut party, 1);
        party.until(|party| outcome(party.at(2)).is_some());
        assert!(party.room(2).state.members.iter().all(|member| !member.is_ready));
    }
}
