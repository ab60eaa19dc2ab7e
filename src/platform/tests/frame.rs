//! A window's worth of pixels in memory, painted in software.

use crate::gfx::{Rect, Scene, Size};
use crate::platform::fonts::Fonts;
use crate::platform::painter::{Painter, Pixels, Raster};
use crate::skin::{Picture, Skin};

pub struct Frame {
    size: Size,
    pub bytes: Vec<u8>,
    painter: Painter<Raster>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            bytes: vec![0; size.rect().pixels() as usize * 4],
            painter: Painter::default(),
        }
    }

    pub fn paint(&mut self, scene: &Scene, regions: &[Rect], skin: &Skin, fonts: &mut Fonts) {
        let regions = Vec::from_iter(regions.iter().filter_map(|it| it.overlap(self.size.rect())));
        let mut pixels = Pixels { bytes: &mut self.bytes, pitch: self.size.width as usize * 4 };
        self.painter.paint(&mut pixels, scene, &regions, skin, fonts).unwrap();
    }

    pub fn to_png(&self) -> Vec<u8> {
        let rgba = |&argb| u32::from_ne_bytes(argb).rotate_left(8).to_be_bytes();
        let bytes = self.bytes.as_chunks().0.iter().flat_map(rgba).collect();
        Picture::new(self.size, bytes).unwrap().to_png().unwrap()
    }
}
