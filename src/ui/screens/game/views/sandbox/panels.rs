//! The sandbox's tools, and its count of perfect clears.

use crate::controls::{Bindings, Device};
use crate::engine::Colour;
use crate::session::{PcCount, PcRate};
use crate::ui::prelude::*;
use crate::ui::screens::game::sandbox_tool::SandboxTool::{
    self, Clear, Garbage, PcPractice, Queue, Reshuffle,
};
use crate::ui::widgets::brushes::swatches;
use crate::ui::widgets::hints::hint_column;
use crate::ui::widgets::progress::progress_bar;
use crate::ui::widgets::thumbnail::thumbnail;

/// A pad has them in its menu.
pub fn tools(brush: Colour, bindings: &Bindings) -> Node<'_> {
    let keys = [Queue, Reshuffle, Garbage, Clear, SandboxTool::PcRate]
        .map(|tool| tool.hint(tool.name(), bindings));
    let panel = column([hint_column(keys), rule(), label(msg!("sandbox-paint")), swatches(brush)]);
    deferred(move |canvas| panel.gap(Gap::Small).panel().when(canvas.device == Device::Keyboard))
        .rigid()
}

pub fn count<'a>(count: &'a PcCount, bindings: &Bindings) -> Node<'a> {
    const PICTURE: (f32, f32) = (70.0, 56.0);
    let (words, key) = match &count.answer {
        None => {
            let bar = progress_bar(count.share_done());
            let words = column([text(msg!("pc-counting")).bold(), bar]).gap(Gap::Small);
            (words, SandboxTool::PcRate.hint(msg!("cancel"), bindings))
        }
        Some(Ok(PcRate { solved, queues })) => {
            let rate = msg!("percent", value = decimal(100.0 * *solved as f64 / *queues as f64, 2));
            let words = column([
                heading(rate).ink(Ink::Accent),
                text(msg!("pc-rate-of", solved, count = queues)).size(TextSize::Caption),
            ]);
            (words, PcPractice.hint(PcPractice.name(), bindings).when(*solved > 0))
        }
        Some(Err(cause)) => (note(msg!("pc-not-counted", cause)), hint([], Message::EMPTY)),
    };
    let picture = thumbnail(&count.question.setup.board).width(PICTURE.0).height(PICTURE.1).rigid();
    let answer = row([picture, words.grow()]).gap(Gap::Medium).align(Align::Centre);
    column([answer, hint_column([key])]).gap(Gap::Small).panel().rigid()
}
