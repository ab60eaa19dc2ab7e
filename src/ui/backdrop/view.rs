//! One scene, decoded and scaled for one size of window.

use super::lights::Lights;
use super::motion;
use crate::gfx::{Bitmap, Size};
use crate::skin::{Problem, SceneLayer, SceneNumber, Scenery, Shape};
use crate::ui::canvas::Canvas;

pub struct SceneView {
    pub number: SceneNumber,
    picture: Bitmap,
    /// None until they are loaded: the first frame does not wait for them.
    layers: Option<Vec<(SceneLayer, Vec<Shape>)>>,
    pub problems: Vec<Problem>,
}

impl SceneView {
    /// For the first frame.
    pub fn first(scenery: &Scenery, size: Size) -> Self {
        Self::load(scenery, scenery.nearest(SceneNumber::default()), size)
    }

    /// Slow, as `with_layers` is.
    pub fn load(scenery: &Scenery, number: SceneNumber, size: Size) -> Self {
        let mut problems = Vec::new();
        Self {
            number,
            picture: scenery.picture(number, size, &mut problems),
            layers: None,
            problems,
        }
    }

    pub fn with_layers(mut self, scenery: &Scenery) -> Self {
        let mut layers = scenery.layers(self.number, self.size(), &mut self.problems);
        for (_, shapes) in layers.iter_mut().filter(|layer| layer.0 == SceneLayer::Lights) {
            Lights::arrange(shapes, self.size().rect(), scenery.theme.style);
        }
        Self { layers: Some(layers), ..self }
    }

    pub fn without_layers(&self) -> Self {
        Self {
            number: self.number,
            picture: self.picture.clone(),
            layers: None,
            problems: Vec::new(),
        }
    }

    pub fn has_layers(&self) -> bool {
        self.layers.is_some()
    }

    pub fn size(&self) -> Size {
        self.picture.size()
    }

    pub fn draw(&self, canvas: &mut Canvas, lights: &Lights, opacity: f32) {
        if self.size() != canvas.size() {
            return self.draw_stretched(canvas, opacity);
        }
        canvas.bitmap(&self.picture, (0.0, 0.0), 1.0, opacity);
        for (layer, shapes) in self.layers.iter().flatten().filter(|layer| !layer.1.is_empty()) {
            match layer {
                SceneLayer::Lights => lights.draw(canvas, shapes, opacity),
                SceneLayer::Twinkle => motion::twinkle(canvas, shapes, opacity),
                SceneLayer::Flash => motion::flash(canvas, shapes, opacity),
                SceneLayer::Drift => motion::drift(canvas, shapes, opacity),
                SceneLayer::Fall => motion::fall(canvas, shapes, opacity),
            }
        }
    }

    /// For the moment after the window is resized. Its soft edges lie outside the window.
    fn draw_stretched(&self, canvas: &mut Canvas, opacity: f32) {
        let [(width, height), (across, down)] =
            [self.size(), canvas.size()].map(|size| (size.width as f32, size.height as f32));
        let scale = (across / (width - 2.0).max(0.5)).max(down / (height - 2.0).max(0.5));
        let corner = ((across - width * scale) / 2.0, (down - height * scale) / 2.0);
        canvas.bitmap(&self.picture, corner, scale, opacity);
    }
}
