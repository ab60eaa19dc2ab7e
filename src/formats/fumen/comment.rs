//! A comment: JavaScript's `escape` of its text, packed four characters to five digits.

use super::digits::{self, DigitReader};
use super::error::PageDamage;

/// Of the escaped text.
const LONGEST: usize = 4095;
/// One more than the printable ASCII characters.
const BASE: usize = 96;

pub fn read(reader: &mut DigitReader) -> Result<String, PageDamage> {
    let (length, mut escaped) = (reader.number(2)?, Vec::new());
    while escaped.len() < length {
        let group = reader.number(5)?;
        escaped.extend((0..4).map(|place| b' ' + (group / BASE.pow(place) % BASE) as u8));
    }
    escaped.truncate(length);
    if escaped.contains(&0x7f) { Err(PageDamage::Comment) } else { Ok(unescaped(&escaped)) }
}

fn unescaped(mut rest: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        digits
            .iter()
            .try_fold(0, |sum, &digit| Some(sum * 16 + char::from(digit).to_digit(16)? as u16))
    };
    let mut units = Vec::new();
    while let Some(&first) = rest.first() {
        let wide = rest.strip_prefix(b"%u").and_then(|digits| Some((hex(digits.get(..4)?)?, 6)));
        let narrow =
            || rest.strip_prefix(b"%").and_then(|digits| Some((hex(digits.get(..2)?)?, 3)));
        let (unit, length) = wide.or_else(narrow).unwrap_or((first.into(), 1));
        units.push(unit);
        rest = &rest[length..];
    }
    String::from_utf16_lossy(&units)
}

/// None if it is too long.
pub fn written(comment: &str) -> Option<String> {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let (escaped, mut text): (String, _) =
        (comment.encode_utf16().map(escape).collect(), String::new());
    digits::write(&mut text, escaped.len(), 2);
    for group in escaped.as_bytes().chunks(4) {
        digits::write(
            &mut text,
            group.iter().rfold(0, |sum, byte| sum * BASE + usize::from(byte - b' ')),
            5,
        );
    }
    (escaped.len() <= LONGEST).then_some(text)
}
