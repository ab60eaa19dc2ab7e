//! The large words beside the board that name a quad or a spin.

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::{Clear, Spin};
use crate::gfx::{Area, Rgba};
use crate::i18n::{Message, msg};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Align, TextSize};

const SHOWN: Duration = Duration::from_millis(1500);

pub struct Callout {
    start: Instant,
    colour: Rgba,
    /// Smaller, over the headline.
    pub kicker: Option<Message>,
    pub headline: Message,
}

impl Callout {
    /// Only a lock is announced, so a spin that was rotated out of again never is.
    pub fn of(clear: &Clear, start: Instant) -> Option<Self> {
        let spin = match clear.spin {
            Spin::Full => Some(msg!("spin")),
            Spin::Mini => Some(msg!("mini-spin")),
            Spin::None => None,
        };
        let (kicker, headline) = match (spin, clear.rows) {
            (_, 4..) => (None, msg!("quad")),
            (None, _) => return None,
            (Some(spin), 0) => (None, spin),
            (spin, 1) => (spin, msg!("single")),
            (spin, 2) => (spin, msg!("double")),
            (spin, 3) => (spin, msg!("triple")),
        };
        Some(Self { start, colour: light::of_clear(clear), kicker, headline })
    }

    /// At the foot of the room, against the board on its right.
    pub fn draw(&self, canvas: &mut Canvas, room: Area) {
        let Some(left) = remaining(canvas, self.start + SHOWN) else { return };
        let (small, large) = match room.width {
            260.0.. => (TextSize::Heading, TextSize::Giant),
            160.0.. => (TextSize::Large, TextSize::Display),
            _ => (TextSize::Small, TextSize::Large),
        };
        let line = |size: TextSize, foot: f32| {
            let height = size.units() * 1.2;
            Area { y: foot - height, height, ..room }
        };
        let lower = line(large, room.bottom());
        let lines = [
            (Some(&self.headline), large, lower),
            (self.kicker.as_ref(), small, line(small, lower.y)),
        ];
        // It grows away from the board, and so never lies over it.
        let layer = arrival(canvas, self.start, (room.right(), lower.centre().1), 1.5);
        canvas.layer(layer.faded(left).moved(-12.0 * (1.0 - left), 0.0), |canvas| {
            for (words, size, area) in lines {
                let Some(words) = words else { continue };
                Lettering { words, size: size.units(), colour: self.colour, align: Align::End }
                    .draw(canvas, area);
            }
        });
    }
}
