//! Lanes in several AVX2 registers, each with 16 low boards or 8 taller ones. Branches cost more than
//! the sums do, and the registers share each of them.
//!
//! SAFETY, for every block here: the types are private, and `flood` is the only code that uses
//! them, under proof of AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::flood::{self, Sink, Task};
use super::lanes::Lanes;
use crate::bot::columns::{COLUMNS, Columns, FLOOR_BIT};
use crate::bot::cpu::{Avx2, at_full_speed};

/// Says no, and gives the sink nothing, if the task needs more rows than any lanes here have.
#[inline(always)]
pub fn flood(avx2: Avx2, task: &Task, sink: &mut impl Sink) -> bool {
    match task.rows {
        ..=Low::ROWS if task.boards.len() > Low::BOARDS => flood_in::<ManyLow>(avx2, task, sink),
        ..=Low::ROWS => flood_in::<Low>(avx2, task, sink),
        _ if task.rows <= Tall::ROWS => flood_in::<Tall>(avx2, task, sink),
        _ => return false,
    }
    true
}

#[inline(always)]
fn flood_in<L: Lanes>(avx2: Avx2, task: &Task, sink: &mut impl Sink) {
    at_full_speed(
        Some(avx2),
        #[inline(always)]
        || flood::flood::<L, _>(task, sink),
    );
}

macro_rules! lanes {
    ($name:ident, $registers:literal, $word:ty, $splat:ident, $plus:ident, $raise:ident, $lower:ident) => {
        #[derive(Clone, Copy)]
        struct $name([__m256i; $registers]);

        lanes!(@operators $name:
            BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

        impl $name {
            /// The bits of a column that are too high for a lane.
            const SKIPPED: u32 = FLOOR_BIT - <$word>::BITS;
        }

        impl Lanes for $name {
            const BOARDS: usize = size_of::<Self>() / size_of::<$word>();
            const ROWS: i8 = <$word>::BITS as i8;

            #[inline(always)]
            fn of(boards: &[Columns]) -> [Self; COLUMNS] {
                let mut words = [[<$word>::MAX; Self::BOARDS]; COLUMNS];
                for (lane, board) in boards.iter().take(Self::BOARDS).enumerate() {
                    for (words, column) in words.iter_mut().zip(&board.0) {
                        words[lane] = (column >> Self::SKIPPED) as $word;
                    }
                }
                unsafe { transmute::<[[$word; Self::BOARDS]; COLUMNS], [Self; COLUMNS]>(words) }
            }

            #[inline(always)]
            fn only(lane: usize, column: u64) -> Self {
                let mut words = [0; Self::BOARDS];
                words[lane] = (column >> Self::SKIPPED) as $word;
                unsafe { transmute::<[$word; Self::BOARDS], Self>(words) }
            }

            #[inline(always)]
            fn columns(self) -> impl Iterator<Item = u64> {
                let words = unsafe { transmute::<Self, [$word; Self::BOARDS]>(self) };
                (0..Self::BOARDS).map(move |board| u64::from(words[board]) << Self::SKIPPED)
            }

            #[inline(always)]
            fn splat(column: u64) -> Self {
                Self([unsafe { $splat((column >> Self::SKIPPED) as _) }; $registers])
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                Self(each!(_mm256_andnot_si256, other.0, self.0))
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self(each!($plus, self.0, other.0))
            }

            #[inline(always)]
            fn raised(self, rows: u32) -> Self {
                Self(each!($raise, self.0, [unsafe { _mm_cvtsi32_si128(rows as i32) }; $registers]))
            }

            #[inline(always)]
            fn lowered(self, rows: u32) -> Self {
                Self(each!($lower, self.0, [unsafe { _mm_cvtsi32_si128(rows as i32) }; $registers]))
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                let either = self.0[1..].iter().fold(self.0[0], #[inline(always)] |any, &more| unsafe { _mm256_or_si256(any, more) });
                unsafe { _mm256_testz_si256(either, either) == 1 }
            }

            #[inline(always)]
            fn count(self) -> u32 {
                let words = unsafe { transmute::<Self, [u64; 4 * $registers]>(self) };
                words.iter().map(|word| word.count_ones()).sum()
            }
        }
    };
    (@operators $name:ident: $($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(each!($instruction, self.0, other.0))
            }
        }
    )*};
}

macro_rules! each {
    ($instruction:ident, $a:expr, $b:expr) => {{
        let mut registers = $a;
        for (own, other) in registers.iter_mut().zip($b) {
            *own = unsafe { $instruction(*own, other) };
        }
        registers
    }};
}

lanes!(ManyLow, 4, u16, _mm256_set1_epi16, _mm256_add_epi16, _mm256_srl_epi16, _mm256_sll_epi16);
lanes!(Low, 2, u16, _mm256_set1_epi16, _mm256_add_epi16, _mm256_srl_epi16, _mm256_sll_epi16);
lanes!(Tall, 2, u32, _mm256_set1_epi32, _mm256_add_epi32, _mm256_srl_epi32, _mm256_sll_epi32);
