//! Turns the places that have changed into rectangles to repaint.

use std::ops::Range;

use super::geometry::Rect;

/// Changes are gathered in squares. Small ones save pixels, and serve while so many have changed at
/// most. Large ones give fewer rectangles.
const FEW_PIXELS: i64 = 200_000;
const SIDES: (i32, i32) = (16, 48);
/// In pixels. A rectangle no larger stays in the processor's cache while its layers are painted.
const LARGEST: i64 = 80_000;
/// What one more rectangle costs, as so many pixels.
const RECTANGLE_COST: i64 = 800;
/// No window is larger.
const LIMITS: Rect = Rect::new(0, 0, 1 << 14, 1 << 14);

/// Rectangles that cover `changes` and do not overlap, so that no pixel is painted twice.
pub fn cover(changes: &[Rect]) -> Vec<Rect> {
    let changes = || changes.iter().filter_map(|rect| rect.overlap(LIMITS));
    let Some(bounds) = changes().reduce(Rect::union) else { return Vec::new() };
    let side =
        if changes().map(Rect::pixels).sum::<i64>() <= FEW_PIXELS { SIDES.0 } else { SIDES.1 };
    let columns = ((bounds.right() - 1) / side + 1) as usize;
    let mut squares: Vec<Option<Rect>> =
        vec![None; columns * ((bounds.bottom() - 1) / side + 1) as usize];
    for rect in changes() {
        for row in rect.y / side..=(rect.bottom() - 1) / side {
            for column in rect.x / side..=(rect.right() - 1) / side {
                let part = rect.overlap(Rect::new(column * side, row * side, side, side));
                let square = &mut squares[row as usize * columns + column as usize];
                *square = square.iter().copied().chain(part).reduce(Rect::union);
            }
        }
    }
    // A run is joined to one just above it, if that has the same columns.
    let (mut covered, mut above): (Vec<Rect>, Vec<(Range<usize>, usize)>) = Default::default();
    for row in squares.chunks(columns) {
        let place = |(span, rect): (Range<usize>, Rect)| {
            let upper = above
                .iter()
                .find(|upper| upper.0 == span && is_worth_joining(covered[upper.1], rect));
            let place = upper.map_or(covered.len(), |upper| upper.1);
            match covered.get_mut(place) {
                Some(upper) => *upper = upper.union(rect),
                None => covered.push(rect),
            }
            (span, place)
        };
        above = runs(row).into_iter().map(place).collect();
    }
    covered
}

fn is_worth_joining(first: Rect, second: Rect) -> bool {
    let both = first.union(second).pixels();
    both <= LARGEST && both <= first.pixels() + second.pixels() + RECTANGLE_COST
}

/// The changes in a row of squares, with neighbours joined, and the columns of each.
fn runs(row: &[Option<Rect>]) -> Vec<(Range<usize>, Rect)> {
    let mut runs: Vec<(Range<usize>, Rect)> = Vec::new();
    for (column, rect) in
        row.iter().enumerate().filter_map(|(column, rect)| Some((column, (*rect)?)))
    {
        match runs.last_mut().filter(|run| run.0.end == column && is_worth_joining(run.1, rect)) {
            Some(run) => *run = (run.0.start..column + 1, run.1.union(rect)),
            None => runs.push((column..column + 1, rect)),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_changed_pixel_is_covered_just_once() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for count in (0..200).step_by(5) {
            let mut rect = |_| {
                let [x, y] = [(); 2].map(|()| random.random_range(-30..400));
                Rect::new(x, y, random.random_range(0..90), random.random_range(0..90))
            };
            let changes = Vec::from_iter((0..count).map(&mut rect));
            let covered = cover(&changes);
            for (x, y) in (0..490).step_by(3).flat_map(|x| (0..490).step_by(3).map(move |y| (x, y)))
            {
                let times = covered.iter().filter(|rect| rect.contains(x, y)).count();
                assert!(
                    (usize::from(changes.iter().any(|rect| rect.contains(x, y)))..=1)
                        .contains(&times)
                );
            }
        }
    }

    #[test]
    fn scattered_changes_stay_small_and_a_whole_window_is_cut_into_bands() {
        let scattered = Vec::from_iter((0..60).map(|x| Rect::new(x * 192, 5, 10, 10)));
        assert_eq!(cover(&scattered), scattered);
        let window = Rect::new(0, 0, 1920, 1080);
        let bands = cover(&[scattered[1], window]);
        assert!(bands.iter().all(|band| (2_000..=LARGEST).contains(&band.pixels())));
        assert_eq!(bands.into_iter().reduce(Rect::union), Some(window));
    }
}
