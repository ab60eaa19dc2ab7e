//! Opens the window, on the GPU where there is one, and shows scenes in it.

use std::path::Path;
use std::ptr::NonNull;
use std::time::Duration;
use std::{env, fs};

use sdl2::image::ImageRWops;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, WindowCanvas};
use sdl2::rwops::RWops;
use sdl2::surface::SurfaceRef;
use sdl2::video::{FullscreenType, WindowPos};
use sdl2::{EventPump, Sdl, VideoSubsystem, hint, sys};

use super::error::{PlatformError, Result};
use super::fonts::Fonts;
use super::painter::{Gpu, Painter, Pixels, Raster, sdl_rect};
use super::placement::{self, Placement, SMALLEST_SIZE};
use crate::formats::{Renderer, WindowPlace};
use crate::gfx::{Rect, Scene, Size};
use crate::i18n::SystemMessage;
use crate::skin::Skin;
use crate::trace::Trace;

/// A larger frame is shown in parts of about this many pixels, so that a key need not wait for all of it.
const BATCH_PIXELS: i64 = 250_000;

fn is_key_waiting() -> bool {
    // SAFETY: this is the window's thread, and the events stay in the queue.
    unsafe {
        sys::SDL_PumpEvents();
        sys::SDL_HasEvent(sys::SDL_EventType::SDL_KEYDOWN as u32) == sys::SDL_bool::SDL_TRUE
    }
}

const ICON: &[u8] = include_bytes!("icon.png");

pub fn start_video(sdl: &Sdl) -> Result<VideoSubsystem> {
    let chosen = hint::get("SDL_VIDEODRIVER").is_some_and(|driver| !driver.is_empty());
    if cfg!(target_os = "linux") && env::var_os("XDG_RUNTIME_DIR").is_none() {
        // Wayland cannot work then, and trying it prints a line of its own.
        hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    #[cfg(target_os = "linux")]
    super::wayland::refuse_if_seatless()?;
    hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    // Otherwise KDE stops compositing the whole desktop while the window is open.
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    super::text_input::set_hints();
    let video =
        sdl.video().map_err(|cause| PlatformError::NoDisplay(Some(SystemMessage::of(cause))))?;
    // SDL falls back to these quietly, and the game would be invisible.
    if !chosen && ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver()) {
        return Err(PlatformError::NoDisplay(None));
    }
    // An input method would eat the keys.
    video.text_input().stop();
    Ok(video)
}

pub fn wants_gpu(choice: Renderer) -> bool {
    choice == Renderer::Gpu || (choice == Renderer::Auto && has_gpu())
}

/// Mesa's software OpenGL calls itself accelerated and is slow to ask, so this looks for a device.
fn has_gpu() -> bool {
    let renders = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("renderD");
    !cfg!(target_os = "linux")
        || fs::read_dir("/dev/dri").is_ok_and(|entries| entries.flatten().any(renders))
        || Path::new("/dev/nvidia0").exists()
}

pub struct Window {
    canvas: WindowCanvas,
    /// Only one of these is ever used.
    textures: Painter<Texture>,
    rasters: Painter<Raster>,
    has_vsync: bool,
    has_shown_a_frame: bool,
    on_gpu: bool,
    /// What was last asked for, which the system may have refused.
    full_screen: bool,
    /// Where it last was as an ordinary window.
    place: Option<WindowPlace>,
    /// Where it was asked to open, until it has.
    wanted_corner: Option<(i32, i32)>,
    /// What the window shows, and at what size.
    shown: Option<(Scene, Size)>,
    /// What a key has cut short of the last frame.
    unpainted: Vec<Rect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Backend {
    Gpu,
    Software,
}

impl Window {
    pub fn open(
        video: &VideoSubsystem,
        choice: Renderer,
        place: Option<WindowPlace>,
        full_screen: bool,
    ) -> Result<Self> {
        if wants_gpu(choice) {
            match Self::with_renderer(video, Backend::Gpu, place, full_screen) {
                Ok(window) => return Ok(window),
                Err(error) => {
                    log::warn!("Drawing in software, since the GPU cannot be used: {error}")
                }
            }
        }
        Self::with_renderer(video, Backend::Software, place, full_screen)
    }

    /// A window like this one, on another renderer.
    pub fn reopened(&self, video: &VideoSubsystem, choice: Renderer) -> Result<Self> {
        Self::open(video, choice, self.place, self.full_screen)
    }

    fn with_renderer(
        video: &VideoSubsystem,
        backend: Backend,
        place: Option<WindowPlace>,
        full_screen: bool,
    ) -> Result<Self> {
        if video.current_video_driver() == "x11" {
            // Otherwise SDL sends the window surface through OpenGL. Wayland has no other way.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let Placement { size, corner, maximized } =
            Placement::on(&placement::screens(video), place);
        let mut builder = video.window("Minofall", size.width, size.height);
        builder.position_centered().resizable().allow_highdpi();
        if let Some((x, y)) = corner {
            builder.position(x, y);
        }
        if backend == Backend::Gpu && cfg!(target_os = "linux") {
            // Otherwise SDL makes the window again for OpenGL, and the lost focus pauses the game.
            builder.opengl();
        }
        if maximized {
            builder.maximized();
        }
        if full_screen {
            builder.fullscreen_desktop();
        }
        let window = builder.build().map_err(PlatformError::sdl)?;
        let builder = window.into_canvas();
        let canvas: WindowCanvas =
            if backend == Backend::Gpu { builder.accelerated() } else { builder.software() }
                .build()
                .map_err(PlatformError::sdl)?;
        log::debug!("renderer: {} on {}", canvas.info().name, video.current_video_driver());
        let on_gpu = canvas.info().name != "software";
        Trace::Renderer { is_gpu: on_gpu }.emit();
        Ok(Self {
            canvas,
            textures: Painter::default(),
            rasters: Painter::default(),
            has_vsync: false,
            has_shown_a_frame: false,
            on_gpu,
            full_screen,
            place,
            wanted_corner: corner,

            shown: None,
            unpainted: Vec::new(),
        })
    }

    /// What software draws on. It lasts until the next event is read.
    fn surface(&self) -> Option<NonNull<sys::SDL_Surface>> {
        // SAFETY: the window is alive.
        (!self.on_gpu).then(|| {
            NonNull::new(unsafe { sys::SDL_GetWindowSurface(self.canvas.window().raw()) })
        })?
    }

    /// In pixels, which on a HiDPI screen may be more than the window's own units.
    pub fn size(&self) -> Size {
        // Older SDLs keep the surface in the window's own units.
        let (width, height) = match self.surface() {
            // SAFETY: it is only read, before any event can replace it.
            Some(raw) => unsafe { SurfaceRef::from_ll(raw.as_ptr()) }.size(),
            None => self.canvas.window().drawable_size(),
        };
        Size::new(width, height)
    }

    /// Where a mouse event happened, in pixels.
    pub fn mouse_pixel(&self, x: i32, y: i32, events: &EventPump) -> (i32, i32) {
        let (pixels, units) = (self.size().width, self.canvas.window().size().0);
        let state = events.mouse_state();
        to_pixels((x, y), (state.x(), state.y()), f64::from(pixels) / f64::from(units.max(1)))
    }

    /// A rectangle of pixels, in the window's own units.
    pub fn in_units(&self, rect: Rect) -> Rect {
        let (pixels, units) = (self.size().width, self.canvas.window().size().0);
        let scaled = |length: i32| length * units as i32 / (pixels as i32).max(1);
        Rect::new(scaled(rect.x), scaled(rect.y), scaled(rect.width), scaled(rect.height))
    }

    /// By its size, because SDL 2 does not notice when the window manager makes it so.
    pub fn is_full_screen(&self) -> bool {
        let window = self.canvas.window();
        let screen =
            window.display_index().and_then(|index| window.subsystem().display_bounds(index));
        screen.map_or(self.full_screen, |screen| screen.size() == window.size())
    }

    /// Does nothing if that is what was last asked for.
    pub fn follow_full_screen(&mut self, on: bool) -> Result<(), String> {
        if std::mem::replace(&mut self.full_screen, on) == on {
            return Ok(());
        }
        let state = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        self.canvas.window_mut().set_fullscreen(state)
    }

    /// Gives whether it is now full screen.
    pub fn toggle_full_screen(&mut self) -> Result<bool, String> {
        let on = !self.is_full_screen();
        // SDL would ignore a request for the state that it believes the window to be in.
        self.follow_full_screen(!on)?;
        self.follow_full_screen(on).map(|()| on)
    }

    /// Only a GPU can wait for the display.
    pub fn follow_vsync(&mut self, on: bool) {
        let is_new = self.on_gpu && std::mem::replace(&mut self.has_vsync, on) != on;
        // SAFETY: the renderer is alive.
        if is_new && unsafe { sys::SDL_RenderSetVSync(self.canvas.raw(), on.into()) } != 0 {
            log::warn!("Vsync cannot be changed: {}", sdl2::get_error());
        }
    }

    /// Between two frames of the display that it is on, if the system knows.
    pub fn frame_interval(&self) -> Option<Duration> {
        let window = self.canvas.window();
        let mode = window.subsystem().current_display_mode(window.display_index().ok()?).ok()?;
        Duration::from_secs(1).checked_div(mode.refresh_rate.try_into().ok()?)
    }

    pub fn place(&self) -> Option<WindowPlace> {
        self.place
    }

    /// Under X11, SDL 2 opens a window with its frame where its inside was asked to be. It would
    /// creep down the screen from run to run.
    fn allow_for_frame(&mut self) {
        let window = self.canvas.window_mut();
        let Some((x, y)) = self.wanted_corner.take_if(|corner| *corner != window.position()) else {
            return;
        };
        let (top, left, ..) = window.border_size().unwrap_or_default();
        if window.position() == (x + i32::from(left), y + i32::from(top)) {
            window.set_position(WindowPos::Positioned(x), WindowPos::Positioned(y));
        }
    }

    /// After it has been moved, resized, maximized or restored.
    pub fn note_place(&mut self) {
        self.allow_for_frame();
        let window = self.canvas.window();
        if self.full_screen || self.is_full_screen() || window.is_minimized() {
            return;
        }
        let (((x, y), (width, height)), maximized) =
            ((window.position(), window.size()), window.is_maximized());
        let now = WindowPlace {
            x: x as i16,
            y: y as i16,
            width: width as u16,
            height: height as u16,
            maximized,
        };
        self.place =
            Some(WindowPlace { maximized, ..self.place.filter(|_| maximized).unwrap_or(now) });
    }

    #[cfg(test)]
    pub fn canvas(&mut self) -> &mut WindowCanvas {
        &mut self.canvas
    }

    /// The system has lost the window's pixels.
    pub fn invalidate(&mut self) {
        self.shown = self.shown.take().map(|(_, size)| (Scene::default(), size));
    }

    /// The textures are stale or lost.
    pub fn forget_art(&mut self) {
        self.shown = None;
    }

    /// Paints without showing, so that the next `show` finds its pictures made.
    pub fn prepare(
        &mut self,
        scene: &Scene,
        size: Size,
        skin: &Skin,
        fonts: &mut Fonts,
    ) -> Result<()> {
        self.shown = Some((Scene::default(), size));
        self.paint(scene, &[size.rect()], skin, fonts).map_err(PlatformError::sdl)
    }

    pub fn show(&mut self, scene: Scene, size: Size, skin: &Skin, fonts: &mut Fonts) -> Result<()> {
        let mut changes = match self.shown.take() {
            // In one part, so that no key cuts it short.
            Some((_, old_size)) if old_size == size && !self.has_shown_a_frame => vec![size.rect()],
            Some((old, old_size)) if old_size == size => scene.changes_since(&old),
            _ => {
                self.unpainted.clear();
                self.textures.forget_sprites();
                self.rasters.forget_sprites();
                vec![size.rect()]
            }
        };
        changes = changes.into_iter().filter_map(|rect| rect.overlap(size.rect())).collect();
        if self.on_gpu && !changes.is_empty() {
            // A GPU's back buffer does not keep the last frame.
            changes = vec![size.rect()];
        }
        // The board is in the middle, and comes first.
        changes.sort_by_key(|rect| {
            (2 * rect.x + rect.width).abs_diff(size.width as i32) > size.width / 3
        });
        changes.append(&mut self.unpainted);
        let mut rest = &changes[..];
        while !rest.is_empty() {
            let mut pixels = 0;
            let count = rest
                .iter()
                .take_while(|rect| {
                    pixels += rect.pixels();
                    pixels <= BATCH_PIXELS
                })
                .count();
            let batch;
            (batch, rest) = rest.split_at(count.max(1));
            self.paint(&scene, batch, skin, fonts).map_err(PlatformError::sdl)?;
            self.present(batch);
            // Either wakes the loop at once, and the rest is painted after what it changes.
            if !rest.is_empty() && (is_key_waiting() || self.size() != size) {
                self.unpainted = rest.to_vec();
                break;
            }
        }
        self.shown = Some((scene, size));
        if !std::mem::replace(&mut self.has_shown_a_frame, true) {
            self.set_icon_and_minimum_size().map_err(PlatformError::sdl)?;
        }
        Ok(())
    }

    /// The window manager's work on these would hold up the first frame.
    fn set_icon_and_minimum_size(&mut self) -> Result<(), String> {
        let window = self.canvas.window_mut();
        window.set_icon(RWops::from_bytes(ICON)?.load_png()?);
        window
            .set_minimum_size(SMALLEST_SIZE.width, SMALLEST_SIZE.height)
            .map_err(|error| error.to_string())
    }

    fn paint(
        &mut self,
        scene: &Scene,
        regions: &[Rect],
        skin: &Skin,
        fonts: &mut Fonts,
    ) -> Result<(), String> {
        let is_argb = |surface: &&mut SurfaceRef| {
            matches!(
                surface.pixel_format_enum(),
                PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888
            )
        };
        // SAFETY: nothing else uses the surface until this returns.
        if let Some(surface) = self
            .surface()
            .map(|raw| unsafe { SurfaceRef::from_ll_mut(raw.as_ptr()) })
            .filter(is_argb)
        {
            let pitch = surface.pitch() as usize;
            return surface.with_lock_mut(|bytes| {
                self.rasters.paint(&mut Pixels { bytes, pitch }, scene, regions, skin, fonts)
            });
        }
        self.textures.paint(&mut Gpu(&mut self.canvas), scene, regions, skin, fonts)?;
        // SAFETY: the renderer is alive.
        unsafe { sys::SDL_RenderFlush(self.canvas.raw()) };
        Ok(())
    }

    fn present(&mut self, regions: &[Rect]) {
        let canvas = &mut self.canvas;
        if self.on_gpu {
            return canvas.present();
        }
        let rects: Vec<sys::SDL_Rect> = regions.iter().map(|&rect| *sdl_rect(rect)).collect();
        // SAFETY: the window is alive, and `rects` is as long as it is said to be.
        let status = unsafe {
            sys::SDL_UpdateWindowSurfaceRects(
                canvas.window().raw(),
                rects.as_ptr(),
                rects.len() as i32,
            )
        };
        if status != 0 {
            log::debug!("the window was not updated: {}", sdl2::get_error());
        }
    }
}

/// On a HiDPI screen an event's position is in the window's units under one SDL, and in pixels under
/// another. The mouse's latest position is in units under all.
fn to_pixels(event: (i32, i32), (x, y): (i32, i32), scale: f64) -> (i32, i32) {
    if scale == 1.0 {
        event
    } else {
        ((f64::from(x) * scale) as i32, (f64::from(y) * scale) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_is_scaled_once_whether_or_not_sdl_has_scaled_its_event() {
        assert_eq!(
            [(100, 50), (200, 100)].map(|event| to_pixels(event, (100, 50), 2.0)),
            [(200, 100); 2]
        );
        assert_eq!(to_pixels((100, 50), (104, 50), 1.0), (100, 50));
    }
}
