//! Text files as people's editors save them.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use toml_edit::Document;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252, and ends
/// every line with a line feed alone.
pub fn decode_text(bytes: &[u8]) -> String {
    let unmarked = match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => UTF_8,
        _ => WINDOWS_1252,
    };
    unmarked.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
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

/// The number of the line where a span of bytes begins, from 1.
pub fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// Its error is one line that names the line at fault.
pub fn parse_toml(text: String) -> Result<Document<String>, String> {
    // Text pasted from a web page has no-break spaces.
    let plain = |error| Document::parse(text.replace('\u{a0}', " ")).map_err(|_| error);
    Document::parse(text.clone())
        .or_else(plain)
        .map_err(|error| format!("line {}: {}", line_of(&text, error.span()), error.message()))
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
    fn every_editor_gives_the_same_text() {
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 7] = [
            "a = \"é\"\n".into(),
            "\u{feff}a = \"é\"\r\n".into(),
            "a = \"é\"\r".into(),
            b"a = \"\xe9\"\r\n".into(),
            utf16("\u{feff}a = \"é\"\r\n", u16::to_le_bytes),
            utf16("\u{feff}a = \"é\"\r\n", u16::to_be_bytes),
            utf16("a = \"é\"\r\n", u16::to_le_bytes),
        ];
        for bytes in files {
            assert_eq!(decode_text(&bytes), "a = \"é\"\n", "{bytes:?}");
        }
    }
}
