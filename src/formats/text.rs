//! Text as people save it, type it and paste it.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct NotUtf8;

impl ToMessage for NotUtf8 {
    fn to_message(&self) -> Message {
        msg!("not-utf8")
    }
}

/// Reads UTF-8, or UTF-16 with its byte-order mark, and ends every line with a line feed alone.
pub fn decode_text(bytes: &[u8]) -> Result<String, NotUtf8> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text has a NUL, though UTF-8 allows one.
    if is_malformed || text.contains('\0') {
        return Err(NotUtf8);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// It shows nothing, and may reorder or join the letters around it.
pub(super) fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && letter.general_category() == GeneralCategory::Format
}

/// A terminal obeys it, or it ends a line.
pub(super) fn is_control(letter: char) -> bool {
    use GeneralCategory::{LineSeparator, ParagraphSeparator};
    letter.is_control()
        || (!letter.is_ascii()
            && matches!(letter.general_category(), LineSeparator | ParagraphSeparator))
}

/// One line that is safe for a terminal and for SDL_ttf.
pub fn printable(text: &str) -> String {
    // Emoji and Persian need these two, which reorder nothing.
    let is_joiner = |letter| matches!(letter, '\u{200c}' | '\u{200d}');
    text.replace(|letter| is_invisible(letter) && !is_joiner(letter), "").replace(is_control, " ")
}

/// In any letter case.
pub fn has_extension(path: &std::path::Path, wanted: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted))
}

/// With plain letters, digits and punctuation for the full-width and typographic ones that input
/// methods and word processors make. For codes, addresses and queues, never for prose.
pub fn plain_text(text: &str) -> String {
    let plain = |letter: char| match letter {
        '。' => '.',
        '、' => ',',
        '“' | '”' | '„' | '「' | '」' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '【' => '[',
        '】' => ']',
        // A Japanese input method types the last for the hyphen's key.
        '‐'..='―' | '−' | 'ー' => '-',
        _ => letter,
    };
    text.nfkc().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name's words with hyphens between them, which any system takes in a file's name.
pub fn file_stem_of(name: &str, longest: usize) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(longest).collect()
}

/// Windows keeps these names for itself, and a player's folder may be carried there.
pub fn is_a_device_name(stem: &str) -> bool {
    matches!(
        stem.to_lowercase().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_a_stem_that_every_system_takes() {
        assert_eq!(file_stem_of(" ../C:\\Été *2* ", 9), "C-Été-2");
        assert_eq!(["NUL", "com1", "comet"].map(is_a_device_name), [true, true, false]);
    }

    #[test]
    fn full_width_and_typographic_forms_become_plain() {
        assert_eq!(plain_text("１９２。１６８．０｡７：８０"), "192.168.0.7:80");
        assert_eq!(plain_text("Ｔ，ｉ、\u{200b}Ｏ\u{3000}ａーｂ–ｃ"), "T,i,O a-b-c");
    }

    #[test]
    fn printable_text_is_one_line_in_its_own_order() {
        assert_eq!(printable("a\u{202e}b\u{61c}\u{1b}c\u{2028}👩‍🔧"), "ab c 👩‍🔧");
    }
}
