//! The row that chooses the language. Each language is named in itself, beside a globe.

use crate::i18n::LanguageTag;
use crate::ui::prelude::*;
use crate::ui::widgets::globe::globe;

pub fn view<'a>(state: RowState, context: &Context) -> Node<'a> {
    let chosen = context.language.chosen(context.settings());
    let name = match *context.language.shown.tag() == chosen.tag {
        true => verbatim(&chosen.name),
        false => msg!("language-lacks-font", code = chosen.tag.to_string()),
    };
    MenuRow::Choice(msg!("language"), name).view_with(globe(state.ink(Ink::Accent)), state)
}

pub fn change(step: isize, context: &mut Context) {
    let tags = Vec::from_iter(context.language.all.all().iter().map(|language| &language.tag));
    let next = cycled(&tags, &context.language.chosen(context.settings()).tag, step).clone();
    set(Some(next), context);
}

/// With none, the system decides.
pub fn set(language: Option<LanguageTag>, context: &mut Context) {
    context.language.passed = None;
    context.change_settings(|settings| settings.language = language);
}
