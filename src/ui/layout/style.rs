//! The few gaps, text sizes and colours that screens choose from.

use crate::gfx::{Rgba, Theme};
use crate::ui::canvas::Style;

/// Room between nodes, or inside one's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Gap {
    #[default]
    None = 0,
    Tiny = 4,
    Small = 8,
    Medium = 12,
    Large = 16,
    Huge = 24,
}

impl Gap {
    pub const fn units(self) -> f32 {
        self as u8 as f32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum TextSize {
    Caption = 14,
    Small = 16,
    #[default]
    Body = 18,
    Large = 24,
    Heading = 28,
    Display = 42,
    Giant = 60,
}

impl TextSize {
    pub const fn units(self) -> f32 {
        self as u8 as f32
    }
}

/// A colour by its role, which the skin's theme fills in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Text,
    /// For labels and hints.
    Quiet,
    Accent,
    /// A wash of the accent, to write on in the usual ink.
    Tint,
    /// To write on the accent.
    OnAccent,
    /// For the edge of what lies over other things, and for what is not lit.
    Edge,
    /// For borders and rules.
    Line,
    /// Just enough to set a row apart from its neighbours.
    Faint,
    /// Lets a little of the background through.
    Panel,
    /// A panel that hides what is under it.
    Card,
    /// The same on every skin, unless it could not be read.
    Fixed(Rgba),
}

impl Ink {
    /// For text and lines.
    pub fn colour(self, theme: Theme) -> Rgba {
        match self {
            Self::Text => theme.text,
            Self::Quiet => theme.quiet,
            Self::Accent => theme.accent_text,
            Self::Tint => theme.tint,
            Self::OnAccent => theme.on_accent,
            Self::Card => theme.panel,
            Self::Edge => theme.text.faded(0.3),
            Self::Line => theme.line,
            Self::Faint => theme.text.faded(0.06),
            Self::Panel => theme.panel.faded(theme.panels.opacity),
            Self::Fixed(colour) => theme.legible(colour),
        }
    }

    /// For an area, which needs less contrast to be seen.
    pub fn fill(self, theme: Theme) -> Rgba {
        match self {
            Self::Accent => theme.accent,
            Self::Fixed(colour) => colour,
            _ => self.colour(theme),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Align {
    #[default]
    Start,
    Centre,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corners {
    Key,
    #[default]
    Row,
    Panel,
    /// Half circles.
    Round,
}

impl Corners {
    /// None but a half circle is rounder than the skin's panels.
    pub fn radius(self, theme: Theme) -> f32 {
        let panel = theme.panels.radius;
        match self {
            Self::Key => (0.5 * panel).min(5.0),
            Self::Row => (0.8 * panel).min(8.0),
            Self::Panel => panel,
            Self::Round => 1000.0,
        }
    }
}

/// Something that marks one of several nodes, and glides when it passes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Highlight {
    Row,
    Tab,
    Card,
    Key,
    Swatch,
}

/// The weight of an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Thin = 1,
    Thick = 2,
    Heavy = 3,
}

/// How text is set. What a node leaves open, it takes from its parent.
#[derive(Clone, Copy, Default)]
pub(super) struct TextStyle {
    pub size: Option<TextSize>,
    pub ink: Option<Ink>,
    pub align: Option<Align>,
    pub is_bold: bool,
}

impl TextStyle {
    pub fn within(self, parent: Self) -> Self {
        Self {
            size: self.size.or(parent.size),
            ink: self.ink.or(parent.ink),
            align: self.align.or(parent.align),
            is_bold: self.is_bold || parent.is_bold,
        }
    }

    pub fn resolve(self, theme: Theme) -> Style {
        let colour = self.ink.unwrap_or_default().colour(theme);
        let style = Style::new(self.size.unwrap_or_default().units(), colour);
        let style = if self.is_bold { style.bold() } else { style };
        match self.align.unwrap_or_default() {
            Align::Start => style,
            Align::Centre => style.centred(),
            Align::End => style.right(),
        }
    }
}
