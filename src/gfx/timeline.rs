//! Which frame of an animated tile shows when.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameIndex(pub u16);

impl FrameIndex {
    pub const FIRST: Self = Self(0);
}

/// Frames that repeat for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// From the start of a loop. There are at least two, and they rise.
    ends: Arc<[Duration]>,
}

impl Timeline {
    /// From how long each frame shows. None for a picture that does not move.
    pub fn new(lengths: impl Iterator<Item = Duration>) -> Option<Self> {
        let ends = Vec::from_iter(lengths.scan(Duration::ZERO, |end, length| {
            *end += length;
            Some(*end)
        }));
        (ends.len() > 1 && !ends[0].is_zero()).then(|| Self { ends: ends.into() })
    }

    /// The frame that shows at a time, and how much longer it stays.
    pub fn at(&self, time: Duration) -> (FrameIndex, Duration) {
        let length = self.ends[self.ends.len() - 1];
        let time = Duration::from_nanos((time.as_nanos() % length.as_nanos()) as u64);
        let index = self.ends.partition_point(|&end| end <= time);
        (FrameIndex(index as u16), self.ends[index] - time)
    }
}

/// Of those of a skin's tiles that are animated, in the order of `Colour`.
#[derive(Clone, Debug, Default)]
pub struct TileTimelines {
    pub solid: [Option<Timeline>; COLOURS],
    pub ghost: [Option<Timeline>; COLOURS],
}

const COLOURS: usize = <Colour as strum::VariantArray>::VARIANTS.len();

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_frame_shows_for_its_own_length_and_the_loop_repeats() {
        let millis = Duration::from_millis;
        let timeline = Timeline::new([100, 20, 500].map(millis).into_iter()).unwrap();
        for (time, frame, left) in [(0, 0, 100), (100, 1, 20), (619, 2, 1), (6_305, 1, 15)] {
            assert_eq!(timeline.at(millis(time)), (FrameIndex(frame), millis(left)));
        }
        assert_eq!(Timeline::new([millis(100)].into_iter()), None);
    }
}
