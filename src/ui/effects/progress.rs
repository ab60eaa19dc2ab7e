//! The clock of an effect.

use crate::engine::Micros;

/// How far through a span that began at `began`, from 0 to 1; none once it is over.
pub fn progress(began: Micros, span: Micros, now: Micros) -> Option<f32> {
    (now < began + span).then(|| (now - began).0 as f32 / span.0 as f32)
}
