//! Parsers of arguments, and clap's refusals as messages that can be translated.

use std::error::Error as _;
use std::num::ParseIntError;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::i18n::{Message, ToMessage, list, msg};

/// A parser must fail with a `Message`, or `reword` cannot give its cause.
pub fn parsed<T: FromStr<Err: ToMessage>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|cause: T::Err| cause.to_message())
}

pub fn in_range<T>(least: T, most: T) -> impl TypedValueParser<Value = T>
where
    T: FromStr + ToString + PartialOrd + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            msg!("not-a-whole-number", least = least.to_string(), most = most.to_string())
        })
    }
}

/// Parses an enum's names, and lists them in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// None where clap prints the help or the version.
pub fn reword(error: &clap::Error) -> Option<Message> {
    let given = |kind| match error.get(kind)? {
        ContextValue::Strings(items) => (!items.is_empty()).then(|| list(items)),
        value => Some(value.to_string().to_message()).filter(|value| !value.is_empty()),
    };
    let (option, value) = (given(ContextKind::InvalidArg), given(ContextKind::InvalidValue));
    let bad_value = |cause: Message| {
        let value = value.clone().unwrap_or_default();
        Some(msg!("usage-bad-value", option = option.as_ref()?, value, cause))
    };
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_none() => msg!("usage-needs-value", option = option?),
        ErrorKind::InvalidValue => {
            bad_value(msg!("usage-choices", choices = given(ContextKind::ValidValue)?))?
        }
        ErrorKind::ValueValidation => match error.source()? {
            cause if cause.is::<ParseIntError>() => bad_value(msg!("usage-not-a-number"))?,
            cause => bad_value(cause.downcast_ref::<Message>()?.clone())?,
        },
        ErrorKind::TooManyValues => msg!("usage-takes-no-value", option = option?),
        ErrorKind::UnknownArgument => msg!("usage-unknown-argument", argument = option?),
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", command = given(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingSubcommand => {
            let cause = msg!("usage-choices", choices = given(ContextKind::ValidSubcommand)?);
            msg!("with-cause", subject = given(ContextKind::InvalidSubcommand)?, cause)
        }
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", arguments = option?),
        ErrorKind::ArgumentConflict if given(ContextKind::PriorArg) == option => {
            msg!("usage-repeated", option = option?)
        }
        ErrorKind::InvalidUtf8 => msg!("usage-not-utf8"),
        _ => return None,
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    Some(match suggestions.into_iter().find_map(given) {
        Some(meant) => msg!("usage-suggestion", cause, meant),
        None => cause,
    })
}
