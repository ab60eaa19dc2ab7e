//! The files that come in the `assets` folder. While one is unchanged, it yields to the player's.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Source;
use super::embedded::files_of;
use super::file::{Maker, SkinFile};
use crate::skin::role::Role;

/// The CRC-32 of each file that came with version 0.1.0, and has been changed or dropped since.
const FIRST_RELEASE: [(&str, u32); 21] = [
    ("background.png", 0xb2ce_f558),
    ("music.ogg", 0xae74_faa4),
    ("skin.toml", 0x6bbe_d831),
    ("sounds/clear.wav", 0xc4fe_d174),
    ("sounds/combo.wav", 0xb0ac_dbdd),
    ("sounds/count.wav", 0x3c1b_5c05),
    ("sounds/drop.wav", 0x0bdd_d535),
    ("sounds/empty.wav", 0x585d_1cd4),
    ("sounds/finish.wav", 0x5532_987a),
    ("sounds/go.wav", 0x705e_ff99),
    ("sounds/hold.wav", 0x70be_08f9),
    ("sounds/level.wav", 0x5b22_c8c7),
    ("sounds/lock.wav", 0x6ccb_9fe2),
    ("sounds/menu.wav", 0x9614_e3a7),
    ("sounds/move.wav", 0xfe9f_05a6),
    ("sounds/over.wav", 0x61ab_dbfe),
    ("sounds/quad.wav", 0x9220_c935),
    ("sounds/record.wav", 0xedae_cf32),
    ("sounds/spin.wav", 0x6c6d_9f7a),
    ("sounds/turn.wav", 0xf2e4_4078),
    ("sounds/warning.wav", 0x6811_d5d5),
];

/// The checksums that a stock file of each name has had.
static STOCK: LazyLock<HashMap<&str, Vec<(u32, Maker)>>> = LazyLock::new(|| {
    let mut stock = HashMap::<_, Vec<_>>::new();
    let mut add = |name, checksum, maker| stock.entry(name).or_default().push((checksum, maker));
    files_of(Source::BUILT_IN[0])
        .for_each(|file| add(file.name, file.checksum, Maker::DefaultSkin));
    // Other skins' tiles cannot yield, since it is the default's that would fill the gaps.
    let is_in_a_set =
        |name: &str| ["music/", "scenes/", "sounds/"].iter().any(|set| name.starts_with(set));
    let others = Source::BUILT_IN[1..]
        .iter()
        .flat_map(|id| files_of(id))
        .filter(|file| is_in_a_set(file.name));
    others.for_each(|file| add(file.name, file.checksum, Maker::OtherBuiltInSkin));
    FIRST_RELEASE.into_iter().for_each(|(name, checksum)| add(name, checksum, Maker::FirstRelease));
    stock
});

pub fn has_stock_name(file: &SkinFile) -> bool {
    STOCK.contains_key(file.name.as_str())
}

/// Whether the player's file would go unseen or unheard, or be spoilt, beside the stock one.
fn displaces(own: &SkinFile, stock: Role) -> bool {
    match (own.role, stock) {
        // It may be a sheet. If it is not, the built-in tiles are the same as these.
        (None, Role::Tile(_) | Role::Ghost) => own.is_loose_picture(),
        (Some(Role::Sheet), Role::Tile(_) | Role::Ghost) => true,
        (Some(Role::GhostSheet), Role::Ghost) => true,
        (Some(Role::Background), Role::Scene(_) | Role::Layer(..)) => true,
        (Some(Role::Scene(_)), Role::Background | Role::Layer(None, _)) => true,
        (Some(Role::Scene(own)), Role::Layer(Some(stock), _)) => own == stock,
        (Some(own), stock) => own.displaces(stock),
        (None, _) => false,
    }
}

impl Source {
    /// Only a file with a stock file's name is read, and only once.
    pub(super) fn maker_of(&self, entry: &SkinFile) -> Maker {
        *entry.maker.get_or_init(|| {
            let Some(known) = STOCK.get(entry.name.as_str()) else { return Maker::Player };
            let checksum = self.read(entry).ok().map(|bytes| crc32fast::hash(&bytes));
            known.iter().find(|file| Some(file.0) == checksum).map_or(Maker::Player, |file| file.1)
        })
    }

    pub(in crate::skin) fn is_stock(&self, entry: &SkinFile) -> bool {
        self.maker_of(entry) <= Maker::DefaultSkin
    }

    /// The files that the player has added or changed.
    pub(in crate::skin) fn own_entries(&self) -> impl Iterator<Item = &SkinFile> {
        self.entries.iter().filter(|entry| !self.is_stock(entry))
    }

    fn is_displaced(&self, entry: &SkinFile) -> bool {
        let Some(role) = entry.role.filter(|_| has_stock_name(entry)) else { return false };
        let wins = |other: &SkinFile| match self.maker_of(entry) {
            // That release played its quad and spin beside a player's clear.
            Maker::FirstRelease
                if role.is_effect() && !other.role.is_some_and(|own| own.supplies(role)) =>
            {
                false
            }
            maker => maker < self.maker_of(other),
        };
        let mut rivals =
            self.entries.iter().filter(|other| other.name != entry.name && displaces(other, role));
        rivals.any(|other| !self.is_stock(other) && wins(other))
    }

    pub(super) fn drop_displaced_stock(&mut self) {
        let displaced = Vec::from_iter(self.entries.iter().map(|entry| self.is_displaced(entry)));
        let mut displaced = displaced.into_iter();
        self.entries.retain(|_| displaced.next() != Some(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::skin::source::Origin;
    use crate::skin::source::file::Content;

    #[test]
    fn a_sound_of_the_first_release_yields_only_to_the_same_sound() {
        let kept = |stock: Maker| {
            let file = |(name, maker): (&str, Maker)| SkinFile {
                maker: maker.into(),
                ..SkinFile::new(name.into(), name.into(), Content::Disk)
            };
            let files = [
                ("clear.mp3", Maker::Player),
                ("sounds/clear.wav", stock),
                ("sounds/quad.wav", stock),
            ];
            let mut source =
                Source { origin: Origin::Disk(Vec::new()), entries: files.map(file).into() };
            source.drop_displaced_stock();
            Vec::from_iter(source.entries.into_iter().map(|entry| entry.name))
        };
        assert_eq!(kept(Maker::FirstRelease), ["clear.mp3", "sounds/quad.wav"]);
        assert_eq!(kept(Maker::DefaultSkin), ["clear.mp3"]);
    }
}
