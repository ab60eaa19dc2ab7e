//! A match that the first release played over the network, with today's code on either side of it.

use super::party::{someone, spawner};
use super::*;
use crate::engine::Micros;
use crate::net::first_release::FirstRelease;
use crate::net::{MessageVersion, ProtocolError, WireConfig};
use crate::session::game_session::Session;
use crate::session::mode::Status;

const RECORDING: &str = include_str!("../../../../../tests/fixtures/network-v1.txt");
const TICK_MILLIS: usize = 20;

struct Recorded {
    sent_at: Micros,
    heard_at: Micros,
    bytes: Vec<u8>,
}

impl Recorded {
    fn all_of(sender: &str) -> Vec<Self> {
        let read = |line: &str| {
            let [sent_at, heard_at, hex] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
            Self {
                sent_at: ms(sent_at.parse().unwrap()),
                heard_at: ms(heard_at.parse().unwrap()),
                bytes: (0..hex.len()).step_by(2).map(byte).collect(),
            }
        };
        RECORDING.lines().filter_map(|line| line.strip_prefix(sender)).map(read).collect()
    }
}

/// Does what the recorded player did. Garbage is for the match to bring.
fn act_out(game: &mut Session<Versus>, recorded: &[Recorded]) {
    for message in recorded.iter().map(|recorded| postcard::from_bytes(&recorded.bytes).unwrap()) {
        match message {
            Message::Input { input: WireInput::Garbage { .. }, .. } => {}
            Message::Input { at, input } => {
                let player = game.seats.first_mut();
                player.advance_to(Micros(at));
                player.apply(input.open().unwrap());
            }
            Message::Leave => game.hang_up(Duration::ZERO),
            _ => {}
        }
    }
}

/// Gives the match as today's side saw it.
fn play_against(mut release: FirstRelease, ours: &str, theirs: &str) -> Session<Versus> {
    let (name, wanted) = match ours {
        "host" => (
            "Host",
            Some(MatchConfig {
                first_to: 2,
                ..config_under(RuleSetName::LEAGUE.latest(), [50, 200], 2026)
            }),
        ),
        _ => ("小林", None),
    };
    let (ours, theirs) = (Recorded::all_of(ours), Recorded::all_of(theirs));
    let (pipe, transport) = Pipe::new();
    release.send(&theirs[0].bytes, Micros::ZERO);
    release.other.take_events().into_iter().for_each(|hello| pipe.incoming.send(hello).unwrap());
    let mut game = match wanted {
        Some(config) => {
            Session::host_of_room(config.into(), someone(name), spawner(0), Some(transport))
        }
        None => Joining::new(transport, someone(name), spawner(0)).poll().unwrap().unwrap(),
    };
    if game.mode.room().is_some() {
        game.advance_to(Micros::ZERO);
        assert!(game.mode.lobby().is_some(), "it waits for the host");
        game.act_in_room(RoomAction::Request(Request::Ready(true)));
    }
    let mut said = Vec::new();
    let (mut to_act, mut to_hear) = (&ours[..], &theirs[1..]);
    for now in (0..).step_by(TICK_MILLIS).skip(1).map(ms) {
        let heard = to_hear.split_off(..to_hear.partition_point(|line| line.heard_at <= now));
        heard.unwrap().iter().for_each(|line| release.send(&line.bytes, now));
        for news in release.other.take_events() {
            let NetEvent::Message(_, message) = news else { panic!("{news:?}") };
            pipe.say(message);
        }
        if game.status() != Status::Playing {
            game.advance_to(now);
        }
        let due = to_act.split_off(..to_act.partition_point(|line| line.sent_at <= now));
        act_out(&mut game, due.unwrap());
        game.advance_to(now);
        pipe.outgoing.try_iter().for_each(|command| release.other.execute(command));
        said.extend(release.receive(now));
        if to_act.is_empty() && to_hear.is_empty() {
            break;
        }
    }
    // The release ignores the byte after our hello, which is our version.
    assert_eq!(said[0].pop(), Some(2));
    // How often a side tells the time is its own affair. The release checks all the rest.
    let matters = |bytes: &Vec<u8>| bytes[0] != 4;
    let recorded = ours.into_iter().map(|line| line.bytes);
    assert!(said.into_iter().filter(matters).eq(recorded.filter(matters)));
    game
}

#[test]
fn the_first_release_can_join_us_and_host_us() {
    for (game, wins) in [
        (play_against(FirstRelease::joining(), "host", "guest"), [1, 2]),
        (play_against(FirstRelease::hosting(), "guest", "host"), [2, 1]),
    ] {
        let match_ = &game.mode.match_;
        assert_eq!(
            (match_.outcome(), match_.wins(), match_.checksum()),
            (Some(&Outcome::Played), wins.into(), 3_202_768_883)
        );
    }
}

fn guest_of_first_release() -> (Pipe, Session<Versus>) {
    let ((pipe, transport), config) =
        (Pipe::new(), Some(WireConfig { first_to: 1, seed: Seed(1) }));
    pipe.say(Message::Hello { name: "Host".into(), config, version: MessageVersion::FIRST });
    let session = Joining::new(transport, someone("B"), spawner(0)).poll().unwrap().unwrap();
    pipe.say(Message::Ready);
    (pipe, session)
}

#[test]
fn with_the_first_release_the_level_rises_and_the_switches_are_off() {
    let (_pipe, mut session) = guest_of_first_release();
    session.resume(Instant::now(), &settings_with(HandlingSwitches::from_bits(15)), |_, _| false);
    session.advance_to(ms(10));
    assert_eq!(
        (session.status(), session.game().handling().switches),
        (Status::Playing, HandlingSwitches::default())
    );
    assert!(session.seats().iter().all(|seat| !seat.game().position().keeps_level));
}

#[test]
fn a_first_release_that_strays_is_told_and_the_match_has_no_result() {
    for (message, error) in [
        (Message::Lock { at: 5, checksum: [0; 2] }, ProtocolError::Diverged),
        (Message::Done { at: 5, topped_out: false }, ProtocolError::Diverged),
        (
            Message::Input { at: 5, input: WireInput::Garbage { rows: 1, hole: 1 } },
            ProtocolError::Garbage,
        ),
        (Message::Clock { at: u64::MAX }, ProtocolError::Clock),
        (Message::Ready, ProtocolError::Unexpected),
    ] {
        let (pipe, mut session) = guest_of_first_release();
        session.advance_to(ms(10));
        pipe.say(message);
        session.advance_to(ms(20));
        assert_eq!(outcome(&session), Some(&Outcome::Abandoned(error.into())));
        assert_eq!(
            pipe.outgoing.try_iter().last(),
            Some(NetCommand::Send(PeerId::FIRST, Message::Abandon(error)))
        );
    }
}
