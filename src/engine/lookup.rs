//! A table of numbers that has an answer for every index.

/// Its last entry serves for all beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup<T>(Vec<T>);

impl<T: Copy + Default> Lookup<T> {
    pub fn new(entries: impl IntoIterator<Item = T>) -> Self {
        Self(entries.into_iter().collect())
    }

    /// An empty table gives zero.
    #[inline]
    pub fn at(&self, index: u32) -> T {
        self.0.get(index as usize).or(self.0.last()).copied().unwrap_or_default()
    }

    /// Every answer that it can give.
    pub fn values(&self) -> impl Iterator<Item = T> {
        [self.at(0)].into_iter().chain(self.0.iter().skip(1).copied())
    }
}
