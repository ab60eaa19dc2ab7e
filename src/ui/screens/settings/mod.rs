//! The settings, a page at a time. Every change applies and is stored at once.

mod binding_page;
mod preview;
mod row_page;
mod rows;
mod skin_page;

use self::binding_page::BindingPage;
use self::row_page::RowPage;
use self::skin_page::SkinPage;
use super::tabs::{Tab, Tabs};
use crate::controls::{Device, KeySet, Side};
use crate::ui::screen::Context;

const TABS: [Tab; 6] = [
    ("Handling", |context| Box::new(RowPage::new(&rows::HANDLING, context))),
    ("Keys", |_| Box::new(BindingPage::new(KeySet::Whole(Device::Keyboard)))),
    ("Pad", |_| Box::new(BindingPage::new(KeySet::Whole(Device::Pad)))),
    ("Display", |context| Box::new(RowPage::new(&rows::DISPLAY, context))),
    ("Skin", |context| Box::new(SkinPage::new(context))),
    ("Sound", |context| Box::new(RowPage::new(&rows::SOUND, context))),
];

pub fn settings_screen(context: &mut Context) -> Tabs {
    Tabs::new("Settings", &TABS, context)
}

pub fn shared_keys_screen(context: &mut Context) -> Tabs {
    const HALVES: [Tab; 2] = [
        ("Left well", |_| Box::new(BindingPage::new(KeySet::Half(Side::Left)))),
        ("Right well", |_| Box::new(BindingPage::new(KeySet::Half(Side::Right)))),
    ];
    Tabs::new("Keys for two", &HALVES, context)
}
