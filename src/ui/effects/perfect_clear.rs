//! A perfect clear: a burst over the whole board.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use strum::VariantArray;

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use super::particles::Sparks;
use crate::engine::{Colour, WIDTH};
use crate::gfx::{Area, Feather, Rgba};
use crate::i18n::msg;
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Align, TextSize};
use crate::ui::widgets::board_view::{BoardPoint, BoardView};

/// The clear's own sweep comes first.
const WAIT: Duration = Duration::from_millis(170);
const BURST: Duration = Duration::from_millis(1300);
const WASH: Duration = Duration::from_millis(600);
const SHOWN: Duration = Duration::from_millis(1900);
const GOLD: Rgba = Rgba::hex(0xffd34d);
const PINK: Rgba = Rgba::hex(0xff5cb8);
const CENTRE: BoardPoint = (WIDTH as f32 / 2.0, 10.5);

pub fn draw(canvas: &mut Canvas, view: &BoardView, cleared: Instant) {
    let Some(left) = remaining(canvas, cleared + SHOWN) else { return };
    let (start, theme) = (cleared + WAIT, canvas.theme);
    let colour = theme.effects.perfect_clear;
    let (centre, cell) = (view.point(canvas, CENTRE), view.cell_units(canvas));
    if let Some(share) = light::full_progress(canvas, start, WASH) {
        let inside = canvas.area(view.inside());
        let feather =
            Feather { top: inside.height * 0.6, bottom: inside.height * 0.3, ..Feather::default() };
        // Dim gold is brown, so the wide light round gold is pink.
        let wide = if colour == GOLD { PINK } else { colour };
        light::haze(canvas, inside, feather, wide.faded(0.5 * ease::decay(share)));
        let side = inside.width * (0.5 + 0.7 * ease::out(share));
        light::glow(canvas, Area::around(centre, side, side), colour.faded(ease::decay(share)));
    }
    if let Some(share) = light::progress(canvas, start, BURST) {
        light::frame(canvas, view, colour, 1.0 - share * share);
    }
    if let Some(share) = light::full_progress(canvas, start, BURST) {
        draw_rays(canvas, view, share);
        let colours =
            Vec::from_iter(Colour::VARIANTS[..7].iter().map(|&it| light::of_tile(theme, it)));
        let life = BURST.as_secs_f32();
        let sparks = Sparks {
            seed: 1,
            count: 84,
            from: CENTRE,
            width: 3.0,
            directions: 0.0..1.0,
            speed: 42.0,
            colours: &colours,
            life,
        };
        sparks.draw(canvas, view, share * life);
    }
    let size = if cell < 27.0 { TextSize::Display } else { TextSize::Giant }.units();
    let area = Area::around(centre, cell * 9.6, size * 2.5);
    canvas.layer(arrival(canvas, start, centre, 0.3).faded(left), |canvas| {
        Lettering { words: &msg!("perfect-clear"), size, colour, align: Align::Centre }
            .draw(canvas, area);
    });
}

/// Thin beams from behind the words, which turn a little as they go out.
fn draw_rays(canvas: &mut Canvas, view: &BoardView, share: f32) {
    const RAYS: u8 = 14;
    if !canvas.theme.glows() {
        return;
    }
    let (cell, inside) = (view.cell_units(canvas), canvas.area(view.inside()));
    let colour = canvas
        .theme
        .effects
        .perfect_clear
        .mixed(Rgba::WHITE, 0.35)
        .faded(ease::between(0.75, 0.3, share));
    canvas.layer(Layer::default().clipped(inside), |canvas| {
        for ray in 0..RAYS {
            let (sin, cos) = ((f32::from(ray) + share * 0.6) / f32::from(RAYS) * TAU).sin_cos();
            let reach = ease::out(share) * if ray % 2 == 0 { 11.0 } else { 7.5 };
            let [from, to] = [0.15 * reach, 1.0 + reach]
                .map(|along| view.point(canvas, (CENTRE.0 + cos * along, CENTRE.1 + sin * along)));
            canvas.streak(
                from,
                to,
                cell * 0.55 * (1.0 - share),
                light::brush(canvas.theme, colour),
            );
        }
    });
}
