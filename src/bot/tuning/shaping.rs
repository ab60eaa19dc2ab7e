//! What tuning tells the network besides the outcome of its games.

use crate::bot::columns::{Columns, FLOOR_BIT};
use crate::bot::objective::Objective;

fn heights(columns: &Columns) -> [f32; 10] {
    columns.0.map(|column| (FLOOR_BIT - column.trailing_zeros()) as f32)
}

/// A rule of thumb, in rows, that keeps a beginner alive for long enough to learn from play.
pub fn first_guess(columns: &Columns, objective: Objective) -> f32 {
    let (heights, has_well) = (heights(columns), objective == Objective::RowPoints);
    let (stack, well) = heights.split_at(heights.len() - usize::from(has_well));
    let steps: f32 = stack.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let too_high = f32::from((columns.height() - 7).max(0));
    let in_well = well.iter().sum::<f32>().min(4.0);
    -(1.2 * columns.covered().min(20) as f32
        + 0.2 * steps
        + 0.04 * too_high * too_high
        + 0.4 * in_well)
}

/// Where only rows score, players keep the well on the right, so the coach must know that way best.
pub fn lacks_right_well(columns: &Columns, objective: Objective) -> bool {
    let [stack @ .., well] = heights(columns);
    objective == Objective::RowPoints && stack.iter().any(|&height| height < well)
}
