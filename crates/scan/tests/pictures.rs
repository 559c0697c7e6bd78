//! Our own pictures, as they are and as a camera might give them.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::geometric_transformations::Projection;
use imageproc::rect::Rect;
use ninebit_core::{Cell, Grid};
use ninebit_scan::{ScanError, read, read_file};

const PRINTED: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../fixtures/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The printed puzzle, with cells of about 60 pixels.
fn printed() -> RgbImage {
    let image = image::load_from_memory(&fixture("printed.png")).unwrap().into_rgb8();
    imageops::resize(&image, 560, 560, FilterType::Triangle)
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// `page` with its corners at these places, on paper that curves, in uneven light and with grain.
fn photographed(page: &RgbImage, corners: [(f32, f32); 4]) -> RgbImage {
    let own = [(0.0, 0.0), (560.0, 0.0), (560.0, 560.0), (0.0, 560.0)];
    let (to_page, mut random) =
        (Projection::from_control_points(corners, own).unwrap(), fastrand::Rng::with_seed(1));
    RgbImage::from_fn(700, 700, |x, y| {
        let (across, down) = to_page * (x as f32, y as f32);
        let pixel =
            imageops::interpolate_bilinear(page, across, down + 7.0 * (across / 150.0).sin());
        let shade = f32::from(pixel.map_or(255, |pixel| pixel[0])) * (0.5 + x as f32 / 2500.0);
        Rgb([30 + shade as u8 + random.u8(..8); 3])
    })
}

#[test]
fn a_screenshot_gives_its_givens_entries_and_marks() {
    for row in String::from_utf8(fixture("labels.tsv")).unwrap().lines().skip(1) {
        let (file, wanted) = row.split_once('\t').unwrap();
        let reading = read_file(&fixture(file)).unwrap();
        let marks = Cell::ALL
            .map(|cell| reading.marks[cell].iter().map(|it| it.to_string()).collect::<String>());
        assert_eq!(format!("{}\t{}\t{}", reading.givens, reading.entries, marks.join(",")), wanted);
    }
}

#[test]
fn a_photo_is_read_at_an_angle_and_any_way_up() {
    let mut corners = [(130.0, 40.0), (640.0, 130.0), (600.0, 660.0), (40.0, 560.0)];
    for _ in 0..4 {
        let reading = read(&photographed(&printed(), corners)).unwrap();
        assert_eq!((reading.givens.to_string(), reading.entries), (PRINTED.into(), Grid::EMPTY));
        assert!(reading.doubtful.is_empty(), "{reading:?}");
        corners.rotate_left(1);
    }
}

#[test]
fn every_format_is_read_and_a_cut_file_is_refused() {
    let small = imageops::resize(&printed(), 300, 300, FilterType::Triangle);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let file = encoded(&small, format);
        assert_eq!(read_file(&file).unwrap().givens.to_string(), PRINTED, "{format:?}");
        assert!(matches!(read_file(&file[..40]), Err(ScanError::Undecodable(_))), "{format:?}");
    }
}

#[test]
fn a_misprint_is_read_as_it_stands_and_is_in_doubt() {
    // The 6 of r1c1 is printed in r1c2 too.
    let mut page = printed();
    let six = imageops::crop_imm(&page, 25, 25, 40, 44).to_image();
    imageops::replace(&mut page, &six, 84, 25);
    let reading = read(&page).unwrap();
    assert_eq!(reading.givens.to_string(), format!("66{}", &PRINTED[2..]));
    assert!(reading.doubtful.contains(Cell::ALL[1]), "{reading:?}");
}

#[test]
fn a_picture_with_no_9x9_grid_says_so() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(0, 0), (1, 1), (9, 4000), (4000, 10), (64, 64), (300, 300)] {
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb([random.u8(..); 3]));
        assert_eq!(read(&noise).unwrap_err(), ScanError::NoGrid, "{width}x{height}");
    }
    for cells in [4, 6, 12, 16] {
        let (mut page, pitch) = (RgbImage::from_pixel(560, 560, Rgb([255; 3])), 480 / cells);
        for at in (0..=cells).map(|line| 40 + line * pitch) {
            draw_filled_rect_mut(&mut page, Rect::at(at, 40).of_size(2, 482), Rgb([0; 3]));
            draw_filled_rect_mut(&mut page, Rect::at(40, at).of_size(482, 2), Rgb([0; 3]));
        }
        assert_eq!(read(&page).unwrap_err(), ScanError::OtherSize, "{cells}");
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = encoded(&RgbImage::new(1, 1), ImageFormat::Gif);
    file[6..10].fill(0xff);
    assert_eq!(read_file(&file).unwrap_err(), ScanError::TooLarge);
}
