use super::action::Action;
use super::binding::Binding;
use super::control::{Control, Device};
use super::modifiers::Modifiers;
use super::sides::Side;
use crate::engine::Button;

/// For one action on one device.
pub const MAX_BINDINGS: usize = 6;

/// Bindings that are set together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Whole(Device),
    /// Of the keyboard, when two share it.
    Half(Side),
}

impl KeySet {
    pub const ALL: [Self; 4] = [
        Self::Whole(Device::Keyboard),
        Self::Whole(Device::Pad),
        Self::Half(Side::Left),
        Self::Half(Side::Right),
    ];

    pub fn device(self) -> Device {
        if let Self::Whole(device) = self { device } else { Device::Keyboard }
    }

    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |action| {
            matches!((self, action), (Self::Whole(_), _) | (_, Action::Play(_)))
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum System {
    Mac,
    Other,
}

const SYSTEM: System = if cfg!(target_os = "macos") { System::Mac } else { System::Other };

/// The keys, then the pad's buttons.
fn default_names(
    action: Action,
    system: System,
) -> (&'static [&'static str], &'static [&'static str]) {
    match action {
        Action::Play(Button::Left) => (&["Left", "A"], &["Left", "Stick Left"]),
        Action::Play(Button::Right) => (&["Right", "D"], &["Right", "Stick Right"]),
        Action::Play(Button::Soft) => (&["Down", "S"], &["Down", "Stick Down"]),
        Action::Play(Button::Hard) => (&["Space"], &["Up"]),
        Action::Play(Button::Clockwise) => (&["Up", "X", "W", "K"], &["B"]),
        // A Mac changes desktops on Ctrl with an arrow.
        Action::Play(Button::CounterClockwise) if system == System::Mac => (&["Z"], &["A"]),
        Action::Play(Button::CounterClockwise) => (&["Z", "Left Ctrl"], &["A"]),
        Action::Play(Button::Rotate180) => (&["E"], &["Y"]),
        Action::Play(Button::Hold) => (&["C", "Left Shift"], &["LB", "RB"]),
        Action::Pause => (&["Esc", "P"], &["Start"]),
        Action::Restart => (&["R"], &["Select"]),
        Action::Undo => (&["Ctrl+Z", "Backspace"], &["LT"]),
        Action::Redo => (&["Ctrl+Y", "Ctrl+Shift+Z"], &["RT"]),
        Action::Hint => (&["H"], &["Stick Click"]),
        Action::Target => (&["Tab"], &["X"]),
        Action::Mute => (&["M"], &[]),
        Action::FullScreen => (&["F11"], &[]),
    }
}

/// No binding belongs to two actions.
#[derive(Clone, Debug, Eq)]
pub struct Bindings(Vec<(Action, Binding)>);

/// Only the order within an action counts, and not the order in which actions were bound.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |action, device| self.of(action, device).eq(other.of(action, device));
        self.0 == other.0
            || Action::ALL
                .into_iter()
                .all(|action| is_same(action, Device::Keyboard) && is_same(action, Device::Pad))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        static DEFAULTS: std::sync::LazyLock<Bindings> = std::sync::LazyLock::new(|| {
            let mut bindings = Bindings(Vec::new());
            for action in Action::ALL {
                let (keys, buttons) = default_names(action, SYSTEM);
                for (device, names) in [(Device::Keyboard, keys), (Device::Pad, buttons)] {
                    bindings.set(
                        action,
                        device,
                        names.iter().filter_map(|name| Binding::from_name(name, device)),
                    );
                }
            }
            bindings
        });
        DEFAULTS.clone()
    }
}

impl Bindings {
    /// The defaults for one of two players at a keyboard.
    pub fn of_half(side: Side) -> Self {
        let names = match side {
            Side::Left => ["A", "D", "S", "W", "V", "C", "B", "Q"],
            Side::Right => ["Left", "Right", "Down", "Up", ".", ",", "/", "L"],
        };
        let bind = |(action, name)| Some((action, Binding::from_name(name, Device::Keyboard)?));
        Self(KeySet::Half(side).actions().zip(names).filter_map(bind).collect())
    }

    pub fn of(&self, action: Action, device: Device) -> impl Iterator<Item = Binding> + '_ {
        let bound = self
            .0
            .iter()
            .filter(move |bound| bound.0 == action && bound.1.control.device() == device);
        bound.map(|bound| bound.1)
    }

    pub fn uses(&self, control: Control) -> bool {
        self.0.iter().any(|bound| bound.1.control == control)
    }

    pub fn owner(&self, binding: Binding) -> Option<Action> {
        self.0.iter().find(|bound| bound.1 == binding).map(|bound| bound.0)
    }

    /// Replaces an action's bindings on one device, taking each from whichever action has it.
    pub fn set(
        &mut self,
        action: Action,
        device: Device,
        bindings: impl IntoIterator<Item = Binding>,
    ) {
        self.0.retain(|bound| bound.0 != action || bound.1.control.device() != device);
        for binding in bindings {
            self.0.retain(|bound| bound.1 != binding);
            self.0.push((action, binding));
        }
    }

    pub fn remove(&mut self, bindings: &[Binding]) {
        self.0.retain(|bound| !bindings.contains(&bound.1));
    }

    /// The offered action that a press stands for, alone or as `chord`. The fullest chord wins.
    pub fn find(
        &self,
        control: Control,
        chord: Binding,
        offered: impl Fn(Action) -> bool,
    ) -> Option<(Action, Binding)> {
        let matches = |&(action, binding): &(Action, Binding)| {
            binding.control
                == if binding.modifiers == Modifiers::NONE { control } else { chord.control }
                && chord.modifiers.contains(binding.modifiers)
                && offered(action)
        };
        self.0.iter().copied().filter(matches).max_by_key(|bound| bound.1.modifiers.count())
    }

    /// Whether this control, with those held, makes up the modifiers of an offered action's chord.
    pub fn begins_chord(
        &self,
        control: Control,
        held: Modifiers,
        offered: impl Fn(Action) -> bool,
    ) -> bool {
        control.modifiers() != Modifiers::NONE
            && self.0.iter().any(|&(action, binding)| {
                binding.modifiers.contains(control.modifiers())
                    && (held | control.modifiers()).contains(binding.modifiers)
                    && offered(action)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_is_a_real_name_that_no_other_action_takes() {
        let bindings = Bindings::default();
        for action in Action::ALL {
            let names = |device| bindings.of(action, device).map(Binding::name).collect::<Vec<_>>();
            assert_eq!(names(Device::Keyboard), default_names(action, SYSTEM).0);
            assert_eq!(names(Device::Pad), default_names(action, SYSTEM).1);
        }
    }

    #[test]
    fn no_default_on_a_mac_is_a_key_that_the_system_takes_with_an_arrow() {
        let names = Action::ALL.into_iter().flat_map(|action| default_names(action, System::Mac).0);
        for key in names.filter_map(|name| crate::controls::Key::from_name(name)) {
            assert!(
                key.modifiers() != Modifiers::CTRL && !key.name().contains("Super"),
                "{}",
                key.name()
            );
        }
    }
}
