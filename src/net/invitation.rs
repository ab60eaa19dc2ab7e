//! The one line that lets a guest into a room over the internet.
//!
//! It is Bech32m, which has a checksum and only letters and digits, so that no chat program takes
//! a part of it for a link, a smiley or bold text.

use std::fmt;

use bech32::primitives::decode::CheckedHrpstring;
use bech32::{Bech32m, Checksum, Hrp};

use super::code::Code;
use super::frame::encoded;
use super::relay::Relay;
use crate::formats::plain_text;
use crate::i18n::{Message, ToMessage, msg};

const NAME: Hrp = Hrp::parse_unchecked("minofall");
/// The name and Bech32's separator.
const PREFIX: &str = "minofall1";
/// Its first byte. The rest of version 1 is the key, the code and the relay, by postcard.
const VERSION: u8 = 1;
/// With fewer letters after the prefix, it may well be a computer's name.
const FEWEST_LETTERS: usize = 20;
pub const LONGEST_INVITATION: usize = Bech32m::CODE_LENGTH;
/// Of a longer text, only so many characters at the end are searched.
const LONGEST_TEXT: usize = 100_000;
const MOST_PIECES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's public key, which is new for each room.
    pub(super) key: [u8; 32],
    pub(super) code: Code,
    pub relay: Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum InvitationError {
    Damaged,
    Newer,
}

impl ToMessage for InvitationError {
    fn to_message(&self) -> Message {
        match self {
            Self::Damaged => msg!("invitation-damaged"),
            Self::Newer => msg!("invitation-newer"),
        }
    }
}

impl Invitation {
    /// The last one in a text, which in a chat is the newest.
    pub fn find_in(text: &str) -> Result<Option<Self>, InvitationError> {
        let start = text.char_indices().nth_back(LONGEST_TEXT).map_or(0, |letter| letter.0);
        let text = plain_text(&text[start..]).to_ascii_lowercase();
        let mut starts = text.rmatch_indices(PREFIX).map(|(start, _)| &text[start..]);
        let is_meant = |rest: &&str| {
            rest.bytes().skip(PREFIX.len()).take_while(u8::is_ascii_alphanumeric).count()
                >= FEWEST_LETTERS
        };
        starts.find(is_meant).map(Self::at_start_of).transpose()
    }

    /// A mail or a terminal may have broken it into lines. The checksum says where it ends.
    fn at_start_of(text: &str) -> Result<Self, InvitationError> {
        let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut line = String::new();
        for piece in pieces.filter(|piece| !piece.is_empty()).take(MOST_PIECES) {
            line.push_str(piece);
            if let Ok(checked) = CheckedHrpstring::new::<Bech32m>(&line) {
                return match &Vec::from_iter(checked.byte_iter())[..] {
                    [VERSION, body @ ..] => Self::of_bytes(body).ok_or(InvitationError::Damaged),
                    _ => Err(InvitationError::Newer),
                };
            }
        }
        Err(InvitationError::Damaged)
    }

    fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let (key, code, relay): (_, &str, &str) = postcard::from_bytes(bytes).ok()?;
        Some(Self { key, code: code.parse().ok()?, relay: relay.parse().ok()? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = encoded(&(VERSION, self.key, self.code.to_string(), self.relay.to_string()));
        // The longest code and the longest relay fit.
        out.write_str(&bech32::encode::<Bech32m>(NAME, &bytes).or(Err(fmt::Error))?)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::arbitrary::seeded;
    use crate::net::relay::LONGEST_RELAY;

    const LINE: &str = include_str!("../../tests/fixtures/invitation-v1.txt").trim_ascii();

    fn invitation(code: &str, relay: &str) -> Invitation {
        let key = std::array::from_fn(|place| place as u8);
        Invitation { key, code: code.parse().unwrap(), relay: relay.parse().unwrap() }
    }

    #[test]
    fn version_1_is_found_in_whatever_was_pasted() {
        let wanted = invitation("2345679ACDEFHJKM", "http://127.0.0.1:3340");
        assert_eq!(wanted.to_string(), LINE);
        let (older, (head, tail)) = (invitation("OLD", "localhost"), LINE.split_at(70));
        for text in [
            LINE.to_uppercase(),
            format!("\u{feff}[21:04] Ann: come and play minofall1!! `{LINE}`. See you"),
            format!("快来玩：{LINE}，等你"),
            format!("{older}\nthat one closed, try\n<{LINE}>\nfrom minofall1.local"),
            format!("> {head}\r\n> {tail} and bring a friend"),
            format!("{head}\u{200b}{tail}"),
            format!("{}{LINE}", "chat ".repeat(100_000)),
        ] {
            assert_eq!(Invitation::find_in(&text), Ok(Some(wanted.clone())), "{text:.300}");
        }
    }

    #[test]
    fn what_is_no_invitation_is_told_from_a_damaged_one_and_a_newer_one() {
        for text in ["", "192.168.0.7 KX7", "minofall1:24680", "minofall1.local"] {
            assert_eq!(Invitation::find_in(text), Ok(None));
        }
        for text in [&LINE[..LINE.len() - 1], &format!("{}…", &LINE[..40])] {
            assert_eq!(Invitation::find_in(text), Err(InvitationError::Damaged));
        }
        let newer = bech32::encode::<Bech32m>(NAME, &[VERSION + 1; 40]).unwrap();
        assert_eq!(Invitation::find_in(&newer), Err(InvitationError::Newer));
    }

    #[test]
    fn the_longest_fits() {
        let relay = format!("{:a<1$}/", "https://a/", LONGEST_RELAY - 1);
        let longest = invitation(&"😀".repeat(64), &relay);
        assert_eq!(Invitation::find_in(&longest.to_string()), Ok(Some(longest)));
    }

    proptest! {
        #![proptest_config(seeded(256, 1))]

        #[test]
        fn a_changed_letter_is_always_noticed(place in 40..LINE.len(), letter in "[a-z0-9]") {
            let mut changed = LINE.to_owned();
            changed.replace_range(place..=place, &letter);
            prop_assert_eq!(Invitation::find_in(&changed).is_ok(), changed == LINE);
        }
    }
}
