//! Which music suits what is on the screen.

use crate::engine::Level;
use crate::formats::{Track, Volume};
use crate::skin::{MusicPiece, Soundtrack};
use crate::ui::{Ambience, GameState};

const LEVELS_PER_PIECE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Silence,
    Menu,
    /// Anything, so that the volume can be judged.
    Sample,
    /// From 0 for the first levels. The last piece serves for all that follow it.
    Stage(usize),
    Number(u8),
    Shuffle,
}

impl Selection {
    /// A playlist plays wherever there is music, unless the menus have their own.
    pub fn takes_songs(self, soundtrack: &Soundtrack) -> bool {
        match self {
            Self::Silence => false,
            Self::Menu => soundtrack.menu.is_none(),
            _ => true,
        }
    }

    /// `shuffled` is the index of the piece whose turn it is.
    pub fn piece(self, soundtrack: &Soundtrack, shuffled: usize) -> Option<&MusicPiece> {
        let Soundtrack { menu, pieces, .. } = soundtrack;
        let index = match self {
            Self::Silence => return None,
            Self::Menu => return menu.as_ref(),
            Self::Sample => return menu.as_ref().or(pieces.first()),
            Self::Stage(index) => index,
            Self::Number(number) => soundtrack.index_of(number),
            Self::Shuffle => shuffled,
        };
        pieces.get(index).or(pieces.last()).or(menu.as_ref())
    }

    fn of_level(level: Level) -> Self {
        Self::Stage((level.0.saturating_sub(1) / LEVELS_PER_PIECE) as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MusicState {
    pub selection: Selection,
    pub track: Track,
    pub volume: Volume,
    pub danger: bool,
}

impl MusicState {
    pub const SILENT: Self = Self {
        selection: Selection::Silence,
        track: Track::FollowLevel,
        volume: Volume(0),
        danger: false,
    };

    pub fn of(ambience: Ambience, track: Track, volume: Volume) -> Self {
        let selection = match (ambience, track) {
            _ if volume.0 == 0 => Selection::Silence,
            (Ambience::Menu, _) => Selection::Menu,
            (Ambience::Game { state, .. }, _) if state != GameState::Running => Selection::Silence,
            (_, Track::Number(number)) => Selection::Number(number),
            (Ambience::Preview, _) => Selection::Sample,
            (Ambience::Game { .. }, Track::Shuffle) => Selection::Shuffle,
            (Ambience::Game { level, .. }, Track::FollowLevel) => Selection::of_level(level),
        };
        Self {
            selection,
            track,
            volume,
            danger: matches!(ambience, Ambience::Game { danger: true, .. }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Selection::*;
    use super::*;

    fn game(level: u32, state: GameState) -> Ambience {
        Ambience::Game { level: Level(level), danger: false, state }
    }

    fn selected(ambience: Ambience, track: Track) -> Selection {
        MusicState::of(ambience, track, Volume(50)).selection
    }

    #[test]
    fn the_piece_changes_every_three_levels() {
        let at = |level| selected(game(level, GameState::Running), Track::FollowLevel);
        assert_eq!([0, 1, 3, 4, 6, 7, 10, 12, 13].map(at), [0, 0, 0, 1, 1, 2, 3, 3, 4].map(Stage));
    }

    #[test]
    fn the_setting_applies_to_games_and_a_number_is_previewed() {
        let tracks = [Track::FollowLevel, Track::Shuffle, Track::Number(4)];
        let on = |ambience| tracks.map(|track| selected(ambience, track));
        assert_eq!(on(Ambience::Menu), [Menu; 3]);
        assert_eq!(on(Ambience::Preview), [Sample, Sample, Number(4)]);
        assert_eq!(on(game(4, GameState::Running)), [Stage(1), Shuffle, Number(4)]);
        for state in [GameState::Waiting, GameState::Paused, GameState::Over] {
            assert_eq!(on(game(4, state)), [Silence; 3]);
        }
        assert_eq!(MusicState::of(Ambience::Menu, Track::Shuffle, Volume(0)).selection, Silence);
    }
}
