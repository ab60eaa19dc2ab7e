//! The buttons of a game that is being watched, as keys that go down and light up.

use std::f32::consts::TAU;

use crate::controls::Action;
use crate::engine::{Button, RuleSet};
use crate::gfx::{Area, Point, Rgba};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::prelude::*;

const KEY_HEIGHT: f32 = 42.0;
/// How far a key stands above its base.
const TRAVEL: f32 = 4.0;
const PEN: f32 = 2.4;

/// In named groups, without the buttons that the rules lack.
pub fn view<'a>(rules: &RuleSet, is_down: impl Fn(Button) -> bool) -> Node<'a> {
    let groups: [(Message, &[Button]); 4] = [
        (msg!("move"), &[Button::Left, Button::Right]),
        (msg!("rotate"), &[Button::CounterClockwise, Button::Rotate180, Button::Clockwise]),
        (msg!("drop"), &[Button::Soft, Button::Hard]),
        (wording::action(Action::Play(Button::Hold)), &[Button::Hold]),
    ];
    let group = |(name, buttons): (Message, &[Button])| {
        let buttons = Vec::from_iter(buttons.iter().copied().filter(|&button| rules.has(button)));
        let keys = row(buttons.iter().map(|&button| key(button, is_down(button))));
        column([label(name), keys.gap(Gap::Tiny).height(KEY_HEIGHT)])
            .gap(Gap::Tiny)
            .when(!buttons.is_empty())
    };
    column(groups.map(group)).gap(Gap::Medium)
}

fn key<'a>(button: Button, is_down: bool) -> Node<'a> {
    let draw = custom(move |canvas, area| {
        let (theme, radius) = (canvas.theme, Corners::Row.radius(canvas.theme));
        let base = Area { y: area.y + TRAVEL, height: area.height - TRAVEL, ..area };
        let top = if is_down { base } else { base.moved(0.0, -TRAVEL) };
        let (fill, ink) = match is_down {
            true => (theme.accent, theme.on_accent),
            false => (theme.line.over(theme.panel), theme.text),
        };
        canvas.rounded(base, radius, Ink::Edge.colour(theme));
        canvas.rounded(top, radius, fill);
        draw_sign(canvas, button, top, ink);
    });
    draw.grow()
}

/// Fonts seldom have arrows, so they are drawn.
fn draw_sign(canvas: &mut Canvas, button: Button, key: Area, ink: Rgba) {
    let (x, y) = key.centre();
    let mut stroke = |points: &[Point]| {
        canvas.line(
            &Vec::from_iter(points.iter().map(|point| (x + point.0, y + point.1))),
            PEN,
            ink,
        )
    };
    let side = if matches!(button, Button::Left | Button::CounterClockwise) { -1.0 } else { 1.0 };
    match button {
        Button::Left | Button::Right => {
            stroke(&[(-8.0 * side, 0.0), (8.0 * side, 0.0)]);
            stroke(&[(2.0 * side, -6.0), (8.0 * side, 0.0), (2.0 * side, 6.0)]);
        }
        Button::Soft => {
            stroke(&[(0.0, -8.0), (0.0, 8.0)]);
            stroke(&[(-6.0, 2.0), (0.0, 8.0), (6.0, 2.0)]);
        }
        Button::Hard => {
            for tip in [-3.0, 4.0] {
                stroke(&[(-6.0, tip - 6.0), (0.0, tip), (6.0, tip - 6.0)]);
            }
            stroke(&[(-8.0, 9.0), (8.0, 9.0)]);
        }
        Button::Clockwise | Button::CounterClockwise => {
            let on_arc = |step: u8| {
                let (sin, cos) = (TAU * (0.07 + 0.05 * f32::from(step))).sin_cos();
                (8.0 * cos * side, 8.0 * sin)
            };
            stroke(&Vec::from_iter((0..=17).map(on_arc)));
            stroke(&[(8.0 * side, -9.0), (8.0 * side, -3.0), (2.0 * side, -3.0)]);
        }
        Button::Hold => {
            for way in [-1.0, 1.0] {
                stroke(&[(-9.0, -5.0 * way), (9.0, -5.0 * way)]);
                stroke(&[(5.0 * way, -9.0 * way), (9.0 * way, -5.0 * way), (5.0 * way, -way)]);
            }
        }
        Button::Rotate180 => {
            let style = Style::new(TextSize::Caption.units(), ink).bold().centred();
            canvas.text(key, &canvas.locale.text(&number(180_u32)), style);
        }
    }
}
