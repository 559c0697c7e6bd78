//! The rules of Amazon's Kindle Direct Publishing for a paperback's interior, in black ink on white
//! paper and with no bleed. They are from its help pages "Paperback Submission Guidelines" and "Set
//! Trim Size, Bleed, and Margins". All lengths are in points.

use std::ops::RangeInclusive;

use thiserror::Error;

const INCH: f32 = 72.0;

pub const THINNEST_LINE: f32 = 0.75;
pub const SMALLEST_TYPE: f32 = 7.0;
/// At the top, the bottom and the outer edge.
pub const OUTSIDE_MARGIN: f32 = 0.25 * INCH;

/// The margin at the spine in inches, for up to so many pages.
const INSIDE_MARGINS: [(usize, f32); 4] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)];
const WIDEST_INSIDE_MARGIN: f32 = 0.875;

const WIDTHS: RangeInclusive<f32> = 4.0 * INCH..=8.5 * INCH;
/// The top of this range is the height of A4.
const HEIGHTS: RangeInclusive<f32> = 6.0 * INCH..=842.0;

const FEWEST_PAGES: usize = 24;

/// A rule of Amazon's Kindle Direct Publishing that a book does not meet. It displays with the remedy.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum BrokenRule {
    /// It has only so many pages.
    #[error(
        "it has {0} pages, and KDP asks for {FEWEST_PAGES} or more; add puzzles, or put fewer on a page"
    )]
    TooFewPages(usize),
    /// It has more pages than can be bound.
    #[error("it has {pages} pages, and KDP binds up to {most} of this size; make several volumes")]
    TooManyPages {
        /// How many it has.
        pages: usize,
        /// How many it may have.
        most: usize,
    },
    /// Its pages are too small or too large.
    #[error("KDP prints pages from 4 to 8.5 inches wide and from 6 to 11.69 high; try 6x9in")]
    Trim,
    /// Its smallest type has only so many points.
    #[error(
        "its smallest type has {0:.1} points, and KDP asks for {SMALLEST_TYPE}; put fewer puzzles on a page, or take a larger one"
    )]
    SmallType(f32),
    /// Its margin at the spine is too narrow for its number of pages.
    #[error(
        "it has {found:.2} inches at the spine, and KDP asks for {needed} with so many pages; widen the gutter"
    )]
    InsideMargin {
        /// The margin in inches.
        found: f32,
        /// What it has to be, in inches.
        needed: f32,
    },
    /// Something is only so many inches from an outer edge.
    #[error(
        "something is {0:.2} inches from an edge, and KDP asks for 0.25; shorten the titles, or take a larger page"
    )]
    OutsideMargin(f32),
}

/// The extremes of all that has been drawn on the pages of a document.
#[derive(Clone, Copy, Debug)]
pub struct Extremes {
    pub smallest_type: f32,
    pub inside_margin: f32,
    pub outside_margin: f32,
}

impl Extremes {
    /// Those of empty pages.
    pub const NONE: Self =
        Self { smallest_type: f32::MAX, inside_margin: f32::MAX, outside_margin: f32::MAX };

    /// The rules that a book with these extremes breaks, if it has so many `pages` of this `size`.
    pub fn broken_rules(self, pages: usize, size: [f32; 2]) -> Vec<BrokenRule> {
        let (most, needed) = (most_pages(size), inside_margin(pages));
        let inside =
            BrokenRule::InsideMargin { found: self.inside_margin / INCH, needed: needed / INCH };
        let rules = [
            (WIDTHS.contains(&size[0]) && HEIGHTS.contains(&size[1]), BrokenRule::Trim),
            (pages >= FEWEST_PAGES, BrokenRule::TooFewPages(pages)),
            (pages <= most, BrokenRule::TooManyPages { pages, most }),
            (self.smallest_type >= SMALLEST_TYPE, BrokenRule::SmallType(self.smallest_type)),
            (self.inside_margin >= needed, inside),
            (
                self.outside_margin >= OUTSIDE_MARGIN,
                BrokenRule::OutsideMargin(self.outside_margin / INCH),
            ),
        ];
        rules.into_iter().filter(|(is_met, _)| !is_met).map(|(_, rule)| rule).collect()
    }
}

/// The least margin at the spine of a book with so many `pages`.
pub fn inside_margin(pages: usize) -> f32 {
    let fitting = INSIDE_MARGINS.into_iter().find(|&(most, _)| pages <= most);
    INCH * fitting.map_or(WIDEST_INSIDE_MARGIN, |(_, margin)| margin)
}

fn most_pages([width, height]: [f32; 2]) -> usize {
    if width > 8.3 * INCH {
        590
    } else if height > 11.0 * INCH {
        780
    } else if width > 8.1 * INCH {
        800
    } else {
        828
    }
}
