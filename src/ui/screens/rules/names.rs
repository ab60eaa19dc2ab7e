//! The names of a player's own rules, by which the settings know them.

use crate::engine::CustomName;
use crate::formats::RulesChoice;
use crate::ui::prelude::*;

pub fn is_taken(name: CustomName, context: &Context) -> bool {
    context.profile.rules.installed().iter().any(|file| file.name() == Some(name))
}

/// With a number after it, if it is taken.
pub fn free_name(wanted: CustomName, context: &Context) -> CustomName {
    let numbered = |number: usize| {
        let number = format!(" {number}");
        let stem = wanted.as_str().chars().take(CustomName::LONGEST - number.len());
        CustomName::new(&(String::from_iter(stem).trim_end().to_owned() + &number))
    };
    let mut names = [wanted].into_iter().chain((2..).map(numbered));
    names.find(|&name| !is_taken(name, context)).expect("the numbers never end")
}

/// Wherever the settings have chosen the rules of this name.
pub fn replace_choice(name: CustomName, replacement: RulesChoice, context: &mut Context) {
    context.profile.settings.change(|settings| {
        for choice in [&mut settings.default_game.rules, &mut settings.versus.rules] {
            if *choice == RulesChoice::Installed(name) {
                *choice = replacement;
            }
        }
    });
}
