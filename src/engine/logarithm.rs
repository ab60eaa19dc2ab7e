//! Natural logarithms in whole numbers, for the attacks that grow by them.

use super::pressure::MILLION;

const ONE: u128 = 1_000_000_000_000_000;

/// ln(1 + n × `hundredths` / 100) for each n from 0 on, in millionths and rounded down.
pub const fn logarithms<const COUNT: usize>(hundredths: u128) -> [u64; COUNT] {
    let (mut table, mut n) = ([0; COUNT], 0);
    while n < COUNT {
        let (mut value, mut sum) = (ONE + ONE * n as u128 * hundredths / 100, 0);
        while value > 2 * ONE {
            (value, sum) = (value / 2, sum + up_to_two(2 * ONE));
        }
        table[n] = ((sum + up_to_two(value)) * MILLION as u128 / ONE) as u64;
        n += 1;
    }
    table
}

/// By the series 2 (z + z³/3 + z⁵/5 + …), with z = (x − 1) / (x + 1).
const fn up_to_two(value: u128) -> u128 {
    let z = (value - ONE) * ONE / (value + ONE);
    let (mut power, mut odd, mut sum) = (z, 1, 0);
    while power > 0 {
        sum += 2 * power / odd;
        (power, odd) = (power * z / ONE * z / ONE, odd + 2);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_are_the_logarithm() {
        for (hundredths, table) in [(80.0, logarithms::<200>(80)), (125.0, logarithms(125))] {
            for (n, entry) in (0..).zip(table) {
                assert_eq!(((hundredths / 100.0 * f64::from(n)).ln_1p() * 1e6) as u64, entry);
            }
        }
    }
}
