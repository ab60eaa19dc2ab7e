//! Large words that pop in, stay and fade.

use std::time::{Duration, Instant};

use crate::formats::EffectLevel;
use crate::gfx::{Area, Contrast, EffectStyle, Feather, Point, Rgba};
use crate::i18n::Message;
use crate::ui::animation::ease;
use crate::ui::canvas::{Canvas, Layer, Style};
use crate::ui::layout::Align;

const ARRIVAL: Duration = Duration::from_millis(170);
const FADE: Duration = Duration::from_millis(280);

/// Something that lands from `scale` times its size. It is unseen before `start`.
pub fn arrival(canvas: &Canvas, start: Instant, pivot: Point, scale: f32) -> Layer {
    let layer = Layer::about(pivot);
    if canvas.theme.style == EffectStyle::Stepped {
        return layer.faded(canvas.clock.share(start, Duration::ZERO));
    }
    match canvas.clock.share(start, ARRIVAL) {
        1.0 => layer,
        0.0 if canvas.clock.now() < start => layer.faded(0.0),
        share => layer.scaled(ease::mix(scale, 1.0, ease::overshoot(share))),
    }
}

/// How much is left of something that is gone at `end`. Nothing is drawn again until it fades.
pub fn remaining(canvas: &Canvas, end: Instant) -> Option<f32> {
    let fades =
        canvas.clock.level() != EffectLevel::None && canvas.theme.style != EffectStyle::Stepped;
    let gone = if fades { canvas.clock.share(end - FADE, FADE) } else { 0.0 };
    canvas.clock.is_before(end).then_some(1.0 - gone)
}

/// In capitals, and legible over any picture.
pub struct Lettering<'a> {
    pub words: &'a Message,
    pub size: f32,
    pub colour: Rgba,
    pub align: Align,
}

impl Lettering<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (theme, text) = (canvas.theme, canvas.locale.text(self.words).to_uppercase());
        let style = |colour| Style::new(self.size, colour).bold().centred();
        let margin = if theme.glows() { 0.0 } else { self.size * 0.2 };
        let width =
            (canvas.width_of(&text, style(theme.text)) + 2.0 * margin + 2.0).min(area.width);
        let x = match self.align {
            Align::Start => area.x,
            Align::Centre => area.centre().0 - width / 2.0,
            Align::End => area.right() - width,
        };
        let place = Area { x, width, ..area };
        if !theme.glows() {
            canvas.rounded(place, theme.panels.radius.min(2.0), self.colour);
            return canvas.text(place.inset(margin, 0.0), &text, style(theme.ink_on(self.colour)));
        }
        let around = place.inset(-self.size * 0.7, -self.size * 0.35);
        let feather = Feather::xy(self.size * 1.2, around.height / 2.0);
        let ground = theme.board.colour.mixed(self.colour, 0.24);
        canvas.soft(around, feather, ground.faded(0.9));
        // Thick letters: a side in their colour, and a face that is nearly white.
        canvas.text(
            place.moved(0.0, self.size / 16.0),
            &text,
            style(self.colour.mixed(theme.board.colour, 0.12)),
        );
        let face = self.colour.mixed(Rgba::WHITE, 0.72).readable_on(ground, Contrast::TEXT);
        canvas.text(place, &text, style(face));
    }
}
