//! Gravity in G, which is rows a frame. The rules hold it as the time for one row.

use crate::engine::Micros;
use crate::ui::prelude::*;

pub const FRAME_MICROS: f64 = 1e6 / 60.0;
/// A piece crosses the board within a frame.
pub const TWENTY_G: Micros = Micros(833);

/// With up to so many decimals, and no zeros at the end.
pub fn trimmed(value: f64, most_decimals: u8) -> Message {
    let rounded = |decimals: u8| (value * 10f64.powi(decimals.into())).round();
    let is_enough = |&decimals: &u8| {
        rounded(decimals) * 10f64.powi((most_decimals - decimals).into()) == rounded(most_decimals)
    };
    decimal(value, (0..most_decimals).find(is_enough).unwrap_or(most_decimals))
}

pub fn in_g(Micros(row_time): Micros) -> Message {
    if row_time == 0 {
        return msg!("instant");
    }
    let rows = FRAME_MICROS / row_time as f64;
    let decimals = match rows {
        ..0.001 => 4,
        ..0.1 => 3,
        ..1.0 => 2,
        _ => 1,
    };
    msg!("value-gravity", rows = trimmed(rows, decimals))
}
