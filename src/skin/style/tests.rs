use std::fs;

use strum::VariantArray;

use super::key::Key;
use super::reading::Reading;
use super::*;
use crate::engine::Colour;
use crate::gfx::{Bitmap, Contrast, Design, EffectStyle, GridStyle, Rect};
use crate::skin::pictures::Scaling;
use crate::skin::pictures::sheet::Layout;
use crate::skin::{Decoration, Skin};

const EVERY_KEY: &str = include_str!("../../../tests/fixtures/skin-v1-style.toml");

fn read(text: &str) -> Reading {
    Reading::of(text.as_bytes()).unwrap()
}

fn read_whole(text: &str) -> Manifest {
    let Reading { manifest, faults, remarks, .. } = read(text);
    assert_eq!((faults, remarks), (Vec::new(), Vec::new()));
    manifest
}

fn faults(reading: &Reading) -> Vec<String> {
    reading.faults.iter().map(ToString::to_string).collect()
}

fn load(files: &[(&str, &[u8])]) -> (Skin, Report) {
    let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::default());
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    (Skin::load(Source::open(folder.path()).unwrap(), &mut report), report)
}

fn look(files: &[(&str, &[u8])]) -> Look {
    let (skin, report) = load(files);
    assert!(report.problems.is_empty(), "{:?}", report.problems);
    skin.look(Level(1))
}

fn png(size: Size, pixel: impl Fn(u32, u32) -> Rgba) -> Vec<u8> {
    let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    Picture::new(size, places.flat_map(|(x, y)| pixel(x, y).0).collect()).unwrap().to_png().unwrap()
}

fn reds(bitmap: &Bitmap) -> Vec<u8> {
    bitmap
        .argb()
        .as_chunks()
        .0
        .iter()
        .map(|&pixel| (u32::from_ne_bytes(pixel) >> 16) as u8)
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let manifest = read_whole(include_str!("../../../tests/fixtures/skin-v1.toml"));
    let mut expected = Manifest {
        name: Some("Paper \"cut\"".into()),
        author: Some("Minofall".into()),
        scaling: Some(Scaling::Pixel),
        colour_key: Some(Rgba::WHITE),
        sheet_format: Some(Layout::FourTris),
        ..Manifest::default()
    };
    let colours = [0x101010, 0xfafafa, 0xcc3300].map(Rgba::hex);
    for (&role, colour) in ColourRole::VARIANTS.iter().zip(colours) {
        expected.colours.set(role, colour);
    }
    assert_eq!(manifest, expected);
    let theme = manifest.theme();
    assert_eq!([theme.text, theme.panel, theme.accent], colours);
    assert_eq!((theme.panels.opacity, theme.board.opacity), (0.86, 0.86));
    let exported = read_whole(&manifest.to_text("Paper \"cut\""));
    assert_eq!(exported, expected);
}

#[test]
fn every_key_is_read() {
    let manifest = read_whole(EVERY_KEY);
    let design = Design {
        effects: EffectStyle::Flat,
        grid: GridStyle::Dots,
        board_opacity: 0.75,
        frame_width: 6.0,
        frame_picture_width: 16.0,
        panel_opacity: 0.97,
        panel_radius: 0.0,
        panel_border_width: 2.5,
        panel_picture_width: 8.0,
    };
    assert_eq!((manifest.design, manifest.ghost_colour), (design, Some(GhostColour::Piece)));
    assert_eq!(manifest.scene_schedule, Schedule { levels_each: 5, repeats: true });
    let Theme { panels, board, effects, tiles, .. } = manifest.theme();
    let surfaces = [panels.border, board.colour, board.grid_colour, board.frame];
    assert_eq!(surfaces.map(|it| it.to_string()), ["#20181080", "#102030", "#ffffff40", "#806040"]);
    let in_order = [
        effects.clear,
        effects.quad,
        effects.spin,
        effects.mini_spin,
        effects.combo,
        effects.back_to_back,
        effects.perfect_clear,
        effects.level,
        effects.finish,
        effects.attack,
        effects.cancel,
        effects.danger,
        effects.trail.unwrap(),
    ];
    assert!(in_order.into_iter().eq((0xf00001..=0xf0000d).map(Rgba::hex)));
    assert_eq!(effects.fireworks.unwrap().colours(), [0xff0000, 0x00ff00].map(Rgba::hex));
    let tiles = Colour::VARIANTS.iter().filter_map(|&colour| tiles.get(colour));
    assert!(tiles.eq((0x00a001..=0x00a008).map(Rgba::hex)));
}

#[test]
fn an_export_keeps_every_key_and_the_comments() {
    let manifest = read_whole(EVERY_KEY);
    let text = manifest.to_text("Every key");
    assert_eq!(read_whole(&text), manifest);
    assert!(text.contains("# A clear of four lines.\nquad_color = \"#f00002\"\n"), "{text}");
    assert_eq!(read_whole(&Manifest::default().to_text("")).theme(), Theme::default());
}

#[test]
fn the_default_skin_shows_every_key_and_its_examples_work() {
    let text = include_str!("../builtin/default/skin.toml");
    assert!(read_whole(text).to_text("Nightfall").lines().eq(text.lines()));
    let is_example = |line: &&str| line.contains(" = ") || line.contains("[[");
    let lines =
        Vec::from_iter(text.lines().filter(is_example).map(|line| line.trim_start_matches("# ")));
    assert_eq!(read_whole(&lines.join("\n")).palettes.len(), 2);
    for key in Key::all() {
        assert!(lines.iter().any(|line| line.starts_with(&format!("{key} = "))), "{key}");
    }
}

#[test]
fn a_bad_value_is_named_and_falls_back_alone() {
    for (line, cause) in [
        ("panel_color = 'red'", "must be a colour such as \"#ffcc00\""),
        ("board_color = '#11223344'", "must be a colour such as \"#ffcc00\""),
        ("tiles.red = 7", "must be a colour such as \"#ffcc00\""),
        ("board_opacity = 90", "must be a number from 0 to 1"),
        ("panel_opacity = nan", "must be a number from 0 to 1"),
        ("frame_width = -1", "must be a number from 0 to 12"),
        ("levels_per_scene = 0", "must be a whole number from 1 to 99"),
        ("levels_per_palette = 1.5", "must be a whole number from 1 to 99"),
        ("repeat_scenes = 'often'", "must be one of true"),
        ("grid = 'squares'", "must be one of lines"),
        ("firework_colors = []", "must be a list of 1 to 8 colours"),
        ("palette = 'warm'", "must be written as [[palette]]"),
    ] {
        let reading = read(&format!("Text_Colour = 'F80'\n{line}"));
        assert_eq!(reading.manifest, read_whole("text_color = '#ff8800'"), "{line}");
        let expected = format!("line 2: {} {cause}", line.split(' ').next().unwrap());
        assert!(
            matches!(&faults(&reading)[..], [only] if only.starts_with(&expected)),
            "{:?}",
            faults(&reading)
        );
    }
}

#[test]
fn an_unknown_key_gets_the_nearest_name() {
    let reading = read(
        "format = 'jstris'\ntiles.cyna = '#fff'\n[[palettes]]\n[[palette]]\nquod_color = '#fff'",
    );
    let expected = [
        "skin.toml, line 1: format is ignored; did you mean sheet_format?",
        "skin.toml, line 2: tiles.cyna is ignored; did you mean tiles.cyan?",
        "skin.toml, line 3: palettes is ignored; did you mean palette?",
        "skin.toml, line 5: quod_color is ignored; did you mean quad_color?",
    ];
    assert_eq!(reading.remarks, expected);
}

#[test]
fn a_palette_holds_only_colours_and_there_is_a_limit_to_them() {
    let reading = read("[[palette]]\nquad_color = '#fff'\ngrid = 'dots'");
    assert_eq!(
        faults(&reading),
        ["line 3: grid cannot be in a palette; move it above the first [[palette]]"]
    );
    for same in ["[palette]\nquad_color = '#fff'", "palette = [{ quad_color = '#fff' }]"] {
        assert_eq!(read_whole(same), reading.manifest);
    }
    let reading = read(&"[[palette]]\n".repeat(33));
    assert_eq!(
        faults(&reading),
        ["line 1: palette is given more than 32 times; the rest are not used"]
    );
    assert_eq!(reading.manifest.palettes.len(), 32);
}

#[test]
fn palettes_follow_the_level() {
    let accents = |keys: &str| {
        let palettes = "[[palette]]\n[[palette]]\naccent_color = '#ff02ff'\n[[palette]]\naccent_color = '#ff03ff'";
        let text = format!("accent_color = '#ff01ff'\n{keys}\n{palettes}");
        let (skin, _) = load(&[("skin.toml", text.as_bytes())]);
        String::from_iter(
            (0..=10).map(|level| skin.look(Level(level)).theme.accent.0[1].to_string()),
        )
    };
    assert_eq!(accents(""), "11112223333");
    assert_eq!(accents("levels_per_scene = 2"), "11122333333");
    assert_eq!(accents("levels_per_palette = 1\nrepeat_palettes = true"), "11231231231");
}

#[test]
fn scenes_last_as_long_as_the_skin_says() {
    let scene = png(Size::new(4, 3), |_, _| Rgba::WHITE);
    let numbers = |keys: &str| {
        let (skin, _) = load(&[
            ("skin.toml", keys.as_bytes()),
            ("scenes/1.png", &scene),
            ("scenes/3.png", &scene),
        ]);
        String::from_iter((1..=10).map(|level| skin.scenery().scene_at(Level(level)).to_string()))
    };
    assert_eq!(numbers(""), "1111113333");
    assert_eq!(numbers("levels_per_scene = 1\nrepeat_scenes = true"), "1131131131");
}

#[test]
fn a_ghost_gets_an_outline_only_where_it_would_hardly_show() {
    let outline = |panel: &str, ghost: Rgba| {
        let (keys, ghost) =
            (format!("panel_color = '{panel}'"), png(Size::new(8, 8), |_, _| ghost));
        let look = look(&[("skin.toml", keys.as_bytes()), ("tiles/ghost.png", &ghost)]);
        look.theme
            .ghost_outlines
            .get(Colour::Yellow)
            .map(|it| it.contrast_on(look.theme.board.colour))
    };
    let (light, dark) = (Rgba::WHITE.faded(0.3), Rgba::BLACK.faded(0.3));
    assert!(outline("#fff6fa", light) >= Some(Contrast::LARGE));
    assert!(outline("#0b0e1c", dark) >= Some(Contrast::LARGE));
    assert_eq!([outline("#fff6fa", dark), outline("#0b0e1c", light)], [None; 2]);
    assert_eq!(outline("#fff6fa", Rgba([0; 4])), None);
}

#[test]
fn a_frame_of_pixel_art_is_enlarged_by_whole_numbers_and_its_edges_repeat() {
    let frame = png(Size::new(6, 6), |x, _| Rgba([x as u8, 0, 0, 255]));
    let decorations = look(&[("ui/frame.png", &frame)]).decorations;
    let corner = decorations.corner(Decoration::Frame, 5).unwrap();
    let slices = || decorations.slices(Decoration::Frame, Rect::new(10, 20, 15, 30), corner);
    let parts = slices();
    assert_eq!((corner, parts.len(), parts[1].0), (Size::new(4, 4), 8, Rect::new(14, 20, 7, 4)));
    assert_eq!(reds(&parts[0].1)[..4], [0, 0, 1, 1]);
    assert_eq!(reds(&parts[1].1)[..7], [2, 2, 3, 3, 2, 2, 3]);
    assert_eq!(slices(), parts, "they are scaled once");
}

#[test]
fn a_panels_parts_fill_any_rectangle_exactly() {
    let panel = png(Size::new(50, 31), |x, y| Rgba([x as u8 * 5, y as u8 * 8, 0, 255]));
    for scaling in ["scaling = 'smooth'", "scaling = 'pixel'"] {
        let decorations =
            look(&[("ui/panel.png", &panel), ("skin.toml", scaling.as_bytes())]).decorations;
        for (width, height, third) in [(1, 1, 12), (7, 90, 12), (90, 25, 1), (131, 77, 40)] {
            let (whole, corner) =
                (Rect::new(3, 4, width, height), decorations.corner(Decoration::Panel, third));
            let parts = decorations.slices(Decoration::Panel, whole, corner.unwrap());
            assert!(parts.iter().all(|(place, bitmap)| place.size() == bitmap.size()));
            assert_eq!(parts.iter().map(|part| part.0.pixels()).sum::<i64>(), whole.pixels());
            assert_eq!(parts.iter().map(|part| part.0).reduce(Rect::union), Some(whole));
        }
    }
}

#[test]
fn text_is_made_readable_on_a_panels_picture() {
    let theme = look(&[("ui/panel.png", &png(Size::new(9, 9), |_, _| Rgba::WHITE))]).theme;
    assert_eq!((theme.panel, theme.panels.opacity), (Rgba::WHITE, 1.0));
    assert!(theme.text.contrast_on(Rgba::WHITE) >= Contrast::TEXT);
    assert_eq!(theme.board, Theme::default().board);
}

#[test]
fn a_logo_and_a_particle_keep_their_proportions() {
    let logo = png(Size::new(3000, 30), |x, _| Rgba([x as u8, 0, 0, 255]));
    let particle = png(Size::new(3, 3), |_, _| Rgba::WHITE);
    let decorations = look(&[("ui/logo.png", &logo), ("ui/particle.png", &particle)]).decorations;
    let size = |decoration| decorations.fitted(decoration, Size::new(500, 20)).map(|it| it.size());
    assert_eq!(size(Decoration::Logo), Some(Size::new(500, 5)));
    assert_eq!(size(Decoration::Particle), Some(Size::new(18, 18)));
}

#[test]
fn a_bad_picture_is_named_and_falls_back_alone() {
    let [good, thin] = [9, 2].map(|height| png(Size::new(9, height), |_, _| Rgba::WHITE));
    let (skin, report) =
        load(&[("ui/logo.png", b"nothing"), ("ui/frame.png", &thin), ("ui/particle.png", &good)]);
    let problems = Vec::from_iter(report.problems.iter().map(ToString::to_string));
    assert!(problems.len() == 2 && problems[0].contains("logo.png"), "{problems:?}");
    assert!(problems[1].contains("frame.png") && problems[1].contains("at least 3 pixels"));
    let decorations = skin.look(Level(1)).decorations;
    let loaded = Decoration::VARIANTS.iter().filter(|&&it| decorations.has(it));
    assert!(loaded.eq(&[Decoration::Particle]));
}

#[test]
fn the_first_built_in_skins_need_no_correction() {
    for id in ["default", "contrast", "lcd"] {
        let mut report = Report::default();
        let source = Source::built_in(id);
        let chosen = Manifest::load(&source, &mut report).colours;
        let theme = Skin::load(source, &mut report).look(Level(1)).theme;
        let own = [ColourRole::Text, ColourRole::Accent].map(|role| chosen.get(role).unwrap());
        assert_eq!([theme.text, theme.accent_text], own, "{id}");
        assert_eq!(
            (theme.panels.opacity, theme.ghost_outlines),
            (0.94, Default::default()),
            "{id}"
        );
    }
}
