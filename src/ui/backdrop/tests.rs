use std::sync::mpsc;

use super::*;
use crate::engine::Level;
use crate::formats::EffectLevel;
use crate::gfx::{Item, Paint, Scene};
use crate::skin::{Report, Skin, Source};
use crate::ui::animation::{Ambient, Clock};
use crate::ui::canvas::testing::on_canvas;

const SIZE: Size = Size::new(640, 360);
const FRAME: Duration = Duration::from_millis(20);
const SINGLE: Clear = Clear {
    rows: 1,
    spin: crate::engine::Spin::None,
    perfect_clear: false,
    back_to_back: false,
    combo: 1,
    cleared_garbage: false,
    earlier_difficult: 0,
};

struct Stage {
    backdrop: Backdrop,
    skin: Skin,
    clock: Clock,
    ambient: Ambient,
    level: Level,
}

impl Stage {
    fn new(skin: &'static str, level: u32, effects: EffectLevel, ambient: Ambient) -> Self {
        let (skin, mut backdrop) =
            (Skin::load(Source::built_in(skin), &mut Report::default()), Backdrop::default());
        backdrop.set_scenery(skin.scenery().clone(), None);
        let mut stage = Self {
            backdrop,
            skin,
            clock: Clock::new(Instant::now(), effects),
            ambient,
            level: Level(level),
        };
        stage.after(Duration::ZERO);
        stage
    }

    fn resting(effects: EffectLevel) -> Self {
        Self::new("default", 1, effects, Ambient::Resting)
    }

    fn after(&mut self, time: Duration) -> Scene {
        let now = self.clock.now() + time;
        self.clock.advance(now, self.clock.level(), self.ambient);
        self.backdrop.follow(
            Ambience::Game { level: self.level, danger: false, state: GameState::Running },
            now,
        );
        self.backdrop.load_now(SIZE, now);
        self.draw(SIZE)
    }

    fn draw(&mut self, size: Size) -> Scene {
        self.clock.take_next_frame();
        on_canvas((size.width, size.height), |canvas| {
            (canvas.clock, canvas.theme) = (self.clock.clone(), self.skin.look(self.level).theme);
            self.backdrop.draw(canvas);
            self.clock = canvas.clock.clone();
        })
    }

    fn clear(&mut self, clear: Clear) {
        self.backdrop.react(&clear, self.clock.now());
    }
}

/// Of each picture that fills the window.
fn opacities(scene: &Scene) -> Vec<u8> {
    scene
        .0
        .iter()
        .filter(|item| item.rect == SIZE.rect())
        .map(|item| item.brush.colour.0[3])
        .collect()
}

fn sparks(scene: &Scene) -> Vec<&Item> {
    scene.0.iter().filter(|item| !matches!(item.paint, Paint::Bitmap(_))).collect()
}

#[test]
fn a_new_scene_fades_in_over_the_old_one_which_is_then_freed() {
    let mut stage = Stage::resting(EffectLevel::Full);
    stage.level = Level(3);
    let dusk = stage.after(CROSS_FADE).0.remove(0);
    stage.level = Level(4);
    assert_eq!(stage.after(FRAME).0[0], dusk);
    // As at the display's last frame.
    assert!(matches!(opacities(&stage.after(CROSS_FADE / 2))[..], [255, 123..=128]));
    let night = stage.after(CROSS_FADE / 2);
    assert!(opacities(&night) == [255] && night.0[0] != dusk);
    assert_eq!(stage.clock.take_next_frame(), None);
    assert!(matches!(dusk.paint, Paint::Bitmap(bitmap) if Arc::strong_count(bitmap.argb()) == 1));
}

#[test]
fn with_effects_off_scenes_are_cut_but_never_in_quick_succession() {
    let mut stage = Stage::resting(EffectLevel::None);
    let mut pictures = Vec::new();
    for level in [4, 7, 10, 1, 13] {
        stage.level = Level(level);
        pictures.push(stage.after(FRAME).0.remove(0));
    }
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
    let due = stage.clock.take_next_frame().unwrap();
    let last = stage.after(due - stage.clock.now());
    assert!(opacities(&last) == [255] && last.0[0] != pictures[0]);
}

#[test]
fn another_thread_loads_the_scene_while_the_old_one_is_stretched_over_a_resized_window() {
    let (mut stage, larger) = (Stage::resting(EffectLevel::Full), Size::new(700, 600));
    let (sender, woken) = mpsc::channel();
    let wake: Waker = Arc::new(move || _ = sender.send(()));
    stage.backdrop.load(larger, &wake, stage.clock.now());
    assert!(
        matches!(&stage.draw(larger).0[..], [only] if only.rect.overlap(larger.rect()) == Some(larger.rect()))
    );
    woken.recv().unwrap();
    assert_eq!(stage.backdrop.load(larger, &wake, stage.clock.now()), []);
    assert_eq!(stage.draw(larger).0[0].rect, larger.rect());
    assert!(stage.backdrop.loading.is_none());
}

#[test]
fn every_clear_lights_windows_a_quad_more_than_four_singles_and_a_reset_puts_them_out() {
    let mut stage = Stage::resting(EffectLevel::None);
    let dark = stage.after(FRAME);
    let mut lit = dark.0.len();
    for _ in 0..4 {
        stage.clear(SINGLE);
        assert!(std::mem::replace(&mut lit, stage.after(FRAME).0.len()) < lit);
    }
    stage.backdrop.reset(0, Instant::now());
    assert_eq!(stage.after(FRAME), dark);
    stage.clear(Clear { rows: 4, ..SINGLE });
    assert!(stage.after(FRAME).0.len() > lit);
}

#[test]
fn fireworks_follow_the_level_of_effects_and_come_to_an_end() {
    let counts = [EffectLevel::Full, EffectLevel::Light, EffectLevel::None].map(|effects| {
        let mut stage = Stage::resting(effects);
        stage.clear(Clear { perfect_clear: true, ..SINGLE });
        let count: usize = (0..250).map(|_| sparks(&stage.after(FRAME)).len()).sum();
        assert_eq!(stage.clock.take_next_frame(), None);
        count
    });
    assert!(counts[0] > counts[1] && counts[1] > 0 && counts[2] == 0, "{counts:?}");
}

#[test]
fn the_flat_and_stepped_skins_have_solid_fireworks_and_a_reset_leaves_none() {
    for skin in ["contrast", "lcd"] {
        let mut stage = Stage::new(skin, 1, EffectLevel::Full, Ambient::Resting);
        stage.clear(Clear { perfect_clear: true, ..SINGLE });
        let scene = stage.after(Duration::from_secs(1));
        assert!(
            sparks(&scene).len() > 20
                && sparks(&scene).iter().all(|item| item.paint == Paint::Fill)
        );
        stage.backdrop.reset(0, Instant::now());
        assert!(sparks(&stage.after(FRAME)).is_empty());
    }
}

#[test]
fn every_scene_moves_in_small_areas_and_rests_when_told_to() {
    for level in [1, 4, 7, 10, 13] {
        let mut stage = Stage::new("default", level, EffectLevel::Full, Ambient::Moving);
        let (mut last, mut changed) = (stage.after(FRAME), 0);
        for _ in 0..240 {
            let due = stage.clock.take_next_frame().unwrap();
            let scene = stage.after(due - stage.clock.now());
            changed += scene.changes_since(&last).iter().map(|rect| rect.pixels()).sum::<i64>();
            last = scene;
        }
        let percent = changed as f64 / 2.4 / SIZE.rect().pixels() as f64;
        assert!(percent > 0.0 && percent < 10.0, "{percent}% at level {level}");
        stage.ambient = Ambient::Resting;
        assert_eq!(stage.after(FRAME), stage.after(CROSS_FADE));
        assert_eq!(stage.clock.take_next_frame(), None);
    }
}

#[test]
fn a_perfect_clear_lights_the_whole_city_and_a_top_out_darkens_it() {
    let mut stage = Stage::resting(EffectLevel::None);
    let dark = stage.after(FRAME).0.len();
    stage.clear(Clear { perfect_clear: true, ..SINGLE });
    let lit = stage.after(FRAME).0.len();
    stage.clear(SINGLE);
    assert!(lit > dark + 100 && stage.after(FRAME).0.len() == lit);
    let over = Ambience::Game { level: stage.level, danger: true, state: GameState::Over };
    stage.backdrop.follow(over, stage.clock.now());
    assert_eq!(stage.draw(SIZE).0.len(), dark);
}

#[test]
fn a_quad_sends_a_wave_through_even_a_city_that_is_fully_lit() {
    let mut stage = Stage::resting(EffectLevel::Full);
    (0..40).for_each(|_| stage.clear(SINGLE));
    let lit = stage.after(CROSS_FADE);
    stage.clear(Clear { rows: 4, ..SINGLE });
    assert!(stage.after(Duration::from_millis(150)).0.len() > lit.0.len() + 100);
    assert_eq!(stage.after(CROSS_FADE), lit);
}

#[test]
fn a_new_scene_waits_for_the_fireworks() {
    let mut stage = Stage::resting(EffectLevel::Full);
    stage.clear(Clear { perfect_clear: true, ..SINGLE });
    stage.level = Level(4);
    let mut has_faded = false;
    stage.after(FRAME);
    while let Some(due) = stage.clock.take_next_frame() {
        let scene = stage.after(due - stage.clock.now());
        let is_fading = opacities(&scene).len() == 2;
        assert!(!is_fading || sparks(&scene).is_empty());
        has_faded |= is_fading;
    }
    assert!(has_faded);
}
