//! Endpoints on a pretend network, and callers of a host.

use std::net::IpAddr;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::endpoint::Endpoint;
use super::frame::{PeerRole, encoded, framed};
use super::handshake::Handshake;
use super::io::{ConnectionId, IoAction};
use super::link::{Packet, ReliableLink};
use super::simulated::{LOOPBACK, Network};
use super::*;
use crate::engine::{Micros, Seed};

const FIRST: PeerId = PeerId::FIRST;

const fn ms(millis: u64) -> Micros {
    Micros::from_millis(millis)
}

fn run(network: &mut Network, millis: std::ops::Range<u64>) {
    millis.step_by(10).for_each(|now| network.advance(ms(now)));
}

#[test]
fn the_code_matches_in_any_case_and_neither_it_nor_a_message_can_be_overheard() {
    let mut network = Network::new(&["SESAME42", " sesａ－me\u{200b} ４２\n"], ms(50), 1);
    let hello =
        Message::Hello { name: "Rosalind".into(), config: None, version: MessageVersion::NEWEST };
    network.ends[1].send(hello.clone());
    run(&mut network, 0..2000);
    assert_eq!(network.ends[0].take_events(), [NetEvent::Message(FIRST, hello)]);
    assert!(network.ends.iter().all(|end| {
        end.health(ms(2000))[&FIRST].ping.is_some_and(|ping| (ms(25)..ms(130)).contains(&ping))
    }));
    let overheard = String::from_utf8_lossy(&network.overheard);
    assert!(!overheard.contains("SESAME") && !overheard.contains("Rosalind"));
}

#[test]
fn a_wrong_code_is_told_to_both_and_the_host_waits_on() {
    let mut network = Network::new(&["RIGHT", "WRONG"], ms(50), 1);
    run(&mut network, 0..30_000);
    assert_eq!(
        network.take_events(),
        [
            [NetEvent::TurnedAway(NetError::WrongCode)],
            [NetEvent::Ended(FIRST, NetError::WrongCode)]
        ]
    );
}

#[test]
fn messages_arrive_once_and_in_order_through_cuts_and_damage() {
    for seed in 0..20 {
        let (mut network, mut random) =
            (Network::new(&["A", "A"], ms(200), seed), Pcg32::seed_from_u64(seed));
        run(&mut network, 0..2000);
        network.damage = 0.002;
        for at in 200..4000 {
            network.ends.iter_mut().for_each(|end| end.send(Message::Clock { at }));
            if at % 1000 == 500 {
                network.cut(1, ms(at * 10), ms(random.random_range(0..4000)));
            }
            network.advance(ms(at * 10));
        }
        network.damage = 0.0;
        run(&mut network, 40_000..50_000);
        for end in &mut network.ends {
            assert!(
                end.take_events()
                    .into_iter()
                    .filter(|event| !matches!(event, NetEvent::TurnedAway(_)))
                    .eq((200..4000).map(|at| NetEvent::Message(FIRST, Message::Clock { at })))
            );
            assert!(!end.owes_messages());
        }
    }
}

#[test]
fn a_cut_of_fifteen_seconds_is_survived_and_a_longer_one_is_not() {
    for (span, events) in [(15_000, vec![]), (17_000, vec![NetEvent::Ended(FIRST, NetError::Lost)])]
    {
        let mut network = Network::new(&["A", "A"], ms(100), span);
        run(&mut network, 0..2000);
        network.cut(1, ms(2000), ms(span));
        run(&mut network, 2000..3000);
        assert!(network.ends.iter().all(|end| end.health(ms(3000))[&FIRST].silence >= ms(1000)));
        run(&mut network, 3000..25_000);
        assert_eq!(network.take_events(), [events.clone(), events]);
    }
}

#[test]
fn a_link_too_slow_for_the_handshake_times_out() {
    let mut network = Network::new(&["A", "A"], ms(1600), 1);
    network.shortest_delay = ms(1600);
    run(&mut network, 0..30_000);
    assert_eq!(network.ends[1].take_events(), [NetEvent::Ended(FIRST, NetError::TimedOut)]);
}

#[test]
fn a_server_that_hangs_up_on_every_call_is_no_host() {
    let mut guest = Endpoint::new(PeerRole::Guest, "A".parse().unwrap());
    for now in (0..12_000).step_by(10).map(ms) {
        if guest.actions(now).iter().any(|action| matches!(action, IoAction::Dial)) {
            guest.opened(ConnectionId(0), LOOPBACK, now);
            guest.closed(ConnectionId(0), now);
        }
    }
    assert_eq!(guest.take_events(), [NetEvent::Ended(FIRST, NetError::Stranger)]);
}

/// A host, and guests whose frames reach it at once.
struct Callers {
    host: Endpoint,
    guests: Vec<Endpoint>,
}

impl Callers {
    fn new() -> Self {
        Self { host: Endpoint::new(PeerRole::Host, "RIGHT".parse().unwrap()), guests: Vec::new() }
    }

    fn call(&mut self, code: &str, from: IpAddr, now: Micros) -> usize {
        let (id, mut guest) = (
            ConnectionId(self.guests.len()),
            Endpoint::new(PeerRole::Guest, code.parse().unwrap()),
        );
        guest.actions(now);
        guest.opened(id, LOOPBACK, now);
        self.host.opened(id, from, now);
        self.guests.push(guest);
        self.talk(now);
        id.0
    }

    fn talk(&mut self, now: Micros) {
        for _ in 0..3 {
            for action in self.guests.iter_mut().flat_map(|guest| guest.actions(now)) {
                if let IoAction::Send(id, bytes) = action {
                    self.host.received(id, &bytes, now);
                }
            }
            for action in self.host.actions(now) {
                if let IoAction::Send(id, bytes) = action
                    && let Some(guest) = self.guests.get_mut(id.0)
                {
                    guest.received(id, &bytes, now);
                }
            }
        }
    }

    fn is_in(&self, guest: usize) -> bool {
        self.guests[guest].health(Micros::ZERO).values().any(|health| health.ping.is_some())
    }
}

#[test]
fn wrong_codes_are_tried_twice_a_second_and_do_not_hold_up_another_address() {
    let mut callers = Callers::new();
    (0..30).for_each(|_| _ = callers.call("GUESS", LOOPBACK, ms(0)));
    (0..=1200).step_by(50).for_each(|now| callers.talk(ms(now)));
    assert_eq!(callers.host.take_events().len(), 3);
    let guest = callers.call("RIGHT", [127, 0, 0, 2].into(), ms(1200));
    callers.talk(ms(1500));
    assert!(callers.is_in(guest));
}

#[test]
fn silent_callers_keep_nobody_out_and_a_guest_too_many_is_told_that_the_host_is_busy() {
    let mut callers = Callers::new();
    (1000..1200).for_each(|id| {
        callers.host.opened(ConnectionId(id), IpAddr::from([127, 0, 0, id as u8 % 12]), ms(0))
    });
    let [first, .., last] = [0; 17].map(|_| callers.call("RIGHT", LOOPBACK, ms(0)));
    callers.host.send(Message::Ready);
    callers.talk(ms(10));
    assert_eq!(callers.guests[first].take_events(), [NetEvent::Message(FIRST, Message::Ready)]);
    assert_eq!(callers.guests[last].take_events(), [NetEvent::Ended(FIRST, NetError::Busy)]);
}

#[test]
fn a_flood_of_wrong_codes_cannot_slow_a_guest_who_comes_back_to_a_full_room() {
    let mut callers = Callers::new();
    let guest = callers.call("RIGHT", LOOPBACK, ms(0));
    callers.host.execute(NetCommand::Shut);
    (0..30).for_each(|_| _ = callers.call("GUESS", LOOPBACK, ms(0)));
    assert!(
        callers.guests[1..]
            .iter_mut()
            .all(|caller| caller.take_events() == [NetEvent::Ended(FIRST, NetError::Busy)])
    );
    callers.host.closed(ConnectionId(guest), ms(1));
    callers.host.send(Message::Ready);
    for end in [&mut callers.guests[guest], &mut callers.host] {
        end.opened(ConnectionId(guest), LOOPBACK, ms(1));
    }
    callers.talk(ms(1));
    assert_eq!(callers.guests[guest].take_events(), [NetEvent::Message(FIRST, Message::Ready)]);
}

#[test]
fn the_guest_of_an_earlier_match_neither_calls_again_nor_ends_a_new_host() {
    for (last_word, calls_again) in [(Message::Leave, false), (Message::Ready, true)] {
        let mut network = Network::new(&["A", "A"], ms(10), 1);
        run(&mut network, 0..500);
        network.ends[0].send(last_word);
        run(&mut network, 500..1000);
        network.cut(1, ms(1000), ms(0));
        network.ends[0] = Endpoint::new(PeerRole::Host, "A".parse().unwrap());
        run(&mut network, 1000..8000);
        let events = network.ends[0].take_events();
        assert!(
            events.is_empty() != calls_again
                && events.iter().all(|event| *event == NetEvent::TurnedAway(NetError::Busy))
        );
    }
}

#[test]
fn a_game_that_was_stopped_knows_that_it_was_the_one_to_drop_out() {
    let mut network = Network::new(&["A", "A"], ms(100), 1);
    run(&mut network, 0..2000);
    network.advance(ms(20_000));
    assert_eq!(network.ends[1].take_events(), [NetEvent::Ended(FIRST, NetError::Away)]);
}

#[test]
fn each_side_names_another_protocol_or_other_rules() {
    let other_rules =
        Handshake::Greeting(WireRules { name: "modern".into(), revision: 9 }, Vec::new())
            .to_frame();
    for (greeting, named) in [
        (framed(b"MINOFALL\x07\x00 and more"), "protocol 7"),
        (other_rules, "revision 9 of the modern"),
    ] {
        for role in [PeerRole::Host, PeerRole::Guest] {
            let mut end = Endpoint::new(role, "A".parse().unwrap());
            end.opened(ConnectionId(1), LOOPBACK, ms(0));
            end.received(ConnectionId(1), &greeting, ms(0));
            let [NetEvent::Ended(FIRST, cause) | NetEvent::TurnedAway(cause)] =
                &end.take_events()[..]
            else {
                panic!("no event")
            };
            assert!(cause.to_string().contains(named), "{cause}");
            assert!(end.actions(ms(0)).iter().any(|action| matches!(action, IoAction::Send(_, bytes) if bytes[2..].starts_with(b"MINOFALL\x01\x00"))));
        }
    }
}

#[test]
fn random_and_damaged_bytes_let_nobody_in_and_break_nothing() {
    let mut network = Network::new(&["A", "A"], ms(0), 1);
    run(&mut network, 0..300);
    let mut random = Pcg32::seed_from_u64(7);
    for round in 0..1500 {
        let mut bytes = network.overheard.clone();
        bytes.truncate(random.random_range(1..=bytes.len()));
        for _ in 0..[1, 4, 400][round % 3] {
            let place = random.random_range(..bytes.len());
            bytes[place] = random.random();
        }
        let mut end =
            Endpoint::new([PeerRole::Host, PeerRole::Guest][round % 2], "A".parse().unwrap());
        end.opened(ConnectionId(1), LOOPBACK, ms(0));
        bytes
            .chunks(random.random_range(1..100))
            .for_each(|chunk| end.received(ConnectionId(1), chunk, ms(0)));
        end.actions(ms(0));
        assert!(end.health(ms(5)).values().all(|health| health.silence == Micros::ZERO));

        // The same, as if from someone who has the key.
        let mut link = ReliableLink::default();
        for packet in
            (0..bytes.len()).filter_map(|start| postcard::from_bytes(&bytes[start..]).ok())
        {
            if let Ok(Some(Message::Input { input, .. })) = link.on_received(packet, ms(5)) {
                assert!(input.open().is_none_or(|opened| WireInput::of(opened) == Some(input)));
            }
        }
    }
}

#[test]
fn a_flood_of_messages_ends_the_connection() {
    let mut link = ReliableLink::default();
    let heard = (0..)
        .take_while(|_| link.on_received(Packet::Message(Message::Ready), ms(0)).is_ok())
        .count();
    assert_eq!(heard, 30_000);
}

#[test]
fn protocol_1_keeps_its_bytes() {
    let messages = [
        Message::Ready,
        Message::Input { at: 5, input: WireInput::Garbage { rows: 4, hole: 9 } },
        Message::Input {
            at: 5,
            input: WireInput::of(crate::engine::Input::Release(crate::engine::Button::Hold))
                .unwrap(),
        },
        Message::Lock { at: 6, checksum: [1, 2] },
        Message::Clock { at: 7 },
        Message::Done { at: 8, topped_out: true },
        Message::Leave,
        Message::Abandon(ProtocolError::Clock),
    ];
    let bytes = [1, 2, 5, 3, 4, 9, 2, 5, 1, 7, 3, 6, 1, 2, 4, 7, 5, 8, 1, 6, 7, 2];
    assert_eq!(encoded(&messages), bytes);
}

#[test]
fn a_hello_is_the_first_releases_with_a_version_after_it() {
    let config = Some(WireConfig { first_to: 3, seed: Seed(300) });
    let hello = |version| Message::Hello { name: "A".into(), config, version };
    let released = [0, 1, 65, 1, 3, 172, 2];
    assert_eq!(encoded(&hello(MessageVersion::NEWEST)), [&released[..], &[2]].concat());
    for (rest, version) in [(&[][..], 1), (&[0], 1), (&[2], 2), (&[3, 9, 9], 3)] {
        let heard = postcard::from_bytes(&[&released[..], rest].concat());
        assert_eq!(heard, Ok(hello(MessageVersion(version))));
    }
}

#[test]
fn version_2_keeps_its_bytes() {
    use crate::engine::{Handling, HandlingSwitches, Input};
    let (zero, switches) = (Micros::ZERO, HandlingSwitches::from_bits(5));
    let handling = Handling { das: Micros(9), arr: zero, dcd: zero, soft_drop: 20, switches };
    let input =
        Report::Input { at: 5, input: WireInput::of(Input::SetHandling(handling)).unwrap() };
    let messages = [
        Message::Request(Request::Join(Role::Spectator, MemberKind::Program)),
        Message::Request(Request::Reports(3, vec![input])),
        Message::Notice(Notice::Rules(Some(WireRules { name: "A".into(), revision: 3 }))),
        Message::Notice(Notice::Reports(vec![(
            7,
            Report::Lock { at: 6, checksum: [1, 2], target: 4 },
        )])),
        Message::Notice(Notice::RoundOver(vec![(true, 9)])),
    ];
    let bytes = [
        8, 0, 1, 1, 8, 4, 3, 1, 0, 5, 5, 9, 0, 0, 20, 5, 9, 3, 1, 1, 65, 3, 9, 9, 1, 7, 1, 6, 1, 2,
        4, 9, 10, 1, 1, 9,
    ];
    assert_eq!(encoded(&messages), bytes);
    let opened = |bits| WireInput::SetHandlingAndSwitches(handling.into(), bits).open();
    assert_eq!([opened(5), opened(16 + 5)], [Some(Input::SetHandling(handling)), None]);
}

#[test]
fn the_longest_messages_of_a_room_fit_a_frame() {
    use crate::engine::{Handling, HandlingSwitches, Input};
    const SEAL: usize = 16;
    let (long, switches) = (Micros::from_seconds(100), HandlingSwitches::from_bits(15));
    let handling = Handling { das: long, arr: long, dcd: long, soft_drop: u16::MAX, switches };
    let input =
        Report::Input { at: u64::MAX, input: WireInput::of(Input::SetHandling(handling)).unwrap() };
    let longest = [
        Notice::Reports(vec![(7, input); REPORTS_A_MESSAGE]),
        Notice::Said(MemberId(u32::MAX), "😀".repeat(LONGEST_CHAT_LINE)),
    ];
    for notice in longest.into_iter().chain(Notice::rule_file(&"#".repeat(1000))) {
        assert!(
            encoded(&Packet::Message(Message::Notice(notice))).len() + SEAL <= frame::LONGEST_FRAME
        );
    }
}
