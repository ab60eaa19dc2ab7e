//! Pictures of keys and pad buttons.

use crate::controls::{
    Action, Binding, Bindings, Control, Device, Key, KeyLabels, Modifiers, PadButton,
};
use crate::gfx::Point;
use crate::i18n::msg;
use crate::session::Session;
use crate::ui::layout::{
    Align, Corners, Gap, Ink, Node, Stroke, TextSize, column, custom, deferred, label, row, text,
};
use crate::ui::wording;

const CAP_HEIGHT: f32 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CapState {
    Plain,
    Focused,
}

impl CapState {
    fn fill_and_ink(self) -> (Ink, Ink) {
        match self {
            Self::Plain => (Ink::Line, Ink::Text),
            Self::Focused => (Ink::Accent, Ink::OnAccent),
        }
    }
}

/// Fonts seldom have arrows, so those are drawn.
fn direction(binding: Binding) -> Option<Point> {
    match binding.control {
        _ if binding.modifiers != Modifiers::NONE => None,
        Control::Key(Key::LEFT) | Control::Pad(PadButton::Left) => Some((-1.0, 0.0)),
        Control::Key(Key::RIGHT) | Control::Pad(PadButton::Right) => Some((1.0, 0.0)),
        Control::Key(Key::UP) | Control::Pad(PadButton::Up) => Some((0.0, -1.0)),
        Control::Key(Key::DOWN) | Control::Pad(PadButton::Down) => Some((0.0, 1.0)),
        _ => None,
    }
}

fn arrow<'a>((dx, dy): Point, ink: Ink) -> Node<'a> {
    custom(move |canvas, area| {
        let (x, y) = area.centre();
        let corner =
            |ahead: f32, aside: f32| (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside);
        let corners = [corner(5.0, 0.0), corner(-4.0, 5.5), corner(-4.0, -5.5)];
        canvas.polygon(&corners, ink.colour(canvas.theme));
    })
}

/// Makes a cap of a line of text or a drawing.
pub fn cap(face: Node, device: Device, state: CapState) -> Node {
    let (fill, ink) = state.fill_and_ink();
    let corners = if device == Device::Pad { Corners::Round } else { Corners::Key };
    let face = face.size(TextSize::Caption).bold().ink(ink).text_align(Align::Centre);
    let face = face.min_width(CAP_HEIGHT).height(CAP_HEIGHT).padding_x(Gap::Small);
    face.fill(fill).outline(Ink::Line, Stroke::Thin).corners(corners)
}

pub fn key_cap<'a>(binding: Binding, labels: &KeyLabels, state: CapState) -> Node<'a> {
    let face = match direction(binding) {
        Some(direction) => arrow(direction, state.fill_and_ink().1),
        None => text(binding.label(labels)),
    };
    cap(face, binding.control.device(), state)
}

pub fn key_caps<'a>(bindings: impl IntoIterator<Item = Binding>, labels: &KeyLabels) -> Node<'a> {
    let caps = bindings.into_iter().map(|binding| key_cap(binding, labels, CapState::Plain));
    row(caps).gap(Gap::Tiny).align(Align::Centre)
}

/// Takes the spare room in a row, and shows as many whole caps as fit in it.
pub fn caps_that_fit<'a>(bindings: impl IntoIterator<Item = Binding>) -> Node<'a> {
    let mut bindings = Vec::from_iter(bindings);
    let draw = custom(move |canvas, area| {
        loop {
            let mut caps = key_caps(bindings.iter().copied(), canvas.labels);
            if bindings.len() <= 1 || caps.measure(canvas, None).0 <= area.width {
                return caps.draw_in(canvas, area);
            }
            bindings.pop();
        }
    });
    draw.height(CAP_HEIGHT).grow()
}

/// Those that a session has.
pub fn actions(session: &Session) -> Vec<Action> {
    let (rules, seats) = (&session.game().position().rules, session.seats().count());
    let is_used = |action: &Action| match *action {
        Action::Play(button) => rules.has(button),
        Action::Undo | Action::Redo | Action::Hint => session.has_undo(),
        Action::Restart => seats == 1,
        Action::Target => seats > 2,
        _ => true,
    };
    Action::ALL.into_iter().filter(is_used).collect()
}

/// Actions with their keys on the device in use, under a label.
pub fn key_list(actions: Vec<Action>, bindings: &Bindings) -> Node<'_> {
    const NAME_WIDTH: f32 = 106.0;
    const LARGEST_PITCH: f32 = 36.0;
    deferred(move |canvas| {
        let device = canvas.device;
        let line = |action| {
            let name = text(wording::action(action)).size(TextSize::Small).width(NAME_WIDTH);
            let line = row([name, caps_that_fit(bindings.of(action, device))])
                .gap(Gap::Tiny)
                .align(Align::Centre);
            line.grow().max_height(LARGEST_PITCH).when(bindings.of(action, device).next().is_some())
        };
        let title = label(if device == Device::Pad { msg!("buttons") } else { msg!("keys") });
        column([title].into_iter().chain(actions.into_iter().map(line))).grow()
    })
}
