//! Finds the separate shapes in a mostly transparent picture.

use std::mem::take;

use super::cover::Cover;
use crate::gfx::{Bitmap, Rect, Size};
use crate::skin::error::{PictureError, SkinError};
use crate::skin::pictures::{Picture, Scaling, Strips};

const MAX_SHAPES: usize = 1000;
/// These two bound what a noisy picture, or one of rings inside rings, can cost.
const MAX_RUNS: usize = 500_000;
const MAX_OVERLAP: i64 = 2;

/// Pixels of a layer that touch each other, scaled for a window.
#[derive(Clone)]
pub struct Shape {
    /// It may be outside the window.
    pub rect: Rect,
    pub bitmap: Bitmap,
    /// Differs from shape to shape, and is the same in every window.
    pub seed: u64,
    /// How far right its foot is from its head, for each pixel down.
    pub slant: f32,
}

/// What has been found of one shape.
#[derive(Default)]
struct Blob {
    /// A blob that it has turned out to be part of, or itself.
    parent: usize,
    bounds: Rect,
    /// Visible pixels side by side, and their bytes in the same order.
    runs: Vec<Rect>,
    bytes: Vec<u8>,
}

impl Blob {
    fn into_shape(self, cover: Cover, scaling: Scaling) -> Option<Shape> {
        let rect = Some(cover.in_window(self.bounds)).filter(|rect| !rect.is_empty())?;
        let part = self.bounds.inset(-cover.reach(), -cover.reach());
        let (mut picture, mut bytes) = (Picture::blank(part.size()), &self.bytes[..]);
        for run in &self.runs {
            picture.paste_bytes(
                bytes.split_off(..run.width as usize * 4)?,
                run.moved(-part.x, -part.y),
            );
        }
        let middle = |run: &Rect| run.x as f32 + run.width as f32 / 2.0;
        let (head, foot) =
            (self.runs.iter().min_by_key(|run| run.y)?, self.runs.iter().max_by_key(|run| run.y)?);
        Some(Shape {
            rect,
            bitmap: picture.part_stretched(cover.crop(rect, part), rect.size(), scaling).into(),
            seed: self.parent as u64,
            slant: (middle(foot) - middle(head)) / self.bounds.height as f32,
        })
    }
}

/// Takes a picture row by row, and holds only the shapes that are not yet finished.
#[derive(Default)]
struct Scanner {
    blobs: Vec<Blob>,
    /// The last row's runs, each with its blob.
    above: Vec<(Rect, usize)>,
    rows: i32,
    runs: usize,
}

impl Scanner {
    fn root(&self, mut index: usize) -> usize {
        while self.blobs[index].parent != index {
            index = self.blobs[index].parent;
        }
        index
    }

    /// The smaller goes into the larger, which keeps both the copying and the chains short.
    fn merge(&mut self, first: usize, second: usize) -> usize {
        let mut roots = [first, second].map(|index| self.root(index));
        roots.sort_by_key(|&index| self.blobs[index].runs.len());
        if let Ok([smaller, larger]) = self.blobs.get_disjoint_mut(roots) {
            (smaller.parent, larger.bounds) = (larger.parent, larger.bounds.union(smaller.bounds));
            larger.runs.extend(take(&mut smaller.runs));
            larger.bytes.extend(take(&mut smaller.bytes));
        }
        roots[1]
    }

    /// It joins the runs above that it touches, even at a corner. Gives its blob.
    fn add_run(&mut self, run: Rect, pixels: &[[u8; 4]]) -> usize {
        let first = self.above.partition_point(|other| other.0.right() < run.x);
        let end = self.above.partition_point(|other| other.0.x <= run.right());
        let mut index = self.above[first..end].first().map_or(self.blobs.len(), |other| other.1);
        for other in first..end {
            index = self.merge(index, self.above[other].1);
        }
        if index == self.blobs.len() {
            self.blobs.push(Blob { parent: index, bounds: run, ..Blob::default() });
        }
        let blob = &mut self.blobs[index];
        blob.bounds = blob.bounds.union(run);
        blob.runs.push(run);
        blob.bytes.extend_from_slice(pixels.as_flattened());
        self.runs += 1;
        index
    }

    /// Gives the blobs that ended in the row before.
    fn add_row(&mut self, row: &[[u8; 4]]) -> Vec<Blob> {
        let (mut runs, mut x, mut finished) = (Vec::new(), 0, Vec::new());
        while let Some(gap) = row[x..].iter().position(|pixel| pixel[3] > 0) {
            x += gap;
            let width = row[x..].iter().take_while(|pixel| pixel[3] > 0).count();
            let run = Rect::new(x as i32, self.rows, width as i32, 1);
            runs.push((run, self.add_run(run, &row[x..x + width])));
            x += width;
        }
        for (_, index) in std::mem::replace(&mut self.above, runs) {
            let root = self.root(index);
            let blob = &mut self.blobs[root];
            if blob.bounds.bottom() == self.rows {
                finished.push(std::mem::replace(blob, Blob { parent: root, ..Blob::default() }));
            }
        }
        self.rows += 1;
        finished
    }
}

/// The picture covers the window as a scene does.
pub fn shapes(strips: Strips, window: Size, scaling: Scaling) -> Result<Vec<Shape>, SkinError> {
    let (size, cover) = (strips.size, Cover::new(strips.size, window));
    let (mut scanner, mut shapes, mut count, mut area) = (Scanner::default(), Vec::new(), 0, 0);
    // A blank row ends the shapes that reach the bottom.
    for strip in strips.chain([Ok(Picture::default())]) {
        for row in strip?.pixels().chunks(size.width as usize) {
            let finished = scanner.add_row(row);
            count += finished.len();
            area += finished.iter().map(|blob| blob.bounds.pixels()).sum::<i64>();
            if count > MAX_SHAPES
                || area > size.rect().pixels() * MAX_OVERLAP
                || scanner.runs > MAX_RUNS
            {
                return Err(PictureError::TooManyShapes { limit: MAX_SHAPES }.into());
            }
            shapes.extend(finished.into_iter().filter_map(|blob| blob.into_shape(cover, scaling)));
        }
    }
    Ok(shapes)
}
