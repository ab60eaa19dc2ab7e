//! One file of a skin, and the limits on them all.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::skin::error::SkinError;
use crate::skin::role::{Role, is_named_as_picture};

pub const MAX_FILE_MEGABYTES: u64 = 64;
/// Of a zip, packed or unpacked, and of anything that is installed.
pub const MAX_MEGABYTES: u64 = 256;
pub const MAX_ENTRIES: usize = 2000;

#[derive(Clone)]
pub enum Content {
    BuiltIn(&'static [u8]),
    Disk,
    Zipped {
        zip: Arc<Path>,
        index: usize,
    },
    /// Taken out of another file while it was listed.
    Unpacked(Arc<Result<Vec<u8>, SkinError>>),
}

/// Where a file's bytes came from. One yields to those that are later in this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Maker {
    FirstRelease,
    DefaultSkin,
    /// It was exported from one.
    OtherBuiltInSkin,
    Player,
}

#[derive(Clone)]
pub struct SkinFile {
    /// Inside the skin, with `/` between its parts.
    pub name: String,
    pub role: Option<Role>,
    /// For messages, and for reading if it is on the disk.
    pub path: PathBuf,
    pub(super) content: Content,
    pub(super) maker: OnceLock<Maker>,
}

impl SkinFile {
    pub(super) fn new(name: String, path: PathBuf, content: Content) -> Self {
        Self { role: Role::of(&name), name, path, content, maker: OnceLock::new() }
    }

    pub(super) fn renamed(&self, name: String) -> Self {
        Self::new(name, self.path.clone(), self.content.clone())
    }

    /// By itself, and not inside another file.
    pub fn is_on_disk(&self) -> bool {
        matches!(self.content, Content::Disk)
    }

    /// In lower case, and empty if it has none.
    pub fn extension(&self) -> String {
        Path::new(&self.name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// The usual path for a role, with this file's own extension.
    pub fn name_as(&self, role: Role) -> String {
        let usual = PathBuf::from(role.to_string());
        usual.with_extension(self.extension()).to_string_lossy().into_owned()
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
