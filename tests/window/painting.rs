use crate::CLEARING_SEED;
use crate::desktop::Desktop;
use crate::game::Game;
use crate::media::{self, MAGENTA, Screenshot};
use crate::trace::ScreenId::*;
use crate::trace::Trace;

/// The title with its second row in focus, which takes a repaint of what has changed.
fn title(game: &Game) -> Screenshot {
    let [_, moved] = game.move_focus_down();
    moved
}

fn open_with<'a>(desktop: &'a Desktop, renderer: &str) -> Game<'a> {
    let game = desktop.open(&["--renderer", renderer], Title);
    assert!(game.log().traces.contains(&Trace::Renderer { is_gpu: renderer == "gpu" }));
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn the_gpu_paints_what_the_software_renderer_does() {
    let desktop = Desktop::without_effects();
    let game = open_with(&desktop, "software");
    let by_software = title(&game);
    game.close();

    let game = open_with(&desktop, "gpu");
    title(&game);
    // The two round each blend differently.
    game.await_picture("the same title", |shot| shot.difference(&by_software) <= 8);
}

#[test]
#[ignore = "needs Xvfb"]
fn tiles_are_whole_pixels_at_every_size_on_both_renderers() {
    for renderer in ["software", "gpu"] {
        let desktop = Desktop::start();
        media::write_square(&desktop.path("assets/blue.png"), MAGENTA);

        let mut game =
            desktop.open(&["play", "--seed", CLEARING_SEED, "--renderer", renderer], Play);
        game.clear_a_row();
        // One cell of the first J is left, and the board's twenty rows fill most of the height.
        let await_whole_cell = |height: usize| {
            game.await_picture(&format!("a whole cell at a height of {height}"), |shot| {
                let fits = |side| (height / 30..=height / 20).contains(&side);
                shot.height == height && shot.lowest_square(MAGENTA).is_some_and(fits)
            })
        };
        await_whole_cell(720);
        desktop.xdotool(&format!("windowsize {} 640 480", game.window));
        await_whole_cell(480);
        game.keys("F11");
        assert_eq!(await_whole_cell(960).width, 1440);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_uncovered_window_shows_what_it_showed_before() {
    let desktop = Desktop::without_effects();
    let game = desktop.open_title();
    let before = title(&game);
    desktop.open_title().close();
    game.await_picture("the title again", |shot| *shot == before);
}
