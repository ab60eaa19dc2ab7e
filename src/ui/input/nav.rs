use crate::controls::{Control, Device, Key, PadButton};

/// A step in a menu. Its keys cannot be rebound, so that the menus always work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    NextPage,
    PreviousPage,
    Remove,
    Toggle,
    Edit,
    Review,
    Claim,
    Save,
    Quit,
}

/// The first of each device is the one that hints show.
const CONTROLS: [(Nav, &[Key], &[PadButton]); 15] = [
    (Nav::Up, &[Key::UP, Key::letter('W')], &[PadButton::Up, PadButton::StickUp]),
    (Nav::Down, &[Key::DOWN, Key::letter('S')], &[PadButton::Down, PadButton::StickDown]),
    (Nav::Left, &[Key::LEFT, Key::letter('A')], &[PadButton::Left, PadButton::StickLeft]),
    (Nav::Right, &[Key::RIGHT, Key::letter('D')], &[PadButton::Right, PadButton::StickRight]),
    (Nav::Confirm, &[Key::ENTER, Key::KEYPAD_ENTER], &[PadButton::A]),
    (Nav::Back, &[Key::ESCAPE], &[PadButton::B]),
    (Nav::NextPage, &[Key::TAB, Key::PAGE_DOWN], &[PadButton::RightShoulder]),
    (Nav::PreviousPage, &[Key::PAGE_UP], &[PadButton::LeftShoulder]),
    (Nav::Remove, &[Key::DELETE, Key::BACKSPACE], &[PadButton::X]),
    (Nav::Toggle, &[Key::SPACE], &[PadButton::Y]),
    (Nav::Edit, &[Key::letter('E')], &[PadButton::Select]),
    (Nav::Review, &[Key::letter('V')], &[PadButton::RightTrigger]),
    (Nav::Claim, &[Key::letter('I')], &[PadButton::LeftTrigger]),
    (Nav::Save, &[Key::F2], &[]),
    (Nav::Quit, &[Key::letter('Q')], &[]),
];

impl Nav {
    pub fn of(control: Control) -> Option<Self> {
        let has = |(_, keys, buttons): &&(Nav, &[Key], &[PadButton])| match control {
            Control::Key(key) => keys.contains(&key),
            Control::Pad(button) => buttons.contains(&button),
        };
        CONTROLS.iter().find(has).map(|entry| entry.0)
    }

    pub fn control(self, device: Device) -> Option<Control> {
        let (_, keys, buttons) = CONTROLS.iter().find(|entry| entry.0 == self)?;
        match device {
            Device::Keyboard => keys.first().copied().map(Control::Key),
            Device::Pad => buttons.first().copied().map(Control::Pad),
        }
    }

    /// Whether a menu can be worked without this control.
    pub(super) fn is_spare(control: Control) -> bool {
        let needed = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Confirm, Self::Back];
        needed.iter().all(|nav| nav.control(control.device()) != Some(control))
    }

    /// −1 for left and 1 for right.
    pub fn sideways(self) -> Option<isize> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    /// Right and up.
    pub fn step(self) -> Option<(i8, i8)> {
        match self {
            Self::Up => Some((0, 1)),
            Self::Down => Some((0, -1)),
            _ => self.sideways().map(|dx| (dx as i8, 0)),
        }
    }

    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}
