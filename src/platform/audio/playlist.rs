//! Whose turn it is among a skin's songs.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::formats::Track;

/// Every song is heard once before any is heard again.
pub struct Playlist<Song> {
    /// In the order of their names, without those that could not be played.
    songs: Vec<Song>,
    track: Track,
    /// Indices of `songs`: the one that is on, and then the rest of this round.
    round: VecDeque<usize>,
}

impl<Song: PartialEq + Clone> Playlist<Song> {
    pub fn new() -> Self {
        Self { songs: Vec::new(), track: Track::default(), round: VecDeque::new() }
    }

    pub fn current(&self) -> Option<&Song> {
        self.songs.get(*self.round.front()?)
    }

    /// The song that is on goes on, if it is among them.
    pub fn set_songs(&mut self, songs: Vec<Song>, random: &mut impl Rng) {
        if songs != self.songs {
            let kept = songs.iter().position(|song| Some(song) == self.current());
            self.songs = songs;
            self.start_round(kept.or(self.numbered()), random);
        }
    }

    /// A number goes to that song. The other settings change only what follows.
    pub fn set_track(&mut self, track: Track, random: &mut impl Rng) {
        if std::mem::replace(&mut self.track, track) != track {
            self.start_round(self.numbered().or(self.round.front().copied()), random);
        }
    }

    pub fn advance(&mut self, random: &mut impl Rng) {
        let Some(last) = self.round.pop_front() else { return };
        if self.track != Track::Shuffle {
            self.round.push_back(last);
        } else if self.round.is_empty() {
            self.start_round(None, random);
            if self.round.front() == Some(&last) {
                self.round.rotate_left(1);
            }
        }
    }

    /// Drops the song that is on.
    pub fn remove_current(&mut self, random: &mut impl Rng) {
        let Some(removed) = self.round.pop_front() else { return };
        self.songs.remove(removed);
        self.round.iter_mut().filter(|index| **index > removed).for_each(|index| *index -= 1);
        if self.round.is_empty() {
            self.start_round(None, random);
        }
    }

    fn numbered(&self) -> Option<usize> {
        let Track::Number(number) = self.track else { return None };
        usize::from(number.saturating_sub(1)).checked_rem(self.songs.len())
    }

    fn start_round(&mut self, first: Option<usize>, random: &mut impl Rng) {
        let mut round: Vec<_> = (0..self.songs.len()).collect();
        round.rotate_left(first.unwrap_or(0));
        if self.track == Track::Shuffle {
            round[usize::from(first.is_some())..].shuffle(random);
        }
        self.round = round.into();
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;

    fn playlist(songs: &str, track: Track, random: &mut Pcg32) -> Playlist<char> {
        let mut playlist = Playlist::new();
        playlist.set_track(track, random);
        playlist.set_songs(songs.chars().collect(), random);
        playlist
    }

    fn heard(playlist: &mut Playlist<char>, count: usize, random: &mut Pcg32) -> String {
        let next = |_| {
            let song = *playlist.current().unwrap();
            playlist.advance(random);
            song
        };
        (0..count).map(next).collect()
    }

    #[test]
    fn songs_follow_in_order_from_the_one_that_the_setting_names() {
        let random = &mut Pcg32::seed_from_u64(1);
        for (track, order) in
            [(Track::FollowLevel, "abca"), (Track::Number(3), "cabc"), (Track::Number(5), "bcab")]
        {
            assert_eq!(heard(&mut playlist("abc", track, random), 4, random), order);
        }
    }

    #[test]
    fn a_shuffle_plays_every_song_in_each_round_and_none_twice_running() {
        let random = &mut Pcg32::seed_from_u64(2);
        let heard = heard(&mut playlist("abcd", Track::Shuffle, random), 400, random);
        let rounds: Vec<_> = heard.as_bytes().chunks(4).collect();
        assert!(rounds.iter().all(|round| b"abcd".iter().all(|song| round.contains(song))));
        assert!(rounds.iter().any(|round| *round != rounds[0]));
        assert!(heard.as_bytes().windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn the_song_that_is_on_outlasts_a_change_of_the_list_or_to_a_shuffle() {
        let random = &mut Pcg32::seed_from_u64(3);
        let mut playlist = playlist("bcd", Track::Number(2), random);
        playlist.set_songs("abcde".chars().collect(), random);
        playlist.set_track(Track::Shuffle, random);
        playlist.set_track(Track::FollowLevel, random);
        assert_eq!(heard(&mut playlist, 5, random), "cdeab");
    }

    #[test]
    fn a_bad_song_is_dropped_alone_until_none_is_left() {
        let random = &mut Pcg32::seed_from_u64(4);
        let mut playlist = playlist("abc", Track::Number(2), random);
        playlist.remove_current(random);
        assert_eq!(heard(&mut playlist, 4, random), "caca");
        playlist.set_track(Track::Shuffle, random);
        (0..3).for_each(|_| playlist.remove_current(random));
        playlist.advance(random);
        assert_eq!(playlist.current(), None);
    }
}
