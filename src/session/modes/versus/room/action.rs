//! What a player can do in a room's lobby.

use std::sync::Arc;

use crate::bot::Strength;
use crate::engine::{Handicap, RuleSet};
use crate::net::{MemberId, Request, RoomOptions};

pub enum RoomAction {
    /// What anyone may ask for themselves. The rest are the host's alone.
    Request(Request),
    Rules(Arc<RuleSet>),
    Options(RoomOptions),
    AddBot(Strength),
    Strength(MemberId, Strength),
    Handicap(MemberId, Handicap),
    SwapTeam(MemberId),
    Remove(MemberId),
    /// Once only the host's bots are left in: the lowest stack wins.
    CallRound,
}
