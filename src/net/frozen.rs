//! One of each message of version 2, against the bytes that were released.

use super::frame::encoded;
use super::link::Packet;
use super::*;
use crate::engine::{Handling, HandlingSwitches, Input, Micros, Seed};
use crate::formats::Team;

fn messages() -> Vec<Message> {
    use Departure::{Left, Lost, NoRoom, Removed, Strayed};
    let handling = Handling {
        das: Micros(1),
        arr: Micros(2),
        dcd: Micros(3),
        soft_drop: 4,
        switches: HandlingSwitches::from_bits(5),
    };
    let reports = vec![
        Report::Input { at: 1, input: WireInput::Garbage { rows: 4, hole: 9 } },
        Report::Input { at: 2, input: WireInput::of(Input::SetHandling(handling)).unwrap() },
        Report::Lock { at: 300, checksum: [2, 3], target: 4 },
        Report::Clock { at: 5 },
        Report::Done { at: 6, topped_out: true },
    ];
    let member = |kind, role, team, path: Option<PathKind>| {
        Notice::Member(Member {
            id: MemberId(1),
            name: "小林".into(),
            kind,
            role,
            team,
            handicap: 75,
            is_ready: true,
            wins: 2,
            matches: 3,
            link: path.map(|path| LinkState { ping_millis: 4, path }),
        })
    };
    let requests = [
        Request::Join(Role::Spectator, MemberKind::Person),
        Request::Role(Role::Player),
        Request::Ready(true),
        Request::Say("gg".into()),
        Request::Reports(7, reports.clone()),
    ];
    let notices = [
        Notice::Welcome(MemberId(9)),
        Notice::RuleFile(b"base".into()),
        Notice::Rules(None),
        Notice::Rules(Some(WireRules { name: "league".into(), revision: 1 })),
        Notice::Options(RoomOptions { first_to: 3, has_teams: true, players: Some(4) }),
        member(MemberKind::Person, Role::Player, Team::Blue, Some(PathKind::Direct)),
        member(MemberKind::Program, Role::Spectator, Team::Orange, Some(PathKind::Relayed)),
        member(MemberKind::Bot(8), Role::Player, Team::Blue, None),
        Notice::Gone(MemberId(2), Left),
        Notice::Said(MemberId(3), "hi".into()),
        Notice::Start { round: 1, seed: Seed(42), lineup: vec![MemberId(0), MemberId(2)] },
        Notice::Reports((0..).zip(reports).collect()),
        Notice::RoundOver(vec![(true, 200), (false, 7)]),
    ];
    let notices =
        notices.into_iter().chain([Lost, Removed, Strayed, NoRoom].map(Notice::Dismissed));
    let config = Some(WireConfig { first_to: 2, seed: Seed(1) });
    let hello = Message::Hello { name: "Ann".into(), config, version: MessageVersion::NEWEST };
    let rest = requests.map(Message::Request).into_iter().chain(notices.map(Message::Notice));
    [hello, Message::Leave].into_iter().chain(rest).collect()
}

#[test]
fn version_2_is_written_and_read_as_it_was_released() {
    let mut lines = String::new();
    for message in messages() {
        let bytes = encoded(&Packet::Message(message.clone()));
        assert!(
            matches!(postcard::from_bytes(&bytes), Ok(Packet::Message(read)) if read == message)
        );
        lines.extend(bytes.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]));
    }
    assert_eq!(lines, include_str!("../../tests/fixtures/wire-v2.hex"));
}
