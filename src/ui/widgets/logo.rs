//! The game's name: the skin's picture, or letters of its tiles that fall into place one by one.

use std::time::{Duration, Instant};

use super::tile_art::{ArtTile, TileArt, light_up, pixels_moved};
use crate::formats::EffectLevel;
use crate::gfx::{EffectStyle, Face, Feather};
use crate::skin::Decoration;
use crate::ui::animation::{Clock, ease};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Grid, Node, cells, custom, deferred};

const LETTERS: TileArt = TileArt(&[
    "Z...Z.L.O...O.SSS.III.JJJ.T...Z..",
    "ZZ.ZZ.L.OO..O.S.S.I...J.J.T...Z..",
    "Z.Z.Z.L.O.O.O.S.S.II..JJJ.T...Z..",
    "Z...Z.L.O..OO.S.S.I...J.J.T...Z..",
    "Z...Z.L.O...O.SSS.I...J.J.TTT.ZZZ",
]);
const CELL: f32 = 17.0;
pub const LOGO_WIDTH: f32 = LETTERS.0[0].len() as f32 * CELL;
const PICTURE_HEIGHT: f32 = 130.0;

const BETWEEN_LETTERS: Duration = Duration::from_millis(70);
const FALL: Duration = Duration::from_millis(260);
const LANDING: Duration = Duration::from_millis(320);
/// In cells.
const DIP: f32 = 0.8;

/// A band of light crosses it at the end of each period.
const GLINT_PERIOD: Duration = Duration::from_secs(7);
const GLINT: Duration = Duration::from_millis(1200);
/// In cells.
const GLINT_REACH: f32 = 3.0;

/// The first letter begins to fall at `start`.
pub fn logo<'a>(start: Instant) -> Node<'a> {
    deferred(
        move |canvas| if canvas.has(Decoration::Logo) { picture(start) } else { of_tiles(start) },
    )
}

/// The skin's own, which falls in one piece.
fn picture<'a>(start: Instant) -> Node<'a> {
    let draw = custom(move |canvas, area| {
        let (room, fallen) = (canvas.rect(area), canvas.clock.share(start, FALL));
        let down = (fallen * fallen - 1.0) * room.bottom() as f32;
        canvas.logo(room.moved(0, down as i32));
    });
    draw.height(PICTURE_HEIGHT)
}

fn of_tiles<'a>(start: Instant) -> Node<'a> {
    cells(LETTERS.size(), CELL, move |canvas, grid| {
        // So that it stands out from any background.
        let (area, shade) = (canvas.area(grid.rect), canvas.theme.panel.faded(0.6));
        canvas.soft(area.inset(-60.0, -44.0), Feather::xy(110.0, 70.0), shade);
        let glint =
            (canvas.theme.style == EffectStyle::Glow).then(|| glint(&canvas.clock)).flatten();
        for tile in LETTERS.tiles() {
            let released = start + BETWEEN_LETTERS * letter_at(tile.column);
            let distance = |place: f32| (place - (tile.column + tile.row) as f32).abs();
            let light = glint.map_or(0.0, |place| ease::between(GLINT_REACH, 0.0, distance(place)));
            draw_tile(canvas, grid, tile, released, 0.45 * light);
        }
    })
}

/// From 0. An empty column follows each letter.
fn letter_at(column: i32) -> u32 {
    let is_empty =
        |&column: &i32| (0..LETTERS.size().1).all(|row| LETTERS.mark(column, row.into()).is_none());
    (0..column).filter(is_empty).count() as u32
}

/// The diagonal that the light has reached, if it is crossing.
fn glint(clock: &Clock) -> Option<f32> {
    if clock.level() != EffectLevel::Full || !clock.is_ambient_moving() {
        return None;
    }
    let phase = clock.ambient_every(GLINT / 10).as_secs_f32() % GLINT_PERIOD.as_secs_f32();
    let share = (phase - (GLINT_PERIOD - GLINT).as_secs_f32()) / GLINT.as_secs_f32();
    let (columns, rows) = LETTERS.size();
    (share > 0.0).then(|| {
        clock.book_next_frame();
        ease::mix(-GLINT_REACH, f32::from(columns + rows) + GLINT_REACH, share)
    })
}

fn draw_tile(canvas: &mut Canvas, grid: Grid, tile: ArtTile, released: Instant, glint: f32) {
    // In cells, so that it begins just above the window.
    let height = (grid.rect.bottom() / grid.side + 1) as f32;
    let fallen = canvas.clock.share(released, FALL);
    let landing = canvas.clock.progress(released + FALL, LANDING);
    let dip = landing.map_or(0.0, |share| DIP * ease::pulse(share) * ease::decay(share));
    let down = pixels_moved(canvas.theme, grid, (fallen * fallen - 1.0) * height + dip);
    let rect = grid.cell(tile.column, tile.row).moved(0, down);
    let image = tile.image(Face::Solid);
    canvas.tile(rect, image, 1.0);
    light_up(canvas, rect, image, glint.max(landing.map_or(0.0, ease::decay)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Paint;
    use crate::ui::animation::Ambient;
    use crate::ui::canvas::testing::on_canvas;

    #[test]
    fn it_falls_from_out_of_sight_to_where_it_stands_with_effects_off() {
        let start = Instant::now();
        let drawn = |level, millis| {
            let mut is_moving = false;
            let mut scene = on_canvas((960, 720), |canvas| {
                canvas.clock.advance(
                    start + Duration::from_millis(millis),
                    level,
                    Ambient::Resting,
                );
                logo(start).draw(canvas);
                is_moving = canvas.clock.take_next_frame().is_some();
            });
            scene.0.retain(|item| matches!(item.paint, Paint::Tile(_)));
            (scene.0, is_moving)
        };
        let at_rest = drawn(EffectLevel::None, 0);
        assert_eq!((at_rest.0.len(), at_rest.1), (LETTERS.tiles().count(), false));
        assert_eq!(drawn(EffectLevel::Full, 0), (Vec::new(), true));
        assert_eq!(drawn(EffectLevel::Full, 1100), at_rest);
    }
}
