//! What nearly every screen and panel is written with.

pub(super) use super::input::{InputMode, Intent, MenuPosition, Nav};
pub(super) use super::layout::*;
pub(super) use super::route::Route;
pub(super) use super::screen::{Command, Context, Screen};
pub(super) use super::widgets::hints::{
    ARROWS, KeyHint, LEFT_RIGHT, UP_DOWN, action_hint, hint, hints,
};
pub(super) use super::widgets::menu::{Menu, MenuEvent, cycled};
pub(super) use super::widgets::menu_row::{MenuRow, ROW_HEIGHT, RowState};
pub(super) use super::widgets::page::{page, title_bar};
pub(super) use super::wording;
pub(super) use crate::i18n::{Message, ToMessage, decimal, msg, number, verbatim};
pub(super) use crate::skin::Sound;
pub(super) use crate::trace::ScreenId;
