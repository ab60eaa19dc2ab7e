//! A column of entries with one in focus.

use super::list::ScrollingList;
use super::menu_row::{MenuRow, RowState};
use crate::skin::Sound;
use crate::ui::input::{Intent, MenuPosition, Nav};
use crate::ui::layout::{Node, column};
use crate::ui::screen::{Command, Context};

/// What an intent means to a menu, with the entry in focus.
pub enum MenuEvent<T> {
    /// There is nothing more for the screen to do but answer with this.
    Done(Command),
    Chosen(T),
    /// −1 for left and 1 for right.
    Changed(T, isize),
    Other(T, Nav),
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
    pub fn view<'a>(&self, row_of: impl Fn(T) -> MenuRow) -> Node<'a> {
        column(self.entries().map(|(entry, state)| row_of(entry).view(state)))
    }

    /// Moves the focus, and closes the screen on Back.
    pub fn handle(&mut self, intent: Intent, context: &mut Context) -> MenuEvent<T> {
        match (intent, intent.sideways()) {
            (_, Some(step)) => MenuEvent::Changed(self.focused(), step),
            (Intent::Nav(Nav::Back), _) => MenuEvent::Done(Command::Pop),
            (Intent::Nav(Nav::Confirm), _) => MenuEvent::Chosen(self.focused()),
            (Intent::Nav(nav), _) if nav.step().is_none() => MenuEvent::Other(self.focused(), nav),
            _ => {
                self.navigate(intent, context);
                MenuEvent::Done(Command::Stay)
            }
        }
    }

    /// Up and down move the focus, round the ends, and so does the mouse.
    pub fn navigate(&mut self, intent: Intent, context: &mut Context) {
        let focus = match intent {
            Intent::Nav(Nav::Up) => self.focus + self.entries.len() - 1,
            Intent::Nav(Nav::Down) => self.focus + 1,
            Intent::Focus(MenuPosition { row, .. }) if row != self.focus => row,
            _ => return,
        };
        self.focus_on(focus, context);
    }

    /// Silently, on the first entry that is wanted, if there is one.
    pub fn focus_where(&mut self, is_wanted: impl Fn(T) -> bool) {
        self.focus = self.entries.iter().position(|&entry| is_wanted(entry)).unwrap_or(self.focus);
    }

    pub fn focus_on(&mut self, row: usize, context: &mut Context) {
        self.focus = row % self.entries.len();
        context.play(Sound::Menu);
    }
}

/// The choice beside `current`, round the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize]
}

/// The arrows move the focus over so many columns and rows, round the ends, and so does the mouse.
pub fn move_in_grid(
    focus: &mut MenuPosition,
    (columns, rows): (usize, usize),
    intent: Intent,
    context: &mut Context,
) {
    let round = |place: usize, step: i8, count: usize| {
        (place + count).wrapping_add_signed(step.into()) % count
    };
    let moved = match intent {
        Intent::Nav(nav) => nav.step().map(|(right, up)| MenuPosition {
            column: round(focus.column, right, columns),
            row: round(focus.row, -up, rows),
        }),
        Intent::Focus(place) => {
            Some(place).filter(|place| place.column < columns && place.row < rows)
        }
        _ => None,
    };
    if let Some(moved) = moved.filter(|moved| moved != focus) {
        *focus = moved;
        context.play(Sound::Menu);
    }
}
