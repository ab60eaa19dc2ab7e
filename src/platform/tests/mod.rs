//! Tests that need SDL in this process, though no display.

mod animated_tiles;
mod contrast;
mod fonts;
mod frame;
mod moments;
mod packs;
mod pads;
mod playlists;
mod release;
mod soak;
mod sounds;
mod ten_years;
mod text_faults;
mod text_input;
mod tour;
mod tour_of_learning;
mod walk;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use sdl2::pixels::PixelFormatEnum;
use sdl2::{hint, sys};

use self::frame::Frame;
use crate::controls::{Control, Key, KeyLabels};
use crate::formats::Renderer;
use crate::gfx::{Font, Scene, Size};
use crate::i18n::LanguageTag;
use crate::platform::event_loop::{EventLoop, Launch};
use crate::platform::fonts::Fonts;
use crate::skin::{Report, Skin, Source, Typeface, open_font};
use crate::store::{DataFolder, Profile};
use crate::trace::ScreenId;
use crate::ui::{App, Canvas, Input, Route};

/// SDL and FreeType are for one thread at a time.
fn sdl_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn a_frame_repainted_in_parts_equals_the_frame_painted_whole() {
    let _turn = sdl_turn();
    let (size, folder) = (Size::new(700, 510), tempfile::tempdir().unwrap());
    let (mut in_parts, mut whole) = (Frame::new(size), Frame::new(size));
    let (skin, mut fonts) = (
        Skin::load(Source::default_skin(), &mut Report::default()),
        Fonts::new(Typeface::default()),
    );
    let profile = Profile::open(
        DataFolder::locate(Some(folder.path())),
        Ok(Default::default()),
        Arc::new(|| ()),
    );
    let (mut now, mut random) = (Instant::now(), rand_pcg::Pcg32::seed_from_u64(2));
    let mut app = App::new(profile, Route::Title, now);
    let names = ["Enter", "Left", "Right", "X", "Space", "Space", "C", "M", "P"];
    let (mut shown, mut partial_frames) = (Scene::default(), 0);
    for step in 0..250 {
        let name = if step == 0 { "Enter" } else { names[random.random_range(0..names.len())] };
        let key = Control::Key(Key::from_name(name).unwrap());
        now += Duration::from_millis(random.random_range(0..200));
        app.handle(Input::Press(key), now);
        app.handle(Input::Release(key), now);
        app.advance(now);
        app.wait_for_loading(Duration::from_secs(60));
        let labels = KeyLabels::default();
        let mut canvas =
            Canvas::new(size, skin.look(app.backdrop().palette_level()), &labels, &mut fonts);
        app.draw(&mut canvas);
        let scene = canvas.finish();
        let changes = scene.changes_since(&shown);
        partial_frames += usize::from(
            (1..size.rect().pixels()).contains(&changes.iter().map(|rect| rect.pixels()).sum()),
        );
        in_parts.paint(&scene, &changes, &skin, &mut fonts);
        whole.paint(&scene, &[size.rect()], &skin, &mut fonts);
        assert!(in_parts.bytes == whole.bytes, "step {step}");
        shown = scene;
    }
    assert!(partial_frames > 80, "{partial_frames}");
}

#[test]
fn any_number_of_open_fonts_can_be_closed() {
    let _turn = sdl_turn();
    let _fonts = [12, 20]
        .map(|pixels| open_font(&Typeface::default(), Font { pixels, bold: false }).unwrap());
    // SAFETY: it only reads a counter. At any other count, the crate leaks each font that it drops.
    assert_eq!(unsafe { sys::ttf::TTF_WasInit() }, 1);
}

fn open_event_loop(folder: &DataFolder) -> EventLoop {
    for (name, value) in [
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    ] {
        hint::set_with_priority(name, value, &hint::Hint::Override);
    }
    EventLoop::open(Launch {
        opening: Route::Title,
        skin: None,
        folder: folder.clone(),
        muted: true,
        language: Some(LanguageTag::ENGLISH),
        renderer: Some(Renderer::Software),
    })
    .unwrap()
}

fn refresh_when_loaded(event_loop: &mut EventLoop) {
    event_loop.app.wait_for_loading(Duration::from_secs(60));
    event_loop.refresh().unwrap();
}

fn press(event_loop: &mut EventLoop, keys: &str) -> ScreenId {
    for key in keys.split(' ').map(|name| Control::Key(Key::from_name(name).unwrap())) {
        event_loop.app.handle(Input::Press(key), (event_loop.clock)());
        event_loop.app.handle(Input::Release(key), (event_loop.clock)());
        refresh_when_loaded(event_loop);
    }
    event_loop.app.screen_id()
}

/// For an event that SDL would send only on another system.
fn push_event(fill: impl FnOnce(&mut sys::SDL_Event)) {
    let mut event = sys::SDL_Event { padding: [0; 56] };
    fill(&mut event);
    // SAFETY: the event is whole, and SDL copies it.
    assert_eq!(unsafe { sys::SDL_PushEvent(&mut event) }, 1);
}

#[test]
fn the_screensaver_waits_during_a_game_and_a_replay_only() {
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
    let start = Instant::now();
    event_loop.clock = Box::new(move || start);
    for (seconds, keys, screen, may_come) in [
        (0, "Esc", ScreenId::Title, true),
        (0, "Enter", ScreenId::Play, false),
        (1, "Space Esc", ScreenId::Pause, true),
        (1, "Up Up Enter", ScreenId::GameOver, true),
        (1, "Tab", ScreenId::Replay, false),
        (1, "Space", ScreenId::ReplayPaused, true),
    ] {
        event_loop.clock = Box::new(move || start + Duration::from_secs(seconds));
        assert_eq!(press(&mut event_loop, keys), screen);
        // SAFETY: it only reads a flag.
        assert_eq!(
            unsafe { sys::SDL_IsScreenSaverEnabled() } == sys::SDL_bool::SDL_TRUE,
            may_come,
            "{screen:?}"
        );
    }
}

#[test]
fn a_lost_frame_is_painted_again() {
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
    // Or the home screen would move between two frames.
    let now = Instant::now();
    event_loop.clock = Box::new(move || now);
    let settle = |event_loop: &mut EventLoop| {
        event_loop.dispatch_from(None);
        event_loop.refresh().unwrap();
        event_loop.window.canvas().read_pixels(None, PixelFormatEnum::RGB24).unwrap()
    };
    let whole = settle(&mut event_loop);
    event_loop.window.canvas().clear();
    assert!(settle(&mut event_loop) != whole);
    push_event(|event| event.type_ = sys::SDL_EventType::SDL_RENDER_TARGETS_RESET as u32);
    assert!(settle(&mut event_loop) == whole);
}
