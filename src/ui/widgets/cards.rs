//! Things to choose from, side by side, each with a picture.

use super::artwork::Artwork;
use crate::i18n::Message;
use crate::ui::layout::{
    Corners, Gap, Highlight, Ink, Node, Stroke, TextSize, column, paragraph, row, rule, space,
    stack, text,
};

/// Room for four lines, so that the pictures are of one height.
const LINE_HEIGHT: f32 = 92.0;
const SUBTITLE_HEIGHT: f32 = 26.0;
const FOOT_HEIGHT: f32 = 66.0;

pub struct Card<'a> {
    pub artwork: Artwork,
    pub name: Message,
    /// Under the name, unless it is empty.
    pub subtitle: Message,
    pub line: Message,
    /// How the player has done at it.
    pub foot: Node<'a>,
}

impl<'a> Card<'a> {
    pub fn view(self, is_chosen: bool) -> Node<'a> {
        let ink = if is_chosen { Ink::Accent } else { Ink::Text };
        let has_subtitle = !self.subtitle.is_empty();
        let subtitle = text(self.subtitle).size(TextSize::Small).bold().ink(if is_chosen {
            ink
        } else {
            Ink::Quiet
        });
        let words = column([
            text(self.name).size(TextSize::Large).bold().ink(ink),
            subtitle.height(SUBTITLE_HEIGHT).when(has_subtitle),
            paragraph(self.line).size(TextSize::Small).min_height(LINE_HEIGHT),
            rule(),
            self.foot.height(FOOT_HEIGHT),
        ]);
        let parts = [self.artwork.view(is_chosen).grow(), words.padding_x(Gap::Tiny).rigid()];
        column(parts).gap(Gap::Small).padding(Gap::Small).panel()
    }
}

/// Takes the spare room, and has a ring round the chosen card.
pub fn card_row<'a>(cards: Vec<Node<'a>>, chosen: usize) -> Node<'a> {
    let line = |nodes: Vec<Node<'a>>| row(nodes.into_iter().map(Node::grow)).gap(Gap::Small);
    // A layer of its own, so that the ring passes over every card as it glides.
    let ring = |place| if place == chosen { focus_ring(Highlight::Card) } else { space() };
    let rings = line((0..cards.len()).map(ring).collect());
    stack([line(cards).grow(), rings])
}

/// A layer for a `stack`, over what has the focus.
pub fn focus_ring<'a>(highlight: Highlight) -> Node<'a> {
    space().outline(Ink::Accent, Stroke::Heavy).corners(Corners::Panel).highlight(highlight)
}
