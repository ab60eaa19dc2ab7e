//! Hosting and joining, until the two have met.

use crate::controls::{Binding, Control, Device, Key, KeyLabels, Modifiers};
use crate::engine::HandlingSwitches;
use crate::net::{Address, AddressError, Code, Listen, ListenError, Listener, NetError, Peer};
use crate::session::{Connect, Lobby, LocalPlayer, MatchConfig};
use crate::trace::Trace;
use crate::ui::prelude::*;
use crate::ui::widgets::text_field::{Caret, TextField};

const FORM_WIDTH: f32 = 600.0;
const ADDRESS: usize = 0;
const CODE: usize = 1;

enum Form {
    /// With no addresses if it could not listen.
    Hosting {
        addresses: Vec<Address>,
        code: Code,
        config: MatchConfig,
        is_copied: bool,
    },
    Joining {
        fields: [TextField; 2],
        focus: usize,
    },
}

pub struct LobbyScreen {
    form: Form,
    player: LocalPlayer,
    /// While it listens or connects.
    lobby: Option<Lobby>,
    problem: Option<Message>,
}

impl LobbyScreen {
    pub fn host(config: MatchConfig, context: &Context) -> Self {
        let form =
            Form::Hosting { addresses: Vec::new(), code: Code::random(), config, is_copied: false };
        let mut screen = Self::of(form, LocalPlayer::default());
        match context.settings().versus.listen.parse() {
            Ok(listen) => screen.listen(Listener::bind(listen), context),
            Err(wanted) => {
                screen.problem =
                    Some(msg!("lobby-bad-listen", cause = ListenError::to_message(&wanted)))
            }
        }
        screen
    }

    pub fn join(context: &Context) -> Self {
        Self::joining(
            context.settings().versus.last_host.clone(),
            String::new(),
            LocalPlayer::default(),
        )
    }

    pub fn connect(how: Connect, player: LocalPlayer, context: &Context) -> Self {
        let mut screen;
        match how {
            Connect::Host(listener, code, config) => {
                screen = Self::of(
                    Form::Hosting { addresses: Vec::new(), code, config, is_copied: false },
                    player,
                );
                screen.listen(Ok(listener), context);
            }
            Connect::Join(address, code) => {
                screen = Self::joining(address.to_string(), code.to_string(), player);
                screen.connect_to_host(context);
            }
        }
        screen
    }

    fn joining(address: String, code: String, player: LocalPlayer) -> Self {
        Self::of(
            Form::Joining {
                fields: [
                    TextField::new(verbatim(address), 270),
                    TextField::new(verbatim(code), 64),
                ],
                focus: ADDRESS,
            },
            player,
        )
    }

    fn of(form: Form, player: LocalPlayer) -> Self {
        Self { form, player, lobby: None, problem: None }
    }

    fn own_name(&self, context: &Context) -> String {
        let given = self
            .player
            .name
            .clone()
            .or_else(|| self.player.bot.as_ref().map(|player| player.bot.to_string()))
            .or_else(|| context.settings().versus.name.clone());
        given.unwrap_or_else(|| {
            if matches!(self.form, Form::Hosting { .. }) {
                msg!("player-host")
            } else {
                msg!("player-guest")
            }
            .to_string()
        })
    }

    fn open(
        &mut self,
        connection: Result<Peer, NetError>,
        config: Option<MatchConfig>,
        context: &Context,
    ) {
        self.problem = connection.as_ref().err().map(NetError::to_message);
        let (name, bot) =
            (self.own_name(context), self.player.bot.clone().map(|player| player.bot));
        self.lobby = connection.ok().map(|connection| Lobby::new(connection, &name, bot, config));
    }

    fn listen(&mut self, listener: Result<Listener, NetError>, context: &Context) {
        let (Form::Hosting { addresses, code, config, is_copied }, wake) =
            (&mut self.form, context.waker())
        else {
            return;
        };
        (*addresses, *is_copied) =
            (listener.as_ref().map(Listener::addresses).unwrap_or_default(), false);
        addresses
            .iter()
            .take(1)
            .for_each(|address| Trace::Hosting { address: address.to_string() }.emit());
        let (connection, config) = (
            listener.and_then(|listener| Peer::host(listener, code.clone(), move || wake())),
            config.clone(),
        );
        self.open(connection, Some(config), context);
    }

    fn connect_to_host(&mut self, context: &Context) {
        let (Form::Joining { fields, focus }, wake) = (&mut self.form, context.waker()) else {
            return;
        };
        match (fields[ADDRESS].text().parse(), fields[CODE].text().parse()) {
            (Err(wanted), _) => {
                (*focus, self.problem) = (
                    ADDRESS,
                    Some(msg!("lobby-bad-address", cause = AddressError::to_message(&wanted))),
                )
            }
            (_, Err(_)) if *focus == ADDRESS => (*focus, self.problem) = (CODE, None),
            (_, Err(_)) => self.problem = Some(msg!("lobby-no-code")),
            (Ok(address), Ok(code)) => {
                self.open(Peer::join(address, code, move || wake()), None, context)
            }
        }
    }

    fn hosting<'a>(&self, addresses: &[Address], code: &Code, config: &MatchConfig) -> Node<'a> {
        let Some((address, others)) = addresses.split_first().filter(|_| self.lobby.is_some())
        else {
            return text(msg!("lobby-not-hosting"))
                .size(TextSize::Display)
                .bold()
                .padding(Gap::Huge);
        };
        let large = |words: String, size| text(verbatim(words)).size(size).bold().ink(Ink::Accent);
        let [ours, theirs] = [0, 1].map(|place| config.handicap(place).percent());
        let others = others
            .iter()
            .take(2)
            .map(|other| note(msg!("lobby-other-address", address = other.to_string())));
        column([
            text(msg!("lobby-give")).size(TextSize::Large).bold(),
            column(
                [label(msg!("address")), large(address.to_string(), TextSize::Display)]
                    .into_iter()
                    .chain(others),
            ),
            column([label(msg!("code")), large(code.to_string(), TextSize::Giant)]),
            rule(),
            column([
                text(msg!("lobby-waiting", count = config.first_to)),
                text(msg!("lobby-rules", rules = config.rules.id())).bold(),
                text(msg!("lobby-handicaps", ours, theirs)).when(!config.is_even()),
            ])
            .gap(Gap::Tiny),
        ])
        .gap(Gap::Large)
    }

    fn joining_form<'a>(
        &self,
        fields: &'a [TextField; 2],
        focus: usize,
        device: Device,
    ) -> Node<'a> {
        let field = |row: usize, name| {
            let caret =
                if row == focus && self.lobby.is_none() { Caret::Shown } else { Caret::Hidden };
            let field =
                fields[row].view(caret).on_click(Intent::Focus(MenuPosition { row, column: 0 }));
            column([label(name).text_align(Align::Start), field])
        };
        let advice = match device {
            Device::Keyboard => {
                let paste =
                    Binding { modifiers: Modifiers::CTRL, control: Control::Key(Key::letter('V')) };
                note(msg!("lobby-paste-help", key = paste.label(&KeyLabels::default())))
            }
            Device::Pad => note(msg!("lobby-pad-help")).when(self.problem.is_none()),
        };
        column([
            text(msg!("lobby-type")).size(TextSize::Large).bold(),
            field(ADDRESS, msg!("address")),
            field(CODE, msg!("code")),
            advice,
            text(msg!("lobby-connecting"))
                .size(TextSize::Large)
                .bold()
                .ink(Ink::Accent)
                .when(self.lobby.is_some()),
        ])
        .gap(Gap::Medium)
    }
}

impl Screen for LobbyScreen {
    fn id(&self) -> ScreenId {
        match (&self.form, &self.lobby) {
            (Form::Hosting { .. }, Some(_)) => ScreenId::Hosting,
            (Form::Hosting { .. }, None) => ScreenId::NotHosting,
            (Form::Joining { .. }, Some(_)) => ScreenId::Connecting,
            (Form::Joining { .. }, None) => ScreenId::Joining,
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!((&self.form, &self.lobby), (Form::Joining { .. }, None)) {
            InputMode::Text
        } else {
            InputMode::Menu
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&mut self.form, intent, self.lobby.is_some()) {
            (Form::Joining { .. }, Intent::Nav(Nav::Back), true) => self.lobby = None,
            (_, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (
                Form::Hosting { addresses, code, is_copied, .. },
                Intent::Nav(Nav::Confirm) | Intent::Copy,
                true,
            ) => {
                (context.clipboard, *is_copied) =
                    (addresses.first().map(|address| format!("{address} {code}")), true);
                context.play(Sound::Hold);
            }
            (Form::Hosting { .. }, Intent::Nav(Nav::Confirm), false) => {
                let listen: Listen = context.settings().versus.listen.parse().unwrap_or_default();
                self.listen(Listener::bind(Listen { port: 0, ..listen }), context);
            }
            (Form::Joining { .. }, Intent::Nav(Nav::Confirm), false) => {
                self.connect_to_host(context)
            }
            (Form::Joining { fields, focus }, _, false) => match intent {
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
            },
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let Some(mut lobby) = self.lobby.take() else { return Command::Stay };
        match lobby.agreement() {
            Ok(None) => {
                if let Some(cause) = lobby.turned_away.take() {
                    self.problem = Some(if cause == NetError::WrongCode {
                        msg!("lobby-wrong-code")
                    } else {
                        msg!("lobby-turned-away", cause)
                    });
                }
                self.lobby = Some(lobby);
            }
            Ok(Some(agreed)) => {
                let has_switches =
                    context.settings().handling.switches != HandlingSwitches::default();
                if lobby.has_given_way(&agreed) {
                    context.warnings.push(msg!("first-release-terms"));
                }
                if agreed.is_first_release && has_switches && self.player.bot.is_none() {
                    context.warnings.push(msg!("first-release-handling"));
                }
                if let Form::Joining { fields, .. } = &self.form {
                    context
                        .profile
                        .settings
                        .change(|settings| settings.versus.last_host = fields[ADDRESS].text());
                }
                let own = context.participant(self.own_name(context), self.player.bot.as_ref());
                return Command::Replace(Route::NetworkMatch(Box::new(lobby.begin(agreed, own))));
            }
            Err(cause) => {
                log::warn!("{cause}");
                Trace::Warning(cause.to_string()).emit();
                context.play(Sound::Warning);
                if let (Form::Joining { focus, .. }, NetError::WrongCode) = (&mut self.form, &cause)
                {
                    *focus = CODE;
                }
                self.problem = Some(cause.to_message());
            }
        }
        Command::Stay
    }

    fn may_be_covered(&self) -> bool {
        self.lobby.is_none()
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (is_open, device) = (self.lobby.is_some(), context.input.device);
        let (title, form, keys) = match &self.form {
            Form::Hosting { addresses, code, config, is_copied } => {
                let keys = match is_open {
                    true => vec![
                        hint(
                            Nav::Confirm,
                            if *is_copied { msg!("copied") } else { msg!("lobby-copy") },
                        ),
                        hint(Nav::Back, msg!("lobby-stop")),
                    ],
                    false => {
                        vec![
                            hint(Nav::Confirm, msg!("lobby-any-port")),
                            hint(Nav::Back, msg!("back")),
                        ]
                    }
                };
                (msg!("host-a-match"), self.hosting(addresses, code, config), keys)
            }
            Form::Joining { fields, focus } => {
                let keys = match device {
                    _ if is_open => vec![hint(Nav::Back, msg!("cancel"))],
                    // Its keyboard has hints of its own.
                    Device::Pad => Vec::new(),
                    Device::Keyboard => vec![
                        hint(Nav::Confirm, msg!("join")),
                        hint(Nav::NextPage, msg!("next-field")),
                        hint(Nav::Back, msg!("back")),
                    ],
                };
                (msg!("join-a-match"), self.joining_form(fields, *focus, device), keys)
            }
        };
        let problem = self.problem.clone().map(|problem| {
            paragraph(problem).padding(Gap::Medium).outline(Ink::Accent, Stroke::Thin)
        });
        let form = column([form.rigid(), optional(problem)])
            .gap(Gap::Large)
            .text_align(Align::Centre)
            .width(FORM_WIDTH);
        // A pad's keyboard takes the lower half.
        let place = if device == Device::Pad { Align::Start } else { Align::Centre };
        let body = column([form]).align(Align::Centre).justify(place).padding(Gap::Huge);
        page(title_bar(title), body.panel(), keys)
    }
}
