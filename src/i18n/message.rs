//! Something to say, before its language is known.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

/// Its `Display` is English, for logs, JSON and files.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// An entry of the Fluent files, with its arguments.
    Entry(Cow<'static, str>, Vec<(&'static str, Message)>),
    /// The same in every language: a player's own text, a path or a symbol.
    Verbatim(String),
    Number {
        value: f64,
        decimals: u8,
    },
    Date(civil::Date),
    DateAndTime(civil::DateTime),
    /// With the language's comma between them.
    List(Vec<Message>),
}

/// `msg!("id")`, or `msg!("id", path, count = lines + 1)`. An argument is anything `ToMessage`.
macro_rules! msg {
    ($id:literal $(,)?) => {
        $crate::i18n::Message::Entry(std::borrow::Cow::Borrowed($id), Vec::new())
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::i18n::Message::Entry(
            std::borrow::Cow::Borrowed($id),
            vec![$((stringify!($name), $crate::i18n::msg!(@value $name $($value)?))),+],
        )
    };
    (@value $name:ident) => { $crate::i18n::ToMessage::to_message(&$name) };
    (@value $name:ident $value:expr) => { $crate::i18n::ToMessage::to_message(&$value) };
}
pub(crate) use msg;

impl Message {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// One of a family whose ids are made from names, such as `mode-sprint`.
    pub fn named(id: String) -> Self {
        Self::Entry(id.into(), Vec::new())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }
}

/// `decimal` lets no NaN in.
impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Entry(id, arguments) => (id, arguments).hash(state),
            Self::Verbatim(text) => text.hash(state),
            Self::Number { value, decimals } => (value.abs().to_bits(), decimals).hash(state),
            Self::Date(date) => date.hash(state),
            Self::DateAndTime(time) => time.hash(state),
            Self::List(items) => items.hash(state),
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::EMPTY
    }
}

pub fn verbatim(text: impl ToString) -> Message {
    Message::Verbatim(text.to_string())
}

pub fn number(value: impl Into<u64>) -> Message {
    decimal(value.into() as f64, 0)
}

pub fn decimal(value: f64, decimals: u8) -> Message {
    // Fluent's plural rules panic on a number whose digits do not fit in 64 bits.
    const LARGEST: f64 = 1e18;
    let scale = 10f64.powi(decimals.into());
    let value = if value.is_nan() { 0.0 } else { value.clamp(-LARGEST, LARGEST) };
    Message::Number { value: (value * scale).round() / scale, decimals }
}

/// The day in the player's own time zone.
pub fn date(instant: Timestamp) -> Message {
    Message::Date(TimeZone::system().to_datetime(instant).date())
}

pub fn date_and_time(instant: Timestamp) -> Message {
    Message::DateAndTime(TimeZone::system().to_datetime(instant))
}

/// `1:05`, or `1:01:05` past an hour.
pub fn stopwatch(seconds: u64) -> Message {
    verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

pub fn list(items: impl IntoIterator<Item = impl ToMessage>) -> Message {
    Message::List(items.into_iter().map(|item| item.to_message()).collect())
}

/// An integer is a quantity, and has its digits grouped. Pass a port or a line's number as text.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

macro_rules! convert {
    ($($type:ty),+ => $convert:expr) => {
        $(impl ToMessage for $type {
            fn to_message(&self) -> Message {
                $convert(self)
            }
        })+
    };
}

convert!(str, String, char => verbatim);
convert!(Path, PathBuf => |path: &Path| verbatim(path.display()));
convert!(u8, u16, u32, u64, usize, i8 => |count: &Self| decimal(*count as f64, 0));
