//! The shapes and opacities that a skin has chosen. They are the same at every level.

/// How effects are drawn, so that they suit the skin's pictures.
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
pub enum EffectStyle {
    /// Soft light and haze.
    #[default]
    Glow,
    /// Solid shapes.
    Flat,
    /// One ink, whole-cell steps and blinks.
    Stepped,
}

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
pub enum GridStyle {
    #[default]
    Lines,
    Dots,
    None,
}

/// Lengths are in units, and opacities from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    pub effects: EffectStyle,
    pub grid: GridStyle,
    pub board_opacity: f32,
    pub frame_width: f32,
    /// Of a third of the picture.
    pub frame_picture_width: f32,
    pub panel_opacity: f32,
    pub panel_radius: f32,
    pub panel_border_width: f32,
    pub panel_picture_width: f32,
}

/// As in the first release, whose skins could set none of these.
impl Default for Design {
    fn default() -> Self {
        Self {
            effects: EffectStyle::default(),
            grid: GridStyle::default(),
            board_opacity: 0.86,
            frame_width: 3.0,
            frame_picture_width: 12.0,
            panel_opacity: 0.86,
            panel_radius: 10.0,
            panel_border_width: 1.0,
            panel_picture_width: 12.0,
        }
    }
}
