use std::fs;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::engine::Level;
use crate::gfx::{Rect, Rgba};
use crate::skin::pictures::{Scaling, Strips, decode};
use crate::skin::source::Bytes;

fn painted(size: Size, mut pixel: impl FnMut(i32, i32) -> [u8; 4]) -> Picture {
    let places = (0..size.height as i32).flat_map(|y| (0..size.width as i32).map(move |x| (x, y)));
    Picture::new(size, places.flat_map(|(x, y)| pixel(x, y)).collect()).unwrap()
}

fn flat(colour: u32) -> Vec<u8> {
    painted(Size::new(8, 6), |_, _| Rgba::hex(colour).0).to_png().unwrap()
}

/// Each `#` is a white pixel.
fn layer(rows: &[&str]) -> Vec<u8> {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let pixel =
        |x: i32, y: i32| [u8::from(rows[y as usize].as_bytes()[x as usize] == b'#') * 255; 4];
    painted(size, pixel).to_png().unwrap()
}

fn load(files: &[(&str, Vec<u8>)]) -> (Arc<Scenery>, Report, tempfile::TempDir) {
    let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::default());
    fs::create_dir(folder.path().join("scenes")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    (
        Scenery::load(
            &Source::open(folder.path()).unwrap(),
            &Manifest::default(),
            Theme::default(),
            &mut report,
        ),
        report,
        folder,
    )
}

fn colour_at(scenery: &Scenery, level: u32) -> u32 {
    let number = scenery.scene_at(Level(level));
    let bitmap = scenery.picture(number, Size::new(4, 3), &mut Vec::new());
    u32::from_ne_bytes(*bitmap.argb().first_chunk().unwrap()) & 0xff_ffff
}

fn largest_difference(first: &Picture, second: &Picture) -> u8 {
    assert_eq!(first.size(), second.size());
    let [first, second] = [first, second].map(|picture| picture.pixels().as_flattened());
    first.iter().zip(second).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

fn built_in_scene() -> Bytes {
    Source::fallback(Role::Scene(SceneNumber::default()), |bytes| Ok(bytes.clone())).unwrap()
}

#[test]
fn a_scene_lasts_three_levels_or_until_the_next_that_there_is() {
    let (scenery, _, _folder) =
        load(&[("scenes/2.png", flat(2)), ("scenes/3.png", flat(3)), ("scenes/5.png", flat(5))]);
    assert_eq!(
        [0, 1, 6, 7, 12, 13, 9999].map(|level| colour_at(&scenery, level)),
        [2, 2, 2, 3, 3, 5, 5]
    );
    assert!(scenery.layers(SceneNumber::default(), TRIAL_SIZE, &mut Vec::new()).is_empty());
}

#[test]
fn a_background_hides_the_scenes_and_their_layers() {
    let (scenery, _, _folder) = load(&[
        ("background.png", flat(7)),
        ("scenes/1.png", flat(1)),
        ("scenes/lights.png", layer(&["#."])),
    ]);
    assert_eq!([1, 15].map(|level| colour_at(&scenery, level)), [7, 7]);
    assert!(scenery.layers(SceneNumber::default(), TRIAL_SIZE, &mut Vec::new()).is_empty());
}

#[test]
fn scaling_in_strips_gives_what_scaling_the_whole_does() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..200 {
        let [size, window] =
            [(); 2].map(|()| Size::new(random.random_range(1..90), random.random_range(1..200)));
        let picture = painted(size, |_, _| (random.random::<u32>() | 255).to_be_bytes());
        let file = picture.to_png().unwrap().into();
        let in_strips =
            cover::covering(Strips::of(&file).unwrap(), window, Scaling::Smooth).unwrap();
        let whole = picture.covering(window, Scaling::Smooth);
        assert!(largest_difference(&in_strips, &whole) <= 2, "{size:?} in {window:?}");
    }
}

#[test]
fn a_built_in_scene_is_decoded_in_strips_that_join_up() {
    let file = built_in_scene();
    assert!(Strips::of(&file).unwrap().count() > 10);
    let joined = Strips::of(&file).unwrap().into_whole().unwrap();
    // Colour is stored at half the resolution, and is not smoothed across a cut.
    assert!(largest_difference(&joined, &decode::picture(&file).unwrap()) < 32);
}

#[test]
fn a_jpeg_with_a_damaged_header_is_refused_or_decoded_to_the_size_that_it_states() {
    let (whole, mut random) = (built_in_scene(), Pcg32::seed_from_u64(2));
    let frame = whole.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    for _ in 0..24 {
        let mut file = whole.to_vec();
        file[frame + random.random_range(2..19)] = random.random_range(0..5);
        let file = file.into();
        let Ok(strips) = Strips::of(&file) else { continue };
        let size = strips.size;
        assert!(strips.into_whole().ok().is_none_or(|picture| picture.size() == size));
    }
}

#[test]
fn pixels_that_touch_even_at_a_corner_are_one_shape() {
    let file = layer(&["#.#..#...", "#.#...#..", "###....#.", ".........", "#...##..."]).into();
    let shapes =
        shapes::shapes(Strips::of(&file).unwrap(), Size::new(18, 10), Scaling::Pixel).unwrap();
    let found: Vec<_> = shapes.iter().map(|shape| (shape.rect, shape.slant > 0.5)).collect();
    let expected =
        [(0, 0, 6, 6, false), (10, 0, 6, 6, true), (0, 8, 2, 2, false), (8, 8, 4, 2, false)];
    assert_eq!(
        found,
        expected.map(|(x, y, width, height, slants)| (Rect::new(x, y, width, height), slants))
    );
}

#[test]
fn the_shapes_of_any_layer_add_up_to_it() {
    let mut random = Pcg32::seed_from_u64(3);
    for _ in 0..100 {
        let (size, share) = (Size::new(24, 18), random.random_range(0.0..0.9));
        let picture = painted(size, |_, _| [u8::from(random.random_bool(share)) * 255; 4]);
        let mut sum = vec![[0; 4]; picture.pixels().len()];
        for Shape { rect, bitmap, .. } in
            shapes::shapes(picture.clone().into(), size, Scaling::Pixel).unwrap()
        {
            for (index, pixel) in (0..).zip(bitmap.argb().as_chunks::<4>().0) {
                let at =
                    ((rect.y + index / rect.width) * 24 + rect.x + index % rect.width) as usize;
                sum[at] = sum[at].map(|value: u8| value.checked_add(pixel[0]).unwrap());
            }
        }
        assert_eq!(sum, picture.pixels());
    }
}

#[test]
fn a_scene_that_is_cut_short_is_named_and_gives_way_to_a_built_in_one() {
    let noise =
        painted(Size::new(64, 64), |x, y| [(x * y) as u8, x as u8, 0, 255]).to_png().unwrap();
    let (scenery, report, _folder) = load(&[("scenes/1.png", noise[..noise.len() / 2].to_vec())]);
    let mut problems = report.problems;
    scenery.picture(SceneNumber::default(), TRIAL_SIZE, &mut problems);
    assert!(matches!(&problems[..], [problem] if problem.path.ends_with("scenes/1.png")));
    assert_eq!(colour_at(&scenery, 1), colour_at(&load(&[]).0, 1));
}

#[test]
fn the_default_skin_has_five_scenes_with_lights_and_motion() {
    let (scenery, mut problems) = (load(&[]).0, Vec::new());
    for level in [1, 4, 7, 10, 13] {
        let number = scenery.scene_at(Level(level));
        assert_eq!(scenery.nearest(number), number);
        scenery.picture(number, TRIAL_SIZE, &mut problems);
        let layers = scenery.layers(number, TRIAL_SIZE, &mut problems);
        let count = |wanted| layers.iter().find(|layer| layer.0 == wanted).unwrap().1.len();
        assert!(count(SceneLayer::Lights) > 100 && count(SceneLayer::Twinkle) > 10);
    }
    assert_eq!(problems, []);
}

#[test]
fn a_photo_is_turned_as_its_camera_says() {
    let stored = painted(Size::new(3, 2), |x, y| [b"abcdef"[(3 * y + x) as usize], 0, 0, 255]);
    let upright = |number| {
        let picture = orientation::Orientation(number).upright(&stored);
        String::from_iter(picture.pixels().iter().map(|pixel| char::from(pixel[0])))
    };
    assert_eq!(
        [2, 3, 4, 5, 6, 7, 8].map(upright),
        ["cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"]
    );
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    let plain = built_in_scene();
    let shown = |file: Vec<u8>| {
        let (scenery, _, _folder) = load(&[("background.jpg", file)]);
        let bitmap = scenery.picture(SceneNumber::default(), TRIAL_SIZE, &mut Vec::new());
        bitmap.argb().as_chunks::<4>().0.to_vec()
    };
    let upside_down = shown([&plain[..2], exif, &plain[2..]].concat());
    assert!(upside_down.into_iter().rev().eq(shown(plain.to_vec())));
}
