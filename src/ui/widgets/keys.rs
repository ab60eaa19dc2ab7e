//! Pictures of keys, and what they do.

use super::panel;
use crate::controls::{Action, Bindings, Key};
use crate::engine::{Button, Rules};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::{Area, Point};
use crate::ui::input::Nav;
use crate::ui::theme::Rgba;

const CAP_HEIGHT: f32 = 24.0;
const CAP_GAP: f32 = 4.0;

#[derive(Clone, Copy)]
pub enum Cap {
    Key(Key),
    Nav(Nav),
}

/// Some keys and what they do.
pub type Hint<'a> = (Vec<Cap>, &'a str);

pub fn nav_hint<'a>(navs: &[Nav], meaning: &'a str) -> Hint<'a> {
    (navs.iter().copied().map(Cap::Nav).collect(), meaning)
}

/// Fonts seldom have arrows, so those are drawn.
enum Legend {
    Arrow(Point),
    Text(String),
}

impl Cap {
    fn legend(self, canvas: &Canvas) -> Legend {
        let key = match self {
            Self::Key(key) => key,
            Self::Nav(nav) => nav.key(),
        };
        match key {
            Key::LEFT => Legend::Arrow((-1.0, 0.0)),
            Key::RIGHT => Legend::Arrow((1.0, 0.0)),
            Key::UP => Legend::Arrow((0.0, -1.0)),
            Key::DOWN => Legend::Arrow((0.0, 1.0)),
            key => Legend::Text(canvas.labels.of(key)),
        }
    }

    fn width(self, canvas: &mut Canvas) -> f32 {
        match self.legend(canvas) {
            Legend::Arrow(_) => CAP_HEIGHT,
            Legend::Text(text) => {
                (canvas.width_of(&text, cap_style(canvas)) + 13.0).max(CAP_HEIGHT)
            }
        }
    }

    fn draw(self, canvas: &mut Canvas, area: Area) {
        let area = Area::around(area.centre(), area.width, CAP_HEIGHT);
        canvas.rounded(area, 5.0, canvas.theme.text.faded(0.12));
        canvas.outline(area, 5.0, 1.0, canvas.theme.text.faded(0.2));
        match self.legend(canvas) {
            Legend::Arrow(towards) => arrowhead(canvas, area.centre(), towards, canvas.theme.text),
            Legend::Text(text) => canvas.text(area, &text, cap_style(canvas)),
        }
    }
}

fn cap_style(canvas: &Canvas) -> Style {
    Style::new(14.0, canvas.theme.text).bold().centred()
}

/// A small triangle that points along the unit vector `towards`.
fn arrowhead(canvas: &mut Canvas, (x, y): Point, (dx, dy): Point, colour: Rgba) {
    let corner =
        |ahead: f32, aside: f32| (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside);
    canvas.polygon(&[corner(5.0, 0.0), corner(-4.0, 5.5), corner(-4.0, -5.5)], colour);
}

fn caps_width(canvas: &mut Canvas, caps: &[Cap]) -> f32 {
    caps.iter().map(|cap| cap.width(canvas) + CAP_GAP).sum()
}

/// Draws as many as fit, from the left of `area`, which shrinks.
fn draw_caps(canvas: &mut Canvas, area: &mut Area, caps: &[Cap]) {
    for cap in caps {
        let width = cap.width(canvas);
        if width > area.width {
            break;
        }
        cap.draw(canvas, area.cut_left(width));
        area.cut_left(CAP_GAP);
    }
}

/// A centred line of hints.
pub fn hints(canvas: &mut Canvas, area: Area, hints: &[Hint]) {
    const SPACE: f32 = 20.0;
    let style = Style::new(15.0, canvas.theme.quiet());
    let widths = hints.iter().map(|(caps, meaning)| {
        caps_width(canvas, caps) + 4.0 + canvas.width_of(meaning, style) + SPACE
    });
    let mut line = Area::around(area.centre(), widths.sum::<f32>() - SPACE, area.height);
    for (caps, meaning) in hints {
        draw_caps(canvas, &mut line, caps);
        line.cut_left(4.0);
        let width = canvas.width_of(meaning, style);
        canvas.text(line.cut_left(width), meaning, style);
        line.cut_left(SPACE);
    }
}

/// The hints along the foot of a screen.
pub fn footer(canvas: &mut Canvas, line: &[Hint]) {
    let area = Area::new(70.0, 660.0, 820.0, 42.0);
    panel::card(canvas, area);
    hints(canvas, area, line);
}

const LISTED: [(Action, &str); 12] = [
    (Action::Play(Button::Left), "Move left"),
    (Action::Play(Button::Right), "Move right"),
    (Action::Play(Button::Soft), "Soft drop"),
    (Action::Play(Button::Hard), "Hard drop"),
    (Action::Play(Button::Clockwise), "Turn"),
    (Action::Play(Button::Back), "Turn back"),
    (Action::Play(Button::Flip), "Half turn"),
    (Action::Play(Button::Hold), "Hold"),
    (Action::Pause, "Pause"),
    (Action::Restart, "Restart"),
    (Action::Mute, "Mute"),
    (Action::FullScreen, "Full screen"),
];

/// Every action that these rules have, with its keys.
pub fn list(canvas: &mut Canvas, mut area: Area, bindings: &Bindings, rules: &Rules) {
    panel::label(canvas, area.cut_top(28.0), "Keys");
    let pitch = area.height / LISTED.len() as f32;
    for (action, name) in LISTED {
        if matches!(action, Action::Play(button) if !rules.has(button)) {
            continue;
        }
        let mut row = area.cut_top(pitch);
        canvas.text(row.cut_left(120.0), name, Style::new(16.0, canvas.theme.text));
        draw_caps(canvas, &mut row, &bindings.keys(action).map(Cap::Key).collect::<Vec<_>>());
    }
}
