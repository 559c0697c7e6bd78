//! The files that hold pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use crate::{MOST_MEGAPIXELS, Reading, ScanError};

/// Whether a file that begins with these bytes is a PNG, a JPEG, a WebP or a GIF. Twelve are enough.
pub fn is_picture(head: &[u8]) -> bool {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    matches!(image::guess_format(head), Ok(Gif | Jpeg | Png | WebP))
}

/// Reads the puzzle in a PNG, a JPEG, a WebP or a GIF.
///
/// # Errors
///
/// If the file cannot be decoded, is too large, or shows no classic 9x9 Sudoku.
pub fn read_file(bytes: &[u8]) -> Result<Reading, ScanError> {
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.set_format(image::guess_format(bytes)?);
    let mut limits = Limits::default();
    limits.max_alloc = Some(4_000_000 * MOST_MEGAPIXELS);
    reader.limits(limits);

    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    // Sixteen bits to a colour count as twice the pixels.
    if pixels.max(decoder.total_bytes() / 4) > 1_000_000 * MOST_MEGAPIXELS {
        return Err(ScanError::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    crate::read(&on_white(image))
}

/// What is transparent often has black beneath it, as the lines and digits have.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        let blend = |shade: u8| 255 - (u32::from(255 - shade) * u32::from(alpha) / 255) as u8;
        [red, green, blue].map(blend).into()
    })
}

impl From<ImageError> for ScanError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Undecodable(error.to_string().trim_end().to_owned()),
        }
    }
}
