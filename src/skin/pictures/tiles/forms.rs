//! One tile at one moment, in each form that its joins and inner corners can give it.

use std::borrow::Cow;

use crate::engine::Joins;
use crate::gfx::{Corner, Corners, Rect};
use crate::skin::pictures::picture::Picture;
use crate::skin::pictures::sheet::{Layout, Slot};

#[derive(Clone, PartialEq)]
pub struct Forms {
    /// One picture, or one with no inner corner for each `Joins::bits`.
    joined: Vec<Picture>,
    /// The same forms with every inner corner that they can have. It may be empty.
    cornered: Vec<Option<Picture>>,
}

impl Forms {
    pub fn plain(picture: Picture) -> Self {
        Self { joined: vec![picture], cornered: Vec::new() }
    }

    /// None if the layout lacks the slot.
    pub fn cut(sheet: &Picture, layout: Layout, slot: Slot) -> Option<Self> {
        let (size, cell) = (sheet.size(), |place: Rect| sheet.cropped(place));
        let cut = |joins| layout.place(size, slot, joins).map(cell);
        if !layout.is_connected() {
            return cut(Joins::default()).map(Self::plain);
        }
        let drawn: Vec<_> = Joins::all().map(cut).collect::<Option<_>>()?;
        // A flat cell is what a sheet with no transparency has in place of an empty one.
        let overlay = |corner| {
            layout.overlay_place(size, slot, corner).map(cell).filter(|cell| !cell.is_flat())
        };
        let overlaid = Joins::all().zip(&drawn).map(|(joins, form)| {
            Corners::possible(joins).iter().fold(None, |done: Option<Picture>, corner| {
                let Some(overlay) = overlay(corner) else { return done };
                let form = done.unwrap_or_else(|| form.clone());
                let quarter = corner.quarter(form.size());
                Some(form.under_part_of(&overlay, quarter))
            })
        });
        let (joined, cornered) = match layout {
            Layout::JstrisConnected => overlaid
                .zip(&drawn)
                .map(|(filled, form)| match filled {
                    Some(filled) => (filled, Some(form.clone())),
                    None => (form.clone(), None),
                })
                .unzip(),
            Layout::NullpominoConnected => (drawn.clone(), overlaid.collect()),
            _ => {
                let cornered = |joins| layout.cornered_place(size, slot, joins).map(cell);
                let shown = |joins| cornered(joins).filter(|cell| cell.drawn_area().is_some());
                (drawn, Joins::all().map(shown).collect())
            }
        };
        Some(Self { joined, cornered }.with_cross())
    }

    /// No piece has a tile that is open on every side, so sheets lack its corners. The logo has.
    fn with_cross(mut self) -> Self {
        let cross = Joins { up: true, down: true, left: true, right: true };
        let index = usize::from(cross.bits());
        if self.cornered[index].is_none() {
            let add = |form: Picture, corner: Corner| {
                let quarter = corner.quarter(form.size());
                Some(form.with_part_of(self.cornered(corner.sides())?, quarter))
            };
            self.cornered[index] =
                Corners::possible(cross).iter().try_fold(self.joined[index].clone(), add);
        }
        self
    }

    pub fn is_connected(&self) -> bool {
        self.joined.len() > 1
    }

    pub fn has_corners(&self) -> bool {
        self.cornered.iter().any(Option::is_some)
    }

    pub fn is_blank(&self) -> bool {
        self.joined.iter().all(|form| form.drawn_area().is_none())
    }

    pub fn lone(&self) -> &Picture {
        &self.joined[0]
    }

    pub fn joined(&self, joins: Joins) -> &Picture {
        self.joined.get(usize::from(joins.bits())).unwrap_or(self.lone())
    }

    pub fn cornered(&self, joins: Joins) -> Option<&Picture> {
        self.cornered.get(usize::from(joins.bits()))?.as_ref()
    }

    /// A tile that has only some of its possible corners is put together by quarters.
    pub fn picture(&self, joins: Joins, corners: Corners) -> Cow<'_, Picture> {
        let plain = self.joined(joins);
        match self.cornered(joins).filter(|_| corners != Corners::NONE) {
            None => Cow::Borrowed(plain),
            Some(cornered) if corners == Corners::possible(joins) => Cow::Borrowed(cornered),
            Some(cornered) => Cow::Owned(corners.iter().fold(plain.clone(), |form, corner| {
                form.with_part_of(cornered, corner.quarter(plain.size()))
            })),
        }
    }

    pub fn map(self, change: impl Fn(Picture) -> Picture) -> Self {
        Self {
            joined: self.joined.into_iter().map(&change).collect(),
            cornered: self.cornered.into_iter().map(|form| form.map(&change)).collect(),
        }
    }
}
