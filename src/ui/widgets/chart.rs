//! Lines over two axes.

use crate::gfx::{Area, Point, Rgba};
use crate::ui::canvas::{Canvas, Style};

pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub colour: Rgba,
    pub dots: bool,
}

pub struct Axis<'a> {
    pub low: f64,
    pub high: f64,
    pub label: &'a dyn Fn(f64) -> String,
}

impl Axis<'_> {
    /// From 0 to 1; the middle if the axis has no length.
    fn share(&self, value: f64) -> f32 {
        if self.high > self.low {
            ((value - self.low) / (self.high - self.low)) as f32
        } else {
            0.5
        }
    }
}

/// Where a chart's values lie on the stage.
pub struct Plot<'a> {
    pub area: Area,
    x: &'a Axis<'a>,
    y: &'a Axis<'a>,
}

impl Plot<'_> {
    pub fn place(&self, (across, up): (f64, f64)) -> Point {
        let Self { area, x, y } = self;
        (area.x + x.share(across) * area.width, area.bottom() - y.share(up) * area.height)
    }
}

/// Later series lie over earlier ones.
pub fn draw<'a>(
    canvas: &mut Canvas,
    mut area: Area,
    x: &'a Axis,
    y: &'a Axis,
    series: &[Series],
) -> Plot<'a> {
    let style = Style::new(14.0, canvas.theme.quiet());
    let levels = [y.low, f64::midpoint(y.low, y.high), y.high];
    let widest =
        levels.iter().map(|&level| canvas.width_of(&(y.label)(level), style)).fold(0.0, f32::max);
    let margin = area.cut_left(widest + 10.0);
    let foot = area.cut_bottom(24.0);
    let plot = Plot { area: area.inset(4.0, 8.0), x, y };
    for level in levels {
        let (_, height) = plot.place((x.low, level));
        canvas.rule(Area { y: height, ..area }, canvas.theme.line());
        canvas.text(
            Area::new(margin.x, height - 10.0, widest, 20.0),
            &(y.label)(level),
            style.right(),
        );
    }
    canvas.text(foot, &(x.label)(x.low), style);
    canvas.text(foot, &(x.label)(x.high), style.right());
    for series in series {
        let points: Vec<_> = series.points.iter().map(|&point| plot.place(point)).collect();
        canvas.line(&points, 2.5, series.colour);
        for &point in points.iter().filter(|_| series.dots) {
            canvas.rounded(Area::around(point, 8.0, 8.0), 4.0, series.colour);
        }
    }
    plot
}

/// Names the lines, from the right of `area`.
pub fn legend(canvas: &mut Canvas, mut area: Area, entries: &[(&str, Rgba)]) {
    let style = Style::new(14.0, canvas.theme.quiet());
    for &(name, colour) in entries.iter().rev() {
        let width = canvas.width_of(name, style);
        canvas.text(area.cut_right(width), name, style);
        let (x, y) = area.cut_right(30.0).centre();
        canvas.line(&[(x - 7.0, y), (x + 7.0, y)], 2.5, colour);
        area.cut_right(10.0);
    }
}
