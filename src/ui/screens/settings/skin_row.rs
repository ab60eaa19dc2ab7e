//! The row that chooses the skin, and what it shares with the page of skins.

use crate::formats::SkinPart;
use crate::skin::{SkinChoice, SkinListing, SkinPlace, Source};
use crate::ui::prelude::*;

/// Its place in the listings. With no assets folder, no choice means the first.
pub fn in_use(part: Option<SkinPart>, context: &Context) -> Option<usize> {
    let listings = &context.skins.listings;
    match context.chosen_skin().of(part) {
        SkinChoice::Assets => listings.first().map(|_| 0),
        choice => listings.iter().position(|listing| listing.choice == *choice),
    }
}

pub fn name(SkinListing { name, choice, place, .. }: &SkinListing) -> Message {
    match (choice, place) {
        (SkinChoice::Assets, _) => msg!("skin-assets"),
        (_, SkinPlace::BuiltIn(id)) => Source::built_in_name(id),
        _ => verbatim(name),
    }
}

pub fn name_in_use(part: Option<SkinPart>, context: &Context) -> Message {
    in_use(part, context).map_or(verbatim('–'), |index| name(&context.skins.listings[index]))
}

pub fn view<'a>(state: RowState, context: &Context) -> Node<'a> {
    MenuRow::Choice(msg!("tab-skin"), name_in_use(None, context)).view(state)
}

pub fn change(step: isize, context: &mut Context) {
    let places = Vec::from_iter(0..context.skins.listings.len());
    if !places.is_empty() {
        let next = cycled(&places, in_use(None, context).unwrap_or(0), step);
        set(context.skins.listings[next].choice.clone(), context);
    }
}

pub fn set(choice: SkinChoice, context: &mut Context) {
    context.change_skin(|skins, settings| skins.choose(None, choice, settings));
    context.play(Sound::Menu);
}
