//! The figures beside a board. Each lies on a strip that fades away from the board.

use std::time::{Duration, Instant};

use crate::gfx::{Area, DANGER, EffectStyle, Feather, ON_SIGNAL, Rect};
use crate::i18n::Message;
use crate::ui::animation::ease;
use crate::ui::canvas::{Layer, Style};
use crate::ui::layout::{
    Align, Corners, Gap, Ink, Node, TextSize, column, custom, label, row, space, stack, text,
};

/// What has a solid ground, from the board's side.
const SOLID_WIDTH: f32 = 174.0;
/// Past that, it fades over so much.
const FADING_WIDTH: f32 = 96.0;
const POP: Duration = Duration::from_millis(240);

/// Which side of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flank {
    Left,
    Right,
}

impl Flank {
    fn towards_board(self) -> Align {
        if self == Self::Left { Align::End } else { Align::Start }
    }

    /// The part of an area that is nearest to the board.
    fn inner(self, area: Area, width: f32) -> Area {
        let width = width.min(area.width);
        Area { x: if self == Self::Left { area.right() - width } else { area.x }, width, ..area }
    }

    /// Lines of known heights, on one strip.
    pub fn strip<'a>(self, lines: impl IntoIterator<Item = Line<'a>>) -> Node<'a> {
        self.strip_of_width(SOLID_WIDTH, lines)
    }

    /// The same, with so much solid ground, where there is room for it.
    pub fn strip_of_width<'a>(
        self,
        width: f32,
        lines: impl IntoIterator<Item = Line<'a>>,
    ) -> Node<'a> {
        let lines = Vec::from_iter(lines);
        let (height, has_lines) = (strip_height(&lines), !lines.is_empty());
        let body = column(lines.into_iter().map(|line| line.node.height(line.height)));
        let body = body.padding_xy(Gap::Large, Gap::Small).text_align(self.towards_board());
        let words_width = width + Gap::Large.units();
        let ground = custom(move |canvas, area| {
            let (theme, solid) = (canvas.theme, self.inner(area, words_width));
            if canvas.has_bold_panels() {
                return space().panel().draw_in(canvas, solid);
            }
            if theme.style == EffectStyle::Glow {
                let whole = self.inner(area, width + FADING_WIDTH);
                // However narrow the strip, its text reaches only a little way into the fade.
                let fade = 1.3 * (whole.width - width).max(Gap::Large.units());
                let feather = match self {
                    Self::Left => Feather { left: fade, ..Feather::default() },
                    Self::Right => Feather { right: fade, ..Feather::default() },
                };
                canvas.soft(whole, feather, Ink::Panel.colour(theme));
            } else {
                canvas.fill(canvas.rect(solid), Ink::Panel.colour(theme));
            }
            canvas.fill(canvas.rect(self.inner(area, 3.0)), theme.accent);
        });
        let words = row([body.grow().max_width(words_width)]).justify(self.towards_board());
        stack([ground.height(height).rigid(), words]).when(has_lines)
    }

    /// A value that swells for a moment after `changed`.
    pub fn value<'a>(
        self,
        value: Message,
        size: TextSize,
        ink: Ink,
        changed: Option<Instant>,
    ) -> Line<'a> {
        let node = custom(move |canvas, area| {
            let style = Style::new(size.units(), ink.colour(canvas.theme)).bold();
            let (style, edge) =
                if self == Self::Left { (style.right(), area.right()) } else { (style, area.x) };
            let changed = changed.filter(|_| canvas.theme.style != EffectStyle::Stepped);
            let swell = changed
                .and_then(|start| canvas.clock.progress(start, POP))
                .map_or(0.0, ease::pulse);
            let text = canvas.locale.text(&value);
            canvas.layer(
                Layer::about((edge, area.centre().1)).scaled(1.0 + 0.16 * swell),
                |canvas| canvas.text(area, &text, style),
            );
        });
        Line { node, height: size.units() * 1.2 }
    }
}

pub fn strip_height(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.height).sum::<f32>() + 2.0 * Gap::Small.units()
}

pub struct Line<'a> {
    node: Node<'a>,
    height: f32,
}

impl<'a> Line<'a> {
    pub fn of(node: Node<'a>, height: f32) -> Self {
        Self { node, height }
    }

    pub fn with_height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn name(name: Message) -> Self {
        Self { node: label(name), height: 20.0 }
    }

    /// A name and a value, small.
    pub fn fact(name: Message, value: Message, ink: Ink) -> Self {
        let name = text(name).ink(Ink::Quiet).text_align(Align::Start).grow();
        let parts = [name, text(value).bold().ink(ink).text_align(Align::End)];
        Self { node: row(parts).gap(Gap::Small).size(TextSize::Small), height: 24.0 }
    }

    /// The same, with the value on red.
    pub fn warning(name: Message, value: Message) -> Self {
        const WIDTH: f32 = 44.0;
        let sign = custom(move |canvas, area| {
            canvas.rounded(area.inset(0.0, 1.0), Corners::Key.radius(canvas.theme), DANGER);
            let style = Style::new(TextSize::Small.units(), ON_SIGNAL).bold().centred();
            canvas.text(area, &canvas.locale.text(&value), style);
        });
        let Self { node, height } = Self::fact(name, Message::EMPTY, Ink::Text);
        Self { node: row([node.grow(), sign.width(WIDTH).rigid()]), height }
    }

    pub fn caption(words: Message, ink: Ink) -> Self {
        Self { node: text(words).size(TextSize::Caption).ink(ink), height: 20.0 }
    }

    /// Steps, of which the first `lit` are. Nothing glides, so it needs a frame only for each step.
    pub fn meter(lit: u64, steps: u64, ink: Ink) -> Self {
        let node = custom(move |canvas, area| {
            let track = canvas.rect(Area::around(area.centre(), area.width, 9.0));
            let gap = canvas.pixels(2.0);
            let edge = |step: u64| track.x + (track.width + gap) * step as i32 / steps as i32;
            for step in 0..steps {
                let colour =
                    if step < lit { ink.fill(canvas.theme) } else { canvas.theme.text.faded(0.2) };
                let (x, next) = (edge(step), edge(step + 1));
                canvas.fill(Rect { x, width: next - x - gap, ..track }, colour);
            }
        });
        Self { node, height: 16.0 }
    }

    /// Filled to a share, from 0 to 1. Its end glides.
    pub fn gauge(share: f32) -> Self {
        let node = custom(move |canvas, area| {
            let track = Area::around(area.centre(), area.width, 6.0);
            canvas.rounded(track, 3.0, canvas.theme.text.faded(0.2));
            let width = canvas.glide("gauge", Area::new(0.0, 0.0, share, 0.0)).width * track.width;
            if width > 0.0 {
                canvas.rounded(
                    Area { width: width.max(track.height), ..track },
                    3.0,
                    canvas.theme.accent,
                );
            }
        });
        Self { node, height: 14.0 }
    }
}
