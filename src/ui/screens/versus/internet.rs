//! Going on the internet, as a host or a guest: the notice, the wait, and what went wrong.

use super::relay_diagram::{Progress, relay_diagram};
use crate::net::{
    Code, Destination, InternetError, Invitation, LONGEST_RELAY, Listener, NetError, Relay,
};
use crate::session::{Connect, Joining, LocalPlayer, RoomPlan};
use crate::store::Pending;
use crate::trace::Trace;
use crate::ui::prelude::*;
use crate::ui::widgets::text_field::TextField;

const TEXT_WIDTH: f32 = 700.0;

pub enum Purpose {
    Host(RoomPlan),
    Join(Invitation, LocalPlayer),
}

enum Step {
    /// Nothing has been contacted.
    Notice,
    Opening(Pending<Result<Listener, NetError>>),
    Joining(Joining),
    Failed(Message, Progress),
}

pub struct InternetScreen {
    purpose: Purpose,
    step: Step,
    typing_relay: Option<TextField>,
}

impl InternetScreen {
    /// With the notice, unless the player has gone on from it before.
    pub fn new(purpose: Purpose, context: &mut Context) -> Self {
        match context.settings().versus.accepts_relays {
            true => Self::connecting(purpose, context),
            false => Self::at_notice(purpose),
        }
    }

    pub fn at_notice(purpose: Purpose) -> Self {
        Self { purpose, step: Step::Notice, typing_relay: None }
    }

    pub fn connecting(purpose: Purpose, context: &mut Context) -> Self {
        let mut screen = Self::at_notice(purpose);
        screen.connect(context);
        screen
    }

    fn is_host(&self) -> bool {
        matches!(self.purpose, Purpose::Host(_))
    }

    fn is_waiting(&self) -> bool {
        matches!(self.step, Step::Opening(_) | Step::Joining(_))
    }

    /// None for the public ones.
    fn relay(&self, context: &Context) -> Result<Option<Relay>, Message> {
        match &self.purpose {
            Purpose::Host(_) => Relay::of_setting(&context.settings().versus.relay)
                .map_err(|cause| msg!("relay-bad-setting", cause)),
            Purpose::Join(invitation, _) => Ok(Some(invitation.relay.clone())),
        }
    }

    fn connect(&mut self, context: &mut Context) {
        let step = self.relay(context).and_then(|relay| match &self.purpose {
            Purpose::Host(_) => Ok(Step::Opening(Pending::spawn(context.waker(), |should_stop| {
                Listener::internet(relay, None, Code::long_random(), should_stop)
            }))),
            Purpose::Join(invitation, player) => context
                .join(Destination::Internet(invitation.clone()), player.clone())
                .map(Step::Joining)
                .map_err(|cause| cause.to_message()),
        });
        match step {
            Ok(step) => self.step = step,
            Err(problem) => self.fail(problem, Progress::RelayFailed, context),
        }
    }

    fn fail(&mut self, problem: Message, progress: Progress, context: &mut Context) {
        Trace::Warning(problem.to_string()).emit();
        context.play(Sound::Warning);
        self.step = Step::Failed(problem, progress);
    }

    fn type_relay(&mut self, mut field: TextField, intent: Intent, context: &mut Context) {
        match intent {
            Intent::Nav(Nav::Back) => return,
            Intent::Nav(Nav::Confirm) => match Relay::of_setting(&field.text()) {
                Ok(_) => {
                    context.change_settings(|settings| settings.versus.relay = field.text());
                    return self.step = Step::Notice;
                }
                Err(cause) => context.warnings.push(msg!("relay-bad-setting", cause)),
            },
            Intent::Pasting { .. } => field.clear(),
            _ => field.edit(intent),
        }
        self.typing_relay = Some(field);
    }

    fn words<'a>(&self, relay: Option<&Relay>) -> Node<'a> {
        let title = |words| text(words).size(TextSize::Large).bold().ink(Ink::Accent);
        let parts = match &self.step {
            Step::Notice => vec![
                title(msg!("relay-notice-title")),
                paragraph(wording::relay_notice(relay)),
                paragraph(msg!("relay-notice-more")).ink(Ink::Quiet),
            ],
            Step::Opening(_) => vec![title(msg!("relay-reaching"))],
            Step::Joining(_) => vec![title(msg!("lobby-connecting"))],
            Step::Failed(problem, _) => vec![
                title(if self.is_host() { msg!("lobby-not-hosting") } else { msg!("not-joined") }),
                paragraph(problem.clone()),
            ],
        };
        column(parts).gap(Gap::Medium).text_align(Align::Centre)
    }
}

impl Screen for InternetScreen {
    fn id(&self) -> ScreenId {
        match self.step {
            _ if self.typing_relay.is_some() => ScreenId::Typing,
            Step::Notice => ScreenId::RelayNotice,
            Step::Opening(_) | Step::Joining(_) => ScreenId::Connecting,
            Step::Failed(..) => ScreenId::NotConnected,
        }
    }

    fn input_mode(&self) -> InputMode {
        if self.typing_relay.is_some() { InputMode::Text } else { InputMode::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (self.typing_relay.take(), intent) {
            (Some(field), _) => self.type_relay(field, intent, context),
            (None, Intent::Nav(Nav::Back)) => return Command::Pop,
            _ if self.is_waiting() => {}
            (None, Intent::Nav(Nav::Confirm)) => {
                context.profile.settings.change(|settings| settings.versus.accepts_relays = true);
                self.connect(context);
            }
            (None, Intent::Nav(Nav::Edit)) if self.is_host() => {
                let relay = &context.settings().versus.relay;
                self.typing_relay = Some(TextField::holding(relay, LONGEST_RELAY));
            }
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let route = match (&mut self.step, &self.purpose) {
            (Step::Opening(opening), Purpose::Host(plan)) => {
                opening.take().transpose().map(|listener| {
                    let host = Connect::Host(listener?, Box::new(plan.clone()));
                    Some(Route::Connect(host, LocalPlayer::default()))
                })
            }
            (Step::Joining(joining), _) => {
                joining.poll().map(|session| session.map(Box::new).map(Route::NetworkMatch))
            }
            _ => Ok(None),
        };
        match route {
            Ok(route) => return route.map_or(Command::Stay, Command::Replace),
            Err(NetError::Internet(cause)) if cause != InternetError::RoomClosed => {
                self.fail(cause.to_message(), Progress::RelayFailed, context)
            }
            Err(cause) => self.fail(cause.to_message(), Progress::HostFailed, context),
        }
        Command::Stay
    }

    fn may_be_covered(&self) -> bool {
        !self.is_waiting()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (relay, is_host) = (self.relay(context).ok().flatten(), self.is_host());
        let (progress, confirm) = match self.step {
            Step::Notice => (Progress::NotBegun, msg!("relay-go-on")),
            Step::Opening(_) | Step::Joining(_) => (Progress::Trying, Message::EMPTY),
            Step::Failed(_, progress) => (progress, msg!("try-again")),
        };
        let (title, them) = match is_host {
            true => (msg!("invite"), msg!("your-friends")),
            false => (msg!("join-a-match"), msg!("player-host")),
        };
        let diagram = relay_diagram(relay.as_ref(), them, progress);
        let words = self.words(relay.as_ref()).width(TEXT_WIDTH).grow();
        let body = column([column([diagram]).justify(Align::End).grow(), words]);
        let keys = [
            hint(Nav::Confirm, confirm).when(!self.is_waiting()),
            hint(Nav::Edit, msg!("relay-change")).when(is_host && !self.is_waiting()),
            hint(Nav::Back, if self.is_waiting() { msg!("cancel") } else { msg!("back") }),
        ];
        let typing = self
            .typing_relay
            .as_ref()
            .map(|field| field.dialog(msg!("relay"), msg!("relay-help"), context.input.device));
        let body = body.gap(Gap::Huge).align(Align::Centre).padding(Gap::Huge).panel();
        stack([page(title_bar(title), body, keys), optional(typing)])
    }
}
