//! The order in which a file manager lists names: "2" comes before "10", in any letter case.

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Chunk {
    /// With no leading zeros, more digits are a larger number.
    Number {
        digits: usize,
        text: Vec<char>,
    },
    Text(Vec<char>),
}

/// By folder first, and without the extension, so that "Song" comes before "Song 2".
pub fn key(path: &str) -> Vec<Vec<Chunk>> {
    let path = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    path.to_lowercase().split('/').map(chunks).collect()
}

fn chunks(name: &str) -> Vec<Chunk> {
    let letters: Vec<_> = name.chars().collect();
    let chunk = |run: &[char]| match run[0].is_ascii_digit() {
        true => {
            let text: Vec<_> = run.iter().copied().skip_while(|&digit| digit == '0').collect();
            Chunk::Number { digits: text.len(), text }
        }
        false => Chunk::Text(run.to_vec()),
    };
    letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(chunk).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_by_value_and_a_folder_stays_together() {
        let sorted = [
            "1 One.mp3",
            "02 Two.mp3",
            "10 Ten.mp3",
            "99999999999999999999999.mp3",
            "apple.ogg",
            "Apple 2.mp3",
            "Disc 2/9.mp3",
            "Disc 2/10.mp3",
            "disc 2 live/1.mp3",
            "Disc 10/1.mp3",
            "歌.mp3",
        ];
        assert!(sorted.map(key).is_sorted_by(|a, b| a < b));
    }
}
