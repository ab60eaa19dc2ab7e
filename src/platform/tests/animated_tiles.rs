//! Animated tiles, drawn on a pretend clock and painted.

use std::time::{Duration, Instant};

use super::frame::Frame;
use super::sdl_turn;
use crate::controls::KeyLabels;
use crate::engine::{Colour, Joins, Level, Tile};
use crate::formats::EffectLevel;
use crate::gfx::{Face, Rect, Rgba, Scene, Size};
use crate::platform::fonts::Fonts;
use crate::skin::testing::{gif_frame, gif_of, paint};
use crate::skin::{Report, Skin, Source, Typeface};
use crate::ui::{Ambient, Canvas, Clock};

const SIZE: Size = Size::new(200, 100);
const PLACE: Rect = Rect::new(10, 10, 30, 30);

/// Its red tile has three frames, of 100, 100 and 300 ms.
fn skin() -> Skin {
    let folder = tempfile::tempdir().unwrap();
    let frames = [(80, 10), (160, 10), (240, 30)]
        .map(|(red, delay)| gif_frame(&paint(8, 8, |_, _| [red, 0, 0, 255]), delay));
    std::fs::write(folder.path().join("red.gif"), gif_of(Size::new(8, 8), frames)).unwrap();
    Skin::load(Source::open(folder.path()).unwrap(), &mut Report::default())
}

/// A scene with one tile, and the frame that it books.
fn draw(
    skin: &Skin,
    fonts: &mut Fonts,
    clock: &Clock,
    colour: Colour,
    place: Rect,
) -> (Scene, Option<Instant>) {
    let labels = KeyLabels::default();
    let mut canvas = Canvas::new(SIZE, skin.look(Level(1)), &labels, fonts);
    canvas.clock = clock.clone();
    canvas.fill(SIZE.rect(), Rgba::WHITE);
    canvas.tile(place, Face::Solid(Tile { colour, joins: Joins::default() }), 1.0);
    let booked = canvas.clock.take_next_frame();
    (canvas.finish(), booked)
}

#[test]
fn the_loop_wakes_once_for_each_frame_and_repaints_only_the_tile() {
    let _turn = sdl_turn();
    let (skin, mut fonts, start) = (skin(), Fonts::new(Typeface::default()), Instant::now());
    let mut clock = Clock::new(start, EffectLevel::Full);
    clock.set_frame_interval(Some(Duration::from_millis(10)));
    let (mut in_parts, mut whole) = (Frame::new(SIZE), Frame::new(SIZE));
    let (mut shown, mut now, mut seen) = (Scene::default(), start, Vec::new());
    for step in 0..5 {
        clock.advance(now, EffectLevel::Full, Ambient::Moving);
        let (scene, booked) = draw(&skin, &mut fonts, &clock, Colour::Red, PLACE);
        let changes = scene.changes_since(&shown);
        assert!(step == 0 || changes == [PLACE], "{changes:?}");
        in_parts.paint(&scene, &changes, &skin, &mut fonts);
        whole.paint(&scene, &[SIZE.rect()], &skin, &mut fonts);
        assert!(in_parts.bytes == whole.bytes);
        let argb = u32::from_ne_bytes(whole.bytes.as_chunks().0[20 * 200 + 20]);
        seen.push(((now - start).as_millis(), argb.to_be_bytes()[1]));
        (shown, now) = (scene, booked.unwrap());
    }
    assert_eq!(seen, [(0, 80), (100, 160), (200, 240), (500, 80), (600, 160)]);
}

#[test]
fn no_frame_is_booked_for_a_tile_that_is_still_unseen_or_at_rest() {
    let _turn = sdl_turn();
    let (skin, mut fonts, start) = (skin(), Fonts::new(Typeface::default()), Instant::now());
    for (colour, place, effects, ambient) in [
        (Colour::Blue, PLACE, EffectLevel::Full, Ambient::Moving),
        (Colour::Red, PLACE.moved(500, 0), EffectLevel::Full, Ambient::Moving),
        (Colour::Red, PLACE, EffectLevel::Full, Ambient::Resting),
        (Colour::Red, PLACE, EffectLevel::None, Ambient::Moving),
    ] {
        let mut clock = Clock::new(start, effects);
        let [first, later] = [0, 150].map(|millis| {
            clock.advance(start + Duration::from_millis(millis), effects, ambient);
            draw(&skin, &mut fonts, &clock, colour, place)
        });
        assert!(first == later && first.1.is_none(), "{colour}, {effects}, {ambient:?}");
    }
}
