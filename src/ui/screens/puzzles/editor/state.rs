//! What is being edited, and where the keys and the mouse are on it.

use strum::VariantArray;

use super::form::Setting;
use super::tools::Tool;
use crate::engine::{Cell, Colour, VISIBLE_HEIGHT, WIDTH};
use crate::formats::Puzzle;
use crate::session::Draft;
use crate::ui::input::Touch;
use crate::ui::prelude::*;
use crate::ui::widgets::brushes::{BRUSH_ROW, BRUSHES};

pub const TOP_ROW: i8 = VISIBLE_HEIGHT + 1;
/// The rows of the mouse's positions: the tools come first, then the brushes, then these.
pub const FIRST_SETTING_ROW: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Zone {
    Board,
    Settings,
    Tools,
    Brushes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Paint,
    Erase,
}

pub struct EditorState {
    pub draft: Draft,
    pub zone: Zone,
    pub tools: Menu<Tool>,
    pub settings: Menu<Setting>,
    pub cursor: Cell,
    pub brush: Colour,
    /// What a drag paints; none erases.
    ink: Option<Colour>,
    /// Shown until the next key.
    pub news: Option<Message>,
}

impl EditorState {
    pub fn new(puzzle: Puzzle, news: Option<Message>) -> Self {
        Self {
            draft: Draft::new(puzzle),
            zone: Zone::Board,
            tools: Menu::new(Tool::VARIANTS),
            settings: Menu::new(Setting::VARIANTS),
            cursor: Cell { x: 0, y: 0 },
            brush: BRUSHES[0],
            ink: None,
            news,
        }
    }

    /// Paints, or erases if the cell has the brush's colour already.
    fn begin_stroke(&mut self, stroke: Stroke) {
        let is_painted = self.draft.puzzle().board.colour_at(self.cursor) == Some(self.brush);
        self.ink = Some(self.brush).filter(|_| stroke == Stroke::Paint && !is_painted);
        self.draft.change(|_| {});
        self.draft.stroke(self.cursor, self.cursor, self.ink);
    }

    fn move_cursor(&mut self, to: Cell, is_dragged: bool) {
        let to = Cell { x: to.x.clamp(0, WIDTH - 1), y: to.y.clamp(0, TOP_ROW) };
        if is_dragged {
            self.draft.stroke(self.cursor, to, self.ink);
        }
        (self.cursor, self.zone) = (to, Zone::Board);
    }

    pub fn touch(&mut self, cell: Cell, touch: Touch) {
        self.move_cursor(cell, touch == Touch::Drag);
        match touch {
            Touch::Paint => self.begin_stroke(Stroke::Paint),
            Touch::Erase => self.begin_stroke(Stroke::Erase),
            Touch::Hover | Touch::Drag => {}
        }
    }

    pub fn point_at(&mut self, MenuPosition { row, column }: MenuPosition, context: &mut Context) {
        match row {
            BRUSH_ROW => (self.zone, self.brush) = (Zone::Board, BRUSHES[column]),
            FIRST_SETTING_ROW.. => {
                self.zone = Zone::Settings;
                self.settings.navigate(
                    Intent::Focus(MenuPosition { row: row - FIRST_SETTING_ROW, column }),
                    context,
                );
            }
            _ => {
                self.zone = Zone::Tools;
                self.tools.navigate(Intent::Focus(MenuPosition { row, column }), context);
            }
        }
    }

    pub fn navigate(&mut self, nav: Nav, context: &mut Context) {
        match (self.zone, nav, nav.step()) {
            (_, Nav::NextPage, _) => self.zone = cycled(Zone::VARIANTS, self.zone, 1),
            (_, Nav::PreviousPage, _) => self.zone = cycled(Zone::VARIANTS, self.zone, -1),
            (Zone::Board, Nav::Toggle | Nav::Confirm, _) => self.begin_stroke(Stroke::Paint),
            (Zone::Board, Nav::Remove, _) => self.begin_stroke(Stroke::Erase),
            (Zone::Board, _, Some((dx, dy))) => {
                let is_dragged = [Nav::Toggle, Nav::Confirm, Nav::Remove]
                    .into_iter()
                    .any(|nav| context.input.holds_nav(nav));
                self.move_cursor(Cell { x: self.cursor.x + dx, y: self.cursor.y + dy }, is_dragged);
            }
            (Zone::Brushes, _, Some((dx, dy))) => {
                self.brush = cycled(&BRUSHES, self.brush, (dx - dy).into())
            }
            (Zone::Brushes, Nav::Confirm | Nav::Toggle, _) => self.zone = Zone::Board,
            (Zone::Tools, ..) => self.tools.navigate(Intent::Nav(nav), context),
            (Zone::Settings, _, Some((dx @ (-1 | 1), _))) => {
                self.settings.focused().change(dx.into(), &mut self.draft)
            }
            (Zone::Settings, ..) => self.settings.navigate(Intent::Nav(nav), context),
            _ => {}
        }
    }
}
