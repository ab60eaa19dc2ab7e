//! Finds each node's rectangle, with taffy.
//!
//! Every length becomes whole pixels first. So equal rows have an equal pitch, and a change in one
//! node cannot move another by a rounding.

use std::hash::{BuildHasher, Hash, Hasher};

use taffy::{
    AlignContent, AlignItems, AvailableSpace, Dimension, FlexDirection, FlexWrap, LengthPercentage,
    LengthPercentageAuto, NodeId, Size, TaffyResult, TaffyTree,
};

use super::node::{Content, Flow, Node};
use super::style::{Align, Gap};
use crate::gfx::Rect;
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::layout_cache::LayoutKey;

/// The pixels that a tree must fill. Along an axis with none, it is as long as its content.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Bounds {
    pub width: Option<i32>,
    pub height: Option<i32>,
}

/// What a node with no children needs, in pixels.
enum Leaf<'a> {
    Fixed(Size<f32>),
    Paragraph { text: &'a str, style: Style, unbroken: f32 },
}

impl<'a> Leaf<'a> {
    fn of(node: &'a Node, canvas: &mut Canvas) -> Option<Self> {
        let style = node.text.resolve(canvas.theme);
        let fixed = |width: i32, height: i32| {
            Some(Self::Fixed(Size { width: width as f32, height: height as f32 }))
        };
        match &node.content {
            Content::Line(text) => fixed(canvas.text_width(text, style), canvas.line_height(style)),
            Content::Paragraph(text) => {
                let unbroken = canvas.text_width(text, style) as f32;
                Some(Self::Paragraph { text, style, unbroken })
            }
            &Content::Cells((columns, rows), side, _) => {
                let side = canvas.pixels(side);
                fixed(side * i32::from(columns), side * i32::from(rows))
            }
            _ => None,
        }
    }

    fn measure(&self, width: AvailableSpace, canvas: &mut Canvas) -> Size<f32> {
        match *self {
            Self::Fixed(size) => size,
            Self::Paragraph { text, style, unbroken } => {
                let (width, lines) = match width.into_option().filter(|&width| width < unbroken) {
                    Some(width) => (width, canvas.lines(text, width as i32, style).len()),
                    None => (unbroken, 1),
                };
                Size { width, height: (lines as i32 * canvas.line_height(style)) as f32 }
            }
        }
    }
}

/// The rectangles of a node and all inside it, each parent before its children, from (0, 0).
/// What cannot fit is cut off at its parent's edge.
pub(super) fn place(root: &Node, room: Bounds, canvas: &mut Canvas) -> Vec<Rect> {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    (room, canvas.pixels(CELL)).hash(&mut hasher);
    hash_tree(root, canvas, &mut hasher);
    let key = LayoutKey(hasher.finish());
    canvas.layouts.get(key).unwrap_or_else(|| {
        let rects =
            solve(root, room, canvas).expect("taffy fails only for a node that is not in its tree");
        canvas.layouts.insert(key, rects.clone());
        rects
    })
}

/// A line counts by its size alone, so a number can change and the layout stay.
fn hash_tree(node: &Node, canvas: &mut Canvas, hasher: &mut impl Hasher) {
    (node.shape, std::mem::discriminant(&node.content), children(node).len()).hash(hasher);
    match Leaf::of(node, canvas) {
        Some(Leaf::Fixed(size)) => [size.width, size.height].map(f32::to_bits).hash(hasher),
        Some(Leaf::Paragraph { text, style, unbroken }) => {
            (text, unbroken.to_bits(), canvas.line_height(style)).hash(hasher)
        }
        None => children(node).iter().for_each(|child| hash_tree(child, canvas, hasher)),
    }
}

fn solve(root: &Node, room: Bounds, canvas: &mut Canvas) -> TaffyResult<Vec<Rect>> {
    let mut tree = TaffyTree::with_capacity(count(root));
    tree.disable_rounding();
    let mut style = style_of(root, Flow::Column, canvas);
    let filled = |length: Option<i32>, own| length.map_or(own, |it| Dimension::length(it as f32));
    style.size = Size {
        width: filled(room.width, style.size.width),
        height: filled(room.height, style.size.height),
    };
    let id = add(&mut tree, root, style, canvas)?;
    tree.compute_layout_with_measure(id, Size::max_content(), |inputs, _, leaf, style| {
        let measure = |_, available: Size<AvailableSpace>| {
            leaf.map_or(Size::ZERO, |leaf| leaf.measure(available.width, canvas))
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })?;
    let mut rects = Vec::with_capacity(tree.total_node_count());
    let limit = |length: Option<i32>| length.unwrap_or(i32::MAX).max(0);
    let bounds = Rect::new(0, 0, limit(room.width), limit(room.height));
    collect(&tree, id, (0.0, 0.0), bounds, &mut rects)?;
    Ok(rects)
}

fn children<'n, 'a>(node: &'n Node<'a>) -> &'n [Node<'a>] {
    if let Content::Children(children) = &node.content { children } else { &[] }
}

fn count(node: &Node) -> usize {
    1 + children(node).iter().map(count).sum::<usize>()
}

fn add<'a>(
    tree: &mut TaffyTree<Leaf<'a>>,
    node: &'a Node,
    style: taffy::Style,
    canvas: &mut Canvas,
) -> TaffyResult<NodeId> {
    if let Some(leaf) = Leaf::of(node, canvas) {
        return tree.new_leaf_with_context(style, leaf);
    }
    let add_child = |child| add(tree, child, style_of(child, node.shape.flow, canvas), canvas);
    let ids = children(node).iter().map(add_child).collect::<TaffyResult<Vec<_>>>()?;
    tree.new_with_children(style, &ids)
}

fn collect(
    tree: &TaffyTree<Leaf>,
    id: NodeId,
    (left, top): (f32, f32),
    parent: Rect,
    rects: &mut Vec<Rect>,
) -> TaffyResult<()> {
    use taffy::TraversePartialTree;
    let layout = tree.layout(id)?;
    let (left, top) = (left + layout.location.x, top + layout.location.y);
    // Centring gives exact halves, which must not fall either way by a float's last digit.
    let snap = |pixels: f32| (pixels + 0.49).floor() as i32;
    let x = |x: f32| snap(x).clamp(parent.x, parent.right());
    let y = |y: f32| snap(y).clamp(parent.y, parent.bottom());
    let rect =
        Rect::between(x(left), y(top), x(left + layout.size.width), y(top + layout.size.height));
    rects.push(rect);
    tree.child_ids(id).try_for_each(|child| collect(tree, child, (left, top), rect, rects))
}

pub(super) fn gap_pixels(gap: Gap, canvas: &Canvas) -> i32 {
    if gap == Gap::None { 0 } else { canvas.pixels(gap.units()) }
}

fn style_of(node: &Node, parent: Flow, canvas: &Canvas) -> taffy::Style {
    let shape = &node.shape;
    let pixels = |units: f32| if units > 0.0 { canvas.pixels(units) as f32 } else { 0.0 };
    let gap = |gap| LengthPercentage::length(gap_pixels(gap, canvas) as f32);
    let fixed = |units: Option<f32>| units.map(pixels).map_or(Dimension::auto(), Dimension::length);
    // With a minimum of its own, a box can be narrower than its text, and taffy measures less.
    let min = |units: Option<f32>| LengthPercentageAuto::length(units.map_or(0.0, pixels));
    let max = |units: Option<f32>| {
        units.map(pixels).map_or(LengthPercentageAuto::auto(), LengthPercentageAuto::length)
    };
    let items = |align| match align {
        Align::Start => AlignItems::START,
        Align::Centre => AlignItems::CENTER,
        Align::End => AlignItems::END,
    };
    let keeps_length = match parent {
        Flow::Column => shape.height.fixed.is_some() || matches!(node.content, Content::Line(_)),
        Flow::Row | Flow::WrappingRow => shape.width.fixed.is_some(),
    };
    let (across, down) = shape.padding.unwrap_or_default();
    taffy::Style {
        flex_direction: match shape.flow {
            Flow::Column => FlexDirection::Column,
            Flow::Row | Flow::WrappingRow => FlexDirection::Row,
        },
        flex_wrap: if shape.flow == Flow::WrappingRow { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        flex_grow: shape.grow,
        flex_shrink: if shape.is_rigid || keeps_length { 0.0 } else { 1.0 },
        flex_basis: if shape.grow > 0.0 { Dimension::percent(0.0) } else { Dimension::auto() },
        size: Size { width: fixed(shape.width.fixed), height: fixed(shape.height.fixed) },
        min_size: Size { width: min(shape.width.min), height: min(shape.height.min) },
        max_size: Size { width: max(shape.width.max), height: max(shape.height.max) },
        gap: Size { width: gap(shape.gap.0), height: gap(shape.gap.1) },
        padding: taffy::Rect {
            left: gap(across),
            right: gap(across),
            top: gap(down),
            bottom: gap(down),
        },
        align_items: shape.align.map_or(AlignItems::STRETCH, items),
        align_self: shape.align_self.map(items),
        justify_content: match shape.justify {
            Align::Start => AlignContent::START,
            Align::Centre => AlignContent::SAFE_CENTER,
            Align::End => AlignContent::SAFE_END,
        },
        ..taffy::Style::DEFAULT
    }
}
