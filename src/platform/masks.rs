//! Smooth-edged shapes, which SDL's renderers cannot draw.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use crate::gfx::{Figure, Pen, Size};

/// In pixels, not counting the middle one.
pub const SPOT_RADIUS: i32 = 32;

/// The strength of a soft edge, a share of the way in.
pub fn soft_edge(share: f32) -> f32 {
    let share = share.min(1.0);
    share * share * (2.0 - share * share).min(3.0 - 2.0 * share)
}

/// How much of each pixel is covered, row by row.
pub struct Mask {
    pub size: Size,
    pub coverage: Vec<u8>,
}

impl Mask {
    pub fn blank(size: Size) -> Self {
        Self { size, coverage: vec![0; size.rect().pixels() as usize] }
    }

    pub fn full(size: Size) -> Self {
        Self { size, coverage: vec![255; size.rect().pixels() as usize] }
    }

    pub fn spot() -> Self {
        let strength =
            |at: i32| soft_edge(((SPOT_RADIUS - at.abs()) as f32 + 0.5) / SPOT_RADIUS as f32);
        let across = || (-SPOT_RADIUS..=SPOT_RADIUS).map(strength);
        let coverage = across().flat_map(|y| across().map(move |x| (x * y * 255.0).round() as u8));
        let side = across().count() as u32;
        Self { size: Size::new(side, side), coverage: coverage.collect() }
    }

    /// A ring, if it has a border.
    pub fn disc(radius: i32, border: Option<i32>) -> Self {
        let (mut path, centre) = (PathBuilder::new(), radius as f32);
        path.push_circle(centre, centre, centre);
        if let Some(border) = border {
            path.push_circle(centre, centre, (radius - border) as f32);
        }
        Self::filled(
            path.finish(),
            FillRule::EvenOdd,
            Size::new(radius as u32 * 2, radius as u32 * 2),
        )
    }

    pub fn figure(figure: &Figure, size: Size) -> Self {
        let mut path = PathBuilder::new();
        for &(x, y) in &figure.points {
            let step = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
            step(&mut path, x as f32 / Figure::STEPS, y as f32 / Figure::STEPS);
        }
        let outline = path.finish().and_then(|path| match figure.pen {
            Pen::Fill => Some(path),
            Pen::Stroke(width) => {
                let width = f32::from(width) / Figure::STEPS;
                path.stroke(
                    &Stroke {
                        width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    },
                    1.0,
                )
            }
        });
        Self::filled(outline, FillRule::Winding, size)
    }

    fn filled(path: Option<Path>, rule: FillRule, size: Size) -> Self {
        let Some((path, mut mask)) = path.zip(tiny_skia::Mask::new(size.width, size.height)) else {
            return Self::blank(size);
        };
        mask.fill_path(&path, rule, true, Transform::identity());
        Self { size, coverage: mask.take() }
    }
}
