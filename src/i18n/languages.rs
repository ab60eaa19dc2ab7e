//! The languages that there are, and which of them a player gets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::locale::Locale;
use super::message::{Message, list, msg};
use super::tag::LanguageTag;
use super::translation::Translation;

#[derive(Clone)]
pub struct Language {
    pub tag: LanguageTag,
    /// In itself.
    pub name: String,
    built_in: Option<&'static str>,
    /// The player's, which lies over the built-in messages if there are any.
    pub file: Option<(PathBuf, Translation)>,
}

impl Language {
    /// What is broken in the player's file: the first few entries, and a count of the rest.
    pub fn faults(&self) -> Vec<Message> {
        const NAMED: usize = 5;
        let Some((path, Translation { faults, .. })) = &self.file else { return Vec::new() };
        let named = faults.iter().take(NAMED).map(|fault| msg!("language-file-fault", path, fault));
        let more = (faults.len() > NAMED)
            .then(|| msg!("more-faulty-lines", path, count = faults.len() - NAMED));
        named.chain(more).collect()
    }

    /// What the player's file lacks.
    pub fn gaps(&self) -> Option<Message> {
        let (path, Translation { missing, .. }) = self.file.as_ref()?;
        Some(msg!("language-missing", path, count = missing.len(), id = missing.first()?.1))
    }
}

#[derive(Clone)]
pub struct Languages {
    /// English first.
    all: Vec<Language>,
    system: Vec<LanguageTag>,
}

impl Default for Languages {
    fn default() -> Self {
        Self::built_in(Vec::new())
    }
}

impl Languages {
    /// `system` is those that the system's user reads, the best first.
    pub fn built_in(system: Vec<LanguageTag>) -> Self {
        let language = |(tag, name, source): (_, &str, _)| Language {
            tag,
            name: name.to_owned(),
            built_in: Some(source),
            file: None,
        };
        Self { all: built_in::ALL.map(language).into(), system }
    }

    pub fn add(&mut self, tag: LanguageTag, path: PathBuf, translation: Translation) {
        // A file begun from the English one may still call itself English.
        let is_new = |name: &String| self.all.iter().all(|known| known.name != *name);
        let name = translation.name.clone().filter(is_new).unwrap_or_else(|| tag.to_string());
        let file = Some((path, translation));
        match self.all.iter_mut().find(|known| known.tag == tag) {
            Some(known) => known.file = file,
            None => self.all.push(Language { tag, name, built_in: None, file }),
        }
    }

    pub fn all(&self) -> &[Language] {
        &self.all
    }

    pub fn file_of(&self, tag: &LanguageTag) -> Option<&Path> {
        let (path, _) = self.all.iter().find(|known| known.tag == *tag)?.file.as_ref()?;
        Some(path)
    }

    /// The nearest to `wanted` of those in its language, or else what to tell the player.
    pub fn find(&self, wanted: &LanguageTag) -> Result<&Language, Message> {
        let rated = self.all.iter().filter_map(|it| Some((wanted.likeness(&it.tag)?, it)));
        let best = rated.rev().max_by(|a, b| a.0.cmp(&b.0)).map(|(_, language)| language);
        best.ok_or_else(|| {
            let known = list(self.all.iter().map(|language| language.tag.to_string()));
            msg!("language-unknown", code = wanted.to_string(), known)
        })
    }

    /// The player's choice, or else the system's, or else English.
    pub fn choose(&self, choice: Option<&LanguageTag>) -> &Language {
        let mut wanted = choice.into_iter().chain(&self.system);
        wanted.find_map(|tag| self.find(tag).ok()).unwrap_or(&self.all[0])
    }

    /// Dates and numbers are those of the system's region, where that speaks the language.
    pub fn locale(&self, Language { tag, built_in, file, .. }: &Language) -> Arc<Locale> {
        let is_regional =
            |own: &&LanguageTag| own.likeness(tag).is_some() && own.0.region.is_some();
        let regional = self.system.iter().find(is_regional).unwrap_or(tag);
        if *regional == LanguageTag::ENGLISH && file.is_none() {
            return Locale::english();
        }
        let own = file.as_ref().map(|(_, translation)| translation.source.as_str());
        let sources = Vec::from_iter(built_in.iter().copied().chain(own));
        Arc::new(Locale::new(tag.clone(), regional.clone(), &sources))
    }
}
