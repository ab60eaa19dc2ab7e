//! Why a room could not be opened.

use crate::net::{Code, Listen, Listener};
use crate::session::{Connect, LocalPlayer, RoomPlan};
use crate::ui::prelude::*;
use crate::ui::widgets::figure::placeholder;

pub struct NotHostingScreen {
    problem: Message,
    plan: RoomPlan,
}

impl NotHostingScreen {
    pub fn new(problem: Message, plan: RoomPlan) -> Self {
        Self { problem, plan }
    }
}

impl Screen for NotHostingScreen {
    fn id(&self) -> ScreenId {
        ScreenId::NotHosting
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => {
                let listen: Listen = context.settings().versus.listen.parse().unwrap_or_default();
                match Listener::direct(Listen { port: 0, ..listen }, Code::random()) {
                    Ok(listener) => {
                        let host = Connect::Host(listener, Box::new(self.plan.clone()));
                        return Command::Replace(Route::Connect(host, LocalPlayer::default()));
                    }
                    Err(cause) => self.problem = cause.to_message(),
                }
            }
            _ => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let keys = [hint(Nav::Confirm, msg!("lobby-any-port")), hint(Nav::Back, msg!("back"))];
        page(
            title_bar(msg!("lobby-not-hosting")),
            column([placeholder(self.problem.clone())]).panel(),
            keys,
        )
    }
}
