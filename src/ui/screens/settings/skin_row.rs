//! The row that chooses the skin, and what it shares with the page of skins.

use crate::skin::{SkinChoice, SkinListing, Source};
use crate::ui::prelude::*;

/// Its place in the listings. With no assets folder, no choice means the first.
pub fn in_use(context: &Context) -> Option<usize> {
    let passed = context.skins.passed.as_ref().filter(|_| context.settings().skin.is_none());
    match SkinChoice::of(passed, context.settings()) {
        SkinChoice::Assets => Some(0),
        choice => context.skins.listings.iter().position(|listing| listing.choice == choice),
    }
}

pub fn name(SkinListing { name, choice, path, .. }: &SkinListing) -> Message {
    match choice {
        SkinChoice::Assets => msg!("skin-assets"),
        SkinChoice::Named(id) if path.is_none() => Source::built_in_name(id),
        _ => verbatim(name),
    }
}

pub fn view<'a>(state: RowState, context: &Context) -> Node<'a> {
    let listing = in_use(context).and_then(|index| context.skins.listings.get(index));
    MenuRow::Choice(msg!("tab-skin"), listing.map_or(verbatim('–'), name)).view(state)
}

pub fn change(step: isize, context: &mut Context) {
    let places = Vec::from_iter(0..context.skins.listings.len());
    if !places.is_empty() {
        let next = cycled(&places, in_use(context).unwrap_or(0), step);
        set(context.skins.listings[next].choice.clone(), context);
    }
}

pub fn set(choice: SkinChoice, context: &mut Context) {
    let name = if let SkinChoice::Named(name) = choice { Some(name) } else { None };
    context.skins.passed = None;
    context.change_settings(|settings| settings.skin = name);
}
