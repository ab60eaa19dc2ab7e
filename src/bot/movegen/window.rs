//! Sixteen rows of the board in one AVX2 register.
//!
//! SAFETY, for every block here: the type is private, and `flood` is the only code that uses it,
//! under proof of AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::flood::{self, FloodRequest, Sink};
use super::plane::Plane;
use super::table::{Mobility, PieceTable};
use crate::bot::columns::{Columns, bit_of};
use crate::bot::cpu::{Avx2, at_full_speed};
use crate::engine::{HEIGHT, KickSystem, Kicks, Kind, MODERN_PIECES, SpinRule};

const SRS: Kicks = Kicks::of(KickSystem::Srs);

/// In the order of `Kind`. Being constant, each gets a generator of its own.
const MODERN: [PieceTable; 7] = {
    let mut tables = [PieceTable::new(
        &MODERN_PIECES,
        &SRS,
        SpinRule::T,
        Mobility::USUAL,
        &MODERN_PIECES.forms[0],
    ); 7];
    let mut index = 0;
    while index < tables.len() {
        let form = &MODERN_PIECES.forms[index];
        tables[form.kind as usize] =
            PieceTable::new(&MODERN_PIECES, &SRS, SpinRule::T, Mobility::USUAL, form);
        index += 1;
    }
    tables
};

/// Floods the top of a stack by the modern rules, with code made for each piece. Says no, and
/// gives the sink nothing, if the piece can get too deep for the window.
#[inline(always)]
pub fn flood(avx2: Avx2, kind: Kind, request: FloodRequest, sink: &mut impl Sink) -> bool {
    // No rotation is kicked from higher than the first, and no kick and rotation climb past the second.
    let (top, bottom) = match request.starts {
        [] => (request.height + 1, request.height + 1),
        [start] => (request.height.max(start.bottom()) + 3, start.bottom()),
        _ => return false,
    };
    if top >= HEIGHT || top - bottom >= Avx2Plane::BITS as i8 {
        return false;
    }
    let skipped = bit_of(top);
    macro_rules! each_with_its_table {
        ($($kind:ident)*) => {
            match kind {
                $(Kind::$kind => at_full_speed(Some(avx2), #[inline(always)] || {
                    let table = const { &MODERN[Kind::$kind as usize] };
                    flood::flood::<Avx2Plane, _>(table, request, skipped, sink)
                }),)*
                _ => false,
            }
        };
    }
    each_with_its_table!(I O T S Z J L)
}

#[derive(Clone, Copy)]
struct Avx2Plane(__m256i);

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Avx2Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    )*};
}

operators!(BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

impl Avx2Plane {
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        unsafe { transmute(self.0) }
    }
}

impl Plane for Avx2Plane {
    const BITS: u32 = u16::BITS;
    // A debug build would take a minute longer to compile.
    const UNROLLS_TURNS: bool = !cfg!(debug_assertions);

    #[inline(always)]
    fn of(columns: &Columns, skipped: u32) -> Self {
        let lane =
            |x: usize, place: u32| ((columns.0[x] >> skipped & 0xffff) << (16 * place)) as i64;
        let four = |x: usize| lane(x, 0) | lane(x + 1, 1) | lane(x + 2, 2) | lane(x + 3, 3);
        Self(unsafe { _mm256_set_epi64x(0, four(6), four(2), lane(0, 2) | lane(1, 3)) })
    }

    #[inline(always)]
    fn rows(bits: u64) -> Self {
        Self(unsafe { _mm256_set1_epi16(bits as i16) })
    }

    #[inline(always)]
    fn lanes(lanes: u32) -> Self {
        const OWN_BITS: [u16; 16] =
            [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
        unsafe {
            let own = Self(transmute::<[u16; 16], __m256i>(OWN_BITS));
            Self(_mm256_cmpeq_epi16((Self::rows(lanes.into()) & own).0, own.0))
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn moved_right(self, dx: i8) -> Self {
        // Bytes shift only within a half, so the other half is brought alongside.
        Self(unsafe {
            let low_half_raised = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            let high_half_lowered = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            match dx {
                3.. => _mm256_alignr_epi8::<10>(self.0, low_half_raised),
                2 => _mm256_alignr_epi8::<12>(self.0, low_half_raised),
                1 => _mm256_alignr_epi8::<14>(self.0, low_half_raised),
                0 => self.0,
                -1 => _mm256_alignr_epi8::<2>(high_half_lowered, self.0),
                -2 => _mm256_alignr_epi8::<4>(high_half_lowered, self.0),
                ..=-3 => _mm256_alignr_epi8::<6>(high_half_lowered, self.0),
            }
        })
    }

    #[inline(always)]
    fn moved_up(self, dy: i8) -> Self {
        Self(unsafe {
            let distance = _mm_cvtsi32_si128(dy.abs().into());
            if dy > 0 {
                _mm256_srl_epi16(self.0, distance)
            } else {
                _mm256_sll_epi16(self.0, distance)
            }
        })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [first, second, third, _] = self.words();
        first.count_ones() + second.count_ones() + third.count_ones()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(u32, u32)) {
        for (word, mut bits) in (0..3).zip(self.words()) {
            while bits != 0 {
                visit(4 * word + bits.trailing_zeros() / 16, bits.trailing_zeros() % 16);
                bits &= bits - 1;
            }
        }
    }
}
