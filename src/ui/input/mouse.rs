//! What the mouse means, by what was last drawn under it.

use super::{Along, Intent, Nav, Touch};
use crate::gfx::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Point,
    Click,
    RightClick,
    /// A move with a button down.
    Drag,
}

/// What the mouse does over a part of the screen.
pub struct Hotspot {
    pub rect: Rect,
    pub hover: Option<Intent>,
    pub click: Option<Intent>,
}

#[derive(Default)]
pub struct Mouse {
    pub hotspots: Vec<Hotspot>,
    grip: Option<Grip>,
}

/// What the last click was on, which a drag goes on with.
#[derive(Clone, Copy)]
enum Grip {
    Cells,
    Slider(Rect),
}

impl Mouse {
    pub fn read(&mut self, gesture: Gesture, x: i32, y: i32) -> Vec<Intent> {
        let hotspot = self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(x, y));
        let (hover, click) = hotspot.map_or((None, None), |hotspot| (hotspot.hover, hotspot.click));
        if matches!(gesture, Gesture::Click | Gesture::RightClick) {
            self.grip = match (gesture, click) {
                (_, Some(Intent::Touch(..))) => Some(Grip::Cells),
                (Gesture::Click, Some(Intent::Slide(_))) => hotspot.map(|it| Grip::Slider(it.rect)),
                _ => None,
            };
        }
        if let (Gesture::Click | Gesture::Drag, Some(Grip::Slider(track))) = (gesture, self.grip) {
            let slide = Intent::Slide(Along::pixel(x - track.x, track.width));
            return hover
                .filter(|_| gesture == Gesture::Click)
                .into_iter()
                .chain([slide])
                .collect();
        }
        match (gesture, click) {
            (Gesture::Point, _) => Vec::from_iter(hover),
            (Gesture::Click, _) => hover.into_iter().chain(click).collect(),
            (Gesture::RightClick, Some(Intent::Touch(cell, _))) => {
                vec![Intent::Touch(cell, Touch::Erase)]
            }
            (Gesture::RightClick, _) => vec![Intent::Nav(Nav::Back)],
            (Gesture::Drag, Some(Intent::Touch(cell, _))) if self.grip.is_some() => {
                vec![Intent::Touch(cell, Touch::Drag)]
            }
            (Gesture::Drag, _) => {
                Vec::from_iter(click.filter(|intent| matches!(intent, Intent::Focus(_))))
            }
        }
    }
}
