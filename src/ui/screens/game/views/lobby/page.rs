//! What the lobby makes of keys.

use super::members::strength_of;
use super::rows::LobbyRow;
use crate::net::{Destination, LONGEST_CHAT_LINE, MemberId, Request};
use crate::session::{RoomAction, Session, Versus};
use crate::ui::prelude::*;
use crate::ui::widgets::text_field::TextField;

pub enum Dialog {
    Chatting(TextField),
    Removing(MemberId),
    Leaving,
}

pub struct LobbyPage {
    pub(super) menu: Menu<LobbyRow>,
    /// What a host passes to its friends, the likeliest first. Others have none.
    pub(super) destinations: Vec<Destination>,
    pub(super) dialog: Option<Dialog>,
}

impl LobbyPage {
    pub fn new(destinations: Vec<Destination>) -> Self {
        Self { menu: Menu::new([LobbyRow::Ready]), destinations, dialog: None }
    }

    pub fn id(&self, versus: &Versus) -> ScreenId {
        match self.dialog {
            _ if versus.room().is_some_and(|room| room.closed.is_some()) => ScreenId::RoomClosed,
            Some(Dialog::Chatting(_)) => ScreenId::Typing,
            Some(Dialog::Removing(_)) => ScreenId::DeleteQuestion,
            Some(Dialog::Leaving) => ScreenId::LeaveQuestion,
            None => ScreenId::Lobby,
        }
    }

    pub fn input_mode(&self) -> InputMode {
        if matches!(self.dialog, Some(Dialog::Chatting(_))) {
            InputMode::Text
        } else {
            InputMode::Menu
        }
    }

    /// Keeps the focus on its row as members come and go. Each visit begins on the first.
    pub fn follow(&mut self, versus: &Versus) {
        let Some(room) = versus.lobby().filter(|room| room.closed.is_none()) else {
            return (self.menu, self.dialog) = (Menu::new([LobbyRow::Ready]), None);
        };
        let focused = self.menu.focused();
        self.menu.refill(LobbyRow::all(versus, room));
        self.menu.focus_where(|row| row == focused);
    }

    fn answer(
        &mut self,
        mut dialog: Dialog,
        intent: Intent,
        session: &mut Session<Versus>,
        context: &mut Context,
    ) -> Command {
        match (&mut dialog, intent) {
            (_, Intent::Nav(Nav::Back)) => return Command::Stay,
            (Dialog::Leaving, Intent::Nav(Nav::Confirm)) => return Command::Pop,
            (Dialog::Removing(id), Intent::Nav(Nav::Confirm)) => {
                session.act_in_room(RoomAction::Remove(*id));
                return Command::Stay;
            }
            (Dialog::Chatting(_), Intent::Nav(Nav::Confirm)) if !session.mode.can_talk() => {
                context.news = Some(msg!("room-too-fast"))
            }
            (Dialog::Chatting(field), Intent::Nav(Nav::Confirm)) => {
                session.act_in_room(RoomAction::Request(Request::Say(field.text())));
                return Command::Stay;
            }
            (Dialog::Chatting(field), _) => field.edit(intent),
            _ => {}
        }
        self.dialog = Some(dialog);
        Command::Stay
    }

    fn copy_invitation(&self, context: &mut Context) {
        self.destinations.first().inspect(|first| context.copy(&verbatim(first.to_string())));
    }

    pub fn handle(
        &mut self,
        intent: Intent,
        session: &mut Session<Versus>,
        context: &mut Context,
    ) -> Command {
        use MenuEvent::{Changed, Chosen, Done, Other};
        if let Some(dialog) = self.dialog.take() {
            return self.answer(dialog, intent, session, context);
        }
        let Some(room) = session.mode.room() else { return Command::Stay };
        let (is_online, is_open) = (session.mode.is_online(), room.closed.is_none());
        let mut action = None;
        match self.menu.handle(intent, context) {
            Done(Command::Pop) if is_online && is_open && room.state.members.len() > 1 => {
                self.dialog = Some(Dialog::Leaving)
            }
            Done(_) if intent == Intent::Copy => self.copy_invitation(context),
            Done(command) => return command,
            _ if !is_open => {}
            Chosen(LobbyRow::Ready) => {
                action = room.me().map(|me| RoomAction::Request(Request::Ready(!me.is_ready)))
            }
            Chosen(LobbyRow::Invite) => self.copy_invitation(context),
            Chosen(LobbyRow::Chat) | Other(_, Nav::NextPage) if is_online => {
                self.dialog = Some(Dialog::Chatting(TextField::holding("", LONGEST_CHAT_LINE)));
            }
            Chosen(LobbyRow::AddBot) => {
                action = Some(RoomAction::AddBot(context.settings().versus.strength))
            }
            Chosen(LobbyRow::Member(_)) => {}
            Chosen(row) => action = row.change(1, room, context),
            Changed(row, step) => action = row.change(step, room, context),
            Other(LobbyRow::Member(id), Nav::Toggle) if room.state.options.has_teams => {
                action = Some(RoomAction::SwapTeam(id))
            }
            Other(LobbyRow::Member(id), Nav::Remove) if room.is_host() && id != MemberId::HOST => {
                match room.state.member(id).and_then(strength_of) {
                    Some(_) => action = Some(RoomAction::Remove(id)),
                    None => self.dialog = Some(Dialog::Removing(id)),
                }
            }
            Other(..) => {}
        }
        if let Some(action) = action {
            session.act_in_room(action);
            context.play(Sound::Menu);
        }
        Command::Stay
    }
}
