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

/// A skin's colours for everything that is not a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub text: Rgba,
    pub panel: Rgba,
    pub accent: Rgba,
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
        Self { text: Rgba::hex(0xeef1fb), panel: Rgba::hex(0x0b0e1c), accent: Rgba::hex(0xffc857) }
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
