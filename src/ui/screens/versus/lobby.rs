//! Hosting and joining, until the two have met.

use crate::bot::Bot;
use crate::controls::{COMMAND_KEY, Device};
use crate::gfx::Area;
use crate::net::{Address, Code, Listen, Listener, MatchConfig, NetError, Peer};
use crate::session::{Connect, Lobby, LocalPlayer};
use crate::skin::Sound;
use crate::trace::ScreenId;
use crate::trace::Trace;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{InputMode, Intent, Nav, Spot};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::{keys, panel};

const INSIDE: Area = panel::BODY.inset(130.0, 26.0);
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
    seat: LocalPlayer,
    /// While it listens or connects.
    lobby: Option<Lobby>,
    problem: Option<String>,
}

impl LobbyScreen {
    pub fn host(config: MatchConfig, context: &Context) -> Self {
        let form =
            Form::Hosting { addresses: Vec::new(), code: Code::random(), config, is_copied: false };
        let mut screen = Self::of(form, LocalPlayer::default());
        match context.settings().versus.listen.parse() {
            Ok(listen) => screen.listen(Listener::bind(listen), context),
            Err(wanted) => screen.problem = Some(format!("In the settings file, listen {wanted}.")),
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

    pub fn meet(meet: Connect, seat: LocalPlayer, context: &Context) -> Self {
        let mut screen;
        match meet {
            Connect::Host(listener, code, config) => {
                screen = Self::of(
                    Form::Hosting { addresses: Vec::new(), code, config, is_copied: false },
                    seat,
                );
                screen.listen(Ok(listener), context);
            }
            Connect::Join(address, code) => {
                screen = Self::joining(address.to_string(), code.to_string(), seat);
                screen.dial(context);
            }
        }
        screen
    }

    fn joining(address: String, code: String, seat: LocalPlayer) -> Self {
        Self::of(
            Form::Joining {
                fields: [TextField::new(address, 270), TextField::new(code, 64)],
                focus: ADDRESS,
            },
            seat,
        )
    }

    fn of(form: Form, seat: LocalPlayer) -> Self {
        Self { form, seat, lobby: None, problem: None }
    }

    fn own_name(&self, context: &Context) -> String {
        let given = self
            .seat
            .name
            .clone()
            .or_else(|| self.seat.bot.as_ref().map(Bot::to_string))
            .or_else(|| context.settings().versus.name.clone());
        given.unwrap_or_else(|| {
            if matches!(self.form, Form::Hosting { .. }) { "Host" } else { "Guest" }.to_owned()
        })
    }

    fn open(
        &mut self,
        connection: Result<Peer, NetError>,
        config: Option<MatchConfig>,
        context: &Context,
    ) {
        self.problem = connection.as_ref().err().map(NetError::to_string);
        self.lobby = connection
            .ok()
            .map(|connection| Lobby::new(connection, &self.own_name(context), config));
    }

    fn listen(&mut self, listener: Result<Listener, NetError>, context: &Context) {
        let (Form::Hosting { addresses, code, config, is_copied }, wake) =
            (&mut self.form, context.profile.waker())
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
            *config,
        );
        self.open(connection, Some(config), context);
    }

    fn dial(&mut self, context: &Context) {
        let (Form::Joining { fields, focus }, wake) = (&mut self.form, context.profile.waker())
        else {
            return;
        };
        match (fields[ADDRESS].text().parse(), fields[CODE].text().parse()) {
            (Err(wanted), _) => {
                (*focus, self.problem) = (ADDRESS, Some(format!("Check the address: {wanted}.")))
            }
            (_, Err(_)) if *focus == ADDRESS => (*focus, self.problem) = (CODE, None),
            (_, Err(_)) => {
                self.problem = Some("Type the code that is on the host's screen.".to_owned())
            }
            (Ok(address), Ok(code)) => {
                self.open(Peer::join(address, code, move || wake()), None, context)
            }
        }
    }

    fn draw_hosting(
        &self,
        canvas: &mut Canvas,
        addresses: &[Address],
        code: &Code,
        config: MatchConfig,
    ) {
        let (theme, mut inside) = (canvas.theme, INSIDE);
        let Some((address, others)) = addresses.split_first().filter(|_| self.lobby.is_some())
        else {
            return canvas.text(
                inside.cut_top(330.0),
                "Not hosting",
                Style::new(36.0, theme.text).bold().centred(),
            );
        };
        canvas.text(
            inside.cut_top(50.0),
            "Give your friend these two",
            Style::new(24.0, theme.text).bold().centred(),
        );
        inside.cut_top(14.0);
        let small = Style::new(15.0, theme.quiet()).centred();
        canvas.text(inside.cut_top(24.0), "ADDRESS", small.bold());
        canvas.text(
            inside.cut_top(60.0),
            &address.to_string(),
            Style::new(42.0, theme.accent).bold().centred(),
        );
        let others: Vec<_> = others.iter().take(2).map(|other| format!("or {other}")).collect();
        canvas.text(inside.cut_top(26.0).inset(-100.0, 0.0), &others.join("   "), small);
        inside.cut_top(18.0);
        canvas.text(inside.cut_top(24.0), "CODE", small.bold());
        canvas.text(
            inside.cut_top(76.0),
            &code.to_string(),
            Style::new(60.0, theme.accent).bold().centred(),
        );
        canvas.rule(inside.cut_top(44.0).inset(0.0, 22.0), theme.line());
        canvas.text(
            inside.cut_top(34.0),
            &format!("Waiting for a guest. First to {} wins.", config.first_to),
            Style::new(19.0, theme.text).centred(),
        );
    }

    fn draw_joining(&self, canvas: &mut Canvas, fields: &[TextField; 2], focus: usize) {
        let (theme, mut inside) = (canvas.theme, INSIDE);
        canvas.text(
            inside.cut_top(50.0),
            "Type what the host sees",
            Style::new(24.0, theme.text).bold().centred(),
        );
        for (row, (field, name)) in fields.iter().zip(["Address", "Code"]).enumerate() {
            panel::label(canvas, inside.cut_top(52.0).cut_bottom(26.0), name);
            let area = inside.cut_top(TextField::HEIGHT);
            canvas.hotspot(area, None, Some(Intent::Focus(Spot { row, column: 0 })));
            field.draw(canvas, area, row == focus && self.lobby.is_none());
        }
        inside.cut_top(20.0);
        let advice = match canvas.device {
            Device::Keyboard => {
                format!("{COMMAND_KEY}+V pastes both at once. Capitals do not matter.")
            }
            Device::Pad if self.problem.is_some() => String::new(),
            Device::Pad => "LB and RB go to the other field. Capitals do not matter.".to_owned(),
        };
        canvas.text(inside.cut_top(30.0), &advice, Style::new(16.0, theme.quiet()).centred());
        if self.lobby.is_some() {
            canvas.text(inside, "Connecting…", Style::new(24.0, theme.accent).bold().centred());
        }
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
            (Form::Joining { .. }, Intent::Nav(Nav::Confirm), false) => self.dial(context),
            (Form::Joining { fields, focus }, _, false) => match intent {
                Intent::Nav(Nav::Up | Nav::Down | Nav::NextPage | Nav::PreviousPage) => {
                    *focus = 1 - *focus
                }
                Intent::Focus(Spot { row, .. }) => *focus = row,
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
        match lobby.meeting() {
            Ok(None) => {
                if let Some(cause) = lobby.turned_away.take() {
                    self.problem = Some(if cause == NetError::WrongCode {
                        "Someone tried a wrong code.".to_owned()
                    } else {
                        format!("Someone was turned away. {cause}")
                    });
                }
                self.lobby = Some(lobby);
            }
            Ok(Some(meeting)) => {
                if let Form::Joining { fields, .. } = &self.form {
                    context.profile.change_settings(|settings| {
                        settings.versus.last_host = fields[ADDRESS].text().to_owned()
                    });
                }
                let own = context.participant(self.own_name(context), self.seat.bot.as_ref());
                return Command::Replace(Route::NetworkMatch(Box::new(lobby.begin(meeting, own))));
            }
            Err(cause) => {
                log::warn!("{cause}");
                Trace::Warning(cause.to_string()).emit();
                context.play(Sound::Warning);
                if let (Form::Joining { focus, .. }, NetError::WrongCode) = (&mut self.form, &cause)
                {
                    *focus = CODE;
                }
                self.problem = Some(cause.to_string());
            }
        }
        Command::Stay
    }

    fn may_be_covered(&self) -> bool {
        self.lobby.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let is_open = self.lobby.is_some();
        panel::header(
            canvas,
            if matches!(self.form, Form::Hosting { .. }) { "Host a match" } else { "Join a match" },
        );
        panel::panel(canvas, panel::BODY);
        let hints: &[(&[Nav], &str)] = match &self.form {
            Form::Hosting { addresses, code, config, is_copied } => {
                self.draw_hosting(canvas, addresses, code, *config);
                match (is_open, is_copied) {
                    (true, false) => {
                        &[(&[Nav::Confirm], "Copy both"), (&[Nav::Back], "Stop hosting")]
                    }
                    (true, true) => &[(&[Nav::Confirm], "Copied"), (&[Nav::Back], "Stop hosting")],
                    (false, _) => {
                        &[(&[Nav::Confirm], "Host on any free port"), (&[Nav::Back], "Back")]
                    }
                }
            }
            Form::Joining { fields, focus } => {
                self.draw_joining(canvas, fields, *focus);
                if is_open {
                    &[(&[Nav::Back], "Cancel")]
                } else {
                    &[
                        (&[Nav::Confirm], "Join"),
                        (&[Nav::NextPage], "Next field"),
                        (&[Nav::Back], "Back"),
                    ]
                }
            }
        };
        let has_pad_keyboard = canvas.device == Device::Pad && self.input_mode() == InputMode::Text;
        if let Some(problem) = &self.problem {
            let area = if has_pad_keyboard {
                Area { y: 390.0, height: 82.0, ..INSIDE }
            } else {
                { INSIDE }.cut_bottom(108.0)
            }
            .inset(-40.0, 0.0);
            canvas.outline(area, panel::RADIUS, 1.5, canvas.theme.accent);
            canvas.paragraph(
                area.inset(18.0, 4.0),
                problem,
                Style::new(17.0, canvas.theme.text).centred(),
            );
        }
        if !has_pad_keyboard {
            keys::footer(canvas, hints);
        }
    }
}
