//! A made-up language for tests: English, 40% longer, with none of its own letters left.

use std::borrow::Cow;
use std::sync::Arc;

use super::built_in;
use super::locale::Locale;
use super::tag::LanguageTag;

const SMALL: &str = "áƀçďéƒğĥíĵķĺɱñóƥɋŕšťúṽŵẋýž";
const CAPITALS: &str = "ÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ";

pub fn locale() -> Arc<Locale> {
    // German has English's plurals, and dates with no words in them.
    let tag: LanguageTag = "de".parse().unwrap();
    let mut locale = Locale::new(tag.clone(), tag, &[built_in::ENGLISH]);
    locale.bundle.messages.set_transform(Some(stretch));
    Arc::new(locale)
}

/// Two letters in five are doubled. An ellipsis is spelt out, so that one on the screen is a cut.
fn stretch(text: &str) -> Cow<'_, str> {
    let (mut stretched, mut added) = (String::new(), 0);
    for (count, letter) in (1usize..).zip(text.replace('…', "...").chars()) {
        let accented = match letter {
            'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
            'A'..='Z' => CAPITALS.chars().nth(letter as usize - 'A' as usize),
            _ => None,
        };
        let owed = if accented.is_some() { (count * 2).div_ceil(5) - added } else { 0 };
        stretched.extend(std::iter::repeat_n(accented.unwrap_or(letter), 1 + owed));
        added += owed;
    }
    stretched.into()
}

#[test]
fn it_is_two_fifths_longer() {
    assert_eq!(stretch("Watch the replay"), "ŴŴáťťçĥ ťťĥĥé ŕŕéƥƥĺáýý");
}
