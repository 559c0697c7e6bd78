//! Splits a picture into connected stretches of ink and of paper.

use image::{GrayImage, ImageBuffer, Luma};
use imageproc::filter::box_filter;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::picture::Point;

/// How the lines differ from the paper around them.
#[derive(Clone, Copy)]
pub enum Ink {
    Dark,
    Light,
}

pub struct Blobs {
    /// For each pixel, the index of its blob.
    pub labels: ImageBuffer<Luma<u32>, Vec<u32>>,
    pub all: Vec<Blob>,
}

#[derive(Clone, Copy)]
pub struct Blob {
    pub is_ink: bool,
    pub pixels: u32,
    /// The lowest x and y, and then the highest.
    bounds: [u32; 4],
}

impl Blob {
    const EMPTY: Self = Self { is_ink: false, pixels: 0, bounds: [u32::MAX, u32::MAX, 0, 0] };

    pub fn width(&self) -> f32 {
        (self.bounds[2] + 1).saturating_sub(self.bounds[0]) as f32
    }

    pub fn height(&self) -> f32 {
        (self.bounds[3] + 1).saturating_sub(self.bounds[1]) as f32
    }

    pub fn centre(&self) -> Point {
        (self.bounds[0] as f32 + self.width() / 2.0, self.bounds[1] as f32 + self.height() / 2.0)
    }
}

impl Blobs {
    /// The blobs for each of these `inks`. Ink is what differs from the mean around it.
    pub fn of(shades: &GrayImage, inks: [Ink; 2]) -> [Self; 2] {
        let radius = (shades.len().isqrt() as u32 / 60).max(2);
        let means = box_filter(shades, radius, radius);
        inks.map(|ink| {
            let mut is_ink = shades.clone();
            for (shade, &mean) in is_ink.iter_mut().zip(means.iter()) {
                let darkness = i32::from(mean) - i32::from(*shade);
                *shade = u8::from(match ink {
                    Ink::Dark => darkness > 1 + i32::from(mean) / 80,
                    Ink::Light => -darkness > 3,
                });
            }
            Self::connected_in(&is_ink)
        })
    }

    fn connected_in(is_ink: &GrayImage) -> Self {
        // No pixel has this background, so the paper is labelled too.
        let labels = connected_components(is_ink, Connectivity::Four, Luma([2]));
        let mut all = vec![Blob::EMPTY; labels.iter().max().map_or(0, |&most| most as usize + 1)];
        for ((x, y, label), &ink) in labels.enumerate_pixels().zip(is_ink.iter()) {
            let blob = &mut all[label[0] as usize];
            let [left, top, right, bottom] = blob.bounds;
            blob.bounds = [left.min(x), top.min(y), right.max(x), bottom.max(y)];
            blob.pixels += 1;
            blob.is_ink = ink == 1;
        }
        Self { labels, all }
    }
}
