//! Where a window opens, and how large.

use sdl2::VideoSubsystem;

use crate::formats::WindowPlace;
use crate::gfx::{Rect, Size};

pub const USUAL_SIZE: Size = Size::new(960, 720);
pub const SMALLEST_SIZE: Size = Size::new(640, 480);
/// So much of a window's top edge must be on a screen for the player to take hold of it.
const GRIP: Size = Size::new(160, 32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub size: Size,
    /// With none, in the middle of the first screen.
    pub corner: Option<(i32, i32)>,
    pub maximized: bool,
}

pub fn screens(video: &VideoSubsystem) -> Vec<Rect> {
    let bounds = (0..video.num_video_displays().unwrap_or(0))
        .filter_map(|index| video.display_bounds(index).ok());
    bounds.map(|rect| Rect::new(rect.x, rect.y, rect.w, rect.h)).collect()
}

impl Placement {
    /// As it was left, as far as that still suits the screens.
    pub fn on(screens: &[Rect], left: Option<WindowPlace>) -> Self {
        let first = screens.first().map_or(USUAL_SIZE, |screen| screen.size());
        let Some(WindowPlace { x, y, width, height, maximized }) = left else {
            return Self { size: starting_size(first), corner: None, maximized: false };
        };
        let size = Size::new(
            SMALLEST_SIZE.width.max(width.into()),
            SMALLEST_SIZE.height.max(height.into()),
        );
        let top = Rect { x: x.into(), y: y.into(), height: GRIP.height as i32, ..size.rect() };
        let holds = |screen: &&Rect| {
            screen
                .overlap(top)
                .is_some_and(|part| part.width >= GRIP.width as i32 && part.height == top.height)
        };
        let fits = |room: Size| size.width <= room.width && size.height <= room.height;
        match screens.iter().find(holds) {
            Some(screen) if fits(screen.size()) => {
                Self { size, corner: Some((top.x, top.y)), maximized }
            }
            _ => Self {
                size: if fits(first) { size } else { starting_size(first) },
                corner: None,
                maximized,
            },
        }
    }
}

/// The usual size, or two thirds of a screen that counts its own fine pixels, as under X11 and
/// under sdl2-compat on Wayland. It is smaller on a screen that it would not fit.
fn starting_size(screen: Size) -> Size {
    let room = screen.height.min(screen.width);
    let height = match room {
        1400.. => room * 2 / 3,
        0..768 => room.saturating_sub(72).max(SMALLEST_SIZE.height),
        _ => USUAL_SIZE.height,
    };
    // So that a cell is whole pixels.
    let height = height / 24 * 24;
    Size::new(height * 4 / 3, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_suits_its_screen() {
        let heights = [(1024, 600), (1920, 1080), (2880, 1800), (3840, 2160), (1080, 1920)]
            .map(|(width, height)| starting_size(Size::new(width, height)).height);
        assert_eq!(heights, [528, 720, 1200, 1440, 720]);
    }

    #[test]
    fn a_window_goes_back_only_to_a_place_that_is_still_on_a_screen() {
        let screens = [Rect::new(0, 0, 1920, 1080), Rect::new(-2560, 0, 2560, 1440)];
        let placed = |screens: &[Rect], x, y, width, height| {
            let place = WindowPlace { x, y, width, height, maximized: false };
            let Placement { size, corner, .. } = Placement::on(screens, Some(place));
            (corner, size.width, size.height)
        };
        assert_eq!(placed(&screens, -2400, 50, 2000, 1300), (Some((-2400, 50)), 2000, 1300));
        assert_eq!(placed(&screens[..1], -2400, 50, 2000, 1300), (None, 960, 720));
        assert_eq!(placed(&screens[..1], -2400, 50, 800, 600), (None, 800, 600));
        assert_eq!(placed(&screens, 100, -300, 800, 600), (None, 800, 600));
        assert_eq!(placed(&screens, 100, 100, 0, 0), (Some((100, 100)), 640, 480));
    }
}
