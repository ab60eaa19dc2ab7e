//! The small board that plays by the rules as they stand.

use std::sync::Arc;
use std::time::Instant;

use crate::engine::{Level, RuleSection, RuleSet};
use crate::session::{FreePlay, SeatId, Session};
use crate::ui::effects::SessionEffects;
use crate::ui::panels::boards::{Boards, PieceBoxes};
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::lone_piece;
use crate::ui::widgets::figure::figure;

const CELL: f32 = 30.0;
const PREVIEW_CELL: f32 = 9.0;
const SIDE_WIDTH: f32 = 110.0;

pub struct RulesPreview {
    /// Paused unless the player is trying it.
    pub session: Session<FreePlay>,
    effects: SessionEffects,
}

impl RulesPreview {
    /// From the first level, unless a higher one is given.
    pub fn new(rules: Arc<RuleSet>, level: Option<Level>, context: &Context) -> Self {
        let level = level.unwrap_or(rules.first_level).max(rules.first_level);
        let session = Session::trying_rules(rules, level, context.settings().handling);
        Self { effects: SessionEffects::new(&session), session }
    }

    pub fn advance(&mut self, context: &mut Context) {
        self.session.advance(context.now);
        context.cues.extend(self.effects.update(&mut self.session, &context.clock).cues);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.effects.deadline(&self.session)
    }

    fn board<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let boards =
            Boards { session: &self.session, effects: &self.effects, settings: context.settings() };
        boards.board(SeatId::FIRST, CELL, None).grow()
    }

    /// The board under a line of the next pieces.
    pub fn small_view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let previews =
            self.session.game().position().previews().map(|piece| lone_piece(piece, PREVIEW_CELL));
        let previews =
            row(previews).gap(Gap::Tiny).justify(Align::Centre).height(2.0 * PREVIEW_CELL);
        // Such a piece would lie over the next ones.
        let spawns_high = self.session.game().position().rules.spawns_high();
        let gap = if spawns_high { Gap::Huge } else { Gap::Small };
        column([previews.rigid(), self.board(context)]).gap(gap)
    }

    /// With all that a rule can change: hold, the next pieces, the score, the level and the attack.
    pub fn large_view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let game = self.session.game();
        let (position, boxes) = (game.position(), PieceBoxes::SMALL);
        let figures = column([
            figure(msg!("score"), number(position.tally.score)),
            figure(msg!("line-count"), number(position.tally.lines)),
            figure(msg!("level"), number(position.level().0)).when(position.rules.has_levels()),
            figure(RuleSection::Attack.label(), number(position.tally.sent))
                .when(position.rules.has_attack()),
        ]);
        let left = column([
            boxes.hold(game).align_self(Align::End),
            self.effects.of(SeatId::FIRST).callouts().padding_xy(Gap::None, Gap::Medium),
            figures.gap(Gap::Small).text_align(Align::End),
        ]);
        let right = column([boxes.next(game, position.rules.previews)]);
        row([left.width(SIDE_WIDTH), self.board(context), right.width(boxes.width)])
            .gap(Gap::Medium)
    }
}
