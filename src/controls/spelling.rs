//! Names as people type them.

/// A name without the case, spaces and joiners that people differ on.
pub fn plain(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.len() == 1 { name } else { name.replace([' ', '_'], "") }
}
