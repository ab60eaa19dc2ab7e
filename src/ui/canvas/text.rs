//! Fits text to its room, and puts it on the canvas.

use super::{Canvas, Style};
use crate::gfx::{Area, Font, Paint, Rect};
use crate::i18n::Writing;
use crate::ui::line_breaks::{break_lines, two_lines};

/// In pixels.
const SMALLEST_HAN: i32 = 11;

impl Canvas<'_> {
    fn font(&self, style: Style) -> Font {
        // In the smallest window, a caption's characters would have fewer pixels than strokes.
        let smallest = if self.locale.writing() == Writing::Other { 1 } else { SMALLEST_HAN };
        Font { pixels: self.pixels(style.size).max(smallest) as u16, bold: style.bold }
    }

    /// In pixels.
    pub fn text_width(&mut self, text: &str, style: Style) -> i32 {
        self.typesetter.measure(text, self.font(style)).width
    }

    /// In pixels.
    pub fn line_height(&self, style: Style) -> i32 {
        self.pixels(style.leading()).max(self.font(style).pixels.into())
    }

    pub fn width_of(&mut self, text: &str, style: Style) -> f32 {
        self.text_width(text, style) as f32 / self.scale
    }

    /// Centred in the area's height. Too long, it shrinks or takes two lines, whichever keeps
    /// its letters larger. Failing both, it is cut short.
    pub fn text(&mut self, area: Area, text: &str, style: Style) {
        let (room, font) = (self.rect(area), self.font(style));
        if room.is_empty() {
            return self.note_cut(text);
        }
        let smallest = Font { pixels: (font.pixels * 2 / 3).max(1), ..font };
        let shrunk = self.shrunk(text, font, smallest, room.width);
        let tallest = font.pixels.min((room.height * 2 / 5) as u16);
        let sizes = shrunk.map_or(smallest.pixels, |font| font.pixels + 1)..=tallest;
        for font in sizes.rev().map(|pixels| Font { pixels, ..font }) {
            let fits = |line: &str| self.typesetter.measure(line, font).width <= room.width;
            let Some([upper, lower]) = two_lines(text, fits) else { continue };
            let (height, middle) = (i32::from(font.pixels) * 5 / 4, room.y + room.height / 2);
            self.put_text(Rect { y: middle - height, height, ..room }, upper.into(), font, style);
            return self.put_text(Rect { y: middle, height, ..room }, lower.into(), font, style);
        }
        if let Some(font) = shrunk {
            return self.put_text(room, text.to_owned(), font, style);
        }
        self.note_cut(text);
        let cut = |end: usize| [&text[..end], "…"].concat();
        let ends = Vec::from_iter(text.char_indices().map(|letter| letter.0));
        let fits = |&end: &usize| self.typesetter.measure(&cut(end), smallest).width <= room.width;
        let kept = ends.partition_point(fits).saturating_sub(1);
        self.put_text(room, cut(ends[kept]), smallest, style);
    }

    /// The largest font, down to `smallest`, in which the text fits.
    fn shrunk(&mut self, text: &str, mut font: Font, smallest: Font, room: i32) -> Option<Font> {
        loop {
            let width = self.typesetter.measure(text, font).width;
            if width <= room + 1 || text.chars().nth(1).is_none() {
                return Some(font);
            }
            if font == smallest {
                return None;
            }
            font.pixels = ((i32::from(font.pixels) * room / width) as u16).max(smallest.pixels);
        }
    }

    fn put_text(&mut self, room: Rect, text: String, font: Font, style: Style) {
        if room.height < font.pixels.into() {
            self.note_cut(&text);
        }
        let measure = self.typesetter.measure(&text, font);
        let x = room.x + ((room.width - measure.width) as f32 * style.align).round() as i32;
        let y = room.y + room.height / 2 - measure.middle;
        let rect = Rect::new(x, y, measure.width, measure.height);
        self.add(rect, Paint::Text { text, font }, style.colour);
    }

    /// Breaks text into lines of at most `width` pixels.
    pub fn lines<'t>(&mut self, text: &'t str, width: i32, style: Style) -> Vec<&'t str> {
        break_lines(text, |line| self.text_width(line, style) <= width)
    }

    fn note_cut(&mut self, _text: &str) {
        #[cfg(test)]
        self.cut.extend((!_text.is_empty()).then(|| _text.to_owned()));
    }

    /// As much wrapped text as fits. The last line says so if there is more.
    pub fn lines_from_top(&mut self, room: Rect, text: &str, style: Style) {
        if room.is_empty() {
            return self.note_cut(text);
        }
        let (lines, height) = (self.lines(text, room.width, style), self.line_height(style));
        let fitting = (room.height / height).max(1);
        if lines.len() > fitting as usize {
            self.note_cut(text);
        }
        for (index, line) in (0..fitting).zip(&lines) {
            let is_cut = index + 1 == fitting && lines.len() > fitting as usize;
            let area = self.area(Rect { y: room.y + index * height, height, ..room });
            self.text(area, &[*line, if is_cut { "…" } else { "" }].concat(), style);
        }
    }
}
