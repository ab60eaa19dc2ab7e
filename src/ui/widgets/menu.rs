//! A column of entries with one in focus.

use super::keys::{self, Hint};
use super::list::ScrollingList;
use super::menu_row::{MenuRow, RowState};
use super::panel;
use crate::gfx::{Area, Point};
use crate::skin::Sound;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::layout::{Node, column};
use crate::ui::screen::Context;

pub const ROW_HEIGHT: f32 = 42.0;

/// How an entry looks.
pub enum Row {
    Button(&'static str),
    /// A button among others side by side.
    Tab(&'static str),
    /// A name, and a value that left and right change.
    Choice(&'static str, String),
    /// Something of the player's, and a note on it.
    Item(String, String),
}

pub struct Menu<T> {
    entries: Vec<T>,
    focus: usize,
}

impl<T: Copy> Menu<T> {
    pub fn new(entries: impl Into<Vec<T>>) -> Self {
        Self { entries: entries.into(), focus: 0 }
    }

    /// The focus keeps its place, as far as there is one.
    pub fn refill(&mut self, entries: impl IntoIterator<Item = T>) {
        self.entries = entries.into_iter().collect();
        self.focus = self.focus.min(self.entries.len() - 1);
    }

    pub fn focused(&self) -> T {
        self.entries[self.focus]
    }

    /// Each entry with its place, and whether it has the focus.
    pub fn rows(&self) -> impl Iterator<Item = (usize, T, bool)> {
        self.entries.iter().enumerate().map(|(row, &entry)| (row, entry, row == self.focus))
    }

    pub fn state(&self, index: usize) -> RowState {
        RowState { index, is_focused: index == self.focus }
    }

    pub fn entries(&self) -> impl Iterator<Item = (T, RowState)> {
        self.entries.iter().enumerate().map(|(index, &entry)| (entry, self.state(index)))
    }

    /// The entries after the first `fixed`, as a list that keeps the focus in view.
    pub fn list_after(&self, fixed: usize, row_height: f32) -> ScrollingList {
        let (count, focus) =
            (self.entries.len().saturating_sub(fixed), self.focus.saturating_sub(fixed));
        ScrollingList { count, focus, row_height }
    }

    /// A column of all its rows.
    pub fn view<'a>(&self, row_of: impl Fn(T) -> MenuRow<'a>) -> Node<'a> {
        column(self.entries().map(|(entry, state)| row_of(entry).view(state)))
    }

    /// Of the rows after the first `fixed`, the page of `count` that holds the focus.
    pub fn visible_rows(
        &self,
        fixed: usize,
        count: usize,
    ) -> impl Iterator<Item = (usize, T, bool)> {
        self.rows().skip(fixed + self.focus.saturating_sub(fixed) / count * count).take(count)
    }

    /// Up and down move the focus, round the ends, and so does the mouse.
    pub fn navigate(&mut self, intent: Intent, context: &mut Context) {
        let focus = match intent {
            Intent::Nav(Nav::Up) => self.focus + self.entries.len() - 1,
            Intent::Nav(Nav::Down) => self.focus + 1,
            Intent::Focus(Spot { row, .. }) if row != self.focus => row,
            _ => return,
        };
        self.focus_on(focus, context);
    }

    pub fn focus_on(&mut self, row: usize, context: &mut Context) {
        self.focus = row % self.entries.len();
        context.play(Sound::Menu);
    }

    /// On a card of its own over a game, which Esc goes back to. `more` are further hints.
    pub fn draw_over_game(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        [title, note]: [&str; 2],
        more: Option<Hint>,
        look: impl Fn(T) -> Row,
    ) {
        let mut hints = keys::nav_hints(
            canvas.device,
            &[(&[Nav::Confirm], "Select"), (&[Nav::Back], "Resume")],
        );
        hints.extend(more);
        let (theme, height) = (canvas.theme, 172.0 + ROW_HEIGHT * self.entries.len() as f32);
        let mut inside =
            panel::card_with_hints(canvas, Area::around(centre, 400.0, height), &hints);
        canvas.text(
            inside.cut_top(52.0).inset(16.0, 0.0),
            title,
            Style::new(30.0, theme.text).bold(),
        );
        canvas.text(inside.cut_top(28.0).inset(16.0, 0.0), note, Style::new(16.0, theme.quiet()));
        inside.cut_top(12.0);
        self.draw(canvas, &mut inside, look);
    }

    /// Draws in the top of `area`, which shrinks.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Area, look: impl Fn(T) -> Row) {
        for (row, entry, focused) in self.rows() {
            draw_row(canvas, area.cut_top(ROW_HEIGHT), &look(entry), row, focused);
        }
    }
}

pub fn draw_row(canvas: &mut Canvas, area: Area, look: &Row, row: usize, focused: bool) {
    let (theme, hover) = (canvas.theme, Some(Intent::Focus(Spot { row, column: 0 })));
    if focused {
        canvas.rounded(area.inset(0.0, 2.0), 8.0, theme.accent);
    }
    let (ink, quiet) =
        if focused { (theme.panel, theme.panel) } else { (theme.text, theme.quiet()) };
    let (mut inside, style) = (
        area.inset(if matches!(look, Row::Tab(_)) { 4.0 } else { 16.0 }, 0.0),
        Style::new(19.0, ink).bold(),
    );
    match look {
        Row::Button(name) | Row::Tab(name) => {
            canvas.hotspot(area, hover, Some(Intent::Nav(Nav::Confirm)));
            canvas.text(
                inside,
                name,
                if matches!(look, Row::Tab(_)) { style.centred() } else { style },
            );
        }
        Row::Item(name, note) => {
            canvas.hotspot(area, hover, Some(Intent::Nav(Nav::Confirm)));
            let note_style = Style::new(16.0, quiet).right();
            let width = canvas.width_of(note, note_style).min(inside.width * 0.6);
            canvas.text(inside.cut_right(width + 12.0), note, note_style);
            canvas.text(inside, name, style);
        }
        Row::Choice(name, value) => {
            let chooser = inside.cut_right((inside.width * 0.52).min(230.0));
            canvas.hotspot(area, hover, Some(Intent::Nav(Nav::Right)));
            canvas.hotspot(
                Area::new(chooser.x - 16.0, area.y, 52.0, area.height),
                hover,
                Some(Intent::Nav(Nav::Left)),
            );
            canvas.text(inside, name, style);
            let (_, y) = chooser.centre();
            for (tip, back) in [(chooser.x + 2.0, 6.0), (chooser.right() - 2.0, -6.0)] {
                canvas.line(&[(tip + back, y - 6.0), (tip, y), (tip + back, y + 6.0)], 2.4, quiet);
            }
            canvas.text(chooser.inset(16.0, 0.0), value, Style::new(18.0, ink).centred());
        }
    }
}

/// A screen's name and its pages, as the first row of its menu.
pub fn tabs(canvas: &mut Canvas, title: &str, names: &[&str], current: usize, focused: bool) {
    let (area, theme) = (panel::HEADER, canvas.theme);
    let mut inside = panel::header(canvas, title);
    let width = (inside.width / names.len() as f32).min(124.0);
    inside = inside.cut_right(width * names.len() as f32);
    for (column, name) in names.iter().enumerate() {
        let tab = Area { y: area.y + 12.0, height: area.height - 24.0, ..inside.cut_left(width) };
        canvas.hotspot(tab, None, Some(Intent::Focus(Spot { row: 0, column })));
        let ink = match (column == current, focused) {
            (true, true) => theme.panel,
            (true, false) => theme.accent,
            (false, _) => theme.quiet(),
        };
        if column == current {
            canvas.rounded(tab, 8.0, if focused { theme.accent } else { theme.text.faded(0.1) });
        }
        canvas.text(tab.inset(4.0, 0.0), name, Style::new(18.0, ink).bold().centred());
    }
}

/// The choice beside `current`, round the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize]
}
