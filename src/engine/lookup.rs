//! A table of numbers that has an answer for every index.

/// Its last entry serves for all beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup<T>(Vec<T>);

impl<T: Copy + Default + PartialEq> Lookup<T> {
    /// With no entries, it gives zero. Two that give the same answers are equal.
    pub fn new(entries: impl IntoIterator<Item = T>) -> Self {
        let mut entries = Vec::from_iter(entries);
        let last = entries.last().copied().unwrap_or_default();
        while entries.pop_if(|entry| *entry == last).is_some() {}
        entries.push(last);
        Self(entries)
    }

    /// Each entry serves from its index to the next one's, and the first for all before it.
    pub fn from_steps(steps: impl IntoIterator<Item = (u32, T)>) -> Self {
        let mut entries = Vec::new();
        for (index, entry) in steps {
            entries.resize(index as usize, entries.last().copied().unwrap_or(entry));
            entries.push(entry);
        }
        Self::new(entries)
    }

    #[inline]
    pub fn at(&self, index: u32) -> T {
        self.0[(index as usize).min(self.0.len() - 1)]
    }

    pub fn entries(&self) -> &[T] {
        &self.0
    }

    /// The first entry, and each that differs from the one before.
    pub fn steps(&self) -> impl Iterator<Item = (u32, T)> {
        let entries = (0..).zip(self.0.iter().copied());
        entries.filter(|&(index, entry)| index == 0 || self.at(index - 1) != entry)
    }
}
