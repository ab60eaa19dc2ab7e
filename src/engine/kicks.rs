//! Kicks: where a piece that cannot rotate in place is tried instead.

use super::blocks::{Kind, Orientation};

/// A move of a piece's box, to the right and up.
pub type Offset = (i8, i8);

/// Its value is in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

/// The places that one rotation tries, in order. The first is always where the piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KickTests {
    offsets: [Offset; 1 + Self::MOST_KICKS],
    kicks: usize,
}

impl KickTests {
    pub const MOST_KICKS: usize = 11;
    /// In cells, in any direction.
    pub const FURTHEST: i8 = 2;

    /// Of no more than `MOST_KICKS`.
    pub const fn new(kicks: &[Offset]) -> Self {
        let mut tests = Self { offsets: [(0, 0); _], kicks: 0 };
        while tests.kicks < kicks.len() {
            tests.offsets[1 + tests.kicks] = kicks[tests.kicks];
            tests.kicks += 1;
        }
        tests
    }

    #[inline(always)]
    pub const fn offsets(&self) -> &[Offset] {
        self.offsets.split_at(1 + self.kicks).0
    }

    /// Without the test in place.
    pub fn kicks(&self) -> &[Offset] {
        &self.offsets()[1..]
    }
}

/// The tests of every rotation of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KickTable([[KickTests; 3]; 4]);

/// By the orientation rotated from.
type FromEach = [&'static [Offset]; 4];

impl KickTable {
    const fn new(clockwise: FromEach, half: FromEach, back: FromEach) -> Self {
        let (mut table, mut from) = (Self([[KickTests::new(&[]); 3]; 4]), 0);
        while from < 4 {
            table.0[from] = [
                KickTests::new(clockwise[from]),
                KickTests::new(half[from]),
                KickTests::new(back[from]),
            ];
            from += 1;
        }
        table
    }

    const fn always(kicks: &'static [Offset]) -> Self {
        Self::new([kicks; 4], [kicks; 4], [kicks; 4])
    }

    #[inline(always)]
    pub const fn tests(&self, from: Orientation, rotation: Rotation) -> &KickTests {
        &self.0[from as usize][rotation as usize - 1]
    }

    pub(super) fn tests_mut(&mut self, from: Orientation, rotation: Rotation) -> &mut KickTests {
        &mut self.0[from as usize][rotation as usize - 1]
    }
}

const SRS_HALF: FromEach = [
    &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const SRS: KickTable = KickTable::new(
    [
        &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        &[(1, 0), (1, -1), (0, 2), (1, 2)],
        &[(1, 0), (1, 1), (0, -2), (1, -2)],
        &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
    SRS_HALF,
    [
        &[(1, 0), (1, 1), (0, -2), (1, -2)],
        &[(1, 0), (1, -1), (0, 2), (1, 2)],
        &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
);

const SRS_I: KickTable = KickTable::new(
    [
        &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    SRS_HALF,
    [
        &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
    ],
);

const SRS_PLUS_I: KickTable = KickTable::new(
    [
        &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    [&[(0, 1)], &[(1, 0)], &[(0, -1)], &[(-1, 0)]],
    [
        &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
    ],
);

/// A set of kicks that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum KickSystem {
    None,
    LeftThenRight,
    /// The Super Rotation System, with kicks for 180 rotations.
    Srs,
    /// The same, with kicks for the I that are alike to the left and to the right.
    SrsPlus,
    /// Right, then left. The I has none, and the centre column can bar those of J, L and T.
    Ars,
}

/// A system's tables, which a rule file may change. The O needs none, for it always rotates in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kicks {
    pub system: KickSystem,
    pub i: KickTable,
    pub others: KickTable,
}

impl Kicks {
    pub const fn of(system: KickSystem) -> Self {
        let (none, sideways) = (KickTable::always(&[]), KickTable::always(&[(-1, 0), (1, 0)]));
        let (i, others) = match system {
            KickSystem::None => (none, none),
            KickSystem::LeftThenRight => (sideways, sideways),
            KickSystem::Srs => (SRS_I, SRS),
            KickSystem::SrsPlus => (SRS_PLUS_I, SRS),
            KickSystem::Ars => (none, KickTable::always(&[(1, 0), (-1, 0)])),
        };
        Self { system, i, others }
    }

    #[inline(always)]
    pub const fn table(&self, kind: Kind) -> &KickTable {
        if matches!(kind, Kind::I) { &self.i } else { &self.others }
    }

    /// Whether a rotation takes no kick when the first of its cells that is blocked, in reading
    /// order, is in the second column of the piece as it lies.
    pub const fn has_centre_column_rule(&self, kind: Kind, from: Orientation) -> bool {
        matches!(
            (self.system, kind, from),
            (KickSystem::Ars, Kind::J | Kind::L | Kind::T, Orientation::North | Orientation::South)
        )
    }
}
