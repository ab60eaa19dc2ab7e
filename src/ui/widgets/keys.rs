//! Pictures of keys and pad buttons, and what they do.

use super::key_cap::is_used;
use super::panel;
use crate::controls::{
    Action, Binding, Bindings, Control, Device, Key, KeyLabels, Modifiers, PadButton,
};
use crate::gfx::{Area, Point, Rgba};
use crate::store::Category;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::wording;

const CAP_HEIGHT: f32 = 24.0;
const CAP_GAP: f32 = 4.0;
/// Between hints.
const SPACE: f32 = 20.0;

/// Fonts seldom have arrows, so those are drawn.
fn arrow(binding: Binding) -> Option<Point> {
    match binding.control {
        _ if binding.modifiers != Modifiers::NONE => None,
        Control::Key(Key::LEFT) | Control::Pad(PadButton::Left) => Some((-1.0, 0.0)),
        Control::Key(Key::RIGHT) | Control::Pad(PadButton::Right) => Some((1.0, 0.0)),
        Control::Key(Key::UP) | Control::Pad(PadButton::Up) => Some((0.0, -1.0)),
        Control::Key(Key::DOWN) | Control::Pad(PadButton::Down) => Some((0.0, 1.0)),
        _ => None,
    }
}

fn cap_style(ink: Rgba) -> Style {
    Style::new(14.0, ink).bold().centred()
}

pub fn cap_width(canvas: &mut Canvas, binding: Binding) -> f32 {
    match arrow(binding) {
        Some(_) => CAP_HEIGHT,
        None => (canvas.width_of(&binding.label(canvas.labels), cap_style(Rgba::WHITE)) + 13.0)
            .max(CAP_HEIGHT),
    }
}

/// An empty cap across `area`; gives the colour to write on it.
pub fn blank_cap(canvas: &mut Canvas, area: Area, device: Device, focused: bool) -> Rgba {
    let (area, theme) = (Area::around(area.centre(), area.width, CAP_HEIGHT), canvas.theme);
    let radius = if device == Device::Pad { CAP_HEIGHT / 2.0 } else { 5.0 };
    canvas.rounded(area, radius, if focused { theme.accent } else { theme.text.faded(0.12) });
    canvas.outline(area, radius, 1.0, theme.text.faded(0.2));
    if focused { theme.panel } else { theme.text }
}

pub fn cap(canvas: &mut Canvas, area: Area, binding: Binding, focused: bool) {
    let ink = blank_cap(canvas, area, binding.control.device(), focused);
    let Some((dx, dy)) = arrow(binding) else {
        return canvas.text(area, &binding.label(canvas.labels), cap_style(ink));
    };
    let (x, y) = area.centre();
    let corner =
        |ahead: f32, aside: f32| (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside);
    canvas.polygon(&[corner(5.0, 0.0), corner(-4.0, 5.5), corner(-4.0, -5.5)], ink);
}

/// Draws as many as fit, from the left of `area`, which shrinks.
pub fn caps(canvas: &mut Canvas, area: &mut Area, bindings: impl IntoIterator<Item = Binding>) {
    for binding in bindings {
        let width = cap_width(canvas, binding);
        if width > area.width {
            break;
        }
        cap(canvas, area.cut_left(width), binding, false);
        area.cut_left(CAP_GAP);
    }
}

/// How a pad's buttons are named: menus go by the letters, and bindings by the places.
#[derive(Clone, Copy)]
enum Naming {
    Letters,
    Places,
}

/// Some keys and what they do. A click on a hint of one key does the same.
pub struct Hint<'a> {
    keys: Vec<Binding>,
    naming: Naming,
    meaning: &'a str,
    click: Option<Intent>,
}

impl<'a> Hint<'a> {
    pub fn nav(navs: &[Nav], device: Device, meaning: &'a str) -> Self {
        let keys = navs.iter().filter_map(|nav| nav.control(device)).map(Binding::from).collect();
        Self {
            keys,
            naming: Naming::Letters,
            meaning,
            click: if let [nav] = navs { Some(Intent::Nav(*nav)) } else { None },
        }
    }

    /// For two actions that are each other's opposites.
    pub fn pair(
        actions: [Action; 2],
        bindings: &Bindings,
        device: Device,
        meaning: &'a str,
    ) -> Self {
        let keys =
            actions.into_iter().filter_map(|action| bindings.of(action, device).next()).collect();
        Self { keys, naming: Naming::Places, meaning, click: None }
    }

    pub fn button(button: PadButton, meaning: &'a str) -> Self {
        Self {
            keys: vec![Control::Pad(button).into()],
            naming: Naming::Letters,
            meaning,
            click: None,
        }
    }

    fn bindings(&self, labels: &KeyLabels) -> Vec<Binding> {
        let placed = |&key: &Binding| match self.naming {
            Naming::Letters => Binding { control: labels.in_menu(key.control), ..key },
            Naming::Places => key,
        };
        self.keys.iter().map(placed).collect()
    }

    pub fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn action(action: Action, bindings: &Bindings, device: Device, meaning: &'a str) -> Self {
        Self {
            keys: bindings.of(action, device).take(1).collect(),
            naming: Naming::Places,
            meaning,
            click: Some(Intent::Act(action)),
        }
    }
}

fn hint_style(canvas: &Canvas) -> Style {
    Style::new(15.0, canvas.theme.quiet())
}

fn hint_width(canvas: &mut Canvas, hint: &Hint) -> f32 {
    let keys: f32 =
        hint.bindings(canvas.labels).into_iter().map(|key| cap_width(canvas, key) + CAP_GAP).sum();
    keys + 4.0 + canvas.width_of(hint.meaning, hint_style(canvas))
}

fn line_width(canvas: &mut Canvas, hints: &[Hint]) -> f32 {
    let shown = hints.iter().filter(|hint| hint.has_keys());
    shown.map(|hint| hint_width(canvas, hint) + SPACE).sum::<f32>() - SPACE
}

/// A centred line of those hints that have keys.
pub fn hints(canvas: &mut Canvas, area: Area, hints: &[Hint]) {
    let style = hint_style(canvas);
    let mut line = Area::around(area.centre(), line_width(canvas, hints), area.height);
    for hint in hints.iter().filter(|hint| hint.has_keys()) {
        let width = hint_width(canvas, hint);
        let mut room = line.cut_left(width);
        canvas.hotspot(room.inset(-SPACE / 2.0, 0.0), None, hint.click);
        caps(canvas, &mut room, hint.bindings(canvas.labels));
        room.cut_left(4.0);
        canvas.text(room, hint.meaning, style);
        line.cut_left(SPACE);
    }
}

/// A panel of hints, one under another, at the foot of `area`.
pub fn column(canvas: &mut Canvas, mut area: Area, hints: &[Hint]) {
    const PITCH: f32 = 36.0;
    let hints: Vec<_> = hints.iter().filter(|hint| hint.has_keys()).collect();
    let area = area.cut_bottom(24.0 + PITCH * hints.len() as f32);
    panel::panel(canvas, area);
    let mut inside = area.inset(18.0, 12.0);
    for hint in hints {
        let mut row = inside.cut_top(PITCH);
        canvas.hotspot(row, None, hint.click);
        caps(canvas, &mut row.cut_left(98.0), hint.bindings(canvas.labels));
        canvas.text(row, hint.meaning, Style::new(17.0, canvas.theme.text));
    }
}

/// Hints for menu steps.
pub fn nav_hints<'a>(device: Device, line: &[(&[Nav], &'a str)]) -> Vec<Hint<'a>> {
    line.iter().map(|(navs, meaning)| Hint::nav(navs, device, meaning)).collect()
}

/// The hints along the foot of a screen.
pub fn footer_of(canvas: &mut Canvas, line: &[Hint]) {
    let area = Area::around(
        (480.0, 681.0),
        (line_width(canvas, line) + SPACE).max(panel::BODY.width),
        42.0,
    );
    panel::card(canvas, area);
    hints(canvas, area, line);
}

/// A footer of menu steps.
pub fn footer(canvas: &mut Canvas, line: &[(&[Nav], &str)]) {
    footer_of(canvas, &nav_hints(canvas.device, line));
}

/// Every action that this kind of game has, with its keys.
pub fn list(
    canvas: &mut Canvas,
    mut area: Area,
    bindings: &Bindings,
    Category { rules, mode }: Category,
) {
    let device = canvas.device;
    panel::label(
        canvas,
        area.cut_top(28.0),
        if device == Device::Pad { "Buttons" } else { "Keys" },
    );
    let listed = |&action: &Action| {
        is_used(action, &rules.latest(), mode) && bindings.of(action, device).next().is_some()
    };
    let actions: Vec<_> = Action::ALL.into_iter().filter(listed).collect();
    let pitch = area.height / actions.len().max(12) as f32;
    for action in actions {
        let mut row = area.cut_top(pitch);
        canvas.text(
            row.cut_left(110.0),
            wording::action(action),
            Style::new(16.0, canvas.theme.text),
        );
        caps(canvas, &mut row, bindings.of(action, device));
    }
}
