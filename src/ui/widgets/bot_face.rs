//! A face for each of the built-in bots.

use crate::bot::Strength;
use crate::gfx::{EffectStyle, Rgba};
use crate::ui::layout::{Node, cells};

const SIDE: u8 = 11;

/// A `#` is in the bot's colour, a `+` is darker and an `o` is lit. A `.` is left out.
#[rustfmt::skip]
const FACES: [(u32, [&str; SIDE as usize]); Strength::ALL.len()] = [
    (0x6fe0a0, ["...........", "......##...", ".....#.....", "...#####...", "..#######..", ".##o###o##.", ".##.###.##.", ".+#######+.", ".####.####.", "..#######..", "...+...+..."]),
    (0xffd75e, ["...........", "..o.....o..", "..+.....+..", ".#########.", ".#oo###oo#.", ".#o.###o.#.", ".#########.", ".##.###.##.", ".###...###.", ".#########.", "..++...++.."]),
    (0xffa04d, ["...........", ".#.......#.", ".##.....##.", ".#+#####+#.", "###########", "##..###..##", "###########", "++###.###++", "###.#.#.###", ".###.#.###.", "..#######.."]),
    (0x4fd8f0, ["...+++++...", "..+.....+..", ".+.#####.+.", ".+#######+.", "++#o###o#++", "++#.###.#++", "++#######++", "++#.....#++", "..##ooo##..", "..#######..", "....+++...."]),
    (0x7f9cff, [".##.###.##.", ".##.###.##.", ".#########.", ".+++++++++.", ".#########.", ".#..o.o..#.", ".#########.", ".###.#.###.", ".###.#.###.", ".#########.", "+++++++++++"]),
    (0xc58bff, [".....o.....", ".....+.....", "...#####...", "..#######..", ".#.......#.", "+#.ooooo.#+", "+#.......#+", ".#########.", ".####...##.", "..#######..", "...+++++..."]),
    (0xff7a8a, ["o.........o", "++.......++", ".++#####++.", ".#########.", ".#..###..#.", ".#oo.#.oo#.", ".#########.", ".#.......#.", ".#.o.o.o.#.", "..#######..", "...#####..."]),
    (0xe2e8f2, [".o...o...o.", ".++.+++.++.", ".+++++++++.", ".#########.", "##...#...##", "##.o.#.o.##", "###########", "#+#######+#", ".##.....##.", "..#######..", "....###...."]),
];

pub fn bot_colour(strength: Strength) -> Rgba {
    Rgba::hex(FACES[usize::from(strength.number()) - 1].0)
}

/// A square of this side at most.
pub fn bot_face<'a>(strength: Strength, side: f32) -> Node<'a> {
    cells((SIDE, SIDE), side / f32::from(SIDE), move |canvas, grid| {
        let theme = canvas.theme;
        let is_one_ink = theme.style == EffectStyle::Stepped;
        let body = if is_one_ink { theme.accent_text } else { theme.legible(bot_colour(strength)) };
        for (row, line) in (0..).zip(FACES[usize::from(strength.number()) - 1].1) {
            for (column, mark) in (0..).zip(line.chars()) {
                match mark {
                    '#' => canvas.fill(grid.cell(column, row), body),
                    '+' => canvas.fill(grid.cell(column, row), body.faded(0.55)),
                    'o' => canvas.fill(grid.cell(column, row), theme.text),
                    _ => {}
                }
            }
        }
    })
}
