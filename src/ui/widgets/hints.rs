//! Keys and what they do.

use super::key_cap::key_caps;
use crate::controls::{Action, Binding, Bindings, Control, Device, Key, KeyLabels, PadButton};
use crate::i18n::Message;
use crate::ui::input::{Intent, Nav};
use crate::ui::layout::{
    Align, Gap, Ink, Node, TextSize, column, deferred, paragraph, row, text, wrapping_row,
};

pub const UP_DOWN: [Nav; 2] = [Nav::Up, Nav::Down];
pub const ARROWS: [Nav; 4] = [Nav::Up, Nav::Down, Nav::Left, Nav::Right];
pub const LEFT_RIGHT: [Nav; 2] = [Nav::Left, Nav::Right];

/// What a hint is about. Its keys are looked up for the device in use.
pub enum HintKeys<'a> {
    Navs(Vec<Nav>),
    Actions(Vec<Action>, &'a Bindings),
    Pad(PadButton),
    /// A screen's own key, which is captured.
    Key(Binding),
    /// The first few stand for them all.
    Digits,
}

impl From<Nav> for HintKeys<'_> {
    fn from(nav: Nav) -> Self {
        Self::Navs(vec![nav])
    }
}

impl<const N: usize> From<[Nav; N]> for HintKeys<'_> {
    fn from(navs: [Nav; N]) -> Self {
        Self::Navs(navs.into())
    }
}

impl From<PadButton> for HintKeys<'_> {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

/// Some keys and what they do. A click on a hint of one key does the same.
/// One that has no key on the device in use is left out.
pub struct KeyHint<'a> {
    keys: HintKeys<'a>,
    meaning: Message,
    least_width: f32,
    device: Option<Device>,
}

/// For one step in a menu, for several, or for a pad's button.
pub fn hint<'a>(keys: impl Into<HintKeys<'a>>, meaning: Message) -> KeyHint<'a> {
    KeyHint { keys: keys.into(), meaning, least_width: 0.0, device: None }
}

/// With the first key that is bound to each action.
pub fn action_hint<'a>(
    actions: &[Action],
    bindings: &'a Bindings,
    meaning: Message,
) -> KeyHint<'a> {
    hint(HintKeys::Actions(actions.into(), bindings), meaning)
}

impl<'a> KeyHint<'a> {
    /// Left out unless the condition holds.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { hint([], Message::EMPTY) }
    }

    /// For words that change: with room for the longest, their line always wraps alike.
    pub fn with_room(self, least_width: f32) -> Self {
        Self { least_width, ..self }
    }

    /// Shows this device's keys, whichever is in use.
    pub fn on(self, device: Device) -> Self {
        Self { device: Some(device), ..self }
    }

    fn bindings(&self, in_use: Device, labels: &KeyLabels) -> Vec<Binding> {
        let device = self.device.unwrap_or(in_use);
        // Menus go by the letters on a pad's buttons, and bindings by their places.
        let lettered = |control| Binding::from(labels.in_menu(control));
        match &self.keys {
            HintKeys::Navs(navs) => {
                navs.iter().filter_map(|nav| nav.control(device)).map(lettered).collect()
            }
            HintKeys::Actions(actions, bindings) => {
                actions.iter().filter_map(|&action| bindings.of(action, device).next()).collect()
            }
            HintKeys::Digits | HintKeys::Key(_) if device == Device::Pad => Vec::new(),
            &HintKeys::Key(key) => vec![key],
            HintKeys::Digits => {
                [1, 2, 3].map(|digit| Control::Key(Key::digit(digit)).into()).into()
            }
            &HintKeys::Pad(button) => vec![lettered(Control::Pad(button))],
        }
    }

    fn click(&self) -> Option<Intent> {
        match &self.keys {
            HintKeys::Navs(navs) if navs.len() == 1 => Some(Intent::Nav(navs[0])),
            HintKeys::Actions(actions, _) if actions.len() == 1 => Some(Intent::Act(actions[0])),
            &HintKeys::Key(key) => Some(Intent::Captured(key)),
            _ => None,
        }
    }
}

/// The rows that have keys, put together by `arrange`; absent if there are none.
fn hint_rows<'a>(
    hints: impl IntoIterator<Item = KeyHint<'a>>,
    caps_width: f32,
    words: fn(Message) -> Node<'a>,
    arrange: fn(Vec<Node<'a>>) -> Node<'a>,
) -> Node<'a> {
    let hints = Vec::from_iter(hints);
    deferred(move |canvas| {
        let view = |hint: KeyHint<'a>| {
            let (keys, click) = (hint.bindings(canvas.device, canvas.labels), hint.click());
            let has_keys = !keys.is_empty();
            let words = words(hint.meaning).min_width(hint.least_width);
            let parts = [key_caps(keys, canvas.labels).min_width(caps_width).rigid(), words];
            has_keys.then(|| row(parts).gap(Gap::Small).align(Align::Centre).on_click(click))
        };
        let rows: Vec<_> = hints.into_iter().filter_map(view).collect();
        if rows.is_empty() { Node::default() } else { arrange(rows) }
    })
}

/// A centred line of hints, which wraps. Absent, with any panel put on it, if none has a key.
pub fn hints<'a>(hints: impl IntoIterator<Item = KeyHint<'a>>) -> Node<'a> {
    /// A line of more hints than this is set smaller and closer, to fit across a 4:3 window.
    const MOST_AT_FULL_SIZE: usize = 6;
    let line = |rows: Vec<_>| {
        let (size, gap) = match rows.len() > MOST_AT_FULL_SIZE {
            true => (TextSize::Caption, Gap::Medium),
            false => (TextSize::Small, Gap::Large),
        };
        wrapping_row(rows).size(size).gap_xy(gap, Gap::Small).justify(Align::Centre)
    };
    hint_rows(hints, 0.0, text, line).ink(Ink::Quiet).rigid()
}

/// Hints one under another, with their words in line.
pub fn hint_column<'a>(hints: impl IntoIterator<Item = KeyHint<'a>>) -> Node<'a> {
    const CAPS_WIDTH: f32 = 84.0;
    hint_rows(hints, CAPS_WIDTH, paragraph, |rows| column(rows).gap(Gap::Small))
        .size(TextSize::Small)
}

/// Hints one under another, each with its keys under its words: for a narrow panel.
pub fn stacked_hints<'a>(hints: impl IntoIterator<Item = KeyHint<'a>>) -> Node<'a> {
    let hints = Vec::from_iter(hints);
    deferred(move |canvas| {
        let view = |hint: KeyHint<'a>| {
            let keys = hint.bindings(canvas.device, canvas.labels);
            let has_keys = !keys.is_empty();
            column([
                text(hint.meaning).size(TextSize::Caption).ink(Ink::Quiet),
                key_caps(keys, canvas.labels),
            ])
            .gap(Gap::Tiny)
            .when(has_keys)
        };
        column(hints.into_iter().map(view)).gap(Gap::Small)
    })
}

/// The hints along the foot of a screen.
pub fn footer<'a>(line: impl IntoIterator<Item = KeyHint<'a>>) -> Node<'a> {
    hints(line).card().padding(Gap::Small)
}
