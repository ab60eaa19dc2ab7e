//! Where a paragraph's lines end, by Unicode's rules.

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// Each line takes as much as `fits`. A word that is too long for a line of its own is split.
pub fn break_lines(text: &str, mut fits: impl FnMut(&str) -> bool) -> Vec<&str> {
    let allowed: Vec<usize> = linebreaks(text).map(|(place, _)| place).collect();
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < text.len() || lines.is_empty() {
        // Measuring is slow, and Chinese may break after nearly any character.
        let mut furthest = |ends: &[usize]| {
            ends[..ends.partition_point(|&end| fits(text[start..end].trim_end()))].last().copied()
        };
        let ends = &allowed[allowed.partition_point(|&end| end <= start)..];
        let end = furthest(ends).unwrap_or_else(|| {
            let word_end = ends.first().copied().unwrap_or(text.len());
            let letters = text[start..word_end].char_indices().skip(1);
            let splits = letters.filter(|&(_, letter)| may_begin_a_line(letter));
            let splits = Vec::from_iter(splits.map(|(place, _)| start + place));
            furthest(&splits).or(splits.first().copied()).unwrap_or(word_end)
        });
        lines.push(text[start..end].trim_end());
        start = end;
    }
    lines
}

/// None if it takes more, or if a word or a number would have to be split.
pub fn two_lines(text: &str, mut fits: impl FnMut(&str) -> bool) -> Option<[&str; 2]> {
    let ends = Vec::from_iter(linebreaks(text).map(|(place, _)| place));
    let fitting = ends.partition_point(|&end| fits(text[..end].trim_end()));
    let (upper, lower) = text.split_at(*ends[..fitting].last()?);
    (!lower.is_empty() && fits(lower)).then_some([upper.trim_end(), lower])
}

fn may_begin_a_line(letter: char) -> bool {
    use BreakClass::*;
    let clings = [
        ClosePunctuation,
        CloseParenthesis,
        Exclamation,
        InfixSeparator,
        NonStarter,
        CombiningMark,
        ZeroWidthJoiner,
        Space,
    ];
    !clings.contains(&break_property(letter.into()))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn lines(text: &str, width: usize) -> Vec<&str> {
        break_lines(text, |line| line.chars().count() <= width)
    }

    #[test]
    fn lines_end_between_words_and_never_before_a_stop() {
        assert_eq!(lines("", 4), [""]);
        assert_eq!(lines("one two three", 7), ["one two", "three"]);
        assert_eq!(lines("/home/someone/skins", 9), ["/home/", "someone/", "skins"]);
        assert_eq!(lines("没有终点，不用着急。", 4), ["没有终", "点，不用", "着急。"]);
        assert_eq!(lines("按回车键（确定）", 5), ["按回车键", "（确定）"]);
        assert_eq!(lines("abcdefgh。", 4), ["abcd", "efg", "h。"]);
    }

    #[test]
    fn two_lines_split_no_word_and_no_number() {
        let split = |text| two_lines(text, |line| line.chars().count() <= 7);
        assert_eq!(split("one two three"), Some(["one two", "three"]));
        for whole in ["one two", "1,234,567", "0:12.345", "one two three four"] {
            assert_eq!(split(whole), None, "{whole}");
        }
    }

    #[test]
    fn any_text_keeps_its_letters_and_starts_no_line_with_a_stop() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let parts =
            ["方块", "消", "行，", "完。", "word ", "a/b", "（注）", "T-spin", "longerthanaline"];
        for _ in 0..500 {
            let count = random.random_range(1..20);
            let text: String = (0..count).map(|_| *parts.choose(&mut random).unwrap()).collect();
            let width = random.random_range(3..12);
            let lines = lines(&text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for line in lines {
                assert!(line.chars().count() <= width, "{line}");
                assert!(!line.starts_with(['。', '，', '）']), "{line}");
            }
        }
    }
}
