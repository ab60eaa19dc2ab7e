//! Asks for each button of a pad in turn.

use std::time::{Duration, Instant};

use crate::controls::{Device, PadButton, PadId, PadLayout, PadSetUp, RawInput};
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::{DialogWidth, dialog};
use crate::ui::widgets::pad_picture::pad_picture;
use crate::ui::widgets::progress::dots;

/// A pad that is not set up has no button to cancel with, so waiting does.
const TIMEOUT: Duration = Duration::from_secs(30);
/// Some pads report one press twice, as a button and as an axis.
const ECHO: Duration = Duration::from_millis(60);
const DONE_SHOWN: Duration = Duration::from_millis(1500);

/// Every pad has the first six.
const NEEDED: usize = 6;
static BUTTONS: [(PadButton, Message); 12] = [
    (PadButton::Up, msg!("press-up")),
    (PadButton::Down, msg!("press-down")),
    (PadButton::Left, msg!("press-left")),
    (PadButton::Right, msg!("press-right")),
    (PadButton::B, msg!("press-rotate-right")),
    (PadButton::A, msg!("press-rotate-left")),
    (PadButton::Start, msg!("press-start")),
    (PadButton::Select, msg!("press-select")),
    (PadButton::RightShoulder, msg!("press-right-shoulder")),
    (PadButton::LeftShoulder, msg!("press-left-shoulder")),
    (PadButton::Y, msg!("press-top-button")),
    (PadButton::X, msg!("press-left-button")),
];

#[derive(Clone, Copy)]
enum SetUpStep {
    WhichPad,
    /// By its place in `BUTTONS`.
    Button(PadId, usize),
    WhichConfirms(PadId),
    Done,
}

pub struct PadSetUpScreen {
    step: SetUpStep,
    buttons: Vec<(PadButton, RawInput)>,
    last_press: Instant,
}

impl PadSetUpScreen {
    /// With no pad, it waits for a press on any.
    pub fn new(pad: Option<PadId>, now: Instant) -> Self {
        let step = pad.map_or(SetUpStep::WhichPad, |pad| SetUpStep::Button(pad, 0));
        Self { step, buttons: Vec::new(), last_press: now }
    }

    fn after(pad: PadId, place: usize) -> SetUpStep {
        if place + 1 < BUTTONS.len() {
            SetUpStep::Button(pad, place + 1)
        } else {
            SetUpStep::WhichConfirms(pad)
        }
    }

    /// None if the press is no answer.
    fn answer(
        &mut self,
        pressed: PadId,
        input: RawInput,
        context: &mut Context,
    ) -> Option<SetUpStep> {
        let used = self.buttons.iter().find(|known| known.1 == input).map(|known| known.0);
        match (self.step, used) {
            (SetUpStep::WhichPad, _) => Some(SetUpStep::Button(pressed, 0)),
            (SetUpStep::Button(pad, place), None) if pad == pressed => {
                self.buttons.push((BUTTONS[place].0, input));
                Some(Self::after(pad, place))
            }
            (SetUpStep::Button(pad, place @ NEEDED..), Some(_)) if pad == pressed => {
                Some(Self::after(pad, place))
            }
            (SetUpStep::WhichConfirms(pad), Some(button @ (PadButton::A | PadButton::B)))
                if pad == pressed =>
            {
                let layout =
                    if button == PadButton::B { PadLayout::Nintendo } else { PadLayout::Xbox };
                context.pad_set_up = Some(PadSetUp { pad, buttons: self.buttons.clone(), layout });
                Some(SetUpStep::Done)
            }
            _ => None,
        }
    }

    fn closes_at(&self) -> Instant {
        self.last_press + if matches!(self.step, SetUpStep::Done) { DONE_SHOWN } else { TIMEOUT }
    }
}

impl Screen for PadSetUpScreen {
    fn id(&self) -> ScreenId {
        ScreenId::PadSetUp
    }

    fn input_mode(&self) -> InputMode {
        InputMode::RawPad
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let next = match (intent, self.step) {
            (Intent::Nav(Nav::Back), _) => return Command::Pop,
            (Intent::Nav(Nav::Confirm), SetUpStep::Button(pad, place @ NEEDED..)) => {
                Some(Self::after(pad, place))
            }
            (Intent::RawPad(pad, input), _) if context.now >= self.last_press + ECHO => {
                self.answer(pad, input, context)
            }
            _ => None,
        };
        if let Some(next) = next {
            (self.step, self.last_press) = (next, context.now);
            context.play(if matches!(next, SetUpStep::Done) { Sound::Go } else { Sound::Menu });
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if context.now >= self.closes_at() { Command::Pop } else { Command::Stay }
    }

    fn deadline(&self, _context: &Context) -> Option<Instant> {
        Some(self.closes_at())
    }

    fn view<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let (question, help, wanted, done): (_, _, &[PadButton], _) = match self.step {
            SetUpStep::WhichPad => (msg!("pad-set-up-any"), msg!("pad-set-up-any-help"), &[], 0),
            SetUpStep::Button(_, place) => (
                BUTTONS[place].1.clone(),
                match place {
                    0..NEEDED => msg!("pad-set-up-wait"),
                    _ => msg!("pad-set-up-lacking"),
                },
                std::slice::from_ref(&BUTTONS[place].0),
                place,
            ),
            SetUpStep::WhichConfirms(_) => (
                msg!("pad-set-up-confirm"),
                msg!("pad-set-up-confirm-help"),
                &[PadButton::A, PadButton::B],
                BUTTONS.len(),
            ),
            SetUpStep::Done => {
                (msg!("pad-set-up-done"), msg!("pad-set-up-done-help"), &[], BUTTONS.len() + 1)
            }
        };
        let picture = pad_picture(move |button| match button {
            _ if wanted.contains(&button) => Ink::Accent,
            _ if self.buttons.iter().any(|known| known.0 == button) => Ink::Quiet,
            _ => Ink::Line,
        });
        let words =
            column([heading(question).ink(Ink::Accent), note(help)]).text_align(Align::Centre);
        let body =
            column([label(msg!("pad-set-up")), words, picture, dots(done, BUTTONS.len() + 1)]);
        let keys = [
            hint(Nav::Confirm, msg!("pad-set-up-skip"))
                .when(matches!(self.step, SetUpStep::Button(_, NEEDED..))),
            hint(
                Nav::Back,
                if matches!(self.step, SetUpStep::Done) { msg!("done") } else { msg!("cancel") },
            ),
        ];
        dialog(DialogWidth::Wide, body.gap(Gap::Large), keys.map(|key| key.on(Device::Keyboard)))
    }
}
