//! What is held down, and what each press and release means.

use std::time::{Duration, Instant};

use super::split::SplitInput;
use super::{Intent, Nav};
use crate::controls::{
    Action, Binding, Bindings, Control, Device, Key, KeyLabels, Modifiers, PadButton,
};
use crate::engine::Button;

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);
/// The system reports a key that stayed down through a change of focus as a release and then a
/// press, each about this close to the change.
const FOCUS_ECHO: Duration = Duration::from_millis(100);

/// How a screen wants presses to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    /// As menu steps first.
    Menu,
    /// As typing if they are digits, and otherwise as in a menu.
    Number,
    /// As in a menu, but the pause and restart keys come before the menus' spare keys.
    OverGame,
    /// As the actions that they are bound to.
    Game { undo: bool },
    /// As in a game with undo, or else as themselves. The mouse and the clipboard work too.
    Sandbox,
    /// As the buttons of two boards, and otherwise as in a game.
    Shared,
    /// As typing: only the menu steps that type nothing mean anything else.
    Text,
    /// As menu steps, but for the letters; as the actions that move no piece; or else as themselves.
    Editing,
    /// As themselves, to be bound.
    Binding,
    /// Pads by their own numbers alone, and keys as menu steps.
    RawPad,
}

struct Repeat {
    control: Control,
    intent: Intent,
    due: Instant,
    count: u32,
}

struct Held {
    control: Control,
    /// What it stood for when it was pressed.
    action: Option<Action>,
}

#[derive(Default)]
pub struct InputState {
    /// The last one used, whose buttons the hints show.
    pub device: Device,
    pub layout: KeyLabels,
    pub shared: SplitInput,
    held: Vec<Held>,
    /// A modifier's own meaning, kept back until it is clear that no chord follows.
    deferred: Option<(Control, Intent)>,
    repeat: Option<Repeat>,
    just_released: Vec<(Control, Instant)>,
    /// What was down when the focus went, and when the focus came back.
    cut_off: (Vec<Control>, Option<Instant>),
}

impl InputState {
    pub fn holds(&self, button: Button) -> bool {
        self.held.iter().any(|held| held.action == Some(Action::Play(button)))
    }

    pub fn holds_nav(&self, nav: Nav) -> bool {
        self.held.iter().any(|held| Nav::of(self.layout.in_menu(held.control)) == Some(nav))
    }

    pub fn press(
        &mut self,
        control: Control,
        bindings: &Bindings,
        input_mode: InputMode,
        now: Instant,
    ) -> Vec<Intent> {
        if self.cut_off.0.contains(&control)
            && self.cut_off.1.is_some_and(|back| now < back + FOCUS_ECHO)
        {
            return Vec::new();
        }
        self.device = control.device();
        self.held.retain(|held| held.control != control);
        let is_in_play =
            matches!(input_mode, InputMode::Game { .. } | InputMode::Sandbox | InputMode::Shared);
        // A modifier that is down to move the piece begins no chord.
        let free =
            self.held.iter().filter(|held| !(is_in_play && held.action.is_some_and(Action::lasts)));
        let modifiers = free.fold(Modifiers::NONE, |all, held| all | held.control.modifiers());
        let offered = |action| {
            !matches!(action, Action::Undo | Action::Redo)
                || matches!(
                    input_mode,
                    InputMode::Game { undo: true } | InputMode::Sandbox | InputMode::Editing
                )
        };
        let in_chord =
            if modifiers == Modifiers::NONE { control } else { self.layout.in_chord(control) };
        let found = bindings.find(control, Binding { modifiers, control: in_chord }, offered);
        let (action, is_chord) = (
            found.map(|found| found.0),
            found.is_some_and(|found| found.1.modifiers != Modifiers::NONE),
        );
        self.held.push(Held { control, action });
        let is_alt_enter = modifiers == Modifiers::ALT
            && matches!(control, Control::Key(Key::ENTER | Key::KEYPAD_ENTER));
        let is_spoken_for =
            is_chord || (is_in_play && action.is_some()) || input_mode == InputMode::Binding;
        if is_alt_enter && !is_spoken_for {
            return vec![Intent::Act(Action::FullScreen)];
        }

        let outranks_menu = input_mode == InputMode::OverGame
            && matches!(action, Some(Action::Pause | Action::Restart))
            && Nav::is_spare(control);
        let nav = Nav::of(self.layout.in_menu(control)).filter(|_| !is_chord && !outranks_menu);
        // Elsewhere its key is free for the player to bind.
        let nav = nav.filter(|&nav| nav != Nav::Save || input_mode == InputMode::Number);
        let is_way_out =
            [Control::Key(Key::ESCAPE), Control::Pad(PadButton::Start)].contains(&control);
        let digit =
            if let Control::Key(key) = control { self.in_number(key, modifiers) } else { None };
        let intent = match (input_mode, nav) {
            (InputMode::Binding, _) => {
                Some(Intent::Captured(Binding { modifiers, control: in_chord }))
            }
            (InputMode::Number, None) if digit.is_some() => digit.map(Intent::Typed),
            (InputMode::RawPad, _) => {
                nav.filter(|_| control.device() == Device::Keyboard).map(Intent::Nav)
            }
            // For the keyboard on the screen, where Start is Enter.
            (InputMode::Text, _) if control.device() == Device::Pad => {
                nav.map(Intent::Nav).or(is_way_out.then_some(Intent::Act(Action::Pause)))
            }
            (InputMode::Text, _) => nav
                .filter(|nav| {
                    matches!(nav, Nav::Confirm | Nav::Back | Nav::Remove | Nav::NextPage)
                        || !Nav::is_spare(control)
                })
                .map(Intent::Nav),
            (InputMode::Menu | InputMode::Number | InputMode::Editing, Some(Nav::NextPage))
                if modifiers == Modifiers::SHIFT =>
            {
                Some(Intent::Nav(Nav::PreviousPage))
            }
            (InputMode::Editing, Some(nav))
                if !matches!(control, Control::Key(key) if (Key::letter('A').0..=Key::letter('Z').0).contains(&key.0))
                    && !matches!(nav, Nav::Edit | Nav::Review | Nav::Claim) =>
            {
                Some(Intent::Nav(nav))
            }
            (InputMode::Editing, _) if control.modifiers() != Modifiers::NONE => None,
            (InputMode::Editing, _) => Some(
                action.filter(|action| !matches!(action, Action::Play(_) | Action::Pause)).map_or(
                    Intent::Captured(Binding { modifiers, control: in_chord }),
                    Intent::Act,
                ),
            ),
            (InputMode::Menu | InputMode::Number | InputMode::OverGame, Some(nav)) => {
                Some(Intent::Nav(nav))
            }
            (InputMode::OverGame, None)
                if action.is_none() && !is_way_out && control.modifiers() == Modifiers::NONE =>
            {
                Some(Intent::OtherKey)
            }
            (InputMode::Sandbox, _) if action.is_none() && !is_way_out => {
                Some(Intent::Captured(Binding { modifiers, control: in_chord }))
            }
            // Unless they are bound to something else these pause, so that no game is a trap.
            _ => action.or(is_way_out.then_some(Action::Pause)).map(Intent::Act),
        };
        let repeats = |intent: &Intent| {
            matches!(intent, Intent::Act(Action::Undo | Action::Redo))
                || matches!(intent, Intent::Nav(nav) if nav.repeats() || (input_mode, nav) == (InputMode::Text, &Nav::Remove))
        };
        self.repeat = intent.filter(repeats).map(|intent| Repeat {
            control,
            intent,
            due: now + REPEAT_DELAY,
            count: 0,
        });

        let waits = match input_mode {
            InputMode::Binding => control.modifiers() != Modifiers::NONE,
            _ => {
                bindings.begins_chord(control, modifiers, offered)
                    && !action.is_some_and(Action::lasts)
            }
        };
        let absorbed = is_chord || waits || input_mode == InputMode::Binding;
        let earlier = self.deferred.take().filter(|_| !absorbed).map(|deferred| deferred.1);
        if waits {
            self.deferred = intent.map(|intent| (control, intent));
            return Vec::new();
        }
        earlier.into_iter().chain(intent).collect()
    }

    /// The digit, point or colon that a key types. Layouts have the colon on a key of its own,
    /// over the full stop or over the semicolon.
    fn in_number(&self, key: Key, modifiers: Modifiers) -> Option<char> {
        match self.layout.letters.get(&key).copied().or_else(|| key.name().parse().ok()) {
            Some(':') => Some(':'),
            Some('.') if modifiers == Modifiers::SHIFT => Some(':'),
            printed => key.in_number().or((printed == Some(';')).then_some(':')),
        }
    }

    pub fn release(&mut self, control: Control, now: Instant) -> Vec<Intent> {
        self.repeat.take_if(|repeat| repeat.control == control);
        self.just_released.retain(|released| now < released.1 + FOCUS_ECHO);
        self.just_released.push((control, now));
        let mut intents = Vec::from_iter(
            self.deferred.take_if(|deferred| deferred.0 == control).map(|deferred| deferred.1),
        );
        let released = self
            .held
            .iter()
            .position(|held| held.control == control)
            .map(|index| self.held.remove(index));
        if let Some(Held { action: Some(Action::Play(button)), .. }) = released
            && !self.holds(button)
        {
            intents.push(Intent::LetGo(button));
        }
        intents
    }

    pub fn lose_focus(&mut self, now: Instant) {
        let released = self
            .just_released
            .iter()
            .filter(|released| now < released.1 + FOCUS_ECHO)
            .map(|released| released.0);
        let cut_off = released.chain(self.held.iter().map(|held| held.control)).collect();
        *self = Self {
            device: self.device,
            layout: std::mem::take(&mut self.layout),
            cut_off: (cut_off, None),
            ..Self::default()
        };
    }

    pub fn gain_focus(&mut self, now: Instant) {
        self.cut_off.1.get_or_insert(now);
    }

    /// The clipboard has taken a chord, so its modifier means nothing by itself.
    pub fn end_chord(&mut self) {
        self.deferred = None;
    }

    /// A key that is still down does not go on repeating into another screen.
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    pub fn repeat_deadline(&self) -> Option<Instant> {
        self.repeat.as_ref().map(|repeat| repeat.due)
    }

    /// What a held key repeats now, if it is time.
    pub fn take_repeat(&mut self, now: Instant) -> Option<Intent> {
        let repeat = self.repeat.as_mut().filter(|repeat| repeat.due <= now)?;
        repeat.count += 1;
        // A number has far to go, so it speeds up.
        let hurries =
            repeat.count > 10 && matches!(repeat.intent, Intent::Nav(Nav::Left | Nav::Right));
        repeat.due = now + if hurries { REPEAT_INTERVAL / 3 } else { REPEAT_INTERVAL };
        Some(repeat.intent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ZEN: InputMode = InputMode::Game { undo: true };
    const TURN_BACK: Intent = Intent::Act(Action::Play(Button::CounterClockwise));

    fn key(name: &str) -> Control {
        Control::Key(Key::from_name(name).unwrap())
    }

    /// `+Z` presses and `-Z` releases.
    fn intents(input_mode: InputMode, words: &str) -> Vec<Intent> {
        intents_with(&Bindings::default(), input_mode, words)
    }

    fn intents_with(bindings: &Bindings, input_mode: InputMode, words: &str) -> Vec<Intent> {
        let (mut input, now) = (InputState::default(), Instant::now());
        let act = |word: &str| match word.split_at(1) {
            ("+", name) => input.press(key(name), bindings, input_mode, now),
            (_, name) => input.release(key(name), now),
        };
        words.split(' ').flat_map(act).collect()
    }

    #[test]
    fn a_chord_fires_neither_of_its_plain_keys() {
        assert_eq!(
            intents(ZEN, "+Ctrl +Z -Z -Ctrl"),
            [Intent::Act(Action::Undo), Intent::LetGo(Button::CounterClockwise)]
        );
    }

    #[test]
    fn a_modifier_that_makes_no_chord_still_acts_in_its_order() {
        assert_eq!(
            intents(ZEN, "+Ctrl -Ctrl"),
            [TURN_BACK, Intent::LetGo(Button::CounterClockwise)]
        );
        assert_eq!(
            intents(ZEN, "+Ctrl +Space"),
            [TURN_BACK, Intent::Act(Action::Play(Button::Hard))]
        );
    }

    #[test]
    fn where_no_chord_is_offered_both_keys_act_at_once() {
        assert_eq!(intents(InputMode::Game { undo: false }, "+Ctrl +Z"), [TURN_BACK, TURN_BACK]);
    }

    #[test]
    fn the_longer_chord_wins_and_shift_alone_does_not_wait_for_it() {
        assert_eq!(intents(ZEN, "+Ctrl +Shift +Z"), [Intent::Act(Action::Redo)]);
        assert_eq!(intents(ZEN, "+Shift"), [Intent::Act(Action::Play(Button::Hold))]);
    }

    #[test]
    fn a_chord_goes_by_the_printed_letter() {
        let german = KeyLabels {
            letters: [(Key::letter('Y'), 'Z'), (Key::letter('Z'), 'Y')].into(),
            ..KeyLabels::default()
        };
        let (mut input, now, bindings) = (
            InputState { layout: german, ..InputState::default() },
            Instant::now(),
            Bindings::default(),
        );
        input.press(key("Ctrl"), &bindings, ZEN, now);
        assert_eq!(input.press(key("Y"), &bindings, ZEN, now), [Intent::Act(Action::Undo)]);
    }

    #[test]
    fn a_pause_key_that_is_also_a_menus_spare_key_pauses() {
        let mut bindings = Bindings::default();
        bindings.set(Action::Pause, Device::Keyboard, [key("Q").into()]);
        let press = |input_mode| {
            InputState::default().press(key("Q"), &bindings, input_mode, Instant::now())
        };
        assert_eq!(press(InputMode::OverGame), [Intent::Act(Action::Pause)]);
        assert_eq!(press(InputMode::Menu), [Intent::Nav(Nav::Quit)]);
    }

    #[test]
    fn a_button_is_let_go_with_its_last_key() {
        let left = Intent::Act(Action::Play(Button::Left));
        assert_eq!(intents(ZEN, "+Left +A -Left"), [left, left]);
        assert_eq!(intents(ZEN, "+Left +A -Left -A"), [left, left, Intent::LetGo(Button::Left)]);
    }

    #[test]
    fn a_modifier_is_captured_alone_or_in_a_chord() {
        let captured = |name| Intent::Captured(Binding::from_name(name, Device::Keyboard).unwrap());
        assert_eq!(intents(InputMode::Binding, "+Alt -Alt"), [captured("Left Alt")]);
        assert_eq!(
            intents(InputMode::Binding, "+Alt +RShift +J -J -RShift -Alt"),
            [captured("Shift+Alt+J")]
        );
    }

    #[test]
    fn a_key_held_through_a_change_of_focus_is_not_pressed_again() {
        let (mut input, now, bindings) =
            (InputState::default(), Instant::now(), Bindings::default());
        input.press(key("R"), &bindings, ZEN, now);
        input.release(key("R"), now);
        input.lose_focus(now);
        input.gain_focus(now);
        assert_eq!(input.press(key("R"), &bindings, ZEN, now), []);
        assert_eq!(input.press(key("P"), &bindings, ZEN, now), [Intent::Act(Action::Pause)]);
        assert_eq!(
            input.press(key("R"), &bindings, ZEN, now + FOCUS_ECHO),
            [Intent::Act(Action::Restart)]
        );
    }

    #[test]
    fn a_modifier_that_is_bound_to_a_held_action_begins_no_chord() {
        let (mut bindings, soft) = (Bindings::default(), Action::Play(Button::Soft));
        bindings.set(soft, Device::Keyboard, [key("RCtrl").into()]);
        assert_eq!(intents_with(&bindings, ZEN, "+RCtrl +Z"), [Intent::Act(soft), TURN_BACK]);
        assert_eq!(intents_with(&bindings, ZEN, "+RCtrl +Ctrl +Z")[1], Intent::Act(Action::Undo));
        assert_eq!(
            intents_with(&bindings, InputMode::Editing, "+RCtrl +Z"),
            [Intent::Act(Action::Undo)]
        );
    }

    #[test]
    fn alt_enter_is_full_screen_everywhere_unless_the_game_needs_enter() {
        for input_mode in
            [InputMode::Menu, InputMode::OverGame, InputMode::Text, InputMode::Editing, ZEN]
        {
            assert_eq!(intents(input_mode, "+Alt +Enter"), [Intent::Act(Action::FullScreen)]);
        }
        let (mut bindings, hard) = (Bindings::default(), Action::Play(Button::Hard));
        bindings.set(hard, Device::Keyboard, [key("Enter").into()]);
        assert_eq!(intents_with(&bindings, ZEN, "+Alt +Enter"), [Intent::Act(hard)]);
    }
}
