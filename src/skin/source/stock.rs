//! The files that come in the `assets` folder. While one is unchanged, it yields to the player's.

use super::Source;
use super::embedded::files_of;
use super::file::SkinFile;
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

fn checksums_of(name: &str) -> Vec<u32> {
    let present = files_of(Source::BUILT_IN[0]).map(|file| (file.name, file.checksum));
    present.chain(FIRST_RELEASE).filter(|file| file.0 == name).map(|file| file.1).collect()
}

pub fn has_stock_name(file: &SkinFile) -> bool {
    !checksums_of(&file.name).is_empty()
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
    pub(in crate::skin) fn is_stock(&self, entry: &SkinFile) -> bool {
        *entry.is_stock.get_or_init(|| {
            let checksums = checksums_of(&entry.name);
            !checksums.is_empty()
                && self.read(entry).is_ok_and(|bytes| checksums.contains(&crc32fast::hash(&bytes)))
        })
    }

    /// The files that the player has added or changed.
    pub(in crate::skin) fn own_entries(&self) -> impl Iterator<Item = &SkinFile> {
        self.entries.iter().filter(|entry| !self.is_stock(entry))
    }

    pub(super) fn drop_displaced_stock(&mut self) {
        let is_displaced = |entry: &SkinFile| {
            let role = entry.role.filter(|_| has_stock_name(entry));
            let is_rival = |other: &&SkinFile| {
                other.name != entry.name && role.is_some_and(|role| displaces(other, role))
            };
            self.entries.iter().filter(is_rival).any(|other| !self.is_stock(other))
                && self.is_stock(entry)
        };
        let displaced = Vec::from_iter(self.entries.iter().map(is_displaced));
        let mut displaced = displaced.into_iter();
        self.entries.retain(|_| displaced.next() != Some(true));
    }
}
