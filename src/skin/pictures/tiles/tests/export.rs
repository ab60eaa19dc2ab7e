//! A skin that is exported or installed, and opened again, is painted the same.

use strum::VariantArray;

use super::*;
use crate::gfx::FrameIndex;
use crate::skin::{Library, Skin};
use crate::store::DataFolder;

fn assert_same(first: &Tiles, second: &Tiles, name: &str) {
    let mut shapes = Vec::from_iter(corners::shapes());
    shapes.dedup();
    let lone = Colour::VARIANTS.iter().map(|&colour| (colour, shapes[0]));
    for (colour, (joins, corners)) in lone.chain(shapes.iter().map(|&shape| (Colour::Red, shape))) {
        for face in [Face::Solid, Face::Ghost] {
            let image =
                TileImage { frame: FrameIndex(1), ..face(Tile { colour, joins }).with(corners) };
            let [first, second] = [first, second].map(|tiles| tiles.render(image, Size::new(8, 8)));
            assert!(first == second, "{name}: {image:?}");
        }
    }
}

#[test]
fn every_kind_of_sheet_keeps_its_look() {
    let ghost = png(&tetrio(512, 48, (8, 6), |column, row| {
        [255, 255, 255, 255 - 9 * (column + 4 * row) as u8]
    }));
    let opaque = png(&paint(256, 256, |x, y| if x < 48 && y < 48 { RED } else { BLUE }));
    let mut skins = vec![
        ("white ghost", vec![("a.png", png(&jstris(|_, _| WHITE)))]),
        ("ghost alone", vec![("ghost.png", ghost.clone())]),
        ("told by its name", vec![("a_unconnected_minos.png", opaque)]),
        ("animated", vec![("a.gif", animation::blinking()), ("b.png", ghost.clone())]),
        (
            "keyed",
            vec![("a.gif", animation::blinking()), ("skin.toml", b"color_key = '00f'".into())],
        ),
    ];
    for (layout, sheet) in corners::sheets() {
        let partner = (layout == "tetrio").then(|| ("b.png", ghost.clone()));
        skins.push((layout, [("a.png", png(&sheet))].into_iter().chain(partner).collect()));
    }
    for (name, files) in skins {
        let (folder, scratch) = (folder_of(&files), tempfile::tempdir().unwrap());
        let mut report = Report::default();
        let skin = Skin::load(Source::open(folder.path()).unwrap(), &mut report);
        skin.export(&report, &scratch.path().join("out")).unwrap();
        assert_same(skin.tiles(), &open(&scratch.path().join("out")).0, name);

        let data = DataFolder::locate(Some(scratch.path()));
        let installed = Library::new(&data).install(&skin, &report).unwrap();
        assert_same(skin.tiles(), &open(&data.skins().join(installed.name)).0, name);
    }
}
