//! Opens the window, on the GPU where there is one, and shows scenes in it.

use std::path::Path;
use std::{env, fs};

use anyhow::{Error, Result, anyhow, bail};
use sdl2::image::ImageRWops;
use sdl2::render::WindowCanvas;
use sdl2::rwops::RWops;
use sdl2::video::{self, FullscreenType};
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::fonts::Fonts;
use super::painter::{Painter, sdl_rect};
use crate::skin::Skin;
use crate::store::Renderer;
use crate::ui::{Rect, Scene, Size};

pub const USUAL_SIZE: Size = Size::new(960, 720);
const SMALLEST_SIZE: Size = Size::new(640, 480);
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
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    let no_display = "there is no display to open a window on; start the game from a desktop";
    let video = sdl.video().map_err(|cause| anyhow!("{no_display} ({cause})"))?;
    // SDL falls back to these quietly, and the game would be invisible.
    if !chosen && ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver()) {
        bail!(no_display);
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
    painter: Painter<video::Window>,
    on_gpu: bool,
    /// What was last asked for, which the system may have refused.
    full_screen: bool,
    /// What the window shows, and at what size.
    shown: Option<(Scene, Size)>,
}

impl Window {
    pub fn open(video: &VideoSubsystem, choice: Renderer, full_screen: bool) -> Result<Self> {
        Self::open_at(video, choice, starting_size(video), full_screen)
    }

    /// A window like this one, on another renderer.
    pub fn reopened(&self, video: &VideoSubsystem, choice: Renderer) -> Result<Self> {
        let (width, height) = self.painter.canvas().window().size();
        let size = if self.full_screen { starting_size(video) } else { Size::new(width, height) };
        Self::open_at(video, choice, size, self.full_screen)
    }

    fn open_at(
        video: &VideoSubsystem,
        choice: Renderer,
        size: Size,
        full_screen: bool,
    ) -> Result<Self> {
        if wants_gpu(choice) {
            match Self::with_renderer(video, true, size, full_screen) {
                Ok(window) => return Ok(window),
                Err(error) => {
                    log::warn!("Drawing in software, since the GPU cannot be used: {error}")
                }
            }
        }
        Self::with_renderer(video, false, size, full_screen)
    }

    fn with_renderer(
        video: &VideoSubsystem,
        on_gpu: bool,
        size: Size,
        full_screen: bool,
    ) -> Result<Self> {
        if video.current_video_driver() == "x11" {
            // Otherwise SDL sends the window surface through OpenGL. Wayland has no other way.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let mut builder = video.window("Minofall", size.width, size.height);
        builder.position_centered().resizable().allow_highdpi();
        if full_screen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build()?;
        window.set_minimum_size(SMALLEST_SIZE.width, SMALLEST_SIZE.height)?;
        window.set_icon(
            RWops::from_bytes(ICON).and_then(|icon| icon.load_png()).map_err(Error::msg)?,
        );
        // Never vsync: it would keep keys waiting.
        let builder = window.into_canvas();
        let canvas: WindowCanvas =
            if on_gpu { builder.accelerated() } else { builder.software() }.build()?;
        log::debug!("renderer: {} on {}", canvas.info().name, video.current_video_driver());
        let on_gpu = canvas.info().name != "software";
        Ok(Self { painter: Painter::new(canvas), on_gpu, full_screen, shown: None })
    }

    /// In pixels, which on a HiDPI screen may be more than the window's own units.
    pub fn size(&self) -> Size {
        let window = self.painter.canvas().window();
        // Software draws on the window's surface, which older SDLs keep in the window's own units.
        // SAFETY: the window is alive, and its surface is only read, before any event can replace it.
        let surface = (!self.on_gpu)
            .then(|| unsafe { sys::SDL_GetWindowSurface(window.raw()).as_ref() })
            .flatten();
        let (width, height) = surface
            .map_or_else(|| window.drawable_size(), |surface| (surface.w as u32, surface.h as u32));
        Size::new(width, height)
    }

    /// From the window's own units, in which the mouse is reported.
    pub fn to_pixels(&self, x: i32, y: i32) -> (i32, i32) {
        let scale = f64::from(self.size().width)
            / f64::from(self.painter.canvas().window().size().0.max(1));
        ((f64::from(x) * scale) as i32, (f64::from(y) * scale) as i32)
    }

    pub fn set_full_screen(&mut self, on: bool) -> Result<(), String> {
        if std::mem::replace(&mut self.full_screen, on) == on {
            return Ok(());
        }
        let state = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        self.painter.canvas_mut().window_mut().set_fullscreen(state)
    }

    #[cfg(test)]
    pub fn canvas(&mut self) -> &mut WindowCanvas {
        self.painter.canvas_mut()
    }

    /// The system has lost the window's pixels.
    pub fn invalidate(&mut self) {
        self.shown = self.shown.take().map(|(_, size)| (Scene::default(), size));
    }

    /// The textures are stale or lost.
    pub fn forget_art(&mut self) {
        self.shown = None;
    }

    pub fn show(&mut self, scene: Scene, size: Size, skin: &Skin, fonts: &mut Fonts) -> Result<()> {
        let mut changes = match self.shown.take() {
            Some((old, old_size)) if old_size == size => scene.changes_since(&old),
            _ => {
                self.painter.forget_sprites();
                vec![size.rect()]
            }
        };
        changes = changes.into_iter().filter_map(|rect| rect.overlap(size.rect())).collect();
        if !changes.is_empty() {
            // A GPU's back buffer does not keep the last frame.
            let regions = if self.on_gpu { &[size.rect()] } else { &changes[..] };
            self.painter.paint(&scene, regions, skin, fonts).map_err(Error::msg)?;
            self.present(regions);
        }
        self.shown = Some((scene, size));
        Ok(())
    }

    fn present(&mut self, regions: &[Rect]) {
        let canvas = self.painter.canvas_mut();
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

/// The usual size, doubled where X11 counts a HiDPI screen's own pixels, and smaller on a
/// screen that it would not fit.
fn starting_size(video: &VideoSubsystem) -> Size {
    let room = video.display_bounds(0).map_or(USUAL_SIZE.height, |bounds| bounds.height());
    let height = match room {
        2000.. => USUAL_SIZE.height * 2,
        0..768 => (room.saturating_sub(72) / 24 * 24).max(SMALLEST_SIZE.height),
        _ => USUAL_SIZE.height,
    };
    Size::new(height * 4 / 3, height)
}
