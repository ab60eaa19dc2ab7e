//! What the player reads, in their language. Code builds a [`Message`], and a [`Locale`] turns it
//! into text from the Fluent files in `locales/`.

mod built_in;
mod bundle;
mod error;
mod languages;
mod locale;
mod message;
#[cfg(test)]
pub mod pseudo;
mod syntax;
mod system_message;
mod tag;
#[cfg(test)]
mod tests;
mod translation;

pub use self::error::TranslationError;
pub use self::languages::{Language, Languages};
pub use self::locale::Locale;
pub(crate) use self::message::msg;
pub use self::message::{
    Message, ToMessage, date, date_and_time, decimal, list, number, stopwatch, verbatim,
};
pub use self::system_message::SystemMessage;
pub use self::tag::{LanguageTag, Writing};
pub use self::translation::Translation;
