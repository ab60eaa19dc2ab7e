use crate::desktop::Desktop;
use crate::media::{self, MAGENTA, Rgb};
use crate::trace::ScreenId::Play;

const LIME: Rgb = [0, 255, 0];

#[test]
#[ignore = "needs Xvfb"]
fn the_scene_of_the_level_fills_the_window_at_any_size_on_both_renderers() {
    for renderer in ["software", "gpu"] {
        let desktop = Desktop::start();
        media::write_square(&desktop.path("assets/scenes/1.png"), MAGENTA);
        media::write_square(&desktop.path("assets/scenes/2.png"), LIME);
        let game = desktop.open(&["play", "--level", "4", "--renderer", renderer], Play);
        let await_scene = |width: usize| {
            game.await_picture(&format!("the second scene at a width of {width}"), |shot| {
                let is_far_right = |[x, _]: [usize; 2]| x == width - 1;
                shot.width == width
                    && shot.count(MAGENTA) == 0
                    && shot.find(|pixel| pixel == LIME).any(is_far_right)
            })
        };
        await_scene(960);
        desktop.xdotool(&format!("windowsize {} 1200 600", game.window));
        await_scene(1200);
    }
}
