//! The settings, a page at a time. Every change applies and is stored at once.

mod binding_page;
mod row_page;
mod rows;
mod skin_page;

use self::binding_page::BindingPage;
use self::row_page::RowPage;
use self::skin_page::SkinPage;
use super::tabs::{Page, Tab, Tabs};
use crate::controls::{Device, KeySet, Side};
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::screen::Context;
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::panel;

const LIST: Area = Area { width: 528.0, ..panel::BODY };
const TRIAL: Area = Area { x: 610.0, width: 280.0, ..panel::BODY };

const TABS: [Tab; 6] = [
    ("Handling", |context| Box::new(RowPage::new(&rows::HANDLING, context))),
    ("Keys", |_| Box::new(BindingPage::new(KeySet::Whole(Device::Keyboard)))),
    ("Pad", |_| Box::new(BindingPage::new(KeySet::Whole(Device::Pad)))),
    ("Display", |context| Box::new(RowPage::new(&rows::DISPLAY, context))),
    ("Skin", |context| Box::new(SkinPage::new(context))),
    ("Sound", |context| Box::new(RowPage::new(&rows::SOUND, context))),
];

pub fn screen(context: &mut Context) -> Tabs {
    Tabs::new("Settings", &TABS, context)
}

pub fn shared_keys(context: &mut Context) -> Tabs {
    const HALVES: [Tab; 2] = [
        ("Left well", |_| Box::new(BindingPage::new(KeySet::Half(Side::Left)))),
        ("Right well", |_| Box::new(BindingPage::new(KeySet::Half(Side::Right)))),
    ];
    Tabs::new("Keys for two", &HALVES, context)
}

/// A panel for a list over its help, and one for a well; gives the room for the list.
fn panels(canvas: &mut Canvas, help: &str) -> Area {
    panel::panel(canvas, LIST);
    panel::panel(canvas, TRIAL);
    let mut inside = LIST.inset(16.0, 12.0);
    let mut foot = inside.cut_bottom(96.0).inset(16.0, 0.0);
    canvas.rule(foot.cut_top(8.0), canvas.theme.line());
    canvas.paragraph(foot, help, Style::new(16.0, canvas.theme.quiet()));
    inside
}

fn small_well(canvas: &Canvas) -> BoardView {
    BoardView::at(canvas, (TRIAL.centre().0, TRIAL.bottom() - 24.0), 23.0)
}
