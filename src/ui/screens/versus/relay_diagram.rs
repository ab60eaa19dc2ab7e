//! The player, the relay and the others, with the links between them.

use std::time::Duration;

use crate::gfx::{Area, DANGER};
use crate::net::Relay;
use crate::ui::prelude::*;
use crate::ui::widgets::emblem::Emblem;

const EMBLEM: f32 = 88.0;
const MACHINE_WIDTH: f32 = 170.0;
const LINK_WIDTH: f32 = 110.0;
const DOTS: usize = 5;
const DOT: f32 = 9.0;
const STEP: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    NotBegun,
    Trying,
    RelayFailed,
    /// The relay has answered.
    HostFailed,
}

fn machine<'a>(emblem: Emblem, name: Message) -> Node<'a> {
    let picture = custom(move |canvas, area| {
        let colour = Ink::Accent.colour(canvas.theme);
        emblem.draw(canvas, Area::around(area.centre(), EMBLEM, EMBLEM), colour);
    });
    column([picture.height(EMBLEM), text(name).bold()]).gap(Gap::Small).width(MACHINE_WIDTH)
}

/// While it is being tried, a light runs along it, from the dot numbered `first`.
fn link<'a>(first: usize, progress: Progress) -> Node<'a> {
    let dots = custom(move |canvas, area| {
        let lit = (progress == Progress::Trying).then(|| {
            (canvas.clock.ambient_every(STEP).as_millis() / STEP.as_millis()) as usize % (2 * DOTS)
        });
        for dot in 0..DOTS {
            let (ink, size) = match progress {
                Progress::HostFailed if first == 0 => (Ink::Accent, DOT),
                Progress::RelayFailed if first > 0 => (Ink::Edge, DOT),
                Progress::RelayFailed | Progress::HostFailed => (Ink::Fixed(DANGER), DOT),
                _ if lit == Some(first + dot) => (Ink::Accent, 1.6 * DOT),
                _ => (Ink::Edge, DOT),
            };
            let x = area.x + area.width * (dot as f32 + 0.5) / DOTS as f32;
            let spot = Area::around((x, area.centre().1), size, size);
            canvas.rounded(spot, size / 2.0, ink.colour(canvas.theme));
        }
    });
    column([dots.height(EMBLEM)]).width(LINK_WIDTH)
}

pub fn relay_diagram<'a>(relay: Option<&Relay>, them: Message, progress: Progress) -> Node<'a> {
    let machines = row([
        machine(Emblem::Pad, msg!("player-you")),
        link(0, progress),
        machine(Emblem::Network, msg!("relay")),
        link(DOTS, progress),
        machine(Emblem::People, them),
    ]);
    let name = relay.map_or(msg!("relay-public"), |relay| verbatim(relay.name()));
    column([machines.align(Align::Start), text(name).size(TextSize::Small).ink(Ink::Quiet)])
        .text_align(Align::Centre)
}
