use crate::desktop::{Desktop, Game};
use crate::media::{self, ACCENT, MAGENTA, Screenshot};
use crate::{CLEARING_KEYS, CLEARING_SEED};

/// The title with its second entry in focus.
fn title(game: &Game) -> Screenshot {
    game.keys("Down");
    game.await_picture("the focus", |shot| shot.at(250, 260) == ACCENT)
}

#[test]
#[ignore = "needs Xvfb"]
fn the_gpu_paints_what_the_software_renderer_does() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--renderer", "software"]);
    game.await_log("renderer: software");
    let by_software = title(&game);
    game.close();

    let mut game = desktop.launch(&["--renderer", "gpu"]);
    game.await_log("renderer: opengl");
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

        let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED, "--renderer", renderer]);
        game.keys(CLEARING_KEYS);
        game.await_log("rows 1");
        // One cell of the first J is left in the well; the next J may be among the previews.
        let only_whole_cells = |cell: usize, preview: usize| {
            move |shot: &Screenshot| {
                [0, 4 * preview * preview].contains(&shot.count(MAGENTA).wrapping_sub(cell * cell))
            }
        };
        game.await_picture("30-pixel cells", only_whole_cells(30, 24));
        desktop.xdotool(&format!("windowsize {} 640 480", game.window));
        game.await_picture("20-pixel cells", only_whole_cells(20, 16));
        game.keys("F11");
        let full_screen = game.await_picture("40-pixel cells", only_whole_cells(40, 32));
        assert_eq!((full_screen.width, full_screen.height), (1440, 960));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_uncovered_window_shows_what_it_showed_before() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--mute"]);
    let before = title(&game);
    desktop.launch(&["--mute"]).close();
    game.await_picture("the title again", |shot| *shot == before);
}
