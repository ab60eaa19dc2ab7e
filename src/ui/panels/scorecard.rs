//! How a player has done at a drill.

use crate::formats::DrillScore;
use crate::ui::prelude::*;

pub fn success_rate(score: DrillScore) -> Message {
    score.rate().map_or(verbatim('–'), |rate| msg!("percent", value = decimal(100.0 * rate, 0)))
}

pub fn scorecard<'a>(score: DrillScore) -> Node<'a> {
    let figure =
        |name, value| column([label(name), text(value).size(TextSize::Large).bold()]).grow();
    let figures = [
        figure(msg!("streak"), number(score.streak)).ink(if score.streak > 0 {
            Ink::Accent
        } else {
            Ink::Text
        }),
        figure(msg!("best"), number(score.best_streak)),
        figure(msg!("success-rate"), success_rate(score)),
    ];
    row(figures).gap(Gap::Tiny).text_align(Align::Centre).rigid()
}
