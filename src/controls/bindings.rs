use super::key::Key;
use crate::engine::Button;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
    Restart,
    Mute,
    FullScreen,
}

pub struct Bindings(Vec<(Action, Key)>);

impl Default for Bindings {
    fn default() -> Self {
        let letter = Key::letter;
        let keys: [(Action, &[Key]); 12] = [
            (Action::Play(Button::Left), &[Key::LEFT, letter('A')]),
            (Action::Play(Button::Right), &[Key::RIGHT, letter('D')]),
            (Action::Play(Button::Soft), &[Key::DOWN, letter('S')]),
            (Action::Play(Button::Hard), &[Key::SPACE]),
            (Action::Play(Button::Clockwise), &[Key::UP, letter('X'), letter('W'), letter('K')]),
            (Action::Play(Button::Back), &[letter('Z'), Key::LEFT_CTRL]),
            (Action::Play(Button::Flip), &[letter('E')]),
            (Action::Play(Button::Hold), &[letter('C'), Key::LEFT_SHIFT]),
            (Action::Pause, &[Key::ESCAPE, letter('P')]),
            (Action::Restart, &[letter('R')]),
            (Action::Mute, &[letter('M')]),
            (Action::FullScreen, &[Key::F11]),
        ];
        Self(
            keys.iter()
                .flat_map(|&(action, keys)| keys.iter().map(move |&key| (action, key)))
                .collect(),
        )
    }
}

impl Bindings {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|bound| bound.1 == key).map(|bound| bound.0)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + '_ {
        self.0.iter().filter(move |bound| bound.0 == action).map(|bound| bound.1)
    }
}
