//! The menu over a paused game.

use std::time::{Duration, Instant};

use super::sandbox_tool::SandboxTool;
use crate::controls::Action;
use crate::formats::Settings;
use crate::gfx::SMALLEST_WINDOW;
use crate::ui::canvas::CELL;
use crate::ui::panels::boards::{Boards, SIDE_WIDTH, beside_board, lone};
use crate::ui::prelude::*;
use crate::ui::session_input;
use crate::ui::widgets::board_view::board;
use crate::ui::widgets::dialog::{DialogWidth, card_with_hints, dialog_heading, dimmed};
use crate::ui::widgets::key_cap::{actions, key_list};

/// A second press sooner than this is the key bouncing, not the player.
const BOUNCE: Duration = Duration::from_millis(150);

/// As tall as the board.
const CARD_HEIGHT: f32 = 20.0 * CELL;
const HEADING_WITH_TWO_LINES: f32 = 104.0;

/// What to do with the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Retry,
    SaveCopy,
    Solution,
    Settings,
    Edit,
    Sandbox,
    Tool(SandboxTool),
    SkipStep,
    LeaveForLater,
    Leave,
    LeaveMatch,
    End,
    Quit,
}

impl PauseChoice {
    fn name(self) -> Message {
        match self {
            Self::Resume => msg!("resume"),
            Self::Restart => msg!("action-restart"),
            Self::Retry => msg!("try-again"),
            Self::SaveCopy => msg!("save-a-copy"),
            Self::Solution => msg!("show-solution"),
            Self::Settings => msg!("settings"),
            Self::Edit => msg!("open-in-editor"),
            Self::Sandbox => msg!("open-in-sandbox"),
            Self::Tool(tool) => tool.name(),
            Self::SkipStep => msg!("tutorial-skip"),
            Self::LeaveForLater => msg!("save-and-leave"),
            Self::Leave => msg!("leave"),
            Self::LeaveMatch => msg!("leave-match"),
            Self::End => msg!("give-up"),
            Self::Quit => msg!("save-and-quit"),
        }
    }
}

/// A mode's pause menu.
pub struct PauseCard {
    pub title: Message,
    pub note: Message,
    pub choices: &'static [PauseChoice],
}

pub struct PauseMenu {
    menu: Menu<PauseChoice>,
    /// When the restart key was pressed in a long game; it must be pressed again.
    asked_restart: Option<Instant>,
}

impl PauseMenu {
    pub fn new(choices: &[PauseChoice]) -> Self {
        Self { menu: Menu::new(choices), asked_restart: None }
    }

    pub fn asking_restart(now: Instant) -> Self {
        Self {
            menu: Menu::new([PauseChoice::Resume, PauseChoice::Restart]),
            asked_restart: Some(now),
        }
    }

    pub fn is_asking_restart(&self) -> bool {
        self.asked_restart.is_some()
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) -> Option<PauseChoice> {
        match (intent, self.asked_restart) {
            (Intent::Nav(Nav::Confirm), _) => Some(self.menu.focused()),
            (Intent::Nav(Nav::Back) | Intent::Act(Action::Pause), _) => Some(PauseChoice::Resume),
            (Intent::Nav(Nav::Quit), None) => Some(PauseChoice::Quit),
            (Intent::Act(Action::Restart), Some(asked)) => {
                (context.now >= asked + BOUNCE).then_some(PauseChoice::Restart)
            }
            _ => {
                self.menu.navigate(intent, context);
                None
            }
        }
    }

    fn card<'a>(&self, title: Message, note: Message, more: Option<KeyHint<'a>>) -> Node<'a> {
        // A saved game's note changes, and must not move the rows under the mouse.
        let is_saved = self.menu.entries().any(|(choice, _)| choice == PauseChoice::SaveCopy);
        let heading_height = if is_saved { HEADING_WITH_TWO_LINES } else { 0.0 };
        let body = column([
            dialog_heading(title, note).min_height(heading_height),
            self.menu.view(|choice| MenuRow::Button(choice.name())),
        ]);
        let keys = [hint(Nav::Confirm, msg!("select")), hint(Nav::Back, msg!("resume"))];
        card_with_hints(body.gap(Gap::Small), keys.into_iter().chain(more))
    }

    /// `game` is the screen as it is in play.
    pub fn view<'a>(
        &self,
        PauseCard { title, note, choices }: PauseCard,
        game: Node<'a>,
        boards: Boards<'a>,
    ) -> Node<'a> {
        let Boards { session, settings: Settings { bindings, .. }, .. } = boards;
        let quit = hint(
            Nav::Quit,
            if choices.contains(&PauseChoice::Quit) {
                PauseChoice::Quit.name()
            } else {
                msg!("quit")
            },
        );
        let narrow = |card: Node<'a>| card.width(f32::from(DialogWidth::Narrow as u16));
        let over_game = |card| centred(narrow(card));
        let keys = |quit| {
            card_with_hints(key_list(actions(session), bindings).grow().holds_notices(), [quit])
                .height(CARD_HEIGHT)
        };
        if self.is_asking_restart() {
            let again = action_hint(&[Action::Restart], bindings, msg!("action-restart"));
            let card = self.card(msg!("restart-question"), msg!("restart-detail"), Some(again));
            stack([game, dimmed(over_game(card))])
        } else if session.seats().count() == 1 {
            // In the panels' place, so that a game can be seen before it moves again.
            let [menu, keys] = [self.card(title, note, None).height(CARD_HEIGHT), keys(quit)]
                .map(|card| card.align_self(Align::End));
            let cards = beside_board(menu, board(CELL, |_, _| {}), keys, SIDE_WIDTH);
            stack([lone(space(), boards.lone_board(None), space()), dimmed(centred(cards))])
        } else if session.is_paused() && session_input::is_shared(session) {
            stack([game, dimmed(over_game(self.card(title, note, None)))])
        } else if session.is_paused() {
            let cards = row([narrow(self.card(title, note, None)), keys(quit).width(SIDE_WIDTH)]);
            stack([game, dimmed(centred(cards.gap(Gap::Large).align(Align::Centre)))])
        } else {
            // Over the other board, since ours goes on.
            let halves = row([spacer(), over_game(self.card(title, note, Some(quit)))]);
            stack([
                game,
                row([halves.grow().max_width(SMALLEST_WINDOW.width)]).justify(Align::Centre),
            ])
        }
    }
}
