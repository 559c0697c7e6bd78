//! A picture that can be sampled at any scale.

use image::{GrayImage, RgbImage};

/// A place in a picture, in pixels from its top left corner. The first pixel's centre is at (0.5, 0.5).
pub type Point = (f32, f32);

/// Four corners, clockwise.
pub type Quad = [Point; 4];

pub fn distance((ax, ay): Point, (bx, by): Point) -> f32 {
    (ax - bx).hypot(ay - by)
}

/// The point that is a `share` of the way from one to another.
pub fn between((ax, ay): Point, (bx, by): Point, share: f32) -> Point {
    (ax + (bx - ax) * share, ay + (by - ay) * share)
}

/// The middle one of `values`. It is not a number if there are none.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f32::NAN)
}

pub struct Picture<'a> {
    colours: &'a RgbImage,
    /// Each is half as wide as the one before.
    levels: Vec<Level>,
}

/// The picture in grey, at one size.
pub struct Level {
    pub shades: GrayImage,
    /// How many pixels of the whole picture one of these spans.
    pub scale: f32,
}

impl<'a> Picture<'a> {
    /// `colours` must have at least one pixel.
    pub fn new(colours: &'a RgbImage) -> Self {
        let mut shades = GrayImage::new(colours.width(), colours.height());
        for (shade, pixel) in shades.iter_mut().zip(colours.pixels()) {
            let [red, green, blue] = pixel.0.map(u32::from);
            *shade = ((77 * red + 150 * green + 29 * blue) / 256) as u8;
        }
        let mut levels = vec![Level { shades, scale: 1.0 }];
        while let Some(smaller) = levels.last().and_then(Level::halved) {
            levels.push(smaller);
        }
        Self { colours, levels }
    }

    /// The largest level that has at most so many pixels, or else the smallest.
    pub fn level_within(&self, pixels: usize) -> &Level {
        let fitting = self.levels.iter().find(|level| level.shades.len() <= pixels);
        fitting.unwrap_or(&self.levels[self.levels.len() - 1])
    }

    /// The level at which samples that are `step` pixels apart miss no thin line.
    pub fn level_for(&self, step: f32) -> &Level {
        self.levels.iter().rfind(|level| level.scale <= step / 0.8).unwrap_or(&self.levels[0])
    }

    /// Red, green and blue of the nearest pixel.
    pub fn colour_at(&self, (x, y): Point) -> [f32; 3] {
        let (width, height) = self.colours.dimensions();
        let pixel = self.colours.get_pixel((x as u32).min(width - 1), (y as u32).min(height - 1));
        pixel.0.map(f32::from)
    }
}

impl Level {
    const SMALLEST: u32 = 32;

    /// The shade from 0 to 255 at a point of the whole picture. Beyond its edge, the edge goes on.
    #[inline(always)]
    pub fn shade_at(&self, (x, y): Point) -> f32 {
        let (width, height) = (self.shades.width() as usize, self.shades.height() as usize);
        let split = |at: f32, len: usize| {
            let last = len as i32 - 1;
            let at = at * self.scale.recip() - 0.5;
            let before = (at as i32).clamp(0, last);
            (before as usize, (before + 1).min(last) as usize, (at - before as f32).clamp(0.0, 1.0))
        };
        let ((left, right, across), (top, bottom, down)) = (split(x, width), split(y, height));
        let shades = self.shades.as_raw();
        let along = |row: usize| {
            let [a, b] = [shades[row * width + left], shades[row * width + right]].map(f32::from);
            a + (b - a) * across
        };
        along(top) + (along(bottom) - along(top)) * down
    }

    /// The mean of each four pixels. The filters of `image` take ten times as long.
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.shades.width() / 2, self.shades.height() / 2);
        if width.min(height) < Self::SMALLEST {
            return None;
        }
        let mut shades = GrayImage::new(width, height);
        let old_width = self.shades.width() as usize;
        let pairs_of_rows = self.shades.chunks_exact(2 * old_width);
        for (row, pair) in shades.chunks_exact_mut(width as usize).zip(pairs_of_rows) {
            let (upper, lower) = pair.split_at(old_width);
            for (x, shade) in row.iter_mut().enumerate() {
                let four = [upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]];
                *shade = ((four.map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
            }
        }
        Some(Self { shades, scale: 2.0 * self.scale })
    }
}
