//! Turns messages into text in one language.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::{FluentArgs, FluentValue};
use foldhash::HashMap;
use icu_datetime::FixedCalendarDateTimeFormatter as DateFormatter;
use icu_datetime::fieldsets::YMD;
use icu_datetime::input::{Date, DateTime, Time};
use jiff::civil;

use super::built_in;
use super::bundle::{Bundle, fluent_number};
use super::message::{Message, msg};
use super::tag::{LanguageTag, Writing};

/// In bytes. A translation that swells past this, by repeating its arguments, gives way to English.
const LONGEST_TEXT: usize = 20_000;
/// Past this many, the remembered texts are dropped: they change as the score does.
const MAX_REMEMBERED: usize = 256;

pub struct Locale {
    tag: LanguageTag,
    writing: Writing,
    /// The same language with the player's region, which decides dates and numbers.
    regional: LanguageTag,
    pub(super) bundle: Bundle,
    letters: BTreeSet<char>,
    /// A frame says nearly the same as the last, and a key press waits for it.
    remembered: Mutex<HashMap<Message, String>>,
}

static ENGLISH: LazyLock<Arc<Locale>> = LazyLock::new(|| {
    Arc::new(Locale::new(LanguageTag::ENGLISH, LanguageTag::ENGLISH, &[built_in::ENGLISH]))
});

impl Locale {
    pub fn english() -> Arc<Self> {
        ENGLISH.clone()
    }

    pub(super) fn new(tag: LanguageTag, regional: LanguageTag, sources: &[&str]) -> Self {
        let lines = sources.iter().flat_map(|source| source.lines());
        let letters = lines.filter(|line| !line.is_ascii() && !line.starts_with('#'));
        Self {
            writing: tag.writing(),
            bundle: Bundle::new(&regional, sources.iter().copied()),
            letters: letters.flat_map(str::chars).filter(|letter| letter.is_alphabetic()).collect(),
            remembered: Mutex::default(),
            tag,
            regional,
        }
    }

    pub fn tag(&self) -> &LanguageTag {
        &self.tag
    }

    pub fn writing(&self) -> Writing {
        self.writing
    }

    /// What a font must have to show this language.
    pub fn letters(&self) -> &BTreeSet<char> {
        &self.letters
    }

    pub fn text(&self, message: &Message) -> String {
        if let Message::Verbatim(text) = message {
            return text.clone();
        }
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = remembered.get(message) {
            return text.clone();
        }
        if remembered.len() >= MAX_REMEMBERED {
            remembered.clear();
        }
        remembered.entry(message.clone()).or_insert(self.format(message)).clone()
    }

    fn format(&self, message: &Message) -> String {
        match message {
            Message::Entry(id, arguments) => self.entry(id, arguments),
            Message::Verbatim(text) => text.clone(),
            Message::Number { value, decimals } => self.bundle.number(*value, *decimals),
            Message::Date(date) => self.date(*date).unwrap_or_else(|| date.to_string()),
            Message::DateAndTime(time) => self.time(*time).unwrap_or_else(|| time.to_string()),
            Message::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.format(item)).collect();
                items.join(&self.format(&msg!("list-separator")))
            }
        }
    }

    fn entry(&self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let value = |argument: &Message| match *argument {
            Message::Number { value, decimals } => {
                FluentValue::from(fluent_number(value, decimals))
            }
            _ => self.format(argument).into(),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let own = self.bundle.format(id, &arguments).and_then(Result::ok);
        let own = own.filter(|text| text.len() <= LONGEST_TEXT);
        own.or_else(|| ENGLISH.bundle.format(id, &arguments)?.ok()).unwrap_or_else(|| id.to_owned())
    }

    fn date(&self, date: civil::Date) -> Option<String> {
        let date =
            Date::try_new_gregorian(date.year().into(), date.month() as u8, date.day() as u8);
        let format = DateFormatter::try_new((&self.regional.0).into(), YMD::medium()).ok()?;
        Some(format.format(&date.ok()?).to_string())
    }

    fn time(&self, time: civil::DateTime) -> Option<String> {
        let date =
            Date::try_new_gregorian(time.year().into(), time.month() as u8, time.day() as u8);
        let time = Time::try_new(time.hour() as u8, time.minute() as u8, 0, 0).ok()?;
        let format = DateFormatter::try_new((&self.regional.0).into(), YMD::short().with_time_hm());
        Some(format.ok()?.format(&DateTime { date: date.ok()?, time }).to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&ENGLISH.text(self))
    }
}

impl std::error::Error for Message {}
