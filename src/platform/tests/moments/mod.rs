//! Each of a game's moments, played through the app on a pretend clock and painted.

mod benchmarks;
mod list;
mod stage;

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use self::list::{MOMENTS, Moment};
use self::stage::Stage;
use super::{Frame, sdl_turn};
use crate::bot::{Bot, Strength};
use crate::engine::{Colour, Game, Level, Mode, RuleSetName, Seed};
use crate::formats::EffectLevel;
use crate::gfx::{Face, Item, Paint, Placement, Size, TileImage};
use crate::session::MatchConfig;
use crate::session::Plan;
use crate::skin::{Sound, Source};
use crate::trace::ScreenId;
use crate::ui::Route;

const SMALL: Size = Size::new(500, 370);
const STEP: Duration = Duration::from_millis(45);

/// Says in how many frames something changed.
fn compare_repaints(stage: &mut Stage, length: Duration, name: &str) -> usize {
    let (mut whole, mut changed) = (Frame::new(SMALL), 0);
    for step in 0..length.div_duration_f32(STEP) as u32 {
        changed += usize::from(!stage.paint().is_empty());
        whole.paint(&stage.scene, &[SMALL.rect()], &stage.skin, &mut stage.fonts);
        assert!(stage.frame.bytes == whole.bytes, "{name}, frame {step}");
        stage.pass(STEP);
    }
    changed
}

#[test]
fn partial_and_whole_repaints_agree_during_every_moment() {
    let _turn = sdl_turn();
    let levels = EffectLevel::VARIANTS.iter().map(|&level| (Source::BUILT_IN[0], level));
    let skins = Source::BUILT_IN[1..].iter().map(|&skin| (skin, EffectLevel::Full));
    for (skin, level) in levels.chain(skins) {
        let mut stage = Stage::new(SMALL, skin, level);
        for moment in MOMENTS {
            moment.begin(&mut stage);
            let name = format!("{}, {skin}, {level}", moment.name);
            let changed = compare_repaints(&mut stage, moment.length(), &name);
            assert!(changed > if level == EffectLevel::None { 0 } else { 2 }, "{name}");
        }
    }
}

#[test]
fn partial_and_whole_repaints_agree_while_an_attack_flies() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::Full);
    let (bot, config) = (Bot::BuiltIn(Strength::ALL[7]), MatchConfig::new(9, Seed(1)));
    stage.open(Route::LocalMatch(Some(bot.into()), config));
    while stage.app.take_cues().iter().all(|cue| cue.sound != Sound::Attack) {
        assert_ne!(stage.app.screen_id(), ScreenId::MatchOver);
        std::thread::sleep(Duration::from_millis(1));
        stage.pass(Duration::from_millis(5));
    }
    assert!(compare_repaints(&mut stage, STEP * 18, "an attack") > 10);
}

fn zen() -> Route {
    let plan = Plan::new(RuleSetName::MODERN.latest(), Mode::ZEN);
    Route::Play(Plan { level: Level(5), seed: Some(Seed(7)), ..plan })
}

/// The game that is saved after seeded keys at seeded times.
fn played_on(stage: &mut Stage, keys: usize) -> Game {
    let names = ["Left", "Right", "X", "Z", "C", "Down", "Left", "Right", "Space"];
    let mut random = rand_pcg::Pcg32::seed_from_u64(3);
    for _ in 0..keys {
        stage.pass(Duration::from_millis(random.random_range(0..150)));
        stage.keys(names[random.random_range(0..names.len())]);
        stage.draw();
    }
    stage.saved_game()
}

#[test]
fn the_same_keys_give_the_same_game_at_every_level_of_effects() {
    let _turn = sdl_turn();
    let games = |&level: &EffectLevel| {
        let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], level);
        stage.open(zen());
        let mut games = vec![played_on(&mut stage, 600)];
        for moment in MOMENTS.iter().filter(|moment| !moment.ends && moment.garbage == 0) {
            moment.begin(&mut stage);
            games.push(played_on(&mut stage, 12));
        }
        games
    };
    let [full, light, none] = &Vec::from_iter(EffectLevel::VARIANTS.iter().map(games))[..] else {
        panic!()
    };
    assert!(full[0].position().tally.pieces > 50);
    assert!(full == light && full == none);
}

#[test]
fn with_effects_off_nothing_is_scaled_or_turned_and_the_loop_is_hardly_woken() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::None);
    for moment in MOMENTS.iter().filter(|moment| !moment.has_fast_clock()) {
        moment.begin(&mut stage);
        let (end, mut frames) = (stage.now + Duration::from_secs(2), 0);
        while stage.now < end {
            stage.draw();
            let is_exact = |item: &Item| matches!(item.placement, Placement::Exact(_));
            assert!(stage.scene.0.iter().all(is_exact), "{}", moment.name);
            stage.pass(stage.app.deadline().unwrap_or(end) - stage.now);
            frames += 1;
        }
        assert!(frames < 25, "{}: {frames}", moment.name);
    }
}

#[test]
fn once_a_game_has_played_out_and_the_player_has_gone_the_loop_sleeps() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::Full);
    Moment::named("top-out").begin(&mut stage);
    for _ in 0..70 {
        stage.pass(Duration::from_secs(1));
        stage.draw();
    }
    assert_eq!(stage.app.deadline(), None);
}

#[test]
fn any_key_skips_a_top_out_and_starts_nothing() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::Full);
    for key in ["Enter", "Space", "Esc", "Left", "J"] {
        Moment::named("top-out").begin(&mut stage);
        stage.pass(Duration::from_millis(900));
        assert!(!stage.shows("Play again"), "{key}");
        stage.keys(key);
        assert!(stage.shows("Play again"), "{key}");
    }
}

#[test]
fn a_seek_leaves_no_effect_behind() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::Full);
    Moment::named("back-to-back").begin(&mut stage);
    stage.keys("Esc Up Up Enter Tab");
    // The last screen fades out first.
    stage.draw();
    stage.pass(STEP * 5);
    while !stage.shows("QUAD") {
        assert_eq!(stage.app.screen_id(), ScreenId::Replay);
        stage.pass(STEP);
    }
    stage.keys("Left");
    let mut tiles_and_words = || {
        stage.draw();
        let is_kept = |item: &&Item| matches!(item.paint, Paint::Tile(_) | Paint::Text { .. });
        let items = Vec::from_iter(stage.scene.0.iter().filter(is_kept).cloned());
        stage.pass(Duration::from_secs(3));
        items
    };
    assert!(tiles_and_words() == tiles_and_words());
}

#[test]
fn a_seek_to_a_top_out_shows_it_played_out() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::Full);
    Moment::named("top-out").begin(&mut stage);
    stage.pass(Duration::from_secs(2));
    stage.keys(&"Tab ".repeat(13));
    stage.pass(Duration::from_secs(1));
    assert!(stage.shows("Game over"));
    let is_grey = |item: &&Item| matches!(item.paint, Paint::Tile(TileImage { face: Face::Solid(tile), .. }) if tile.colour == Colour::Grey);
    assert!(stage.scene.0.iter().filter(is_grey).count() > 100);
}

#[test]
fn a_game_stands_still_during_the_countdown_after_a_pause() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::None);
    stage.open(zen());
    stage.keys("Space Esc Esc");
    for number in ["3", "2", "1"] {
        assert!(stage.shows(number) && stage.app.screen_id() == ScreenId::Countdown, "{number}");
        stage.keys("Space");
        stage.pass(Duration::from_millis(300));
    }
    assert!(stage.shows("GO!") && stage.app.screen_id() == ScreenId::Play);
    let game = stage.saved_game();
    assert_eq!((game.position().tally.pieces, game.elapsed().0), (1, 0));
}

#[test]
fn a_newcomer_is_shown_the_keys_and_no_figures_of_skill() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::None);
    let skill = ["PPS", "APM", "VS", "KPP", "Finesse faults"];
    stage.open(zen());
    assert!(stage.shows("Hard drop"));
    assert_eq!(skill.map(|name| stage.shows(name)), [false; 5]);
    stage.settings.figures = crate::formats::Figures::All;
    stage.open(zen());
    assert_eq!(skill.map(|name| stage.shows(name)), [true; 5]);
}

/// Solid ones, whether in the board or beside it.
fn tiles_shown(stage: &mut Stage) -> usize {
    stage.draw();
    let is_solid =
        |item: &&Item| matches!(item.paint, Paint::Tile(TileImage { face: Face::Solid(_), .. }));
    stage.scene.0.iter().filter(is_solid).count()
}

#[test]
fn an_invisible_stack_shows_a_lock_then_nothing_and_all_of_it_at_the_end() {
    let _turn = sdl_turn();
    let is_ghost =
        |item: &Item| matches!(item.paint, Paint::Tile(TileImage { face: Face::Ghost(_), .. }));
    for &level in EffectLevel::VARIANTS {
        let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], level);
        Moment::named("invisible").begin(&mut stage);
        // The piece in play and five previews.
        assert_eq!(tiles_shown(&mut stage), 24 + 4, "{level}");
        assert!(stage.app.deadline().is_some_and(|due| due <= stage.now + STEP));
        stage.pass(Duration::from_millis(300));
        assert_eq!(tiles_shown(&mut stage), 24, "{level}");
        assert!(!stage.scene.0.iter().any(is_ghost));
        stage.keys("Esc");
        assert!(tiles_shown(&mut stage) <= 2 * 24, "{level}");
        stage.keys("Esc");
        stage.pass(Duration::from_secs(1));
        while stage.app.screen_id() != ScreenId::GameOver {
            stage.keys("Space");
        }
        stage.pass(Duration::from_millis(1400));
        assert!(tiles_shown(&mut stage) > 24 + 100, "{level}");
    }
}

#[test]
fn a_chain_and_its_surge_are_shown_from_the_first_frame_of_a_game_that_is_taken_up() {
    let _turn = sdl_turn();
    let mut stage = Stage::new(SMALL, Source::BUILT_IN[0], EffectLevel::None);
    Moment::named("surge").set_up(&mut stage);
    assert!(stage.shows("×6") && stage.shows("SURGE 6"));
    stage.keys("Space");
    stage.pass(Duration::from_secs(2));
    assert!(!stage.shows("×6") && !stage.shows("SURGE 6"));
}
