//! An invitation, or the host's address and code, until the host has answered.

use crate::controls::{Binding, Control, Device, Key, Modifiers, PadButton};
use crate::net::{
    Address, AddressError, Code, Destination, Invitation, LONGEST_INVITATION, NetError,
};
use crate::session::{Joining, LocalPlayer};
use crate::trace::Trace;
use crate::ui::prelude::*;
use crate::ui::widgets::key_cap::key_caps;
use crate::ui::widgets::text_field::{Caret, TextField};

const FORM_WIDTH: f32 = 600.0;
const ADDRESS: usize = 0;
const CODE: usize = 1;
/// For the pad and the mouse. On a keyboard its key types a letter.
const PASTE: Nav = Nav::Edit;

pub struct JoinScreen {
    fields: [TextField; 2],
    focus: usize,
    player: LocalPlayer,
    joining: Option<Joining>,
    problem: Option<Message>,
    /// It has a screen of its own, which is about to open.
    invitation: Option<Invitation>,
}

impl JoinScreen {
    pub fn new(context: &Context) -> Self {
        Self::suggesting(&context.settings().versus.last_host, "", LocalPlayer::default())
    }

    pub fn connecting(
        address: &Address,
        code: &Code,
        player: LocalPlayer,
        context: &Context,
    ) -> Self {
        let mut screen = Self::suggesting(&address.to_string(), &code.to_string(), player);
        screen.connect(context);
        screen
    }

    fn suggesting(address: &str, code: &str, player: LocalPlayer) -> Self {
        let fields = [
            TextField::new(verbatim(address), LONGEST_INVITATION),
            TextField::new(verbatim(code), 64),
        ];
        Self { fields, focus: ADDRESS, player, joining: None, problem: None, invitation: None }
    }

    /// Says whether the text has one, even a damaged one.
    fn take_invitation(&mut self, text: &str) -> bool {
        match Invitation::find_in(text) {
            Ok(None) => return false,
            Ok(invitation) => self.invitation = invitation,
            Err(cause) => self.problem = Some(cause.to_message()),
        }
        true
    }

    fn connect(&mut self, context: &Context) {
        if self.take_invitation(&self.fields[ADDRESS].text()) {
            return;
        }
        match (self.fields[ADDRESS].text().parse(), self.fields[CODE].text().parse()) {
            _ if self.fields[ADDRESS].text().is_empty() => {
                (self.focus, self.problem) = (ADDRESS, Some(msg!("join-nothing-yet")))
            }
            (Err(wanted), _) => {
                (self.focus, self.problem) = (
                    ADDRESS,
                    Some(msg!("lobby-bad-address", cause = AddressError::to_message(&wanted))),
                )
            }
            (_, Err(_)) if self.focus == ADDRESS => (self.focus, self.problem) = (CODE, None),
            (_, Err(_)) => self.problem = Some(msg!("lobby-no-code")),
            (Ok(address), Ok(code)) => {
                let joining = context.join(Destination::Direct(address, code), self.player.clone());
                self.problem = joining.as_ref().err().map(NetError::to_message);
                self.joining = joining.ok();
            }
        }
    }

    fn edit(&mut self, intent: Intent) {
        let Self { fields, focus, .. } = self;
        match intent {
            Intent::Nav(Nav::Up | Nav::Down | Nav::NextPage | Nav::PreviousPage) => {
                *focus = 1 - *focus
            }
            Intent::Focus(MenuPosition { row, .. }) => *focus = row,
            // What is pasted replaces what was there, and a space in it begins the code.
            Intent::Pasting { words } => {
                *focus = if words > 1 { ADDRESS } else { *focus };
                fields[*focus].clear();
            }
            Intent::Typed(' ') if *focus == ADDRESS => {
                if !fields[ADDRESS].is_blank() {
                    *focus = CODE;
                    fields[CODE].clear();
                }
            }
            _ => fields[*focus].edit(intent),
        }
    }

    fn form(&self, device: Device) -> Node<'_> {
        let field = |row: usize, name| {
            let caret = if row == self.focus && self.joining.is_none() {
                Caret::Shown
            } else {
                Caret::Hidden
            };
            let field = self.fields[row]
                .view(caret)
                .on_click(Intent::Focus(MenuPosition { row, column: 0 }));
            column([label(name).text_align(Align::Start), field])
        };
        let paste = match device {
            Device::Keyboard => {
                Binding { modifiers: Modifiers::CTRL, control: Control::Key(Key::letter('V')) }
            }
            Device::Pad => Control::Pad(PadButton::Select).into(),
        };
        let paste = deferred(move |canvas| {
            row([key_caps([paste], canvas.labels), text(msg!("join-paste")).bold()])
                .gap(Gap::Medium)
                .align(Align::Centre)
                .justify(Align::Centre)
        });
        let paste =
            column([paste]).padding(Gap::Medium).fill(Ink::Tint).outline(Ink::Accent, Stroke::Thin);
        let advice = match device {
            Device::Keyboard => note(msg!("lobby-capitals")),
            Device::Pad => note(msg!("lobby-pad-help")).when(self.problem.is_none()),
        };
        let parts = [
            paste.on_click(Intent::Nav(PASTE)),
            text(msg!("lobby-type")).ink(Ink::Quiet),
            field(ADDRESS, msg!("address")),
            field(CODE, msg!("code")),
            advice,
            text(msg!("lobby-connecting"))
                .size(TextSize::Large)
                .bold()
                .ink(Ink::Accent)
                .when(self.joining.is_some()),
        ];
        column(parts).gap(Gap::Medium)
    }
}

impl Screen for JoinScreen {
    fn id(&self) -> ScreenId {
        if self.joining.is_some() { ScreenId::Connecting } else { ScreenId::Joining }
    }

    fn input_mode(&self) -> InputMode {
        if self.joining.is_some() { InputMode::Menu } else { InputMode::Text }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (intent, &self.joining) {
            (Intent::Nav(Nav::Back), Some(_)) => self.joining = None,
            (Intent::Nav(Nav::Back), None) => return Command::Pop,
            (Intent::Nav(Nav::Confirm), None) => self.connect(context),
            (Intent::Nav(PASTE), None) => context.wants_paste = true,
            (_, None) => self.edit(intent),
            (_, Some(_)) => {}
        }
        Command::Stay
    }

    fn paste(&mut self, text: &str, _context: &mut Context) -> bool {
        if text.trim().is_empty() {
            self.problem = Some(msg!("join-nothing-yet"));
            return true;
        }
        self.take_invitation(text)
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if let Some(invitation) = self.invitation.take() {
            return Command::Replace(Route::Invited(invitation));
        }
        match self.joining.as_mut().map(Joining::poll) {
            None | Some(Ok(None)) => {}
            Some(Ok(Some(session))) => {
                context
                    .profile
                    .settings
                    .change(|settings| settings.versus.last_host = self.fields[ADDRESS].text());
                return Command::Replace(Route::NetworkMatch(Box::new(session)));
            }
            Some(Err(cause)) => {
                log::warn!("{cause}");
                Trace::Warning(cause.to_string()).emit();
                context.play(Sound::Warning);
                self.focus = if cause == NetError::WrongCode { CODE } else { self.focus };
                (self.joining, self.problem) = (None, Some(cause.to_message()));
            }
        }
        Command::Stay
    }

    fn may_be_covered(&self) -> bool {
        self.joining.is_none()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let device = context.input.device;
        let keys = match device {
            _ if self.joining.is_some() => vec![hint(Nav::Back, msg!("cancel"))],
            // Its keyboard has hints of its own.
            Device::Pad => Vec::new(),
            Device::Keyboard => vec![
                hint(Nav::Confirm, msg!("join")),
                hint(Nav::NextPage, msg!("next-field")),
                hint(Nav::Back, msg!("back")),
            ],
        };
        let problem = self.problem.clone().map(|problem| {
            paragraph(problem).padding(Gap::Medium).outline(Ink::Accent, Stroke::Thin)
        });
        let form = column([self.form(device).rigid(), optional(problem)])
            .gap(Gap::Large)
            .text_align(Align::Centre)
            .width(FORM_WIDTH);
        // A pad's keyboard takes the lower half.
        let place = if device == Device::Pad { Align::Start } else { Align::Centre };
        let body = column([form]).align(Align::Centre).justify(place).padding(Gap::Huge);
        page(title_bar(msg!("join-a-match")), body.panel(), keys)
    }
}
