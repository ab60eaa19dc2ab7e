//! The tree, and the words that build it.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use super::style::{Align, Corners, Gap, Highlight, Ink, Stroke, TextSize, TextStyle};
use crate::gfx::Area;
use crate::i18n::Message;
use crate::ui::canvas::Canvas;
use crate::ui::input::Intent;

type Drawing<'a> = Box<dyn FnOnce(&mut Canvas, Area) + 'a>;
type Builder<'a> = Box<dyn FnOnce(&Canvas) -> Node<'a> + 'a>;

#[derive(Default)]
pub(super) enum Content<'a> {
    /// Its parent leaves it out, gap and all.
    #[default]
    Absent,
    Children(Vec<Node<'a>>),
    /// It becomes a line or a paragraph once the language is known.
    Message(Message, Setting),
    Line(String),
    Paragraph(String),
    Custom(Drawing<'a>),
    /// A drawing that asks for so many squares, across and down, of a side in units.
    Cells((u8, u8), f32, Drawing<'a>),
    Deferred(Builder<'a>),
}

/// How a message is set.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    Line,
    Capitals,
    Paragraph,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Flow {
    #[default]
    Column,
    Row,
    WrappingRow,
}

/// A node's length along one axis, in units.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub fixed: Option<f32>,
    pub min: Option<f32>,
    pub max: Option<f32>,
}

/// What decides where a node and its children go. Pairs are across, then down.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub flow: Flow,
    pub width: Extent,
    pub height: Extent,
    pub grow: f32,
    pub is_rigid: bool,
    pub gap: (Gap, Gap),
    pub padding: Option<(Gap, Gap)>,
    pub align: Option<Align>,
    pub align_self: Option<Align>,
    pub justify: Align,
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { flow, width, height, grow, is_rigid, gap, padding, align, align_self, justify } =
            *self;
        let lengths = [width, height].map(|Extent { fixed, min, max }| {
            [fixed, min, max].map(|units| units.map(f32::to_bits))
        });
        (flow, lengths, grow.to_bits(), is_rigid, gap, padding, align, align_self, justify)
            .hash(state);
    }
}

/// What a node adds to its place, besides its content.
#[derive(Clone, Copy, Default)]
pub(super) struct Decoration {
    pub fill: Option<Ink>,
    pub outline: Option<(Ink, Stroke)>,
    pub is_panel: bool,
    pub is_raised: bool,
    pub corners: Corners,
    pub highlight: Option<Highlight>,
    pub hover: Option<Intent>,
    pub click: Option<Intent>,
    pub holds_notices: bool,
}

/// A box on the screen. The default one is absent.
///
/// Every screen moves hundreds of these, so it is only a pointer. That keeps the program small.
#[derive(Default)]
#[must_use = "a node shows only when its tree is drawn"]
pub struct Node<'a>(pub(super) Box<NodeData<'a>>);

#[derive(Default)]
pub struct NodeData<'a> {
    pub(super) content: Content<'a>,
    pub(super) shape: Shape,
    pub(super) decoration: Decoration,
    pub(super) text: TextStyle,
    pub(super) overlays: Vec<Node<'a>>,
}

impl<'a> Deref for Node<'a> {
    type Target = NodeData<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Node<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

fn container(flow: Flow, mut children: Vec<Node>) -> Node {
    children.retain(Node::is_present);
    let mut node = Node::of(Content::Children(children));
    node.shape.flow = flow;
    node
}

pub fn column<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    container(Flow::Column, Vec::from_iter(children))
}

pub fn row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    container(Flow::Row, Vec::from_iter(children))
}

/// A row that goes on in another line when it is full.
pub fn wrapping_row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    container(Flow::WrappingRow, Vec::from_iter(children))
}

/// Layers from back to front. The first decides the size, and each of the others is given its area.
pub fn stack<'a>(layers: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let mut layers = layers.into_iter().filter(Node::is_present);
    let mut base = layers.next().unwrap_or_default();
    base.overlays.extend(layers);
    base
}

/// Takes the spare room, and has `child` in the middle of it.
pub fn centred(child: Node) -> Node {
    column([child]).align(Align::Centre).justify(Align::Centre).grow()
}

/// An empty box, to be given a size or a fill.
pub fn space<'a>() -> Node<'a> {
    column([])
}

/// Takes the spare room, and so pushes its neighbours apart.
pub fn spacer<'a>() -> Node<'a> {
    space().grow()
}

/// A hairline across a column.
pub fn rule<'a>() -> Node<'a> {
    custom(|canvas, area| canvas.rule(area, canvas.theme.line)).height(1.0)
}

pub fn optional(node: Option<Node>) -> Node {
    node.unwrap_or_default()
}

/// Draws itself in the area that it is given. It has no size until it is given one, or grows.
pub fn custom<'a>(draw: impl FnOnce(&mut Canvas, Area) + 'a) -> Node<'a> {
    Node::of(Content::Custom(Box::new(draw)))
}

/// A column of one child, which is built once the canvas is known: its device and its keys' labels.
pub fn deferred<'a>(build: impl FnOnce(&Canvas) -> Node<'a> + 'a) -> Node<'a> {
    Node::of(Content::Deferred(Box::new(build)))
}

impl<'a> Node<'a> {
    pub(super) fn of(content: Content<'a>) -> Self {
        Self(Box::new(NodeData { content, ..NodeData::default() }))
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.content, Content::Absent)
    }

    /// Absent unless the condition holds.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::default() }
    }

    /// Builds what was deferred, translates, and hands each node's text style down to its children.
    pub(super) fn prepare(&mut self, canvas: &Canvas, inherited: TextStyle) {
        let style = self.text.within(inherited);
        self.text = style;
        self.content = match std::mem::take(&mut self.content) {
            Content::Deferred(build) => match build(canvas) {
                child if child.is_present() => Content::Children(vec![child]),
                _ => Content::Absent,
            },
            Content::Message(message, setting) => match (canvas.locale.text(&message), setting) {
                (text, Setting::Line) => Content::Line(text),
                (text, Setting::Capitals) => Content::Line(text.to_uppercase()),
                (text, Setting::Paragraph) => Content::Paragraph(text),
            },
            content => content,
        };
        if let Content::Children(children) = &mut self.content {
            children.iter_mut().for_each(|child| child.prepare(canvas, style));
            children.retain(Node::is_present);
        }
    }
}

/// Size.
impl Node<'_> {
    pub fn width(mut self, units: f32) -> Self {
        self.shape.width.fixed = Some(units);
        self
    }

    pub fn height(mut self, units: f32) -> Self {
        self.shape.height.fixed = Some(units);
        self
    }

    pub fn min_width(mut self, units: f32) -> Self {
        self.shape.width.min = Some(units);
        self
    }

    pub fn max_width(mut self, units: f32) -> Self {
        self.shape.width.max = Some(units);
        self
    }

    pub fn min_height(mut self, units: f32) -> Self {
        self.shape.height.min = Some(units);
        self
    }

    pub fn max_height(mut self, units: f32) -> Self {
        self.shape.height.max = Some(units);
        self
    }

    /// Takes the room that its siblings leave, whatever its content. Those that grow share equally.
    pub fn grow(self) -> Self {
        self.grow_by(1.0)
    }

    pub fn grow_by(mut self, shares: f32) -> Self {
        self.shape.grow = shares;
        self
    }

    /// Keeps its content's length when room is short, so that its siblings give way.
    pub fn rigid(mut self) -> Self {
        self.shape.is_rigid = true;
        self
    }
}

/// Spacing and alignment.
impl Node<'_> {
    pub fn gap(self, gap: Gap) -> Self {
        self.gap_xy(gap, gap)
    }

    /// For a wrapping row: between neighbours, and between lines.
    pub fn gap_xy(mut self, across: Gap, down: Gap) -> Self {
        self.shape.gap = (across, down);
        self
    }

    pub fn padding(self, gap: Gap) -> Self {
        self.padding_xy(gap, gap)
    }

    pub fn padding_x(self, gap: Gap) -> Self {
        self.padding_xy(gap, Gap::None)
    }

    pub fn padding_xy(mut self, across: Gap, down: Gap) -> Self {
        self.shape.padding = Some((across, down));
        self
    }

    /// Where its children go across its direction, in place of being stretched.
    pub fn align(mut self, align: Align) -> Self {
        self.shape.align = Some(align);
        self
    }

    /// Where it goes across its parent's direction, in place of being stretched.
    pub fn align_self(mut self, align: Align) -> Self {
        self.shape.align_self = Some(align);
        self
    }

    /// Where its children go along its direction, if they leave room.
    pub fn justify(mut self, align: Align) -> Self {
        self.shape.justify = align;
        self
    }
}

/// Surfaces and the mouse.
impl Node<'_> {
    /// A padded surface, on which text can be read over any background.
    pub fn panel(mut self) -> Self {
        self.shape.padding.get_or_insert((Gap::Large, Gap::Medium));
        self.decoration.is_panel = true;
        self.fill(Ink::Panel).corners(Corners::Panel)
    }

    /// An opaque panel, to lie over other things.
    pub fn card(self) -> Self {
        self.panel().fill(Ink::Card)
    }

    /// A card with a stronger border, to set it apart from the panels under it.
    pub fn raised(mut self) -> Self {
        self.decoration.is_raised = true;
        self
    }

    pub fn fill(mut self, ink: impl Into<Option<Ink>>) -> Self {
        self.decoration.fill = ink.into();
        self
    }

    pub fn outline(mut self, ink: Ink, stroke: Stroke) -> Self {
        self.decoration.outline = Some((ink, stroke));
        self
    }

    pub fn corners(mut self, corners: Corners) -> Self {
        self.decoration.corners = corners;
        self
    }

    /// Its fill and outline glide here from the node that had this highlight in the last frame.
    pub fn highlight(mut self, highlight: impl Into<Option<Highlight>>) -> Self {
        self.decoration.highlight = highlight.into();
        self
    }

    pub fn on_hover(mut self, intent: impl Into<Option<Intent>>) -> Self {
        self.decoration.hover = intent.into();
        self
    }

    pub fn on_click(mut self, intent: impl Into<Option<Intent>>) -> Self {
        self.decoration.click = intent.into();
        self
    }

    /// Notices rise from its foot. The last such node to be drawn has them.
    pub fn holds_notices(mut self) -> Self {
        self.decoration.holds_notices = true;
        self
    }
}

/// The style of its own text and of all text inside it.
impl Node<'_> {
    pub fn size(mut self, size: TextSize) -> Self {
        self.text.size = Some(size);
        self
    }

    pub fn ink(mut self, ink: Ink) -> Self {
        self.text.ink = Some(ink);
        self
    }

    pub fn bold(mut self) -> Self {
        self.text.is_bold = true;
        self
    }

    pub fn text_align(mut self, align: Align) -> Self {
        self.text.align = Some(align);
        self
    }
}
