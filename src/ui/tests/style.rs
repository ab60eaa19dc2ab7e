//! What a skin's style changes in what is drawn.

use std::fs;
use std::time::{Duration, Instant};

use crate::engine::{Button, Level, RuleSetName};
use crate::gfx::{Area, Item, Paint, Rect, Rgba, Size};
use crate::skin::{Picture, Report, Skin, Source};
use crate::ui::canvas::testing::{in_look, texts};
use crate::ui::canvas::{CELL, Canvas};
use crate::ui::layout::{Grid, space};
use crate::ui::widgets::board_view::{BoardStyle, BoardView};
use crate::ui::widgets::{input_display, logo};

const INSIDE: Rect = Rect::new(100, 100, 300, 600);

/// In a skin that has these keys, and a white square for each of these pictures.
fn drawn(keys: &str, pictures: &[&str], draw: impl FnOnce(&mut Canvas)) -> Vec<Item> {
    let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::default());
    let square = Picture::new(Size::new(12, 12), vec![255; 12 * 12 * 4]).unwrap().to_png().unwrap();
    fs::create_dir(folder.path().join("ui")).unwrap();
    fs::write(folder.path().join("skin.toml"), format!("version = 1\n{keys}")).unwrap();
    for name in pictures {
        fs::write(folder.path().join(format!("ui/{name}.png")), &square).unwrap();
    }
    let skin = Skin::load(Source::open(folder.path()).unwrap(), &mut report);
    assert_eq!(report.problems, []);
    in_look(skin.look(Level(1)), (960, 720), draw).0
}

fn empty_board(canvas: &mut Canvas) {
    BoardView::on(Grid { rect: INSIDE, side: CELL as i32 }).draw_empty(canvas, BoardStyle::DIAGRAM);
}

fn panel(canvas: &mut Canvas) {
    space().panel().draw_in(canvas, Area::new(100.0, 100.0, 300.0, 600.0));
}

fn in_colour(items: &[Item], colour: Rgba) -> Vec<Rect> {
    items.iter().filter(|item| item.brush.colour == colour).map(|item| item.rect).collect()
}

fn pictures(items: &[Item]) -> Vec<Rect> {
    let pictures = items.iter().filter(|item| matches!(item.paint, Paint::Bitmap(_)));
    pictures.map(|item| item.rect).collect()
}

#[test]
fn the_board_has_the_skins_fill_frame_and_grid() {
    let keys =
        "board_color = '#000040'\nboard_opacity = 0.2\nframe_color = '#f00'\nframe_width = 7";
    for (grid, count) in [("lines", 9 + 19), ("dots", 9 * 19), ("none", 0)] {
        let items =
            drawn(&format!("{keys}\ngrid_color = '#0f0'\ngrid = '{grid}'"), &[], empty_board);
        assert_eq!(in_colour(&items, Rgba([0, 0, 0x40, 51])), [INSIDE]);
        assert_eq!(in_colour(&items, Rgba::hex(0xff0000))[0], Rect::new(93, 100, 7, 600));
        assert_eq!(in_colour(&items, Rgba::hex(0x00ff00)).len(), count, "{grid}");
    }
}

#[test]
fn a_picture_of_a_frame_takes_the_place_of_the_walls() {
    let items = drawn("frame_color = '#f00'\nframe_picture_width = 8", &["frame"], empty_board);
    let parts = pictures(&items);
    assert!(parts.iter().all(|part| part.overlap(INSIDE).is_none()));
    assert_eq!(parts.into_iter().reduce(Rect::union), Some(INSIDE.inset(-8, -8)));
    assert_eq!(in_colour(&items, Rgba::hex(0xff0000)), []);
}

#[test]
fn a_panel_has_the_skins_corners_and_border_or_its_picture() {
    let paints = |keys| Vec::from_iter(drawn(keys, &[], panel).into_iter().map(|item| item.paint));
    let rounded = [None, Some(3)].map(|border| Paint::Rounded { radius: 20, border });
    assert_eq!(paints("panel_radius = 20\npanel_border_width = 3"), rounded);
    assert_eq!(paints("panel_radius = 0\npanel_border_width = 0"), [Paint::Fill]);

    let items = drawn("", &["panel"], panel);
    assert_eq!((items.len(), &items[0].paint), (1 + 8, &Paint::Fill));
    assert_eq!(pictures(&items).into_iter().reduce(Rect::union), Some(INSIDE));
}

#[test]
fn a_picture_of_a_logo_takes_the_place_of_the_tiles() {
    let items = drawn("", &["logo"], |canvas| {
        logo::logo(Instant::now() - Duration::from_secs(5)).draw(canvas);
    });
    assert_eq!((items.len(), pictures(&items)[0].size()), (1, Size::new(120, 120)));
}

#[test]
fn a_particle_takes_the_colour_of_its_effect() {
    let red = Rgba::hex(0xff0000);
    let items =
        drawn("", &["particle"], |canvas| canvas.particle((50.0, 50.0), 24.0, 1.0, red.into()));
    assert_eq!(in_colour(&items, red), [Rect::new(38, 38, 24, 24)]);
}

#[test]
fn a_watched_games_keys_are_in_groups_and_only_those_that_are_down_are_lit() {
    let mut accent = Rgba::WHITE;
    let scene = in_look(Default::default(), (960, 720), |canvas| {
        accent = canvas.theme.accent;
        input_display::view(&RuleSetName::MODERN.original(), |button| button == Button::Hard)
            .draw(canvas);
    });
    assert_eq!(texts(&scene), ["MOVE", "ROTATE", "180", "DROP", "HOLD"]);
    assert_eq!(in_colour(&scene.0, accent).len(), 1);
}
