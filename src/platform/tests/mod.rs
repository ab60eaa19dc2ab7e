//! Tests that need SDL in this process, though no display.

mod release;
mod soak;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use sdl2::controller::{Axis, Button};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::{hint, sys};

use crate::controls::{Action, Binding, Control, Device, Key, KeyLabels};
use crate::engine;
use crate::platform::fonts::Fonts;
use crate::platform::painter::Painter;
use crate::platform::session::{Launch, Session};
use crate::skin::{Report, Skin, Source, Typeface, open_font};
use crate::store::{DataFolder, Profile, Renderer, ScoreFile};
use crate::ui::{App, Canvas, Font, Input, Opening, Scene, Size};

/// SDL and FreeType are for one thread at a time.
fn sdl_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn a_frame_repainted_in_parts_equals_the_frame_painted_whole() {
    let _turn = sdl_turn();
    let (size, folder) = (Size::new(700, 510), tempfile::tempdir().unwrap());
    let painter = || {
        Painter::new(
            Surface::new(size.width, size.height, PixelFormatEnum::RGB888)
                .unwrap()
                .into_canvas()
                .unwrap(),
        )
    };
    let (mut in_parts, mut whole) = (painter(), painter());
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
    let mut app = App::new(profile, Opening::Title, false, now);
    let names = ["Enter", "Left", "Right", "X", "Space", "Space", "C", "M", "P"];
    let (mut shown, mut partial_frames) = (Scene::default(), 0);
    for step in 0..250 {
        let name = if step == 0 { "Enter" } else { names[random.random_range(0..names.len())] };
        let key = Control::Key(Key::from_name(name).unwrap());
        now += Duration::from_millis(random.random_range(0..200));
        app.handle(Input::Press(key), now);
        app.handle(Input::Release(key), now);
        app.advance(now);
        let labels = KeyLabels::default();
        let mut canvas = Canvas::new(size, skin.theme(), &labels, &mut fonts);
        app.draw(&mut canvas);
        let scene = canvas.finish();
        let changes = scene.changes_since(&shown);
        partial_frames += usize::from(!changes.is_empty() && !changes.contains(&size.rect()));
        in_parts.paint(&scene, &changes, &skin, &mut fonts).unwrap();
        whole.paint(&scene, &[size.rect()], &skin, &mut fonts).unwrap();
        let pixels = |painter: &Painter<Surface>| {
            painter.canvas().read_pixels(None, PixelFormatEnum::RGB24).unwrap()
        };
        assert!(pixels(&in_parts) == pixels(&whole), "step {step}");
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

fn open_session(folder: &DataFolder) -> Session {
    for (name, value) in [
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    ] {
        hint::set_with_priority(name, value, &hint::Hint::Override);
    }
    Session::open(Launch {
        opening: Opening::Title,
        skin: None,
        folder: folder.clone(),
        muted: true,
        renderer: Some(Renderer::Software),
    })
    .unwrap()
}

/// A pad that SDL makes up, plugged into a running session.
struct VirtualPad<'a> {
    session: &'a mut Session,
    index: i32,
    joystick: *mut sys::SDL_Joystick,
}

// SAFETY, for each call below: the session keeps SDL's joysticks running, and the pad is open.
impl<'a> VirtualPad<'a> {
    fn plug(session: &'a mut Session) -> Self {
        let index = unsafe {
            sys::SDL_JoystickAttachVirtual(
                sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                6,
                15,
                0,
            )
        };
        let joystick = unsafe { sys::SDL_JoystickOpen(index) };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        let mut pad = Self { session, index, joystick };
        pad.settle();
        pad
    }

    fn settle(&mut self) -> &'static str {
        self.session.dispatch_from(None);
        self.session.refresh().unwrap();
        self.session.app.screen_name()
    }

    /// Gives the screen that the taps lead to.
    fn tap(&mut self, buttons: &[Button]) -> &'static str {
        for (&button, down) in buttons.iter().flat_map(|button| [(button, 1), (button, 0)]) {
            unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button as i32, down) };
            self.settle();
        }
        self.settle()
    }

    fn flick(&mut self, axis: Axis, tilts: &[i16]) {
        for &tilt in tilts.iter().chain(&[0]) {
            unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis as i32, tilt) };
            self.settle();
        }
    }

    fn unplug(mut self) -> &'static str {
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
        self.settle()
    }
}

#[test]
fn a_pad_rebinds_plays_and_pauses_when_unplugged() {
    use Button::{A, B, DPadDown, DPadUp, RightShoulder, Y};
    let _turn = sdl_turn();
    let scratch = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(scratch.path()));
    let mut session = open_session(&folder);
    let mut pad = VirtualPad::plug(&mut session);

    // However it trembles, each flick is one step.
    pad.flick(Axis::LeftY, &[-20_000, -15_000, -20_000]);
    pad.flick(Axis::LeftY, &[i16::MIN]);
    assert_eq!(pad.tap(&[A, RightShoulder, RightShoulder]), "pad settings");
    assert_eq!(pad.tap(&[DPadDown, DPadDown, DPadDown, DPadDown, A, Y]), "conflict");
    assert_eq!(pad.tap(&[A, B]), "title");
    let hard_drop =
        pad.session.app.settings().bindings.of(Action::Play(engine::Button::Hard), Device::Pad);
    assert_eq!(hard_drop.map(Binding::name).collect::<Vec<_>>(), ["Y"]);

    assert_eq!(pad.tap(&[DPadDown, DPadDown, A, Y, DPadUp, Y]), "play");
    assert_eq!(pad.unplug(), "pause");
    assert_eq!(
        VirtualPad::plug(&mut session).tap(&[Button::Start, Y, Button::Start, DPadUp, DPadUp, A]),
        "game over"
    );
    session.app.quit();
    assert_eq!(
        ScoreFile::new(folder).load(&mut Vec::new()).unwrap().all().next().unwrap().pieces,
        3
    );
}

#[test]
fn a_pad_alone_types_a_name() {
    use Button::{A, DPadDown, DPadRight, DPadUp, Start, X, Y};
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut session = open_session(&DataFolder::locate(Some(scratch.path())));
    let mut pad = VirtualPad::plug(&mut session);
    assert_eq!(pad.tap(&[DPadDown, DPadDown, DPadDown, DPadDown, A, DPadUp, A]), "naming");
    assert_eq!(pad.tap(&[DPadDown, DPadDown, Y, A, Y, DPadRight, A, A, X, Start]), "versus");
    assert_eq!(pad.session.app.settings().versus.name.as_deref(), Some("Ja"));
}
