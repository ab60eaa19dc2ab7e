//! A card's picture: an emblem, over a few of the skin's tiles and a piece that is about to drop.

use super::emblem::Emblem;
use super::tile_art::{ArtTile, TileArt, light_up, pixels_moved};
use crate::engine::Goal;
use crate::gfx::{Area, EffectStyle, Face, Feather, Rgba, Theme};
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Grid, Node, custom};

const LARGEST_CELL: f32 = 26.0;
const LARGEST_EMBLEM: f32 = 96.0;
/// Of the picture's height.
const TILES_SHARE: f32 = 0.64;
const DROP_SECONDS: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Artwork {
    pub hue: Rgba,
    pub emblem: Emblem,
    /// The piece that drops is in lower case.
    pub tiles: TileArt,
}

fn drops(tile: &ArtTile) -> bool {
    tile.mark.is_lowercase()
}

impl Artwork {
    /// By the goal, so that a new mode has a picture.
    pub fn of_goal(goal: Goal) -> Self {
        let (hue, emblem, tiles): (_, _, &[&str]) = match goal {
            Goal::Lines(_) => (
                0x4fd8f0,
                Emblem::Flag,
                &[
                    ".......i", ".......i", ".......i", "LLLOO..i", "LJJOOSS.", "ZJTTSSL.",
                    "ZJTIIII.",
                ],
            ),
            Goal::Time(_) => (
                0xc58bff,
                Emblem::Stopwatch,
                &[
                    "..ttt...", "...t....", "........", "J.....OO", "J....SOO", "JJ...SSL",
                    "ZZZ.IISL",
                ],
            ),
            Goal::Garbage(_) => (
                0xffa04d,
                Emblem::Spade,
                &[
                    ".ll.....", "..l.....", "..l.....", "........", "XX.XXXXX", "XXXXX.XX",
                    "X.XXXXXX",
                ],
            ),
            Goal::Endless => (
                0x6fe0a0,
                Emblem::Moon,
                &[
                    "........", "...oo...", "...oo...", "........", "........", "S......J",
                    "SS...JJJ",
                ],
            ),
            Goal::RisingGarbage => (
                0xffd75e,
                Emblem::Shield,
                &[
                    ".....i..", ".....i..", "ZZ...iOO", ".ZZ..iOO", "XXXXX.XX", "XXXXX.XX",
                    "XX.XXXXX",
                ],
            ),
            Goal::Survive | Goal::ScoreInLines(_) | Goal::Versus | Goal::Puzzle(_) => (
                0xff7a8a,
                Emblem::Mountains,
                &[
                    ".....zz.", "......zz", "..T.....", ".TTTL...", "JOOSLL..", "JOOSSLJ.",
                    "JJIISJJJ",
                ],
            ),
        };
        Self { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) }
    }

    /// Only a lit one moves.
    pub fn view<'a>(self, is_lit: bool) -> Node<'a> {
        custom(move |canvas, area| {
            let (hue, strength) = (self.hue_in(canvas.theme), if is_lit { 1.0 } else { 0.55 });
            canvas.rounded(area, canvas.theme.panels.radius.min(6.0), hue.faded(0.16 * strength));
            let rising = Feather { top: area.height, ..Feather::default() };
            let glows = canvas.theme.style == EffectStyle::Glow;
            if glows {
                canvas.soft(area, rising, hue.faded(0.3 * strength));
            }

            let (columns, rows) = self.tiles.size();
            let room = canvas.rect(Area { height: area.height * TILES_SHARE, ..area });
            let mut grid = Grid::fit(room, (columns, rows), canvas.pixels(LARGEST_CELL));
            grid.rect.y = canvas.rect(area).bottom() - grid.rect.height;

            let sky = Area { height: area.height - canvas.area(grid.rect).height, ..area };
            let side = (0.62 * sky.height).min(0.5 * sky.width).min(LARGEST_EMBLEM);
            if is_lit && glows && !canvas.theme.panel.is_pale() {
                let halo = Area::around(sky.centre(), sky.width, sky.height.min(sky.width));
                canvas.glow(halo, hue.faded(0.3));
            }
            self.emblem.draw(canvas, Area::around(sky.centre(), side, side), hue);

            let seconds =
                if is_lit && self.fall() > 0 { canvas.clock.ambient().as_secs_f32() } else { 0.0 };
            let phase = if canvas.clock.is_ambient_moving() {
                (seconds / DROP_SECONDS).fract()
            } else {
                0.0
            };
            self.draw_tiles(canvas, grid, phase);
        })
    }

    /// The skin's own ink, if it has only one, or if bright colours would not show on it.
    fn hue_in(self, theme: Theme) -> Rgba {
        let is_own = theme.style == EffectStyle::Stepped || theme.panel.is_pale();
        if is_own { theme.accent_text } else { self.hue }
    }

    /// How many rows the piece has to fall.
    fn fall(self) -> i32 {
        let is_free = |column, row| {
            row < i32::from(self.tiles.size().1)
                && self.tiles.mark(column, row).is_none_or(char::is_lowercase)
        };
        let room =
            |tile: ArtTile| (1..).take_while(|down| is_free(tile.column, tile.row + down)).count();
        self.tiles.tiles().filter(drops).map(room).min().unwrap_or(0) as i32
    }

    /// `phase` goes from 0 to 1 as the piece waits, drops, lights up, fades and comes back.
    fn draw_tiles(self, canvas: &mut Canvas, grid: Grid, phase: f32) {
        let fall = self.fall();
        let (fallen, opacity) = match phase {
            ..0.85 => (ease::between(0.3, 0.4, phase).powi(2), ease::between(0.85, 0.72, phase)),
            _ => (0.0, ease::between(0.85, 1.0, phase)),
        };
        let flash = if fallen == 1.0 { ease::decay(ease::between(0.4, 0.7, phase)) } else { 0.0 };
        for tile in self.tiles.tiles() {
            let (rect, face) = (grid.cell(tile.column, tile.row), tile.image(Face::Solid));
            if !drops(&tile) {
                canvas.tile(rect, face, 1.0);
                continue;
            }
            canvas.tile(grid.cell(tile.column, tile.row + fall), tile.image(Face::Ghost), 1.0);
            let rect = rect.moved(0, pixels_moved(canvas.theme, grid, fallen * fall as f32));
            canvas.tile(rect, face, opacity);
            light_up(canvas, rect, face, flash);
        }
    }
}
