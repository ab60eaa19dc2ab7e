//! The bot's game on the home screen. It is a recording, because a live search would need a thread
//! and the bot's weights in memory. What is shown depends on the ambient time alone.

use crate::engine::{Board, Cell, Orientation, Piece, VISIBLE_HEIGHT, WIDTH};
use crate::gfx::{Area, Face, Feather, Rect, Rgba, Theme, TileImage, with_corners};
use crate::skin::Decoration;
use crate::ui::animation::ease;
use crate::ui::canvas::{CELL, Canvas, Layer};
use crate::ui::layout::{Grid, Node, custom};
use crate::ui::widgets::tile_art::{light_up, pixels_moved};

/// Written by `scripts/bench record_demo`: each piece's letter, quarter turns and centre, as `T1:4,2`.
const RECORDING: &str = include_str!("demo.txt");
const ORIENTATIONS: [Orientation; 4] =
    [Orientation::North, Orientation::East, Orientation::South, Orientation::West];

const SECONDS_A_PIECE: f32 = 0.9;
/// In pieces. It opens on a stack and a piece in the air, which is all that shows with effects off.
const OPENING: f32 = 37.4;
/// When a piece has been steered to its column, has landed, and its full rows have gone.
const STEERED: f32 = 0.4;
const LANDED: f32 = 0.6;
const CLEARED: f32 = 0.82;
const DIMMED: Rgba = Rgba::hex(0xb4b4b4);
const WALL: f32 = 2.0;

pub struct Demo {
    pieces: Vec<Piece>,
}

fn parse(word: &str) -> Option<Piece> {
    let (form, centre) = word.split_once(':')?;
    let ((kind, turns), (x, y)) = (form.split_at_checked(1)?, centre.split_once(',')?);
    let orientation = *ORIENTATIONS.get(turns.parse::<usize>().ok()?)?;
    Piece::about(kind.parse().ok()?, orientation, Cell { x: x.parse().ok()?, y: y.parse().ok()? })
}

/// Where the board is, and how strongly it shows.
#[derive(Clone, Copy)]
struct Stage {
    grid: Grid,
    theme: Theme,
    opacity: f32,
}

impl Stage {
    /// A cell, moved right and up by parts of one.
    fn rect(self, Cell { x, y }: Cell, (right, up): (f32, f32)) -> Rect {
        let pixels = |cells: f32| pixels_moved(self.theme, self.grid, cells);
        self.grid.cell(x.into(), (VISIBLE_HEIGHT - 1 - y).into()).moved(pixels(right), -pixels(up))
    }

    fn draw(self, canvas: &mut Canvas, rect: Rect, tile: TileImage, opacity: f32) {
        // Darker tiles would stand out more on a pale board, not less.
        let tint =
            if canvas.theme.board.colour.is_pale() { Rgba::WHITE.faded(0.7) } else { DIMMED };
        let draw = |canvas: &mut Canvas| canvas.tile(rect, tile, self.opacity * opacity);
        canvas.layer(Layer::default().tinted(tint), draw);
    }
}

impl Demo {
    pub fn recorded() -> Self {
        Self { pieces: RECORDING.split_whitespace().map_while(parse).collect() }
    }

    fn board_after(&self, count: usize) -> Board {
        let mut board = Board::default();
        for &piece in &self.pieces[..count] {
            board.place(piece);
            board.clear_full_rows();
        }
        board
    }

    pub fn view(&self) -> Node<'_> {
        custom(|canvas, area| {
            let size = (WIDTH as u8, VISIBLE_HEIGHT as u8);
            let (board, has_frame) = (canvas.theme.board, canvas.has(Decoration::Frame));
            let margin = if has_frame { board.picture_width } else { 0.0 };
            let room = canvas.rect(area.inset(margin, margin));
            let mut grid = Grid::fit(room, size, canvas.pixels(CELL));
            grid.rect.y = room.bottom() - canvas.pixels(WALL) - grid.rect.height;
            if has_frame {
                canvas.fill(grid.rect, board.colour.faded(board.opacity));
                canvas.frame_around(grid.rect);
            } else {
                draw_walls(canvas, canvas.area(grid.rect));
            }

            let length = self.pieces.len() as f32;
            let moment =
                (OPENING + canvas.clock.ambient().as_secs_f32() / SECONDS_A_PIECE) % length;
            let (index, phase) = (moment as usize, moment.fract());
            // It fades out at its end, and begins again.
            let stage = Stage {
                grid,
                theme: canvas.theme,
                opacity: ease::between(length, length - 1.0, moment),
            };
            let (board, piece) = (self.board_after(index), self.pieces[index]);
            match phase < LANDED {
                true => draw_falling(canvas, stage, &board, piece, phase),
                false => draw_landed(canvas, stage, board, piece, phase),
            }
        })
    }
}

/// They fade out towards the top, into the sky.
fn draw_walls(canvas: &mut Canvas, inside: Area) {
    let (theme, rising) =
        (canvas.theme, Feather { top: 0.65 * inside.height, ..Feather::default() });
    canvas.soft(inside, rising, theme.board.colour.faded(0.88));
    let colour = theme.board.ink.faded(0.3);
    for x in [inside.x - WALL, inside.right()] {
        canvas.soft(Area { x, width: WALL, ..inside }, rising, colour);
    }
    let floor = Area { y: inside.bottom(), height: WALL, ..inside.inset(-WALL, 0.0) };
    canvas.fill(canvas.rect(floor), colour);
}

fn draw_falling(canvas: &mut Canvas, stage: Stage, board: &Board, piece: Piece, phase: f32) {
    for (cell, tile, corners) in with_corners(board.tiles()) {
        stage.draw(canvas, stage.rect(cell, (0.0, 0.0)), Face::Solid(tile).with(corners), 1.0);
    }
    let (steered, dropped) =
        (ease::between(0.0, STEERED, phase), ease::between(STEERED, LANDED, phase));
    let right = f32::from(WIDTH / 2 - 1 - piece.centre().x) * (1.0 - ease::in_out(steered));
    let height = f32::from(VISIBLE_HEIGHT - 1 - piece.top()) - phase / STEERED;
    let opacity = ease::between(0.0, 0.5, steered);
    for (cell, tile, corners) in with_corners(piece.tiles()) {
        canvas.tile(
            stage.rect(cell, (0.0, 0.0)),
            Face::Ghost(tile).with(corners),
            stage.opacity * steered,
        );
        stage.draw(
            canvas,
            stage.rect(cell, (right, height * (1.0 - dropped.powi(3)))),
            Face::Solid(tile).with(corners),
            opacity,
        );
    }
}

fn draw_landed(canvas: &mut Canvas, stage: Stage, mut board: Board, piece: Piece, phase: f32) {
    board.place(piece);
    let full = board.clone().clear_full_rows();
    let (gone, settled) =
        (ease::between(LANDED, CLEARED, phase), ease::between(CLEARED, 1.0, phase));
    for (cell, tile, corners) in with_corners(board.tiles()) {
        let tile = Face::Solid(tile).with(corners);
        let is_full = full.iter().any(|y| y == cell.y);
        let below = if is_full { 0 } else { full.iter().filter(|&y| y < cell.y).count() };
        let rect = stage.rect(cell, (0.0, -(below as f32) * ease::out(settled)));
        stage.draw(canvas, rect, tile, if is_full { 1.0 - gone } else { 1.0 });
        if is_full || piece.cells().any(|own| own == cell) {
            light_up(canvas, rect, tile, stage.opacity * (1.0 - gone));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;
    use crate::bot::{Bot, Budget, Observation, Strength, TurnPlayer, end_round};
    use crate::engine::{Goal, RuleSetName, Seed};
    use crate::formats::EffectLevel;
    use crate::ui::animation::Ambient;
    use crate::ui::canvas::testing::on_canvas;

    const LENGTH: usize = 240;

    #[test]
    fn each_recorded_piece_rests_on_the_stack_with_room_above_it_to_appear_in() {
        let demo = Demo::recorded();
        assert_eq!(demo.pieces.len(), LENGTH);
        for (index, piece) in demo.pieces.iter().enumerate() {
            let rows = *demo.board_after(index).rows();
            assert!(rows.fits(piece) && !rows.fits(&piece.moved(0, -1)), "piece {index}");
            assert!(rows.height() <= VISIBLE_HEIGHT - 4, "piece {index}");
        }
    }

    #[test]
    fn it_stays_in_its_area_and_asks_for_frames_only_while_the_scenery_moves() {
        let (demo, start, area) =
            (Demo::recorded(), Instant::now(), Area::new(300.0, 20.0, 340.0, 680.0));
        for step in 0..700 {
            let ambient = [Ambient::Moving, Ambient::Resting][step as usize % 2];
            let scene = on_canvas((960, 720), |canvas| {
                canvas.clock.advance(start, EffectLevel::Full, Ambient::Moving);
                canvas.clock.advance(
                    start + Duration::from_millis(337 * step),
                    EffectLevel::Full,
                    ambient,
                );
                demo.view().draw_in(canvas, area);
                assert_eq!(canvas.clock.take_next_frame().is_some(), ambient == Ambient::Moving);
            });
            let bounds = Rect::new(300, 20, 340, 680);
            assert!(scene.0.iter().all(|item| bounds.union(item.rect) == bounds), "step {step}");
        }
    }

    mod benchmarks {
        use super::*;

        #[test]
        #[ignore = "it writes demo.txt"]
        fn record_demo() {
            let mut player =
                [TurnPlayer::new(RuleSetName::MODERN.original(), Goal::Versus, Seed(7))];
            let budget = Some(Budget::Nodes(20_000));
            let mut bot =
                Bot::BuiltIn(Strength::FULL).start(Duration::ZERO, budget, Seed(0)).unwrap();
            let mut words = Vec::new();
            for _ in 0..LENGTH {
                let placement = bot.choose(&Observation::of(&player[0].game).unwrap()).unwrap();
                assert!(player[0].play(placement));
                end_round(&mut player);
                let (piece, Cell { x, y }) = (placement.piece, placement.piece.centre());
                words.push(format!("{}{}:{x},{y}", piece.kind(), piece.orientation as u8));
            }
            let lines = words.chunks(12).map(|line| line.join(" ") + "\n");
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ui/screens/home/demo.txt");
            std::fs::write(path, String::from_iter(lines)).unwrap();
        }
    }
}
