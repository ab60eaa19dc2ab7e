//! Names as people type them.

use crate::i18n::{Message, verbatim};

/// A name without the case, spaces and joiners that people differ on.
pub fn plain(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.len() == 1 { name } else { name.replace([' ', '_'], "") }
}

/// A word is translated, as `key-page-up`. A sign, or capitals such as F1 and LB, are not.
pub fn label_of(device: &str, name: &str) -> Message {
    match name.contains(char::is_lowercase) {
        true => Message::named(format!("{device}-{}", name.to_lowercase().replace(' ', "-"))),
        false => verbatim(name),
    }
}
