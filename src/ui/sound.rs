/// A sound effect, by the name of its file in a skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    Clear,
    Quad,
    Spin,
    Move,
    Turn,
    Lock,
    Drop,
    Hold,
    Level,
    Over,
    Record,
    Menu,
}
