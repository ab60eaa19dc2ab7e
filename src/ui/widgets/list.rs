//! A long list, of which a page is shown.

use std::ops::Range;

use crate::gfx::Area;
use crate::i18n::msg;
use crate::ui::layout::{
    Align, Corners, Gap, Ink, Node, TextSize, column, custom, row, spacer, text,
};

const BAR_WIDTH: f32 = 6.0;
const SHORTEST_THUMB: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct ScrollingList {
    pub count: usize,
    /// The item that must be in view.
    pub focus: usize,
    pub row_height: f32,
}

impl ScrollingList {
    /// Takes the spare room, and shows as many rows as fit. If that is not all, it says which.
    pub fn view<'a>(self, item: impl Fn(usize) -> Node<'a> + 'a) -> Node<'a> {
        self.view_under(Node::default(), item)
    }

    /// With a header that is as wide as the rows and as high as one.
    pub fn view_under<'a>(
        self,
        header: Node<'a>,
        item: impl Fn(usize) -> Node<'a> + 'a,
    ) -> Node<'a> {
        let draw = custom(move |canvas, area| {
            let fitting = canvas.rect(area).height / canvas.pixels(self.row_height);
            let shown = self.page((fitting as usize).saturating_sub(header.is_present().into()));
            let rows = [header].into_iter().chain(shown.clone().map(item));
            let rows = column(rows.map(|row| row.height(self.row_height)));
            if shown.len() == self.count {
                return rows.draw_in(canvas, area);
            }
            let rows = column([rows.rigid(), spacer(), self.position(&shown)]).grow();
            row([rows, self.scroll_bar(shown)]).gap(Gap::Small).draw_in(canvas, area);
        });
        draw.grow()
    }

    /// The items on the page that holds the focus, given room for so many rows.
    fn page(self, rows: usize) -> Range<usize> {
        // The count takes the last row, if the list needs one.
        let length = if self.count <= rows { rows } else { rows.saturating_sub(1) }.max(1);
        let first = self.focus.min(self.count.saturating_sub(1)) / length * length;
        first..self.count.min(first + length)
    }

    fn position<'a>(self, shown: &Range<usize>) -> Node<'a> {
        let (first, last) = (shown.start + 1, shown.end);
        let words = text(msg!("list-position", first, last, total = self.count))
            .size(TextSize::Small)
            .ink(Ink::Quiet);
        words.text_align(Align::End).padding_xy(Gap::Large, Gap::Tiny)
    }

    fn scroll_bar<'a>(self, shown: Range<usize>) -> Node<'a> {
        let thumb = custom(move |canvas, track| {
            let height =
                (track.height * shown.len() as f32 / self.count as f32).max(SHORTEST_THUMB);
            let progress = shown.start as f32 / (self.count - shown.len()) as f32;
            let y = track.y + (track.height - height) * progress;
            let thumb = canvas.glide("thumb", Area { y, height, ..track });
            canvas.rounded(thumb, BAR_WIDTH, canvas.theme.accent);
        });
        thumb.width(BAR_WIDTH).fill(Ink::Line).corners(Corners::Round)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::verbatim;
    use crate::ui::canvas::testing::{on_canvas, texts};

    fn shown(count: usize, focus: usize, window: (u32, u32)) -> String {
        let list = ScrollingList { count, focus, row_height: 180.0 };
        let view = list.view(|index| text(verbatim(index)));
        texts(&on_canvas(window, |canvas| view.draw(canvas))).join(", ")
    }

    #[test]
    fn it_shows_the_page_with_the_focus_and_more_in_a_taller_window() {
        assert_eq!(shown(0, 0, (960, 720)), "");
        assert_eq!(shown(4, 3, (960, 720)), "0, 1, 2, 3");
        assert_eq!(shown(8, 4, (960, 720)), "3, 4, 5, 4–6 of 8");
        assert_eq!(shown(8, 7, (960, 1080)), "5, 6, 7, 6–8 of 8");
    }
}
