#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self([255; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// With a share of its opacity, from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * share).round() as u8])
    }
}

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

/// A skin's look for everything that is not a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub text: Rgba,
    pub panel: Rgba,
    pub accent: Rgba,
    pub style: EffectStyle,
}

/// These are the same on every skin.
pub const DANGER: Rgba = Rgba::hex(0xff4057);
pub const CAUTION: Rgba = Rgba::hex(0xff9a2e);
pub const DOUBT: Rgba = Rgba::hex(0x8fb4e8);
pub const PRAISE: Rgba = Rgba::hex(0x46c97e);
/// To write on any of them.
pub const ON_SIGNAL: Rgba = Rgba::hex(0x0b0e1c);

impl Default for Theme {
    fn default() -> Self {
        Self {
            text: Rgba::hex(0xeef1fb),
            panel: Rgba::hex(0x0b0e1c),
            accent: Rgba::hex(0xffc857),
            style: EffectStyle::default(),
        }
    }
}

impl Theme {
    /// For labels and hints.
    pub fn quiet(&self) -> Rgba {
        self.text.faded(0.66)
    }

    /// For borders and rules.
    pub fn line(&self) -> Rgba {
        self.text.faded(0.14)
    }
}
