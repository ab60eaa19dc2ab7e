use std::time::Duration;

use gif::{DisposalMethod, Frame};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::gfx::FrameIndex;
use crate::skin::pictures::testing::{gif_frame, gif_of};

const GREEN: Pixel = [0, 255, 0, 255];

fn flat(side: u32, colour: Pixel) -> Picture {
    paint(side, side, |_, _| colour)
}

/// The Z is red for 50 ms, and then a frame of its own size makes it green for 200.
pub fn blinking() -> Vec<u8> {
    let green = Frame { left: 20, ..gif_frame(&flat(10, GREEN), 20) };
    gif_of(Size::new(90, 10), [gif_frame(&jstris(|_, _| CLEAR), 5), green])
}

fn z_in(tiles: &Tiles, frame: u16) -> Pixel {
    middle(tiles, TileImage { frame: FrameIndex(frame), ..Face::Solid(lone(Colour::Red)).into() })
}

#[test]
fn only_the_tiles_that_change_in_a_gif_are_animated() {
    let (tiles, report) = load(&[("a.gif", blinking())]);
    assert_eq!(report.used[0].taken_for.as_deref(), Some("jstris sheet, animated"));
    assert_eq!([0, 1].map(|frame| z_in(&tiles, frame)), [RED, GREEN]);
    let timelines = tiles.timelines().unwrap();
    for timelines in [&timelines.solid, &timelines.ghost] {
        assert_eq!(timelines.iter().flatten().count(), 1);
        let at = timelines[Colour::Red as usize].as_ref().unwrap().at(Duration::from_millis(60));
        assert_eq!(at, (FrameIndex(1), Duration::from_millis(190)));
    }
    let same = vec![gif_frame(&jstris(|_, _| CLEAR), 5); 3];
    assert!(load(&[("a.gif", gif_of(Size::new(90, 10), same))]).0.timelines().is_none());
}

#[test]
fn a_gif_may_be_one_colours_tile_or_the_tile_for_every_colour() {
    let frames = [[200, 200, 200, 255], [50, 50, 50, 255]].map(|grey| gif_frame(&flat(8, grey), 0));
    let file = gif_of(Size::new(8, 8), frames);
    for (name, animated) in [("tiles/red.gif", 1), ("sheet.gif", 8)] {
        let tiles = load(&[(name, file.clone())]).0;
        let timelines = tiles.timelines().unwrap();
        assert_eq!(timelines.solid.iter().flatten().count(), animated);
        assert!(z_in(&tiles, 0)[0] > 2 * z_in(&tiles, 1)[0]);
        let first = timelines.solid.iter().flatten().next().unwrap().at(Duration::ZERO);
        assert_eq!(first.1, Duration::from_millis(100));
    }
}

#[test]
fn a_frame_is_kept_cleared_or_undone_as_it_asks() {
    for (dispose, after) in [
        (DisposalMethod::Keep, GREEN),
        (DisposalMethod::Background, CLEAR),
        (DisposalMethod::Previous, RED),
    ] {
        let dot = paint(12, 12, |x, y| if x + y == 0 { BLUE } else { CLEAR });
        // The last two reach past the picture's edge.
        let green = Frame { dispose, left: 2, top: 2, ..gif_frame(&flat(12, GREEN), 5) };
        let frames = [gif_frame(&flat(9, RED), 5), green, gif_frame(&dot, 5)];
        let tiles = load(&[("red.gif", gif_of(Size::new(9, 9), frames))]).0;
        assert_eq!([0, 1, 2].map(|frame| z_in(&tiles, frame)), [RED, GREEN, after]);
    }
}

#[test]
fn an_animation_that_is_too_long_too_large_or_cut_short_shows_its_first_frame_and_says_why() {
    let of = |width: u32, frames: usize| {
        let first = gif_frame(&paint(width, width / 9, |_, _| RED), 5);
        let rest = vec![gif_frame(&flat(1, GREEN), 5); frames - 1];
        gif_of(Size::new(width, width / 9), [first].into_iter().chain(rest))
    };
    let whole = blinking();
    for (file, reason) in [
        (of(9, 601), "more than 600 frames"),
        (of(1800, 389), "more than 140 megapixels"),
        (whole[..whole.len() - 8].to_vec(), "damaged"),
    ] {
        let (tiles, report) = load(&[("sheet.gif", file)]);
        let [problem] = &Vec::from_iter(report.problems.iter().map(ToString::to_string))[..] else {
            panic!("{reason}")
        };
        assert!(
            problem.contains("sheet.gif: only its first frame") && problem.contains(reason),
            "{problem}"
        );
        assert!(tiles.timelines().is_none() && z_in(&tiles, 0) == RED);
    }
    for file in [of(9, 600), whole[..whole.len() - 1].to_vec()] {
        let (tiles, report) = load(&[("sheet.gif", file)]);
        assert!(tiles.timelines().is_some() && report.problems.is_empty());
    }
}

#[test]
fn a_gif_with_any_bytes_changed_gives_tiles_or_a_problem() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..150 {
        let mut file = blinking();
        for _ in 0..2 {
            // After the picture's size, since a large one would only make this slow.
            let at = random.random_range(10..file.len());
            file[at] = random.random();
        }
        let (tiles, report) = load(&[("sheet.gif", file)]);
        assert!(report.used.len() + report.problems.len() > 0);
        assert_eq!(
            tiles.render(Face::Ghost(lone(Colour::Red)).into(), Size::new(4, 4)).pixels().len(),
            16
        );
    }
}
