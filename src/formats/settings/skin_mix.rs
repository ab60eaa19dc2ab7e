//! A skin, and the parts that are taken from others.

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum SkinPart {
    Tiles,
    Background,
    Sounds,
    Music,
}

/// `T` stands for a skin: its name, its files, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkinMix<T> {
    /// It gives the style and the font, and every part that is None.
    pub base: T,
    pub tiles: Option<T>,
    pub background: Option<T>,
    pub sounds: Option<T>,
    pub music: Option<T>,
}

impl<T> SkinMix<T> {
    pub fn whole(base: T) -> Self {
        Self { base, tiles: None, background: None, sounds: None, music: None }
    }

    /// With no part, the base.
    pub fn of(&self, part: impl Into<Option<SkinPart>>) -> &T {
        let own = part.into().and_then(|part| match part {
            SkinPart::Tiles => self.tiles.as_ref(),
            SkinPart::Background => self.background.as_ref(),
            SkinPart::Sounds => self.sounds.as_ref(),
            SkinPart::Music => self.music.as_ref(),
        });
        own.unwrap_or(&self.base)
    }

    /// The base first.
    pub fn skins(&self) -> impl Iterator<Item = &T> {
        let parts = [&self.tiles, &self.background, &self.sounds, &self.music];
        std::iter::once(&self.base).chain(parts.into_iter().flatten())
    }

    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> SkinMix<U> {
        let base = convert(&self.base);
        self.map_parts(base, |skin| Some(convert(skin)))
    }

    /// A part for which `convert` gives nothing is left to `base`.
    pub fn map_parts<U>(&self, base: U, mut convert: impl FnMut(&T) -> Option<U>) -> SkinMix<U> {
        let [tiles, background, sounds, music] =
            [&self.tiles, &self.background, &self.sounds, &self.music]
                .map(|part| part.as_ref().and_then(&mut convert));
        SkinMix { base, tiles, background, sounds, music }
    }
}

impl<T: Clone + PartialEq> SkinMix<T> {
    /// With no part, the whole of `skin` is used.
    pub fn choose(&mut self, part: Option<SkinPart>, skin: T) {
        let place = match part {
            None => return *self = Self::whole(skin),
            Some(SkinPart::Tiles) => &mut self.tiles,
            Some(SkinPart::Background) => &mut self.background,
            Some(SkinPart::Sounds) => &mut self.sounds,
            Some(SkinPart::Music) => &mut self.music,
        };
        *place = Some(skin).filter(|skin| *skin != self.base);
    }

    pub fn without(&self, removed: &T, usual: T) -> Self {
        let base = if self.base == *removed { usual } else { self.base.clone() };
        self.map_parts(base, |skin| (skin != removed).then(|| skin.clone()))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn parts(mix: &SkinMix<char>) -> String {
        SkinPart::VARIANTS.iter().map(|&part| mix.of(part)).collect()
    }

    #[test]
    fn a_part_changes_alone_and_a_whole_skin_changes_them_all() {
        let mut mix = SkinMix::whole('a');
        mix.choose(Some(SkinPart::Tiles), 'b');
        mix.choose(Some(SkinPart::Music), 'c');
        assert_eq!((mix.base, parts(&mix)), ('a', "baac".into()));
        assert_eq!(parts(&mix.without(&'b', 'z')), "aaac");
        assert_eq!(parts(&mix.without(&'a', 'z')), "bzzc");
        mix.choose(Some(SkinPart::Tiles), 'a');
        assert_eq!(mix.tiles, None);
        mix.choose(None, 'd');
        assert_eq!(mix, SkinMix::whole('d'));
    }
}
