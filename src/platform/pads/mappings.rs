//! SDL's lines that say which of a device's inputs is which button.

use std::ffi::c_int;

use sdl2::GameControllerSubsystem;
use sdl2::controller::GameController;
use sdl2::joystick::Joystick;

use super::controller::BUTTONS;
use crate::controls::{PadLayout, PadSetUp, RawInput};
use crate::formats::{first_faults, printable};
use crate::i18n::{Message, ToMessage, msg};
use crate::store::PadFile;

/// Only the line of a pad with Nintendo's letters depends on this hint, so naming it marks one.
pub const LABELS_HINT: &str = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS";
/// SDL's numbers for the Switch Pro pad and those like it, and for Joy-Cons.
const NINTENDO_TYPES: [c_int; 4] = [5, 11, 12, 13];

unsafe extern "C" {
    /// The crate declares its result as an enum, which a newer SDL's number would not fit.
    fn SDL_GameControllerTypeForIndex(index: c_int) -> c_int;
}

pub fn layout(index: u32, controller: &GameController) -> PadLayout {
    // SAFETY: SDL checks the index.
    let kind = unsafe { SDL_GameControllerTypeForIndex(index as c_int) };
    if NINTENDO_TYPES.contains(&kind) || controller.mapping().contains(LABELS_HINT) {
        PadLayout::Nintendo
    } else {
        PadLayout::Xbox
    }
}

/// Gives what is wrong in the file. A bad line costs only itself.
pub fn load(controllers: &GameControllerSubsystem, file: &PadFile) -> Vec<Message> {
    let text = match file.read() {
        Ok(text) => text,
        Err(error) => return vec![error.to_message()],
    };
    let is_for_here = |line: &str| {
        let platform = line.split(',').find_map(|field| field.trim().strip_prefix("platform:"));
        platform.is_none_or(|platform| platform.eq_ignore_ascii_case(sdl2::get_platform()))
    };
    let lines = (1..).zip(text.lines().map(str::trim));
    let faults = lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#') && is_for_here(line))
        .filter_map(|(number, line)| {
            let cause = controllers.add_mapping(line).err()?;
            log::debug!("line {number}: {cause}");
            Some(msg!(
                "at-line",
                path = file.path(),
                line = number.to_string(),
                cause = msg!("pad-bad-mapping")
            ))
        });
    first_faults(faults.collect(), |count| msg!("more-faulty-lines", path = file.path(), count))
}

pub fn line(joystick: &Joystick, set_up: &PadSetUp) -> String {
    let field = |&(button, input)| {
        let name = BUTTONS.iter().find(|known| known.1 == button)?.0.string();
        Some(match input {
            RawInput::Button(button) => format!("{name}:b{button},"),
            RawInput::Hat(hat, direction) => format!("{name}:h{hat}.{direction},"),
            RawInput::AxisLow(axis) => format!("{name}:-a{axis},"),
            RawInput::AxisHigh(axis) => format!("{name}:+a{axis},"),
        })
    };
    let fields: String = set_up.buttons.iter().filter_map(field).collect();
    let labels = match set_up.layout {
        PadLayout::Nintendo => format!("hint:!{LABELS_HINT}:=1,"),
        PadLayout::Xbox => String::new(),
    };
    let (mut guid, name) =
        (joystick.guid().string(), printable(&joystick.name()).replace(',', " "));
    // These digits are a checksum of the name, which only some versions of SDL match.
    guid.replace_range(4..8, "0000");
    format!("{guid},{name},{fields}{labels}platform:{},", sdl2::get_platform())
}
