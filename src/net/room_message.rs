//! What a room's host and its guests say to each other. Never change or reorder a variant or a field.

use serde::{Deserialize, Serialize};

use super::io::PathKind;
use super::wire_input::WireInput;
use super::wire_rules::WireRules;
use crate::engine::{Micros, Seed};
use crate::formats::Team;

/// In characters. The longest fits a frame.
pub const LONGEST_CHAT_LINE: usize = 100;
/// So many of the longest fit a frame.
pub const REPORTS_A_MESSAGE: usize = 12;
const RULE_FILE_PART: usize = 400;

/// What a game tells the others. Times are microseconds on its own clock for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    Input {
        at: u64,
        input: WireInput,
    },
    /// With the place of whoever gets its attacks.
    Lock {
        at: u64,
        checksum: [u8; 2],
        target: u8,
    },
    /// Nothing was pressed until now.
    Clock {
        at: u64,
    },
    /// Its last of the round.
    Done {
        at: u64,
        topped_out: bool,
    },
}

impl Report {
    pub fn time(self) -> Micros {
        let (Self::Input { at, .. }
        | Self::Lock { at, .. }
        | Self::Clock { at }
        | Self::Done { at, .. }) = self;
        Micros(at)
    }
}

/// Never used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Player,
    Spectator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemberKind {
    Person,
    /// A bot on a machine of its own. It is ready for the first match without being asked.
    Program,
    /// One that the host has added, by its strength.
    Bot(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub kind: MemberKind,
    pub role: Role,
    pub team: Team,
    /// The percentage of each attack that they receive.
    pub handicap: u8,
    pub is_ready: bool,
    /// Rounds of this match, and matches.
    pub wins: u8,
    pub matches: u32,
    /// None for those on the host's machine, and until it has been measured.
    pub link: Option<LinkState>,
}

/// Of a guest's connection to the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkState {
    pub ping_millis: u32,
    pub path: PathKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub first_to: u8,
    pub has_teams: bool,
    /// The first match waits for so many, and no more may play. With none, any two will do.
    pub players: Option<u8>,
}

/// Why someone is no longer in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    Left,
    Lost,
    Removed,
    /// They said what no honest game does.
    Strayed,
    NoRoom,
}

/// From a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Its first.
    Join(Role, MemberKind),
    Role(Role),
    Ready(bool),
    Say(String),
    /// Of its own game, in the round with this number.
    Reports(u32, Vec<Report>),
}

/// From the host. A place is a position in the last `Start`'s line-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The guest's own id.
    Welcome(MemberId),
    /// Its last to this guest.
    Dismissed(Departure),
    /// The next part of the text of the host's own rules.
    RuleFile(Vec<u8>),
    /// None for those of the rule file.
    Rules(Option<WireRules>),
    Options(RoomOptions),
    /// New, or changed.
    Member(Member),
    Gone(MemberId, Departure),
    Said(MemberId, String),
    Start {
        round: u32,
        seed: Seed,
        lineup: Vec<MemberId>,
    },
    /// Each with its game's place. The host has checked them.
    Reports(Vec<(u8, Report)>),
    /// By place: who won, and how many pieces the host had taken from each.
    RoundOver(Vec<(bool, u32)>),
}

impl Notice {
    /// In parts that each fit in a frame.
    pub fn rule_file(text: &str) -> impl Iterator<Item = Self> {
        text.as_bytes().chunks(RULE_FILE_PART).map(|part| Self::RuleFile(part.to_vec()))
    }
}
