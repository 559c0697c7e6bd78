//! Pixels to a puzzle. The browser has decoded them already.

use ninebit_core::CellSet;
use ninebit_formats::Link;
use ninebit_scan::RgbImage;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};

/// What a picture says.
#[derive(Serialize, Tsify)]
struct Scanned {
    /// The puzzle, with the player's digits and marks.
    link: String,
    /// The cells to compare with the picture.
    doubtful: CellSet,
    /// The cells that were hard to make out, and that the rules of Sudoku have settled.
    settled: CellSet,
    /// The red, green, blue and alpha of a square that shows the grid flat and the right way up.
    straightened: Vec<u8>,
}

/// Reads the puzzle in the `pixels` of a canvas of this `width`.
#[wasm_bindgen(js_name = readPicture, unchecked_return_type = "Scanned")]
pub fn read_picture(pixels: &[u8], width: u32) -> Result {
    let colours: Vec<u8> = pixels.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let height = (colours.len() / 3).checked_div(width as usize).unwrap_or(0);
    let image = RgbImage::from_raw(width, height as u32, colours).unwrap_or_default();
    let reading = ninebit_scan::read(&image)?;
    let square = reading.straightened(&image);
    js::object(&Scanned {
        link: Link::new(reading.givens).with_progress(reading.progress()).to_string(),
        doubtful: reading.doubtful,
        settled: reading.settled,
        straightened: square.pixels().flat_map(|it| [it[0], it[1], it[2], u8::MAX]).collect(),
    })
}
