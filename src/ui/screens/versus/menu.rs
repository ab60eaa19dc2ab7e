//! Whom to play, and for how long.

use crate::bot::{Bot, Strength};
use crate::controls::{Action, Device, Side};
use crate::engine::{Button, Seed};
use crate::gfx::Area;
use crate::net::MatchConfig;
use crate::skin::Sound;
use crate::store::{LONGEST_NAME, MOST_ROUNDS_TO_WIN, player_name};
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::naming;
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const LIST: Area = Area { width: 440.0, ..panel::BODY };
const ABOUT: Area = Area { x: 522.0, width: 368.0, ..panel::BODY };

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum VersusRow {
    Bot,
    Strength,
    Friend,
    Keys,
    Host,
    Join,
    FirstTo,
    Name,
}

pub struct VersusMenu {
    menu: Menu<VersusRow>,
    /// The program in the settings is chosen, and not one of our own strengths.
    plays_program: bool,
    naming: Option<TextField>,
}

impl VersusMenu {
    pub fn new() -> Self {
        Self {
            menu: Menu::new(<VersusRow as strum::VariantArray>::VARIANTS),
            plays_program: false,
            naming: None,
        }
    }

    fn opponent(&self, context: &Context) -> Bot {
        let versus = &context.settings().versus;
        versus
            .program()
            .filter(|_| self.plays_program)
            .map_or(Bot::BuiltIn(versus.strength), Bot::Program)
    }

    fn change_opponent(&mut self, step: isize, context: &mut Context) {
        let versus = &context.settings().versus;
        let choices: Vec<_> =
            Strength::ALL.map(Some).into_iter().chain(versus.program().map(|_| None)).collect();
        let chosen =
            menu::cycled(&choices, Some(versus.strength).filter(|_| !self.plays_program), step);
        self.plays_program = chosen.is_none();
        context.profile.change_settings(|settings| {
            settings.versus.strength = chosen.unwrap_or(settings.versus.strength)
        });
    }

    fn confirm(&mut self, context: &mut Context) -> Command {
        let config = MatchConfig {
            first_to: context.settings().versus.first_to,
            seed: Seed(rand::random()),
        };
        match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                return Command::Open(Route::LocalMatch(Some(self.opponent(context)), config));
            }
            VersusRow::Friend => return Command::Open(Route::LocalMatch(None, config)),
            VersusRow::Keys => return Command::Open(Route::SharedKeys),
            VersusRow::Host => return Command::Open(Route::Host(config)),
            VersusRow::Join => return Command::Open(Route::Join),
            VersusRow::FirstTo => {}
            VersusRow::Name => {
                self.naming = Some(TextField::new(
                    context.settings().versus.name.clone().unwrap_or_else(|| "Player".into()),
                    LONGEST_NAME,
                ))
            }
        }
        Command::Stay
    }

    fn look(&self, entry: VersusRow, context: &Context) -> Row {
        let versus = &context.settings().versus;
        match entry {
            VersusRow::Bot => Row::Button("Play the bot"),
            VersusRow::Strength => Row::Choice(
                "Strength",
                match self.opponent(context) {
                    Bot::BuiltIn(strength) => format!("{strength}: {}", strength.skill().name),
                    program => program.to_string(),
                },
            ),
            VersusRow::Friend => Row::Button("Play a friend beside you"),
            VersusRow::Keys => Row::Button("Keys for two"),
            VersusRow::Host => Row::Button("Host a match"),
            VersusRow::Join => Row::Button("Join a match"),
            VersusRow::FirstTo => Row::Choice("Rounds to win", versus.first_to.to_string()),
            VersusRow::Name => Row::Item(
                "Your name".into(),
                versus.name.clone().unwrap_or_else(|| "Not set".into()),
            ),
        }
    }

    fn draw_about(&self, canvas: &mut Canvas, context: &Context) {
        let (title, steps): (_, &[&str]) = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                return draw_bot(canvas, &self.opponent(context));
            }
            VersusRow::Friend | VersusRow::Keys => return draw_shared_keys(canvas, context),
            VersusRow::Host => (
                "Host a match",
                &[
                    "You get an address and a short code to pass to a friend.",
                    "They choose Join, and type or paste both.",
                    "It works at once on one network. Over the internet you need a VPN or a forwarded port.",
                    "There is no account and no server, and the match is encrypted.",
                ],
            ),
            VersusRow::Join => (
                "Join a match",
                &[
                    "Your friend chooses Host first.",
                    "Type or paste the address and code that they see.",
                    "If the connection drops, the match goes on, and you have 15 seconds to get it back.",
                ],
            ),
            VersusRow::FirstTo => (
                "How a match goes",
                &[
                    "Both wells get the same pieces.",
                    "Clear two rows or more at once, or spin a T, to send garbage across.",
                    "Garbage waits in the meter beside the well. Your own attacks cancel it first.",
                    "Whoever tops out first loses the round.",
                ],
            ),
            VersusRow::Name => (
                "Your name",
                &["It is shown over your well, to the other player, and in the replay."],
            ),
        };
        let mut inside = heading(canvas, title);
        steps.iter().for_each(|step| panel::prose(canvas, &mut inside, step));
    }
}

fn heading(canvas: &mut Canvas, title: &str) -> Area {
    panel::panel(canvas, ABOUT);
    let mut inside = ABOUT.inset(24.0, 18.0);
    canvas.text(inside.cut_top(44.0), title, Style::new(24.0, canvas.theme.accent).bold());
    inside.cut_top(6.0);
    inside
}

fn draw_bot(canvas: &mut Canvas, bot: &Bot) {
    let (theme, mut inside) = (canvas.theme, heading(canvas, &bot.to_string()));
    let &Bot::BuiltIn(strength) = bot else {
        return panel::prose(
            canvas,
            &mut inside,
            "The Tetris Bot Protocol program that your settings name.",
        );
    };
    let mut bars = inside.cut_top(130.0).inset(0.0, 8.0);
    let width = bars.width / Strength::ALL.len() as f32;
    for (step, other) in (1..).zip(Strength::ALL) {
        let bar = bars.cut_left(width).inset(4.0, 0.0).cut_bottom(14.0 * step as f32);
        canvas.rounded(bar, 5.0, if other <= strength { theme.accent } else { theme.line() });
    }
    inside.cut_top(10.0);
    let skill = strength.skill();
    let slips = match skill.slips {
        0 => "Never".to_owned(),
        slips => format!("1 piece in {}", 1000 / slips),
    };
    let facts = [
        ("Pieces a second", format!("{:.1}", 1000.0 / skill.pace.as_millis() as f64)),
        ("Previews that it uses", skill.previews.to_string()),
        ("Drops one in the wrong place", slips),
    ];
    for (name, value) in facts {
        panel::entry(canvas, inside.cut_top(32.0), name, &value, theme.text);
    }
    canvas.rule(inside.cut_top(40.0).inset(0.0, 18.0), theme.line());
    panel::prose(
        canvas,
        &mut inside,
        "Both wells get the same pieces. Clear two rows or more at once to send garbage across. Whoever tops out first loses the round.",
    );
}

fn draw_shared_keys(canvas: &mut Canvas, context: &Context) {
    let mut inside = heading(canvas, "Two at one machine");
    let columns = |mut row: Area| [row.cut_left(104.0), row.cut_left(104.0), row];
    let [_, left, right] = columns(inside.cut_top(30.0));
    panel::label(canvas, left, "Left well");
    panel::label(canvas, right, "Right well");
    for &button in <Button as strum::VariantArray>::VARIANTS {
        let [name, left, right] = columns(inside.cut_top(36.0));
        canvas.text(
            name,
            wording::action(Action::Play(button)),
            Style::new(16.0, canvas.theme.text),
        );
        for (side, mut area) in Side::BOTH.into_iter().zip([left, right]) {
            keys::caps(
                canvas,
                &mut area,
                context.settings().versus.keys[side].of(Action::Play(button), Device::Keyboard),
            );
        }
    }
    inside.cut_top(16.0);
    panel::prose(
        canvas,
        &mut inside,
        "One pad plays the right well. With two, the first plays the left.",
    );
}

impl Screen for VersusMenu {
    fn id(&self) -> ScreenId {
        if self.naming.is_some() { ScreenId::Naming } else { ScreenId::Versus }
    }

    fn input_mode(&self) -> InputMode {
        if self.naming.is_some() { InputMode::Text } else { InputMode::Menu }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&mut self.naming, intent, intent.sideways()) {
            (Some(field), Intent::Nav(nav @ (Nav::Confirm | Nav::Back)), _) => {
                if nav == Nav::Confirm {
                    context.profile.change_settings(|settings| {
                        settings.versus.name = player_name(field.text())
                    });
                }
                self.naming = None;
            }
            (Some(field), ..) => field.edit(intent),
            (None, Intent::Nav(Nav::Back), _) => return Command::Pop,
            (None, Intent::Nav(Nav::Confirm), _) => return self.confirm(context),
            (None, _, Some(step)) => {
                match self.menu.focused() {
                    VersusRow::Bot | VersusRow::Strength => self.change_opponent(step, context),
                    VersusRow::FirstTo => context.profile.change_settings(|settings| {
                        settings.versus.first_to = menu::cycled(
                            &Vec::from_iter(1..=MOST_ROUNDS_TO_WIN),
                            settings.versus.first_to,
                            step,
                        );
                    }),
                    _ => return Command::Stay,
                }
                context.play(Sound::Menu);
            }
            (None, ..) => self.menu.navigate(intent, context),
        }
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        panel::header(canvas, "Versus");
        panel::panel(canvas, LIST);
        let mut inside = LIST.inset(16.0, 12.0);
        for (row, entry, focused) in self.menu.rows() {
            let group = [
                (VersusRow::Bot, "Against the bot"),
                (VersusRow::Friend, "On this machine"),
                (VersusRow::Host, "Over the network"),
                (VersusRow::FirstTo, "Every match"),
            ];
            if let Some((_, name)) = group.into_iter().find(|group| group.0 == entry) {
                panel::label(canvas, inside.cut_top(46.0).inset(16.0, 0.0).cut_bottom(30.0), name);
            }
            menu::draw_row(
                canvas,
                inside.cut_top(ROW_HEIGHT),
                &self.look(entry, context),
                row,
                focused,
            );
        }
        self.draw_about(canvas, context);
        let act: &[(&[Nav], &str)] = match self.menu.focused() {
            VersusRow::Bot | VersusRow::Strength => {
                &[(&[Nav::Confirm], "Play"), (&[Nav::Left, Nav::Right], "Strength")]
            }
            VersusRow::FirstTo => &[(&[Nav::Left, Nav::Right], "Change")],
            VersusRow::Friend => &[(&[Nav::Confirm], "Play")],
            _ => &[(&[Nav::Confirm], "Open")],
        };
        keys::footer(
            canvas,
            &[act, &[(&[Nav::Up, Nav::Down], "Choose"), (&[Nav::Back], "Back")]].concat(),
        );
        if let Some(field) = &self.naming {
            naming::draw(canvas, "Your name", field);
        }
    }
}
