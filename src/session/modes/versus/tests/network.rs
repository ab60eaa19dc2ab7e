//! Rounds in a room, over a pretend network.

use super::party::{Party, program, someone};
use super::*;
use crate::session::mode::Status;

fn spectator() -> LocalPlayer {
    LocalPlayer { role: Role::Spectator, ..someone("Eye") }
}

/// Of three to eight, with delay, cuts and leavers.
fn assert_matches_are_agreed_on(matches: usize) {
    let (mut cuts, mut leavers, mut attacks) = (0, 0, 0);
    for seed in 0..matches as u64 {
        let mut random = Pcg32::seed_from_u64(seed);
        let (count, rules) = (
            3 + seed as usize % 6,
            [RuleSetName::MODERN, RuleSetName::LEAGUE][seed as usize % 2].latest(),
        );
        let config = MatchConfig {
            first_to: 1 + u8::from(seed % 10 == 0),
            ..config_under(rules, [150, 200], seed)
        };
        let players = Vec::from_iter((0..count).map(|_| program(1, random.random_range(8..20))));
        let mut party = Party::new(
            RoomPlan { has_teams: seed % 5 < 2, ..config.into() },
            players.into_iter().chain((seed % 7 == 0).then(spectator)),
            ms(seed * 2 + 2),
        );
        party.start();
        let mut next_mishap = party.now + ms(random.random_range(2000..6000));
        while !party.is_over() {
            if party.now >= next_mishap {
                let (guest, span) = (
                    random.random_range(1..party.machines.len()),
                    ms(random.random_range(0..[500, 3000, 14_000, 20_000][cuts % 4])),
                );
                match random.random_bool(0.2) {
                    true => {
                        party.at_mut(guest).hang_up(Duration::ZERO);
                        leavers += 1;
                    }
                    false => {
                        party.network.cut(guest, party.now, span);
                        cuts += 1;
                    }
                }
                next_mishap = party.now + span + ms(random.random_range(3000..8000));
            }
            party.tick(ms(random.random_range(10..80)));
        }
        party.assert_agreement();
        attacks += party.at(0).mode.match_.totals.iter().map(|totals| totals.sent).sum::<u32>();
    }
    println!("{cuts} cuts, {leavers} leavers and {attacks} lines sent");
    assert!(cuts > matches && leavers > matches / 8 && attacks as usize > 20 * matches);
}

#[test]
fn matches_with_delay_cuts_and_leavers_are_agreed_on_and_replay() {
    assert_matches_are_agreed_on(18);
}

#[test]
fn a_double_knock_out_is_a_round_for_both_and_a_rematch_takes_both() {
    let mut party = Party::new(config(1, 4), [someone("A"), someone("B")], ms(200));
    party.start();
    party.assert_agreement();
    assert_eq!(party.score(0), [("A".into(), 1, false), ("B".into(), 1, false)]);
    for (asker, is_playing) in [(0, false), (1, true)] {
        party.at_mut(asker).ask_for_rematch();
        party.wait(1000);
        assert_eq!(
            [0, 1].map(|machine| party.at(machine).status() == Status::Playing),
            [is_playing; 2]
        );
    }
}

#[test]
fn a_game_that_strays_or_floods_costs_only_its_own_player() {
    fn is_garbage(report: Report) -> bool {
        matches!(report, Report::Input { input: WireInput::Garbage { .. }, .. })
    }
    let cases: [fn(Report) -> Vec<Report>; 8] = [
        |report| {
            Vec::from_iter(Some(report).filter(|it| !matches!(it, Report::Input { input, .. } if input.open() == Some(Input::Press(Button::Left)))))
        },
        |report| Vec::from_iter(Some(report).filter(|it| !matches!(it, Report::Lock { .. }))),
        |report| vec![Report::Done { at: report.time().0, topped_out: false }],
        |report| vec![report; 1 + usize::from(is_garbage(report))],
        |report| {
            vec![
                report,
                Report::Input {
                    at: report.time().0,
                    input: WireInput::Garbage { rows: 1, hole: 99 },
                },
            ]
        },
        |_| vec![Report::Clock { at: u64::MAX }],
        |report| {
            vec![if let Report::Lock { at, checksum, .. } = report {
                Report::Lock { at, checksum, target: 2 }
            } else {
                report
            }]
        },
        |report| vec![report; if matches!(report, Report::Clock { .. }) { 100 } else { 1 }],
    ];
    for (case, change) in cases.into_iter().enumerate() {
        let mut party = Party::new(
            config_under(RuleSetName::MODERN.latest(), [200, 200], 1),
            [program(3, 8), program(3, 8), program(3, 8)],
            ms(30),
        );
        party.meddle = Box::new(move |message| match message {
            Message::Request(Request::Reports(round, reports)) => reports
                .into_iter()
                .flat_map(change)
                .map(|report| Message::Request(Request::Reports(round, vec![report])))
                .collect(),
            message => vec![message],
        });
        party.start();
        party.assert_agreement();
        assert_eq!(
            (party.present(), outcome(party.at(1))),
            (vec![0, 1], Some(&Outcome::Played)),
            "case {case}"
        );
        assert_eq!(
            party.room(2).closed,
            Some(NetError::Dismissed(Departure::Strayed)),
            "case {case}"
        );
    }
}

#[test]
fn a_silent_player_holds_up_nobodys_keys_and_is_dropped() {
    let mut party = Party::new(config(1, 1), [program(4, 3), program(4, 3), program(4, 3)], ms(30));
    party.meddle = Box::new(|message| {
        Vec::from_iter(
            Some(message).filter(|it| !matches!(it, Message::Request(Request::Reports(..)))),
        )
    });
    party.start();
    party.wait(15_000);
    assert!([0, 1].iter().all(|&machine| party.at(machine).game().position().tally.pieces > 30));
    party.wait(6000);
    assert_eq!(
        (party.present(), &party.room(2).closed),
        (vec![0, 1], &Some(NetError::Dismissed(Departure::Lost)))
    );
}

#[test]
fn between_two_leaving_is_a_forfeit_and_among_more_the_hosts_leaving_is_no_result() {
    for (count, leaver, winner) in [(2, 1, Some(0)), (2, 0, Some(1)), (3, 0, None)] {
        let mut party = Party::new(
            config(2, 1),
            vec![program(4, 2); count].into_iter().chain([spectator()]),
            ms(30),
        );
        party.start();
        party.wait(10_000);
        party.at_mut(leaver).hang_up(Duration::ZERO);
        party.until(Party::is_over);
        for machine in 0..=count {
            assert_eq!(party.score(machine).iter().position(|player| player.2), winner);
            assert_replays(party.at(machine));
        }
        assert_eq!(party.room(count).closed, (leaver == 0).then_some(NetError::HostLeft));
    }
}

#[test]
fn a_host_that_was_frozen_among_three_has_no_result_like_its_guests() {
    let mut party = Party::new(config(1, 1), ["A", "B", "C"].map(someone), ms(30));
    party.start();
    party.tick(ms(18_000));
    assert_eq!(outcome(party.at(0)), Some(&Outcome::Abandoned(NetError::Away)));
}

#[test]
fn a_lost_connection_is_no_win_for_a_side_that_was_already_beaten() {
    for (first_to, winner) in [(1, SeatId::SECOND), (2, SeatId::FIRST)] {
        let mut party = Party::new(config(first_to, 1), [someone("A"), someone("B")], ms(30));
        party.start();
        party.network.cut(1, party.now, ms(60_000));
        party.wait(4000);
        (0..30).for_each(|_| party.at_mut(0).seats.first_mut().press(Button::Hard, Micros::ZERO));
        party.until(Party::is_over);
        assert_eq!(party.at(0).winner(), Some(winner));
    }
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn room_agrees_on_a_hundred_matches() {
        assert_matches_are_agreed_on(100);
    }

    #[test]
    #[ignore = "a benchmark"]
    fn room_traffic_of_a_guest_among_eight() {
        let mut party = Party::new(
            config_under(RuleSetName::MODERN.latest(), [25, 25], 1),
            vec![program(5, 3); 8],
            ms(40),
        );
        party.start();
        let before = party.network.bytes_carried(1);
        (0..30_000).for_each(|_| party.tick(ms(1)));
        assert!(party.at(0).seats().iter().all(|seat| seat.game().ending().is_none()));
        println!(
            "a guest sends and receives {} bytes a second",
            (party.network.bytes_carried(1) - before) / 30
        );
    }
}
