//! Highlights that move smoothly from one place to the next.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::ease;
use crate::gfx::Area;

const LENGTH: Duration = Duration::from_millis(110);

struct Glide {
    name: &'static str,
    from: Area,
    to: Area,
    start: Instant,
    is_in_frame: bool,
}

impl Glide {
    fn area(&self, clock: &Clock) -> Area {
        if self.from == self.to {
            return self.to;
        }
        let Some(share) = clock.progress(self.start, LENGTH) else { return self.to };
        let mix =
            |part: fn(Area) -> f32| ease::mix(part(self.from), part(self.to), ease::out(share));
        Area::new(mix(|it| it.x), mix(|it| it.y), mix(|it| it.width), mix(|it| it.height))
    }
}

#[derive(Default)]
pub struct Glides(Vec<Glide>);

impl Glides {
    /// Several of one name in a frame are told apart by their order.
    pub fn follow(&mut self, name: &'static str, to: Area, clock: &Clock) -> Area {
        let Some(glide) = self.0.iter_mut().find(|it| it.name == name && !it.is_in_frame) else {
            self.0.push(Glide { name, from: to, to, start: clock.now(), is_in_frame: true });
            return to;
        };
        if glide.to != to {
            // As if a frame had passed, so that the very first one answers the key.
            let start = clock.now().checked_sub(LENGTH / 8).unwrap_or(clock.now());
            (glide.from, glide.to, glide.start) = (glide.area(clock), to, start);
        }
        glide.is_in_frame = true;
        glide.area(clock)
    }

    /// Forgets those that were not drawn.
    pub fn end_frame(&mut self) {
        self.0.retain_mut(|glide| std::mem::take(&mut glide.is_in_frame));
    }
}
