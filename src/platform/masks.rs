//! Smooth-edged shapes, which SDL's renderers cannot draw.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use crate::gfx::{Figure, Pen, Size};

/// How much of each pixel is covered, row by row.
pub struct Mask {
    pub size: Size,
    pub coverage: Vec<u8>,
}

impl Mask {
    pub fn blank(size: Size) -> Self {
        Self { size, coverage: vec![0; size.rect().pixels() as usize] }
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
