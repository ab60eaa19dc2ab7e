//! How the files in a skin's `ui` folder are named.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Decoration {
    Logo,
    /// Around the board.
    Frame,
    Panel,
    Particle,
}
