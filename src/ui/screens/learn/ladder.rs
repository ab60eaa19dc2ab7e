//! The bots from the weakest to the strongest, as steps.

use crate::bot::{Bot, Strength};
use crate::engine::Seed;
use crate::session::{BotPlayer, MatchConfig};
use crate::ui::prelude::*;
use crate::ui::widgets::bot_face::{bot_colour, bot_face};
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::figure::fact;
use crate::ui::widgets::menu::move_in_grid;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::tick::tick_box;

const ROUNDS_TO_WIN: u8 = 2;
/// For the longest words, so that the steps stay still.
const ABOUT_HEIGHT: f32 = 124.0;
const FACE: f32 = 88.0;
/// The lowest step has room for a face, its words and its mark.
const LOWEST_STEP: f32 = 210.0;

pub struct LadderScreen {
    /// Its column is a place in `Strength::ALL`.
    focus: MenuPosition,
    /// The focus moves up when this one is beaten.
    next: Option<Strength>,
}

fn place_of(strength: Strength) -> MenuPosition {
    MenuPosition { row: 0, column: usize::from(strength.number()) - 1 }
}

impl LadderScreen {
    pub fn new(context: &Context) -> Self {
        let next = context.profile.progress.next_bot();
        Self { focus: place_of(next.unwrap_or(Strength::FULL)), next }
    }

    fn chosen(&self) -> Strength {
        Strength::ALL[self.focus.column]
    }

    fn step<'a>(&self, strength: Strength, context: &Context) -> Node<'a> {
        let (place, is_chosen) = (place_of(strength), strength == self.chosen());
        let centred = |node| row([node]).justify(Align::Centre).rigid();
        let parts = [
            centred(bot_face(strength, FACE)),
            text(wording::bot_nickname(strength)).bold().ink(if is_chosen {
                Ink::Accent
            } else {
                Ink::Text
            }),
            text(strength.name()).size(TextSize::Caption).ink(Ink::Quiet),
            centred(tick_box(context.profile.progress.bots_beaten.contains(&strength))),
            spacer(),
            space().height(Gap::Tiny.units()).fill(Ink::Fixed(bot_colour(strength))).rigid(),
        ];
        let card = column(parts)
            .gap(Gap::Tiny)
            .padding(Gap::Small)
            .text_align(Align::Centre)
            .panel()
            .grow();
        let card = stack([card, focus_ring(Highlight::Card).when(is_chosen)]);
        // Each rises by an equal share of the room above the lowest.
        let rise = place.column as f32;
        let card = custom(move |canvas, area| {
            let height =
                LOWEST_STEP + (area.height - LOWEST_STEP) * rise / (Strength::ALL.len() - 1) as f32;
            column([column([card]).height(height)]).justify(Align::End).draw_in(canvas, area);
        });
        card.grow().on_hover(Intent::Focus(place)).on_click(Intent::Nav(Nav::Confirm))
    }

    fn about<'a>(&self) -> Node<'a> {
        let (strength, skill) = (self.chosen(), self.chosen().skill());
        let words = column([
            text(wording::named_bot(strength)).size(TextSize::Large).bold().ink(Ink::Accent),
            paragraph(wording::bot_style(strength)).size(TextSize::Small),
            note(msg!("ladder-help", count = ROUNDS_TO_WIN)),
        ]);
        let facts = [
            fact(msg!("pps-in-full"), decimal(1e6 / skill.pace.0 as f64, 2)),
            fact(msg!("apm-in-full"), decimal(skill.attack_per_minute(skill.pace), 0)),
        ];
        let parts = row([words.grow_by(2.0), column(facts).gap(Gap::Small).grow()]).gap(Gap::Huge);
        parts.align(Align::Centre).panel().min_height(ABOUT_HEIGHT).rigid()
    }
}

impl Screen for LadderScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Ladder
    }

    fn enter(&mut self, context: &mut Context) {
        if self.next != context.profile.progress.next_bot() {
            *self = Self::new(context);
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => {
                let bot = BotPlayer { bot: Bot::BuiltIn(self.chosen()), speed: None };
                return Command::Open(Route::LocalMatch(
                    Some(bot),
                    MatchConfig::new(ROUNDS_TO_WIN, Seed(rand::random())),
                ));
            }
            _ => move_in_grid(&mut self.focus, (Strength::ALL.len(), 1), intent, context),
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let beaten = msg!(
            "ladder-beaten",
            beaten = context.profile.progress.bots_beaten.len(),
            total = Strength::ALL.len()
        );
        let steps = row(Strength::ALL.map(|strength| self.step(strength, context))).gap(Gap::Small);
        let keys = [
            hint(Nav::Confirm, msg!("play")),
            hint(LEFT_RIGHT, msg!("choose")),
            hint(Nav::Back, msg!("back")),
        ];
        let header =
            title_bar_with(msg!("ladder"), text(beaten).ink(Ink::Quiet).padding_x(Gap::Large));
        page(header, column([steps.grow(), self.about()]).gap(Gap::Medium), keys)
    }
}
