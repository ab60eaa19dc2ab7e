use std::cell::{Cell, RefCell};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use super::node::Content;
use super::place::{Bounds, place};
use super::*;
use crate::gfx::{Paint, Rect, Scene};
use crate::i18n::verbatim;
use crate::ui::canvas::testing::{on_canvas, texts};
use crate::ui::canvas::{CELL, Canvas};
use crate::ui::input::{Intent, Nav};

const SMALLEST_WINDOW: (u32, u32) = (960, 720);

fn drawn(window: (u32, u32), node: Node) -> Scene {
    on_canvas(window, |canvas| node.draw(canvas))
}

/// Notes down where it is put.
fn probe(seen: &RefCell<Vec<Rect>>) -> Node<'_> {
    custom(|canvas, area| seen.borrow_mut().push(canvas.rect(area)))
}

#[test]
fn those_that_grow_share_what_padding_gaps_and_the_others_leave() {
    let seen = RefCell::default();
    let children = [probe(&seen).width(88.0), probe(&seen).grow(), probe(&seen).grow_by(3.0)];
    drawn(SMALLEST_WINDOW, row(children).gap(Gap::Medium).padding(Gap::Huge));
    let expected =
        [(24, 88), (124, 200), (336, 600)].map(|(x, width)| Rect::new(x, 24, width, 672));
    assert_eq!(seen.take(), expected);
}

#[test]
fn an_absent_child_leaves_no_gap() {
    let seen = RefCell::default();
    let strip = || probe(&seen).height(10.0);
    let absent = [strip().when(false), optional(None), deferred(|_| Node::default())];
    drawn(SMALLEST_WINDOW, column(absent.into_iter().chain([strip(), strip()])).gap(Gap::Small));
    assert_eq!(seen.take(), [Rect::new(0, 0, 960, 10), Rect::new(0, 18, 960, 10)]);
}

#[test]
fn a_wider_window_gives_more_room_and_a_larger_one_larger_units() {
    let seen = RefCell::default();
    for window in [(1920, 720), (1920, 1440)] {
        drawn(window, row([probe(&seen).width(100.0), probe(&seen).grow()]));
    }
    let widths: Vec<_> = seen.take().iter().map(|rect| rect.width).collect();
    assert_eq!(widths, [100, 1820, 200, 1720]);
}

#[test]
fn a_full_row_wraps() {
    let seen = RefCell::default();
    let boxes = (0..3).map(|_| probe(&seen).width(400.0).height(20.0));
    drawn(SMALLEST_WINDOW, column([wrapping_row(boxes).gap_xy(Gap::Large, Gap::Tiny)]));
    let corners: Vec<_> = seen.take().iter().map(|rect| (rect.x, rect.y)).collect();
    assert_eq!(corners, [(0, 0), (416, 0), (0, 24)]);
}

#[test]
fn layers_are_given_the_area_of_the_first() {
    let seen = RefCell::default();
    let picture = probe(&seen).width(200.0).height(100.0);
    drawn(SMALLEST_WINDOW, centred(stack([picture, probe(&seen)])));
    assert_eq!(seen.take(), [Rect::new(380, 310, 200, 100); 2]);
}

#[test]
fn a_line_shrinks_and_then_is_cut_short() {
    let set = |width| {
        let scene = drawn(SMALLEST_WINDOW, row([row([text(verbatim("abcdefghij"))]).width(width)]));
        match &scene.0[0].paint {
            Paint::Text { text, font, .. } => (text.clone(), font.pixels),
            other => panic!("{other:?} is not text"),
        }
    };
    assert_eq!(set(90.0), ("abcdefghij".to_owned(), 18));
    assert_eq!(set(70.0), ("abcdefghij".to_owned(), 14));
    assert_eq!(set(30.0), ("abcd…".to_owned(), 12));
}

#[test]
fn a_paragraph_pushes_down_what_follows_it() {
    let seen = RefCell::default();
    let words = column([paragraph(verbatim("one two three four")), probe(&seen).height(1.0)]);
    let scene = drawn(SMALLEST_WINDOW, row([words.width(70.0)]));
    assert_eq!(texts(&scene), ["one two", "three", "four"]);
    assert_eq!(seen.take()[0].y, 3 * 25);
}

#[test]
fn a_paragraph_with_too_little_room_says_that_it_is_cut() {
    let scene = drawn(
        SMALLEST_WINDOW,
        row([column([paragraph(verbatim("one two three four"))]).width(70.0).height(50.0)]),
    );
    assert_eq!(texts(&scene), ["one two", "three…"]);
}

#[test]
fn text_takes_its_style_from_its_parent_unless_it_has_its_own() {
    let lines = [text(verbatim("ab")), text(verbatim("ab")).size(TextSize::Caption)];
    let mut tree = row(lines).size(TextSize::Giant).padding(Gap::Tiny);
    on_canvas(SMALLEST_WINDOW, |canvas| {
        assert_eq!(tree.measure(canvas, None), (60.0 + 14.0 + 8.0, 84.0 + 8.0))
    });
}

#[test]
fn a_childs_hotspot_lies_over_its_parents() {
    let [outer, inner] = [Nav::Back, Nav::Confirm].map(Intent::Nav);
    on_canvas(SMALLEST_WINDOW, |canvas| {
        row([space().width(40.0).on_click(inner)]).on_click(outer).draw(canvas);
        let clicks = canvas.take_hotspots().into_iter().map(|it| (it.rect.width, it.click));
        assert_eq!(Vec::from_iter(clicks), [(960, Some(outer)), (40, Some(inner))]);
    });
}

#[test]
fn boards_side_by_side_shrink_until_they_fit_and_keep_whole_cells() {
    let grids = RefCell::new(Vec::new());
    for count in [2, 4] {
        let board = |_| cells((10, 20), CELL, |_, grid| grids.borrow_mut().push(grid));
        drawn(SMALLEST_WINDOW, shrink_to_fit(row((0..count).map(board))));
    }
    let places: Vec<_> = grids.take().iter().map(|grid| (grid.rect.x, grid.side)).collect();
    assert_eq!(places, [(180, 30), (480, 30), (0, 24), (240, 24), (480, 24), (720, 24)]);
}

#[test]
fn a_number_that_changes_moves_nothing_else() {
    let frame = |window, score: &'static str| {
        let side = |words| {
            column([
                label(verbatim("Score")),
                text(verbatim(words)),
                spacer(),
                text(verbatim("End")),
            ])
            .panel()
            .grow()
        };
        drawn(window, row([side(score), space().width(300.0).panel(), side("0")]).gap(Gap::Medium))
    };
    for window in [(640, 480), (1001, 733), (1920, 1080)] {
        let changes = frame(window, "1,000").changes_since(&frame(window, "999"));
        assert!(
            matches!(changes[..], [only] if only.width < 80 && only.height < 40),
            "{changes:?}"
        );
    }
}

fn random_tree(random: &mut Pcg32, depth: u32) -> Node<'static> {
    let words = "word ".repeat(random.random_range(1..30));
    let kind = random.random_range(if depth == 0 { 3..7 } else { 0..7 });
    let count = if kind < 3 { random.random_range(1..5) } else { 0 };
    let children: Vec<_> = (0..count).map(|_| random_tree(random, depth - 1)).collect();
    let node = match kind {
        0 => row(children),
        1 => column(children),
        2 => wrapping_row(children),
        3 => text(verbatim(words)),
        4 => paragraph(verbatim(words)),
        5 => cells((10, 4), CELL, |_, _| {}),
        _ => spacer(),
    };
    let (length, align) =
        (random.random_range(1.0..500.0), *Align::VARIANTS.choose(random).unwrap());
    let node = match random.random_range(0..10) {
        0 => node.width(length),
        1 => node.height(length),
        2 => node.min_width(length),
        3 => node.max_width(length),
        4 => node.align(align),
        5 => node.justify(align),
        6 => node.grow(),
        _ => node,
    };
    let mut gap = || *Gap::VARIANTS.choose(random).unwrap();
    node.gap(gap()).padding(gap())
}

/// Gives the node's own rectangle.
fn check_nesting(node: &Node, rects: &mut impl Iterator<Item = Rect>, pairs: &Cell<u32>) -> Rect {
    let rect = rects.next().unwrap();
    let Content::Children(children) = &node.content else { return rect };
    let placed: Vec<_> = children.iter().map(|child| check_nesting(child, rects, pairs)).collect();
    for (index, &child) in placed.iter().enumerate() {
        assert_eq!(rect.union(child), rect, "{child:?} sticks out");
        for &earlier in placed[..index].iter().filter(|it| !it.is_empty() && !child.is_empty()) {
            assert_eq!(earlier.overlap(child), None, "{earlier:?} and {child:?}");
            pairs.set(pairs.get() + 1);
        }
    }
    rect
}

#[test]
fn children_stay_inside_their_parents_and_apart_at_any_window_size() {
    let (mut random, pairs) = (Pcg32::seed_from_u64(1), Cell::new(0));
    for _ in 0..500 {
        let mut tree = column([random_tree(&mut random, 4), random_tree(&mut random, 4)]);
        let (width, height) = (random.random_range(1..4000), random.random_range(1..2400));
        on_canvas((width as u32, height as u32), |canvas| {
            tree.prepare(canvas, Default::default());
            let rects = place(&tree, Bounds { width: Some(width), height: Some(height) }, canvas);
            let root = check_nesting(&tree, &mut rects.into_iter(), &pairs);
            assert_eq!(root, Rect::new(0, 0, width, height));
        });
    }
    assert!(pairs.get() > 2000, "only {} pairs of siblings had any room", pairs.get());
}

#[test]
fn a_layout_from_the_cache_is_the_one_that_would_be_solved() {
    let placed = |seed: u64, canvas: &mut Canvas| {
        // Shallow trees, of which many differ in one thing.
        let mut tree = random_tree(&mut Pcg32::seed_from_u64(seed / 2), (seed / 2 % 3) as u32);
        tree.prepare(canvas, Default::default());
        place(&tree, Bounds { width: Some(300 + (seed % 2) as i32), height: None }, canvas)
    };
    on_canvas(SMALLEST_WINDOW, |shared| {
        for seed in (0..600).chain(0..600) {
            on_canvas(SMALLEST_WINDOW, |fresh| {
                assert_eq!(placed(seed, shared), placed(seed, fresh))
            });
        }
    });
}
