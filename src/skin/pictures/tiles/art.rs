//! All the pictures of one colour, or of the ghost.

use std::sync::OnceLock;
use std::time::Duration;

use super::forms::Forms;
use super::recolour;
use crate::gfx::{FrameIndex, Rgba, Timeline};
use crate::skin::pictures::picture::Picture;

pub struct Art {
    /// Each with how long it shows. There is at least one, and no two in a row are the same.
    frames: Vec<(Forms, Duration)>,
    main_colour: OnceLock<Rgba>,
}

impl Art {
    pub fn new(first: Forms, length: Duration) -> Self {
        Self { frames: vec![(first, length)], main_colour: OnceLock::new() }
    }

    pub fn still(forms: Forms) -> Self {
        Self::new(forms, Duration::ZERO)
    }

    /// A tile that does not change in an animated sheet so stays a still one.
    pub fn push(&mut self, forms: Forms, length: Duration) {
        match self.frames.last_mut().filter(|last| last.0 == forms) {
            Some(last) => last.1 += length,
            None => self.frames.push((forms, length)),
        }
    }

    pub fn first(&self) -> &Forms {
        &self.frames[0].0
    }

    /// A screen that is fading out may still name a frame of the last skin.
    pub fn frame(&self, FrameIndex(index): FrameIndex) -> &Forms {
        &self.frames[usize::from(index) % self.frames.len()].0
    }

    pub fn timeline(&self) -> Option<Timeline> {
        Timeline::new(self.frames.iter().map(|frame| frame.1))
    }

    pub fn is_animated(&self) -> bool {
        self.frames.len() > 1
    }

    pub fn is_blank(&self) -> bool {
        self.frames.iter().all(|frame| frame.0.is_blank())
    }

    pub fn main_colour(&self) -> Rgba {
        *self.main_colour.get_or_init(|| recolour::main_colour(self.first().lone()))
    }

    pub fn map(self, change: impl Fn(Picture) -> Picture) -> Self {
        let frames = self.frames.into_iter().map(|(forms, length)| (forms.map(&change), length));
        Self { frames: frames.collect(), main_colour: OnceLock::new() }
    }
}
