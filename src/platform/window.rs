//! Opens the window, on the GPU where there is one, and shows scenes in it.

use std::path::Path;
use std::{env, fs};

use anyhow::{Error, Result, anyhow, bail};
use sdl2::render::WindowCanvas;
use sdl2::video::{self, FullscreenType};
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::fonts::Fonts;
use super::painter::{Painter, sdl_rect};
use crate::skin::Skin;
use crate::ui::{Rect, Scene, Size};

const USUAL_SIZE: Size = Size::new(960, 720);
const SMALLEST_SIZE: Size = Size::new(640, 480);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum RendererChoice {
    #[default]
    Auto,
    Gpu,
    Software,
}

pub fn start_video(sdl: &Sdl) -> Result<VideoSubsystem> {
    let chosen = env::var_os("SDL_VIDEODRIVER").is_some();
    if cfg!(target_os = "linux") && env::var_os("XDG_RUNTIME_DIR").is_none() {
        // Wayland cannot work then, and trying it prints a line of its own.
        hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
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
    /// What the window shows, and at what size.
    shown: Option<(Scene, Size)>,
}

impl Window {
    pub fn open(video: &VideoSubsystem, choice: RendererChoice) -> Result<Self> {
        if choice == RendererChoice::Gpu || (choice == RendererChoice::Auto && has_gpu()) {
            match Self::with_renderer(video, true) {
                Ok(window) => return Ok(window),
                Err(error) => {
                    log::warn!("The GPU cannot be used, so the software renderer is: {error}")
                }
            }
        }
        Self::with_renderer(video, false)
    }

    fn with_renderer(video: &VideoSubsystem, on_gpu: bool) -> Result<Self> {
        if video.current_video_driver() == "x11" {
            // Otherwise SDL sends the window surface through OpenGL. Wayland has no other way.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let Size { width, height } = starting_size(video);
        let mut window = video
            .window("Minofall", width, height)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .build()?;
        window.set_minimum_size(SMALLEST_SIZE.width, SMALLEST_SIZE.height)?;
        // Never vsync: it would keep keys waiting.
        let builder = window.into_canvas();
        let canvas: WindowCanvas =
            if on_gpu { builder.accelerated() } else { builder.software() }.build()?;
        log::debug!("renderer: {} on {}", canvas.info().name, video.current_video_driver());
        let on_gpu = canvas.info().name != "software";
        Ok(Self { painter: Painter::new(canvas), on_gpu, shown: None })
    }

    /// In pixels, which on a HiDPI screen are more than the window's own units.
    pub fn size(&self) -> Size {
        let (width, height) = self.painter.canvas().window().drawable_size();
        Size::new(width, height)
    }

    pub fn set_full_screen(&mut self, on: bool) -> Result<(), String> {
        let state = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        self.painter.canvas_mut().window_mut().set_fullscreen(state)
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
