//! Every colour that the game draws with: a skin's own, corrected where they could not be read.

use super::colour::{Contrast, Rgba, least_share};
use super::design::{Design, EffectStyle, GridStyle};
use super::palette::{ColourCycle, ColourRole, Palette, TileColours};

/// These are the same on every skin.
pub const DANGER: Rgba = Rgba::hex(0xff4057);
pub const CAUTION: Rgba = Rgba::hex(0xff9a2e);
pub const DOUBT: Rgba = Rgba::hex(0x8fb4e8);
pub const PRAISE: Rgba = Rgba::hex(0x46c97e);
/// To write on any of them.
pub const ON_SIGNAL: Rgba = Rgba::hex(0x0b0e1c);

const TEXT: Rgba = Rgba::hex(0xeef1fb);
const PANEL: Rgba = Rgba::hex(0x0b0e1c);
const ACCENT: Rgba = Rgba::hex(0xffc857);
const FIREWORKS: [u32; 6] = [0xffc84a, 0x4fdcff, 0xff5f8f, 0xff9a3e, 0x62f0a0, 0xc27dff];

/// For text whose own colour is of no use. It leaves room for quieter text.
const STRONG: Contrast = Contrast(14.0);
/// For such an accent. It leaves room for washes, and for what shows through a panel.
const AMPLE: Contrast = Contrast(6.5);
/// Of a filled shape, such as the highlight on a menu.
const VISIBLE: Contrast = Contrast(1.4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub text: Rgba,
    /// For labels and hints.
    pub quiet: Rgba,
    /// What text is read on.
    pub panel: Rgba,
    /// To fill with.
    pub accent: Rgba,
    /// For text and thin lines on a panel.
    pub accent_text: Rgba,
    pub on_accent: Rgba,
    /// A wash of the accent, to write on in the usual inks.
    pub tint: Rgba,
    /// For borders, rules and keys.
    pub line: Rgba,
    pub style: EffectStyle,
    pub panels: PanelTheme,
    pub board: BoardTheme,
    pub effects: EffectColours,
    /// What the tiles are recoloured to.
    pub tiles: TileColours,
    /// For each ghost that would hardly show on the board.
    pub ghost_outlines: TileColours,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelTheme {
    pub opacity: f32,
    pub radius: f32,
    pub border: Rgba,
    pub border_width: f32,
    pub picture_width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardTheme {
    pub colour: Rgba,
    pub opacity: f32,
    /// For text and lines on it.
    pub ink: Rgba,
    pub accent: Rgba,
    pub danger: Rgba,
    pub grid: GridStyle,
    pub grid_colour: Rgba,
    pub frame: Rgba,
    pub frame_width: f32,
    pub picture_width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectColours {
    /// What stands in for white and for bright colours, on a pale board or with stepped effects.
    pub only_ink: Option<Rgba>,
    pub clear: Rgba,
    pub quad: Rgba,
    pub spin: Rgba,
    pub mini_spin: Rgba,
    pub combo: Rgba,
    pub back_to_back: Rgba,
    pub perfect_clear: Rgba,
    pub level: Rgba,
    pub finish: Rgba,
    pub attack: Rgba,
    pub cancel: Rgba,
    pub danger: Rgba,
    /// With none, each piece has its own.
    pub trail: Option<Rgba>,
    /// With none, they are in the colour of the text.
    pub fireworks: Option<ColourCycle>,
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(&Palette::default(), &Design::default(), None)
    }
}

/// A colour that nearly does is only nudged to `least`, and any other is taken as far as `aim`.
fn corrected(chosen: Rgba, ground: Rgba, least: Contrast, aim: Contrast) -> Rgba {
    let is_near = chosen.contrast_on(ground) >= Contrast::LARGE;
    chosen.readable_on(ground, if is_near { least } else { aim })
}

fn text_on(ground: Rgba, chosen: Rgba) -> Rgba {
    corrected(chosen, ground, Contrast::TEXT, STRONG)
}

/// The first of two inks that can be read on a fill, corrected if neither can.
fn ink_on(fill: Rgba, [first, second]: [Rgba; 2]) -> Rgba {
    let [own, other] = [first, second].map(|ink| ink.contrast_on(fill));
    let ink = if own >= Contrast::TEXT || own >= other { first } else { second };
    ink.readable_on(fill, Contrast::TEXT)
}

impl Theme {
    /// `panel_picture` is the mean colour of the middle of the skin's panel, if it has one.
    pub fn new(palette: &Palette, design: &Design, panel_picture: Option<Rgba>) -> Self {
        let chosen = |role, usual| palette.get(role).unwrap_or(usual);
        let (own_text, own_accent) =
            (chosen(ColourRole::Text, TEXT), chosen(ColourRole::Accent, ACCENT));
        let (own_panel, picture) =
            (chosen(ColourRole::Panel, PANEL), panel_picture.unwrap_or(Rgba([0; 4])));
        let panel = picture.over(own_panel);

        let text = text_on(panel, own_text);
        let is_clear = |share| text.faded(share).contrast_on(panel) >= Contrast::TEXT;
        let quiet = text.faded(least_share(0.66, is_clear));
        let accent = own_accent.readable_on(panel, VISIBLE);
        let accent_text = corrected(own_accent, panel, Contrast::TEXT, AMPLE);

        // What shows through a panel may be any picture, and a wash changes its colour too.
        let can_be_written_on = |ground| {
            [text, quiet, accent_text].iter().all(|ink| ink.contrast_on(ground) >= Contrast::LARGE)
        };
        let hides_enough = |opacity| {
            [Rgba::BLACK, Rgba::WHITE]
                .into_iter()
                .all(|behind| can_be_written_on(panel.faded(opacity).over(behind)))
        };
        let own_opacity = design.panel_opacity + (1.0 - design.panel_opacity) * picture.opacity();
        let wash = |colour: Rgba| {
            let weakened = |share: f32| colour.faded(1.0 - share);
            weakened(least_share(0.0, |share| can_be_written_on(weakened(share).over(panel))))
        };

        let board = BoardTheme::new(
            palette,
            design,
            chosen(ColourRole::Board, own_panel),
            own_text,
            own_accent,
        );
        Self {
            text,
            quiet,
            panel,
            accent,
            accent_text,
            on_accent: ink_on(accent, [panel, text]),
            tint: wash(accent.faded(0.2)),
            line: wash(text.faded(0.14)),
            style: design.effects,
            panels: PanelTheme {
                opacity: least_share(own_opacity, hides_enough),
                radius: design.panel_radius,
                border: chosen(ColourRole::PanelBorder, text.faded(0.14)),
                border_width: design.panel_border_width,
                picture_width: design.panel_picture_width,
            },
            effects: EffectColours::new(palette, design.effects, &board),
            board,
            tiles: palette.tiles,
            ghost_outlines: TileColours::default(),
        }
    }

    /// A colour that is not the skin's, made fit to write in on a panel.
    pub fn legible(&self, colour: Rgba) -> Rgba {
        colour.readable_on(self.panel, Contrast::TEXT)
    }

    /// To write on an opaque fill.
    pub fn ink_on(&self, fill: Rgba) -> Rgba {
        ink_on(fill, [self.panel, self.text])
    }

    /// Whether effects are drawn as light, which would not show on a pale board.
    pub fn glows(&self) -> bool {
        self.style == EffectStyle::Glow && self.effects.only_ink.is_none()
    }
}

impl BoardTheme {
    fn new(palette: &Palette, design: &Design, colour: Rgba, text: Rgba, accent: Rgba) -> Self {
        let (ink, chosen) =
            (text_on(colour, text), |role, usual| palette.get(role).unwrap_or(usual));
        // A dot has far fewer pixels than a line.
        let grid_strength = if design.grid == GridStyle::Dots { 0.22 } else { 0.055 };
        Self {
            colour,
            opacity: design.board_opacity,
            ink,
            accent: corrected(accent, colour, Contrast::LARGE, Contrast::TEXT),
            danger: chosen(ColourRole::Danger, DANGER).readable_on(colour, VISIBLE),
            grid: design.grid,
            grid_colour: chosen(ColourRole::Grid, ink.faded(grid_strength)),
            frame: chosen(ColourRole::Frame, ink.faded(0.4)),
            frame_width: design.frame_width,
            picture_width: design.frame_picture_width,
        }
    }
}

impl EffectColours {
    fn new(palette: &Palette, style: EffectStyle, board: &BoardTheme) -> Self {
        let is_stepped = style == EffectStyle::Stepped;
        let only_ink = (is_stepped || board.colour.is_pale()).then_some(board.accent);
        let visible = |colour: Rgba| colour.readable_on(board.colour, VISIBLE);
        let chosen =
            |role, usual| visible(palette.get(role).or(only_ink).unwrap_or(Rgba::hex(usual)));
        let usual_fireworks = ColourCycle::new(&FIREWORKS.map(Rgba::hex)).filter(|_| !is_stepped);
        Self {
            only_ink,
            clear: chosen(ColourRole::Clear, 0xcfe2ff),
            quad: chosen(ColourRole::Quad, 0x3fd8f0),
            spin: chosen(ColourRole::Spin, 0xc46bff),
            mini_spin: chosen(ColourRole::MiniSpin, 0xff8fd0),
            combo: chosen(ColourRole::Combo, 0x6ff0b0),
            back_to_back: chosen(ColourRole::BackToBack, 0xffd34d),
            perfect_clear: chosen(ColourRole::PerfectClear, 0xffd34d),
            level: chosen(ColourRole::Level, 0x6ff0b0),
            finish: chosen(ColourRole::Finish, 0xffd34d),
            attack: chosen(ColourRole::Attack, 0xff8a3d),
            cancel: chosen(ColourRole::Cancel, 0x8fe9ff),
            danger: chosen(ColourRole::Danger, 0xff4057),
            trail: palette.get(ColourRole::Trail).map(visible),
            fireworks: palette.fireworks.or(usual_fireworks),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;
    use strum::VariantArray;

    use super::*;

    fn theme_of([text, panel, accent]: [Rgba; 3]) -> Theme {
        let mut palette = Palette::default();
        palette.set(ColourRole::Text, text);
        palette.set(ColourRole::Panel, panel);
        palette.set(ColourRole::Accent, accent);
        Theme::new(&palette, &Design::default(), None)
    }

    fn any_colour(random: &mut Pcg32) -> Rgba {
        Rgba(random.random()).opaque()
    }

    fn assert_readable(theme: &Theme) {
        let check = |ink: Rgba, ground: Rgba, wanted: Contrast| {
            assert!(ink.contrast_on(ground) >= wanted, "{ink} on {ground} in {theme:?}");
        };
        let (panel, board, effects) = (theme.panel, theme.board, theme.effects);
        for ink in [theme.text, theme.quiet, theme.accent_text] {
            check(ink, panel, Contrast::TEXT);
            check(ink, theme.tint.over(panel), Contrast::LARGE);
            check(ink, theme.line.over(panel), Contrast::LARGE);
            for behind in [Rgba::BLACK, Rgba::WHITE] {
                check(ink, panel.faded(theme.panels.opacity).over(behind), Contrast::LARGE);
            }
        }
        check(theme.on_accent, theme.accent, Contrast::TEXT);
        check(theme.accent, panel, VISIBLE);
        check(board.ink, board.colour, Contrast::TEXT);
        check(board.accent, board.colour, Contrast::LARGE);
        for signal in [DANGER, CAUTION, DOUBT, PRAISE] {
            check(ON_SIGNAL, signal, Contrast::TEXT);
            check(theme.legible(signal), panel, Contrast::TEXT);
        }
        for effect in [effects.quad, effects.spin, effects.combo, effects.level, effects.danger] {
            check(effect, board.colour, VISIBLE);
            check(theme.ink_on(effect), effect, Contrast::TEXT);
        }
        assert!(!(theme.glows() && board.colour.is_pale()));
    }

    #[test]
    fn text_can_be_read_whatever_colours_a_skin_sets() {
        let mut random = Pcg32::seed_from_u64(19);
        for _ in 0..5000 {
            // So few that two roles often have the same one.
            let colours = [(); 4].map(|()| any_colour(&mut random));
            let mut palette = Palette::default();
            for &role in ColourRole::VARIANTS {
                if let Some(&colour) = colours.get(random.random_range(0..6)) {
                    palette.set(role, colour);
                }
            }
            let design = Design { panel_opacity: random.random(), ..Design::default() };
            let picture = random.random_ratio(1, 4).then(|| Rgba(random.random()));
            assert_readable(&Theme::new(&palette, &design, picture));
        }
    }

    #[test]
    fn text_can_be_read_in_any_pair_of_greys() {
        let greys = || (0..=255).step_by(5).map(|grey| Rgba([grey, grey, grey, 255]));
        for (ink, panel) in greys().flat_map(|ink| greys().map(move |panel| (ink, panel))) {
            assert_readable(&theme_of([ink, panel, ink]));
        }
    }

    #[test]
    fn colours_that_can_be_read_are_not_changed() {
        let mut random = Pcg32::seed_from_u64(19);
        let triples = std::iter::repeat_with(|| [(); 3].map(|()| any_colour(&mut random)));
        let is_readable = |&[text, panel, accent]: &[Rgba; 3]| {
            [text, accent].iter().all(|ink| ink.contrast_on(panel) >= Contrast::TEXT)
        };
        for colours @ [text, panel, accent] in triples.filter(is_readable).take(500) {
            let theme = theme_of(colours);
            assert_eq!([theme.text, theme.panel, theme.accent], colours);
            assert_eq!(
                [theme.accent_text, theme.on_accent, theme.board.ink],
                [accent, panel, text]
            );
        }
        let usual = Theme::default();
        assert_eq!((usual.quiet, usual.tint), (TEXT.faded(0.66), ACCENT.faded(0.2)));
        assert_eq!((usual.panels.opacity, usual.board.opacity), (0.86, 0.86));
    }

    #[test]
    fn a_pink_skin_keeps_its_pinks_and_gets_dark_text() {
        let (panel, accent) = (Rgba::hex(0xfff6fa), Rgba::hex(0xff9ec4));
        let theme = theme_of([TEXT, panel, accent]);
        assert_eq!((theme.panel, theme.accent, theme.on_accent), (panel, accent, theme.text));
        assert!(theme.text.contrast_on(panel) >= STRONG && !theme.glows());
    }
}
