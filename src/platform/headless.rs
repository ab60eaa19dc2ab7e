//! SDL for the commands that open no window.

use sdl2::hint::{self, Hint};

use super::audio::Audio;
use super::error::{PlatformError, Result};
use super::pads::Pads;
use super::window;
use crate::formats::{Renderer, SkinPart};
use crate::i18n::Message;
use crate::skin::{Report, Skin, SoundBank, Soundtrack};
use crate::store::{DataFolder, PadFile};

/// Adds the scenes, the font and the sounds to a skin's report. No sound card is needed.
pub fn check_font_and_sounds(skin: &Skin, report: &mut Report) -> Result<()> {
    hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
    hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    skin.scenery().check(report);
    skin.typeface(report);
    let _audio = sdl2::init().and_then(|sdl| Audio::open(&sdl)).map_err(PlatformError::sdl)?;
    SoundBank::load(skin.sources().of(SkinPart::Sounds), report);
    Soundtrack::load(skin.sources().of(SkinPart::Music), report).check(report);
    Ok(())
}

/// SDL's versions, and the drivers and pads that a game would get, as names and values.
pub fn describe_system(
    renderer: Renderer,
    folder: &DataFolder,
    faults: &mut Vec<Message>,
) -> Result<Vec<(&'static str, String)>> {
    let sdl = sdl2::init().map_err(PlatformError::sdl)?;
    let video = window::start_video(&sdl).map(|video| video.current_video_driver().to_owned());
    let audio = Audio::open(&sdl).map(|audio| audio.driver().to_owned());
    let pads = match Pads::open(&sdl, &PadFile::new(folder), faults).map(|pads| pads.describe()) {
        Ok(pads) if pads.is_empty() => vec!["none".to_owned()],
        Ok(pads) => pads,
        Err(cause) => vec![format!("none: {cause}")],
    };
    let mut facts = vec![
        ("SDL", sdl2::version::version().to_string()),
        ("SDL_image", sdl2::image::get_linked_version().to_string()),
        ("SDL_mixer", sdl2::mixer::get_linked_version().to_string()),
        ("SDL_ttf", sdl2::ttf::get_linked_version().to_string()),
        ("video", video.unwrap_or_else(|error| format!("none: {error}"))),
        ("audio", audio.unwrap_or_else(|cause| format!("none: {cause}"))),
        (
            "renderer",
            if window::wants_gpu(renderer) { Renderer::Gpu } else { Renderer::Software }
                .to_string(),
        ),
    ];
    facts.extend(pads.into_iter().map(|pad| ("pad", pad)));
    Ok(facts)
}
