//! Fluent's messages for one language, with its plural rules and its way of writing numbers.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;

use super::tag::LanguageTag;

pub struct Bundle {
    pub messages: FluentBundle<FluentResource>,
    numbers: Numbers,
}

impl Bundle {
    /// A message in a later source takes the place of one in an earlier.
    pub fn new<'a>(tag: &LanguageTag, sources: impl IntoIterator<Item = &'a str>) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![tag.to_string().parse().unwrap_or_default()]);
        // SDL_ttf would draw the marks that isolate an argument.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self { messages: bundle, numbers: Numbers::new(tag) }
    }

    pub fn number(&self, value: f64, decimals: u8) -> String {
        self.numbers.format(&fluent_number(value, decimals))
    }

    /// None if it has no such message.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Result<String, FluentError>> {
        let (pattern, mut errors) = (self.messages.get_message(id)?.value()?, Vec::new());
        let text = self.messages.format_pattern(pattern, Some(arguments), &mut errors);
        Some(errors.into_iter().next().map_or_else(|| Ok(text.into_owned()), Err))
    }
}

pub fn fluent_number(value: f64, decimals: u8) -> FluentNumber {
    // A variant such as `[0]` matches only a number with no options.
    let minimum_fraction_digits = (decimals > 0).then_some(decimals.into());
    let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
    FluentNumber::new(value, options)
}

struct Numbers(Option<DecimalFormatter>);

impl Numbers {
    fn new(tag: &LanguageTag) -> Self {
        Self(DecimalFormatter::try_new((&tag.0).into(), Default::default()).ok())
    }

    fn format(&self, number: &FluentNumber) -> String {
        let plain = number.as_string();
        match (&self.0, plain.parse::<Decimal>()) {
            (Some(format), Ok(digits)) => format.format(&digits).to_string(),
            _ => plain.into_owned(),
        }
    }
}

impl Memoizable for Numbers {
    type Args = ();
    type Error = ();

    fn construct(tag: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self::new(&tag.to_string().parse().or(Err(()))?))
    }
}

/// Fluent by itself groups no digits, and knows no decimal comma.
fn format_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memoizer.with_try_get_threadsafe((), |numbers: &Numbers| numbers.format(number)).ok()
}
