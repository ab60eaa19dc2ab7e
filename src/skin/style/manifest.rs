//! What `skin.toml` says.

use crate::engine::Level;
use crate::gfx::{Design, Palette, Rgba, Theme, TileColours};
use crate::skin::pictures::Scaling;
use crate::skin::pictures::sheet::Layout;
use crate::skin::scene_name::Schedule;

pub const MAX_PALETTES: usize = 32;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GhostColour {
    /// As it is drawn.
    #[default]
    Own,
    Piece,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub colours: Palette,
    pub design: Design,
    /// For ranges of levels. Each has what it does not set from `colours`.
    pub palettes: Vec<Palette>,
    /// With none, they change with the scenes.
    pub levels_per_palette: Option<u8>,
    pub repeats_palettes: bool,
    pub scene_schedule: Schedule,
    pub ghost_colour: Option<GhostColour>,
    /// With none, each picture is judged by its look.
    pub scaling: Option<Scaling>,
    /// This colour is transparent in tiles.
    pub colour_key: Option<Rgba>,
    /// With none, the sheet is judged by its shape.
    pub sheet_format: Option<Layout>,
}

impl Manifest {
    /// Without its palettes and its pictures.
    pub fn theme(&self) -> Theme {
        Theme::new(&self.colours, &self.design, None)
    }

    pub fn palette_schedule(&self) -> Schedule {
        let levels_each = self.levels_per_palette.unwrap_or(self.scene_schedule.levels_each);
        Schedule { levels_each, repeats: self.repeats_palettes }
    }

    fn palette_at(&self, level: Level) -> Palette {
        let index = self.palette_schedule().index(level, self.palettes.len());
        *self.palettes.get(index).unwrap_or(&self.colours)
    }

    /// For a skin whose background is another's. Its palettes keep their levels.
    pub fn with_scenes_of(self, other: &Self) -> Self {
        let is_moved = !self.palettes.is_empty() && self.scene_schedule != other.scene_schedule;
        let pinned = is_moved.then(|| self.palette_schedule().levels_each);
        let levels_per_palette = pinned.or(self.levels_per_palette);
        Self { scene_schedule: other.scene_schedule, levels_per_palette, ..self }
    }

    /// For a skin whose tiles are another's, and so have that one's colours at each level.
    pub fn with_tiles_of(&self, other: &Self) -> Self {
        if self == other {
            return self.clone();
        }
        let join = |mut own: Palette, tiles: TileColours| {
            own.tiles = tiles;
            own
        };
        let colours = join(self.colours, other.colours.tiles);
        let mixed = Self { colours, ghost_colour: other.ghost_colour, ..self.clone() };
        let tiles_change =
            other.palettes.iter().any(|palette| palette.tiles != other.colours.tiles);
        let sequence = |manifest: &Self| (manifest.palette_schedule(), manifest.palettes.len());
        let (schedule, count) = match (self.palettes.is_empty(), tiles_change) {
            (true, false) => return mixed,
            (false, false) => sequence(self),
            (true, true) => sequence(other),
            (false, true) => common_sequence([sequence(self), sequence(other)]),
        };
        let levels = (1..).step_by(schedule.levels_each.into()).map(Level).take(count);
        let palette = |level| join(self.palette_at(level), other.palette_at(level).tiles);
        Self {
            palettes: levels.map(palette).collect(),
            levels_per_palette: Some(schedule.levels_each),
            repeats_palettes: schedule.repeats,
            ..mixed
        }
    }
}

/// A schedule, and a number of palettes, that change wherever either of two do. If that needs more
/// than `MAX_PALETTES`, the levels past them differ from both.
fn common_sequence(sequences: [(Schedule, usize); 2]) -> (Schedule, usize) {
    let divides_both =
        |step: &u8| sequences.iter().all(|sequence| sequence.0.levels_each.is_multiple_of(*step));
    let levels_each = (1..=sequences[0].0.levels_each).rfind(divides_both).unwrap_or(1);
    let covers = |count: usize, (own, length): (Schedule, usize)| {
        let (levels, own_levels) =
            (count * usize::from(levels_each), length * usize::from(own.levels_each));
        if own.repeats { levels.is_multiple_of(own_levels) } else { levels >= own_levels }
    };
    let [first, second] = sequences.map(|sequence| sequence.0.repeats);
    let is_enough = |&count: &usize| {
        first == second && sequences.iter().all(|&sequence| covers(count, sequence))
    };
    let count = (1..MAX_PALETTES).find(is_enough).unwrap_or(MAX_PALETTES);
    (Schedule { levels_each, repeats: first && second }, count)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::engine::Colour;
    use crate::gfx::ColourRole;

    fn any_manifest(random: &mut Pcg32) -> Manifest {
        let count = random.random_range(0..6);
        let mut palette = || {
            let mut palette = Palette::default();
            palette.set(ColourRole::Accent, Rgba(random.random()));
            palette.tiles.set(Colour::Red, Rgba(random.random()));
            palette
        };
        Manifest {
            colours: palette(),
            palettes: (0..count).map(|_| palette()).collect(),
            scene_schedule: Schedule { levels_each: random.random_range(1..5), repeats: false },
            repeats_palettes: random.random(),
            ..Manifest::default()
        }
    }

    #[test]
    fn each_part_of_a_mix_keeps_its_own_colours_at_each_level() {
        let mut random = Pcg32::seed_from_u64(19);
        for _ in 0..300 {
            let [base, tiles, scenes] = [(); 3].map(|()| any_manifest(&mut random));
            let mixed = base.with_tiles_of(&tiles).with_scenes_of(&scenes);
            assert_eq!(mixed.scene_schedule, scenes.scene_schedule);
            for level in (0..=MAX_PALETTES as u32).map(Level) {
                let mut expected = base.palette_at(level);
                expected.tiles = tiles.palette_at(level).tiles;
                assert_eq!(mixed.palette_at(level), expected, "{level} of {base:?} {tiles:?}");
            }
        }
    }
}
