//! One file of a skin, and the limits on them all.

use std::path::PathBuf;

use crate::skin::role::{Role, is_named_as_picture};

pub const MAX_FILE_MEGABYTES: u64 = 64;
/// Of a zip, packed or unpacked, and of anything that is installed.
pub const MAX_MEGABYTES: u64 = 256;
pub const MAX_ENTRIES: usize = 2000;

#[derive(Clone)]
pub enum Content {
    BuiltIn(&'static [u8]),
    Disk,
    Zipped { index: usize },
}

#[derive(Clone)]
pub struct SkinFile {
    /// Inside the skin, with `/` between its parts.
    pub name: String,
    pub role: Option<Role>,
    /// For messages, and for reading if it is on the disk.
    pub path: PathBuf,
    pub(super) content: Content,
}

impl SkinFile {
    pub(super) fn new(name: String, path: PathBuf, content: Content) -> Self {
        Self { role: Role::of(&name), name, path, content }
    }

    /// A picture at the top with no role, which may be a sheet under any name.
    pub fn is_loose_picture(&self) -> bool {
        self.role.is_none() && !self.name.contains('/') && is_named_as_picture(&self.name)
    }
}

/// What systems and editors leave behind.
pub fn is_litter(part: &str) -> bool {
    part.starts_with('.')
        || part.ends_with('~')
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&part.to_lowercase().as_str())
}
