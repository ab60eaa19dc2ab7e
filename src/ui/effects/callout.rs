//! The large words beside the board that name a quad or a spin.

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::{Clear, Lock, Spin};
use crate::gfx::Area;
use crate::i18n::{Message, msg};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Align, TextSize};

/// Room of this height has space for the largest words, under the largest counters.
pub const ROOMY: f32 = 200.0;
const SHOWN: Duration = Duration::from_millis(1500);

pub struct Callout {
    start: Instant,
    clear: Clear,
    pub headline: Message,
    /// Smaller, under it.
    pub detail: Option<Message>,
}

impl Callout {
    /// Only a lock is announced, so a spin that was rotated out of again never is.
    pub fn of(Lock { clear, piece, .. }: &Lock, start: Instant) -> Option<Self> {
        let piece = piece.kind().to_string();
        let spin = match clear.spin {
            Spin::Full => Some(msg!("piece-spin", piece)),
            Spin::Mini => Some(msg!("piece-mini-spin", piece)),
            Spin::None => None,
        };
        let (headline, detail) = match (spin, clear.rows) {
            // It has words of its own.
            _ if clear.perfect_clear => return None,
            (None, 4..) => (msg!("quad"), None),
            (None, _) => return None,
            (Some(spin), 0) => (spin, None),
            (Some(spin), 1) => (spin, Some(msg!("single"))),
            (Some(spin), 2) => (spin, Some(msg!("double"))),
            (Some(spin), 3) => (spin, Some(msg!("triple"))),
            (Some(spin), 4..) => (spin, Some(msg!("quad"))),
        };
        Some(Self { start, clear: *clear, headline, detail })
    }

    /// At the foot of the room, against the board on its right.
    pub fn draw(&self, canvas: &mut Canvas, room: Area) {
        let Some(left) = remaining(canvas, self.start + SHOWN) else { return };
        let (small, large) = match room.width {
            260.0.. if room.height >= ROOMY => (TextSize::Heading, TextSize::Giant),
            160.0.. => (TextSize::Large, TextSize::Display),
            _ => (TextSize::Body, TextSize::Large),
        };
        let line = |size: TextSize, foot: f32| {
            let height = size.units() * 1.2;
            Area { y: foot - height, height, ..room }
        };
        let colour = light::of_clear(canvas.theme, &self.clear);
        let lower = line(small, room.bottom());
        let upper = line(large, if self.detail.is_some() { lower.y } else { room.bottom() });
        let lines = [(self.detail.as_ref(), small, lower), (Some(&self.headline), large, upper)];
        // It grows away from the board, and so never lies over it.
        let layer = arrival(canvas, self.start, (room.right(), upper.centre().1), 1.35);
        canvas.layer(layer.faded(left).moved(-12.0 * (1.0 - left), 0.0), |canvas| {
            for (words, size, area) in lines {
                let Some(words) = words else { continue };
                Lettering { words, size: size.units(), colour, align: Align::End }
                    .draw(canvas, area);
            }
        });
    }
}
