//! Lines over two axes.

use crate::gfx::{Area, Point};
use crate::i18n::Message;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::layout::{
    Align, Gap, Ink, Node, TextSize, column, custom, row, space, spacer, text,
};

const PEN: f32 = 2.5;

pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub ink: Ink,
    pub has_dots: bool,
}

pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub label: Box<dyn Fn(f64) -> Message>,
}

impl Axis {
    pub fn new(low: f64, high: f64, label: impl Fn(f64) -> Message + 'static) -> Self {
        Self { low, high, label: Box::new(label) }
    }

    /// Widened, so that its ends and its middle are round whole numbers.
    pub fn rounded(self) -> Self {
        let steps = (0..)
            .flat_map(|power| [1.0, 2.0, 3.0, 4.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let mut spans = steps.map(|step| ((self.low / step).floor() * step, 2.0 * step));
        let (low, length) =
            spans.find(|(low, length)| low + length >= self.high).unwrap_or_default();
        Self { low, high: low + length, ..self }
    }

    /// From 0 to 1; the middle if the axis has no length.
    fn share(&self, value: f64) -> f32 {
        if self.high > self.low {
            ((value - self.low) / (self.high - self.low)) as f32
        } else {
            0.5
        }
    }
}

pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    /// Later ones lie over earlier ones.
    pub series: Vec<Series>,
}

/// Where a chart's values lie in the window.
pub struct Plot<'a> {
    pub area: Area,
    chart: &'a Chart,
}

impl Plot<'_> {
    pub fn place(&self, (across, up): (f64, f64)) -> Point {
        let Self { area, chart: Chart { x, y, .. } } = self;
        (area.x + x.share(across) * area.width, area.bottom() - y.share(up) * area.height)
    }
}

impl Chart {
    /// It takes the spare room.
    pub fn view<'a>(self) -> Node<'a> {
        self.view_with(|_, _| {})
    }

    /// `mark` draws over the lines.
    pub fn view_with<'a>(self, mark: impl FnOnce(&mut Canvas, &Plot) + 'a) -> Node<'a> {
        let levels = [self.y.high, f64::midpoint(self.y.low, self.y.high), self.y.low];
        let [high, middle, low] = levels.map(|level| text((self.y.label)(level)));
        let [first, last] = [self.x.low, self.x.high].map(|end| text((self.x.label)(end)));
        let scale = column([high, spacer(), middle, spacer(), low, text(Message::EMPTY)])
            .text_align(Align::End);
        let lines = custom(move |canvas, area| {
            // The rules run through the middles of their labels.
            let half_line =
                Style::new(TextSize::Caption.units(), canvas.theme.text).leading() / 2.0;
            let plot = Plot { area: area.inset(Gap::Tiny.units(), half_line), chart: &self };
            for level in levels {
                canvas.rule(Area { y: plot.place((0.0, level)).1, ..area }, canvas.theme.line);
            }
            self.series.iter().for_each(|series| draw_series(canvas, &plot, series));
            mark(canvas, &plot);
        });
        let body = column([lines.grow(), row([first, spacer(), last])]);
        row([scale.rigid(), body.grow()])
            .gap(Gap::Small)
            .size(TextSize::Caption)
            .ink(Ink::Quiet)
            .grow()
    }
}

fn draw_series(canvas: &mut Canvas, plot: &Plot, series: &Series) {
    let colour = series.ink.colour(canvas.theme);
    let points: Vec<_> = series.points.iter().map(|&point| plot.place(point)).collect();
    canvas.line(&points, PEN, colour);
    for &point in points.iter().filter(|_| series.has_dots) {
        canvas.rounded(Area::around(point, 8.0, 8.0), 4.0, colour);
    }
}

/// Names one of the lines.
pub fn legend<'a>(name: Message, ink: Ink) -> Node<'a> {
    let sample = space().width(Gap::Large.units()).height(PEN).fill(ink);
    row([sample, text(name).size(TextSize::Caption).ink(Ink::Quiet)])
        .gap(Gap::Small)
        .align(Align::Centre)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_widens_to_round_numbers() {
        for (values, ends) in [
            ((1941.0, 2091.0), (1900.0, 2100.0)),
            ((0.0, 6786.0), (0.0, 8000.0)),
            ((0.0, 40.0), (0.0, 40.0)),
            ((0.0, 0.0), (0.0, 2.0)),
            ((17.0, 17.0), (17.0, 19.0)),
        ] {
            let axis = Axis::new(values.0, values.1, |_| Message::EMPTY).rounded();
            assert_eq!((axis.low, axis.high), ends);
        }
    }
}
