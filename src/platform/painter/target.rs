//! The few operations that every item comes down to.

use crate::gfx::{Brush, Feather, Rect, Transform};
use crate::platform::sprites::Art;

/// Every rectangle that is painted lies inside the target.
pub trait Target {
    type Image;

    fn upload(&mut self, art: Art) -> Result<Self::Image, String>;

    fn destroy(&mut self, image: Self::Image);

    fn fill(&mut self, rect: Rect, brush: Brush) -> Result<(), String>;

    /// `spot` is `Sprite::Spot`, for a target that makes soft edges by stretching it.
    fn soft(
        &mut self,
        spot: &mut Self::Image,
        rect: Rect,
        feather: Feather,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String>;

    /// The two rectangles are of one size.
    fn copy(
        &mut self,
        image: &mut Self::Image,
        from: Rect,
        to: Rect,
        brush: Brush,
    ) -> Result<(), String>;

    fn copy_transformed(
        &mut self,
        image: &mut Self::Image,
        transform: Transform,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String>;

    /// A soft rectangle that has been transformed.
    fn oval(
        &mut self,
        spot: &mut Self::Image,
        transform: Transform,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        self.copy_transformed(spot, transform, clip, brush)
    }
}
