//! Every built-in technique, one row each, in the order in which they are tried.

use super::cache::Links;
use super::chains::{self, ANY, Ends};
use super::families::*;
use super::fish::Shape::{Basic, Franken, Mutant};
use super::fish::{self, Fins, Species};
use super::rectangles::{self, avoidable, looped, unique};
use super::row::{Reach, Row, USUAL};
use super::single_digit::{self, dual, each};
use super::{
    colouring, exotic, forcing, grave, intersections, medusa, sets, singles, subsets, templates,
    wings,
};
use crate::model::names;
use crate::search::forcing::Method;

/// The row of the built-in technique that has exactly this name.
pub(crate) fn row_of(name: &str) -> Option<&'static Row> {
    CATALOGUE.iter().find(|row| row.name == name)
}

/// The name of a technique of the explainer or of the rating scale, if `text` is exactly that.
pub(crate) fn built_in_name(text: &str) -> Option<&'static str> {
    let of_the_scale = names::OF_THE_SCALE_ALONE.into_iter().find(|&name| name == text);
    row_of(text).map(|row| row.name).or(of_the_scale)
}

pub(crate) static CATALOGUE: &[Row] = &[
    Row {
        name: names::FULL_HOUSE,
        other_names: &["last-digit", "last-free-cell"],
        family: &SINGLES,
        find: singles::full_house,
        summary: "The last blank of a unit takes the missing digit",
        lesson: "Look for a row, column or box with one blank. Each digit comes once in it, so \
            the blank takes the digit that is missing.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_SINGLE,
        other_names: &["unique-candidate", "pinned-digit", "cross-hatching", "last-remaining-cell"],
        family: &SINGLES,
        find: singles::hidden,
        summary: "A digit has one place left in a unit",
        lesson: "Pick a digit, and a row, column or box that lacks it. Cross out each blank there \
            that already sees that digit. If one blank is left, the digit goes in it, \
            whatever else might seem to fit.",
        ..USUAL
    },
    Row {
        name: names::NAKED_SINGLE,
        other_names: &["sole-candidate", "obvious-single", "lone-single", "last-possible-number"],
        family: &SINGLES,
        find: singles::naked,
        summary: "A cell has one candidate left",
        lesson: "Pick a blank, and cross out each digit that its row, its column or its box \
            already has. If one digit is left, it goes there.",
        ..USUAL
    },
    Row {
        name: names::POINTING,
        other_names: &["pointing-pair", "pointing-pairs", "pointing-triple", "locked-candidates-1"],
        family: &INTERSECTIONS,
        find: intersections::pointing,
        summary: "In a box, a digit fits in only one line",
        lesson: "Look for a box in which the places of a digit all lie in one row or one column. \
            Remove that digit from the cells of that line that are outside the box.",
        ..USUAL
    },
    Row {
        name: names::CLAIMING,
        other_names: &["box-line-reduction", "line-box-reduction", "locked-candidates-2"],
        family: &INTERSECTIONS,
        find: intersections::claiming,
        summary: "In a line, a digit fits in only one box",
        lesson: "Look for a row or a column in which the places of a digit all lie in one box. \
            Remove that digit from the other cells of that box.",
        ..USUAL
    },
    Row {
        name: "locked-pair",
        family: &SUBSETS,
        find: subsets::locked::<2>,
        summary: "A naked pair that clears both a box and a line",
        lesson: "Look for two cells with the same two candidates that share both a box and a \
            line. Remove both digits from the other cells of the box and of the line.",
        ..USUAL
    },
    Row {
        name: names::NAKED_PAIR,
        other_names: &["obvious-pair", "naked-twins"],
        family: &SUBSETS,
        find: subsets::naked::<2>,
        summary: "Two cells of a unit have the same two candidates",
        lesson: "Look for two cells of a unit that have the same two candidates and no others. \
            Remove both digits from the other cells of that unit.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_PAIR,
        family: &SUBSETS,
        find: subsets::hidden::<2>,
        summary: "Two digits have the same two places in a unit",
        lesson: "Look for two digits that fit only in the same two cells of a unit. Remove every \
            other candidate from those two cells.",
        ..USUAL
    },
    Row {
        name: "locked-triple",
        family: &SUBSETS,
        find: subsets::locked::<3>,
        summary: "A naked triple that clears both a box and a line",
        lesson: "Look for three cells, side by side in a box, with only three candidates between \
            them. Remove those digits from the other cells of the box and of the line.",
        ..USUAL
    },
    Row {
        name: names::NAKED_TRIPLE,
        other_names: &["obvious-triple", "naked-triplet"],
        family: &SUBSETS,
        find: subsets::naked::<3>,
        summary: "Three cells of a unit have three candidates between them",
        lesson: "Look for three cells of a unit with only three candidates between them. A cell \
            need not have all three. Remove those digits from the other cells of the unit.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_TRIPLE,
        other_names: &["hidden-triplet"],
        family: &SUBSETS,
        find: subsets::hidden::<3>,
        summary: "Three digits have three places between them in a unit",
        lesson: "Look for three digits that fit only in three cells of a unit. A digit need not \
            fit in all three. Remove every other candidate from those cells.",
        ..USUAL
    },
    Row {
        name: names::X_WING,
        family: &FISH,
        find: fish::basic::<2>,
        summary: "In two lines, a digit fits in only two crossing lines",
        lesson: "Look for two rows in which a digit fits only in the same two columns. Remove it \
            from the other cells of both columns. It works just as well with rows and columns \
            swapped.",
        ..USUAL
    },
    Row {
        name: names::SKYSCRAPER,
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::skyscraper, position, found),
        summary: "Two parallel lines have two places each for a digit, and one pair lines up",
        lesson: "Look for two rows with just two places each for a digit, where one place of each \
            lies in the same column. Remove the digit from each cell that sees both of the other \
            two places. It works just as well with rows and columns swapped.",
        ..USUAL
    },
    Row {
        name: names::TWO_STRING_KITE,
        other_names: &["2-string-kite", "kite"],
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::kite, position, found),
        summary: "A row and a column have two places each for a digit, and meet in a box",
        lesson: "Look for a row and a column with just two places each for a digit, where one \
            place of each lies in the same box. Remove the digit from the cell that sees both of \
            the other two places.",
        ..USUAL
    },
    Row {
        name: names::TURBOT_FISH,
        other_names: &["turbot"],
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::turbot_fish, position, found),
        summary: "Any two units have two places each for a digit, and two of those see each other",
        lesson: "Look for a box and a line with just two places each for a digit, where a place \
            of one sees a place of the other. Remove the digit from each cell that sees both of \
            the other two places.",
        ..USUAL
    },
    Row {
        name: names::XY_WING,
        other_names: &["y-wing"],
        family: &WINGS,
        find: wings::xy,
        summary: "Either digit of a cell forces the same digit into one of two peers",
        lesson: "Look for a cell with just the candidates X and Y that sees one cell with just X \
            and Z, and another with just Y and Z. Remove Z from each cell that sees both of those \
            two.",
        ..USUAL
    },
    Row {
        name: names::SWORDFISH,
        family: &FISH,
        find: fish::basic::<3>,
        summary: "In three lines, a digit fits in only three crossing lines",
        lesson: "Look for three rows in which a digit fits only in the same three columns. A row \
            may have just two of them. Remove the digit from the other cells of those columns. It \
            works just as well with rows and columns swapped.",
        ..USUAL
    },
    Row {
        name: names::XYZ_WING,
        family: &WINGS,
        find: wings::xyz,
        summary: "An xy-wing whose middle cell may hold that digit too",
        lesson: "Look for a cell with just the candidates X, Y and Z that sees one cell with just \
            X and Z, and another with just Y and Z. Remove Z from each cell that sees all three.",
        ..USUAL
    },
    Row {
        name: names::W_WING,
        family: &WINGS,
        find: wings::w,
        summary: "Two cells with the same two candidates cannot both take one of them",
        lesson: "Look for two cells with just the candidates X and Y, and a unit in which every \
            place for X sees one of them. Remove Y from each cell that sees both.",
        ..USUAL
    },
    Row {
        name: names::EMPTY_RECTANGLE,
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::empty_rectangle, position, found),
        summary: "In a box a digit fits only in a cross, and a line with two places meets one arm",
        lesson: "Look for a box in which the places of a digit all lie on one row and one column, \
            which form a cross. Find a line with just two places for it, of which one is in line \
            with an arm of the cross. Remove the digit from the cell that sees the second place \
            and is in line with the other arm.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_1,
        other_names: &["unique-rectangle", "ur", "ur1", "unique-rectangle-type-1"],
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_1, position, found),
        summary: "Three corners of a rectangle have the same two candidates, so the fourth is \
            neither",
        lesson: "Look for four blanks at the corners of a rectangle that lies in just two boxes. \
            If three of them have the same two candidates and no others, remove both of those \
            digits from the fourth.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_2,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_2, position, found),
        summary: "Two adjacent corners have the same one extra candidate",
        lesson: "Two corners have just the two digits, and the two beside them have the same one \
            extra candidate. One of those must take it. Remove the extra digit from each cell that \
            sees both.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_4,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_4, position, found),
        summary: "One digit must be in the two corners with extras, so the other cannot",
        lesson: "Two corners have just the two digits. If one digit has no other place in a unit \
            that holds the other two corners, remove the second digit from both of those. It would \
            complete the pattern.",
        ..USUAL
    },
    Row {
        name: "bug-plus-1",
        other_names: &["bug", "bug+1", "bivalue-universal-grave"],
        family: &UNIQUENESS,
        find: grave::plus_one,
        summary: "Every blank has two candidates but one, which must take its odd digit",
        lesson: "Look for a grid in which every blank has two candidates but for one cell, which \
            has three. Place the candidate of that cell that has three places in its row, its \
            column and its box.",
        ..USUAL
    },
    Row {
        name: names::NAKED_QUAD,
        other_names: &["naked-quadruple"],
        family: &SUBSETS,
        find: subsets::naked::<4>,
        summary: "Four cells of a unit have four candidates between them",
        lesson: "Look for four cells of a unit with only four candidates between them. Remove \
            those digits from the other cells of the unit.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_QUAD,
        other_names: &["hidden-quadruple"],
        family: &SUBSETS,
        find: subsets::hidden::<4>,
        summary: "Four digits have four places between them in a unit",
        lesson: "Look for four digits that fit only four cells of a unit between them. Those \
            cells lose every other candidate. It pays to look only in a unit that is nearly \
            empty.",
        ..USUAL
    },
    Row {
        name: "remote-pair",
        family: &CHAINS,
        find: chains::remote_pair,
        summary: "Cells with the same two candidates alternate along a chain",
        lesson: "Look for four or more cells with the same two candidates, each of which sees the \
            next. The digits alternate along them. Remove both digits from each cell that sees two \
            of them an odd number of steps apart.",
        ..USUAL
    },
    Row {
        name: "finned-x-wing",
        family: &FISH,
        find: |position, found| Species(2, Basic, Fins::Spare).find(position, found),
        summary: "An x-wing but for some extra places (fins) in one box",
        lesson: "Look for an X-wing that is spoilt only by one or two more places, which lie in \
            the box of one corner. Remove the digit from each cell that the X-wing would clear and \
            that is in that box.",
        ..USUAL
    },
    Row {
        name: "sashimi-x-wing",
        family: &FISH,
        find: |position, found| Species(2, Basic, Fins::Needed).find(position, found),
        summary: "A finned x-wing that would be incomplete without its fins",
        lesson: "Look for a finned X-wing that lacks the corner beside its fins. Remove the digit \
            from each cell that lies in the cover, lies outside the base, and sees every fin.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_3,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_3, position, found),
        summary: "The extras of two corners act as one cell of a naked subset",
        lesson: "Two corners have just the two digits, and the two beside them have extras. One \
            of those takes an extra, so treat them as one cell that holds the extras. If that \
            makes a naked subset in a unit, remove its digits from the other cells there.",
        ..USUAL
    },
    Row {
        name: "unique-rectangle-5",
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_5, position, found),
        summary: "Opposite corners have the same one extra candidate",
        lesson: "Two opposite corners, or three corners, have the same one extra candidate, and \
            the rest have none. One of them must take it. Remove the extra digit from each cell \
            that sees them all.",
        ..USUAL
    },
    Row {
        name: "unique-rectangle-6",
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_6, position, found),
        summary: "Opposite corners have extras, and one digit is confined to the rectangle",
        lesson: "Two opposite corners have just the two digits, and in both rows of the rectangle \
            one digit has no other place. Remove that digit from the other two corners, where it \
            would complete the pattern. Both columns will do as well as both rows.",
        ..USUAL
    },
    Row {
        name: "hidden-rectangle",
        other_names: &["hidden-unique-rectangle"],
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::hidden, position, found),
        summary: "Around one corner, a digit is confined to the rectangle",
        lesson: "Start from a corner with just the two digits. If one digit fits only in the \
            rectangle in both the row and the column of the opposite corner, remove the second \
            digit from that opposite corner.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_LOOP_1,
        other_names: &["unique-loop"],
        family: &UNIQUENESS,
        find: |position, found| looped(rectangles::type_1, position, found),
        summary: "All cells of a loop but one have the same two candidates",
        lesson: "Look for six or more cells with the same two digits, of which every row, column \
            and box has two or none. If only one of them has other candidates, remove both digits \
            from that one.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_LOOP_2,
        family: &UNIQUENESS,
        find: |position, found| looped(rectangles::one_extra, position, found),
        summary: "The cells of a loop have only one extra digit between them",
        lesson: "Look for six or more cells with the same two digits, of which every row, column \
            and box has two or none. If all their extra candidates are one digit, one of those is \
            true. Remove that digit from each cell that sees them all.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_LOOP_3,
        family: &UNIQUENESS,
        find: |position, found| looped(rectangles::type_3, position, found),
        summary: "The extras of two cells of a loop act as one cell of a naked subset",
        lesson: "Look for six or more cells with the same two digits, of which every row, column \
            and box has two or none. If just two of them have extras and share a unit, treat those \
            two as one cell that holds the extras. If that makes a naked subset, remove its digits \
            from the other cells of the unit.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_LOOP_4,
        family: &UNIQUENESS,
        find: |position, found| looped(rectangles::type_4, position, found),
        summary: "One digit must be in the two cells of a loop that have extras",
        lesson: "Look for six or more cells with the same two digits, of which every row, column \
            and box has two or none. If just two of them have extras, and one digit has no other \
            place in a unit that they share, remove the second digit from both.",
        ..USUAL
    },
    Row {
        name: "avoidable-rectangle-1",
        family: &UNIQUENESS,
        find: |position, found| avoidable(rectangles::type_1, position, found),
        summary: "Three corners are filled but not given, so the fourth must not mirror them",
        lesson: "Look for a rectangle in two boxes with three filled corners, none of them a \
            given, of which two opposite ones have the same digit. Remove the digit of the third \
            from the fourth corner, or the four could swap.",
        needs_givens: true,
        ..USUAL
    },
    Row {
        name: "avoidable-rectangle-2",
        family: &UNIQUENESS,
        find: |position, found| avoidable(rectangles::type_2, position, found),
        summary: "Two corners are filled but not given, and the others have the same one extra",
        lesson: "Two corners side by side are filled, but not with givens. The other two could \
            mirror them, but for the same one extra candidate. One must take it, so remove the \
            extra digit from each cell that sees both.",
        needs_givens: true,
        ..USUAL
    },
    Row {
        name: names::JELLYFISH,
        family: &FISH,
        find: fish::basic::<4>,
        summary: "In four lines, a digit fits in only four crossing lines",
        lesson: "Look for four rows in which a digit fits only in the same four columns. Remove \
            the digit from the other cells of those columns. It works just as well with rows and \
            columns swapped.",
        ..USUAL
    },
    Row {
        name: "colour-wrap",
        family: &COLOURING,
        find: colouring::wrap,
        summary: "Colouring the pairs of a digit gives one colour twice in a unit",
        lesson: "Colour the places of a digit as far as you can. If two cells of one colour see \
            each other, remove the digit from every cell of that colour.",
        ..USUAL
    },
    Row {
        name: "colour-trap",
        family: &COLOURING,
        find: colouring::trap,
        summary: "Colouring the pairs of a digit shows a cell that sees both colours",
        lesson: "Where a digit has just two places in a unit, give them opposite colours, and go \
            on from each of them in the same way. Remove the digit from each uncoloured cell that \
            sees both colours.",
        ..USUAL
    },
    Row {
        name: "finned-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Spare).find(position, found),
        summary: "A swordfish but for some extra places (fins) in one box",
        lesson: "Look for a swordfish that is spoilt only by extra places in one box, which are \
            its fins. Remove the digit from each cell that lies in the cover, lies outside the \
            base, and sees every fin.",
        ..USUAL
    },
    Row {
        name: "sashimi-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Needed).find(position, found),
        summary: "A finned swordfish that would be incomplete without its fins",
        lesson: "Look for a finned swordfish in which a line of the base has at most one place \
            besides its fins. Remove the digit from each cell that lies in the cover, lies outside \
            the base, and sees every fin.",
        ..USUAL
    },
    Row {
        name: names::X_CHAIN,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Conjugate, Ends::SameDigit, 2..=ANY, found),
        summary: "A chain of units with two places for one digit",
        lesson: "Keep to one digit. Join units that have just two places for it, so that a place \
            of each sees a place of the next. Remove the digit from each cell that sees both ends \
            of the chain.",
        reach: Reach::Chains(Links::Conjugate),
        ..USUAL
    },
    Row {
        name: "multi-colour-trap",
        family: &COLOURING,
        find: colouring::multi_trap,
        summary: "Colours of two clusters clash, and a cell sees both their opposites",
        lesson: "Colour two separate clusters of one digit. If a colour of one sees a colour of \
            the other, they cannot both be true, so one of their opposites is. Remove the digit \
            from each cell that sees both opposites.",
        ..USUAL
    },
    Row {
        name: "multi-colour-wrap",
        family: &COLOURING,
        find: colouring::multi_wrap,
        summary: "A colour sees both colours of another cluster",
        lesson: "Colour two separate clusters of one digit. If a colour of one sees both colours \
            of the other, remove the digit from every cell of that colour.",
        ..USUAL
    },
    Row {
        name: names::XY_CHAIN,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Bivalue, Ends::SameDigit, 2..=ANY, found),
        summary: "A chain of cells with two candidates",
        lesson: "Keep to cells with two candidates. Suppose that one is not Z, and follow what \
            each cell then forces in the next. If you come to a cell that must be Z, remove Z from \
            each cell that sees both ends.",
        reach: Reach::Chains(Links::Bivalue),
        ..USUAL
    },
    Row {
        name: "finned-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Spare).find(position, found),
        summary: "A jellyfish but for some extra places (fins) in one box",
        lesson: "Look for a jellyfish that is spoilt only by extra places in one box, which are \
            its fins. Remove the digit from each cell that lies in the cover, lies outside the \
            base, and sees every fin.",
        ..USUAL
    },
    Row {
        name: "sashimi-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Needed).find(position, found),
        summary: "A finned jellyfish that would be incomplete without its fins",
        lesson: "Look for a finned jellyfish in which a line of the base has at most one place \
            besides its fins. Remove the digit from each cell that lies in the cover, lies outside \
            the base, and sees every fin.",
        ..USUAL
    },
    Row {
        name: "m-wing",
        family: &CHAINS,
        find: |_, found| chains::wing(chains::is_m_wing, found),
        summary: "A cell of X and Y, two places for Y, and two places for X",
        lesson: "Look for a cell with just X and Y that sees one of the two places for Y in some \
            unit. If the other place is also one of just two for X, then the first cell or that \
            last place is X. Remove X from each cell that sees both.",
        ..USUAL
    },
    Row {
        name: "s-wing",
        other_names: &["split-wing"],
        family: &CHAINS,
        find: |_, found| chains::wing(chains::is_s_wing, found),
        summary: "A cell of X and Y between two places for X and two places for Y",
        lesson: "Look for a cell with just X and Y that sees one of two places for X, and one of \
            two places for Y. Either the other place for X is X, or the other place for Y is Y. If \
            those two see each other, remove Y from the first and X from the second.",
        ..USUAL
    },
    Row {
        name: "l-wing",
        other_names: &["local-wing"],
        family: &CHAINS,
        find: |_, found| chains::wing(chains::is_l_wing, found),
        summary: "Three pairs of places, for two or three digits",
        lesson: "Look for a chain of three strong links, each of which is the two places of a \
            digit in a unit, and which are not all for one digit. One of its two ends is true, so \
            remove every candidate that clashes with both.",
        ..USUAL
    },
    Row {
        name: names::AIC,
        other_names: &["alternating-inference-chain"],
        family: &CHAINS,
        find: |_, found| chains::find(Links::Plain, Ends::Any, 2..=ANY, found),
        summary: "An alternating inference chain: one of its two ends is true",
        lesson: "Suppose that a candidate is false. Follow a strong link to a true one, a weak \
            link to a false one, and so on, and stop at a true one. Remove every candidate that \
            clashes with both ends of the chain.",
        reach: Reach::Chains(Links::Plain),
        ..USUAL
    },
    Row {
        name: "discontinuous-loop",
        other_names: &["nice-loop", "discontinuous-nice-loop"],
        family: &CHAINS,
        find: |_, found| chains::find(Links::Plain, Ends::Discontinuous, 2..=ANY, found),
        summary: "A chain from a candidate back to its own opposite",
        lesson: "Follow a chain from a candidate back to itself. If being true makes it false, it \
            is false. If being false makes it true, it is true.",
        reach: Reach::Chains(Links::Plain),
        ..USUAL
    },
    Row {
        name: "continuous-loop",
        other_names: &["continuous-nice-loop"],
        family: &CHAINS,
        find: |_, found| chains::find(Links::Plain, Ends::Continuous, 2..=ANY, found),
        summary: "A chain that closes on itself, and clears around every link",
        lesson: "Look for a chain whose last candidate clashes with its first, so that strong and \
            weak links alternate all the way round. One end of every weak link is then true. \
            Remove every candidate that clashes with both ends of any of them.",
        ..USUAL
    },
    Row {
        name: "3d-medusa",
        other_names: &["medusa"],
        family: &COLOURING,
        find: medusa::find,
        summary: "Colouring across digits, through cells with two candidates",
        lesson: "Colour as for one digit, but also give the two candidates of a cell opposite \
            colours, and go on with the new digit. If a colour clashes with itself, or would leave \
            a cell with no candidate, remove all of that colour. Otherwise remove each candidate \
            that clashes with both colours.",
        ..USUAL
    },
    Row {
        name: "sue-de-coq",
        family: &SETS,
        find: sets::sue_de_coq,
        summary: "Cells of a crossing line and box have only as many digits as cells",
        lesson: "Start with two or three cells where a line crosses a box, with at least two \
            digits to spare. Add cells from the line, and cells with other digits from the box, \
            until there are as many cells as digits. Remove the digits of the line part from the \
            rest of the line, and those of the box part from the rest of the box.",
        ..USUAL
    },
    Row {
        name: names::GROUPED_AIC,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Any, 2..=ANY, found),
        summary: "An aic in which some cells of a line and box act as one",
        lesson: "The two or three places of a digit that a line shares with a box can act as one \
            candidate, which is true if any of them is. Use such a group in a chain, and remove \
            every candidate that clashes with both ends.",
        reach: Reach::Chains(Links::Grouped),
        ..USUAL
    },
    Row {
        name: "grouped-discontinuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Discontinuous, 2..=ANY, found),
        summary: "A discontinuous loop with such a group",
        lesson: "Follow a chain from a candidate back to itself, and let the places of a digit \
            that a line shares with a box act as one. If being true makes the candidate false, \
            remove it. If being false makes it true, it is true.",
        reach: Reach::Chains(Links::Grouped),
        ..USUAL
    },
    Row {
        name: names::GROUPED_CONTINUOUS_LOOP,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Continuous, 2..=ANY, found),
        summary: "A continuous loop with such a group",
        lesson: "Close a chain on itself, and let the places of a digit that a line shares with a \
            box act as one. Remove every candidate that clashes with both ends of any weak link.",
        ..USUAL
    },
    Row {
        name: "wxyz-wing",
        family: &SETS,
        find: sets::wxyz_wing,
        summary: "Four cells have four digits, and only one of those could go in two of them",
        lesson: "Look for four cells with four digits between them, in which the places of each \
            digit but one all see each other. Three digits can fill only three cells, so the \
            fourth is used. Remove it from each cell that sees all its places there.",
        ..USUAL
    },
    Row {
        name: names::ALS_XZ,
        family: &SETS,
        find: sets::xz,
        summary: "Two almost locked sets, each with one digit to spare, cannot both hold one digit",
        lesson: "Look for two almost locked sets that share a digit X, all of whose places in \
            them see each other. If they share another digit Z, remove Z from each cell that sees \
            all its places in both sets.",
        ..USUAL
    },
    Row {
        name: "als-xy-wing",
        family: &SETS,
        find: |_, found| chains::find(Links::Sets, Ends::SameDigit, 3..=3, found),
        summary: "A chain of three almost locked sets",
        lesson: "Look for three almost locked sets, in which the middle one shares a digit with \
            each of the others that the two cannot both hold. One outer set then needs all its \
            other digits. Remove a digit of both outer sets from each cell that sees all its \
            places in them.",
        ..USUAL
    },
    Row {
        name: "als-aic",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Any, 2..=ANY, found),
        summary: "An aic that passes through an almost locked set",
        lesson: "An almost locked set gives a strong link between any two of its digits: if it \
            lacks one, it holds the other. Use that as a link of a chain, and remove every \
            candidate that clashes with both ends.",
        reach: Reach::Chains(Links::WithSets),
        ..USUAL
    },
    Row {
        name: "als-discontinuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Discontinuous, 2..=ANY, found),
        summary: "A discontinuous loop through an almost locked set",
        lesson: "Follow a chain from a candidate back to itself, through an almost locked set, \
            which holds all its other digits if it lacks one. If being true makes the candidate \
            false, remove it. If being false makes it true, it is true.",
        reach: Reach::Chains(Links::WithSets),
        ..USUAL
    },
    Row {
        name: "als-continuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Continuous, 2..=ANY, found),
        summary: "A continuous loop through an almost locked set",
        lesson: "Close a chain on itself, through an almost locked set. Remove every candidate \
            that clashes with both ends of any weak link. The set also holds each digit that the \
            chain does not use, so remove that from the cells that see all its places there.",
        ..USUAL
    },
    Row {
        name: "als-chain",
        family: &SETS,
        find: |_, found| chains::find(Links::Sets, Ends::SameDigit, 4..=ANY, found),
        summary: "A chain of four or more almost locked sets",
        lesson: "Join four or more almost locked sets, each to the next by a digit that the two \
            cannot both hold. The first or the last then needs all its other digits. Remove a \
            digit of both from each cell that sees all its places in them.",
        reach: Reach::Chains(Links::Sets),
        ..USUAL
    },
    Row {
        name: "death-blossom",
        family: &SETS,
        find: sets::death_blossom,
        summary: "Each digit of a cell locks a set, and all those sets then hold one digit",
        lesson: "Look for a cell, the stem, in which each candidate would take a digit from an \
            almost locked set. If all those sets have one other digit Z, remove Z from each cell \
            that sees all its places in them.",
        ..USUAL
    },
    Row {
        name: names::DUAL_TWO_STRING_KITE,
        family: &SINGLE_DIGIT,
        find: |position, found| dual(single_digit::kite, position, found),
        summary: "Two kites that meet in the same two cells",
        lesson: "When you find a kite, see whether its two cells in the box also start a second \
            one, with row and column swapped or for another digit. For each kite, remove its digit \
            from the cell that sees both far ends.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: names::DUAL_EMPTY_RECTANGLE,
        family: &SINGLE_DIGIT,
        find: |position, found| dual(single_digit::empty_rectangle, position, found),
        summary: "Two empty rectangles on the same box",
        lesson: "When you find an empty rectangle, look for a second line with two places that \
            meets the other arm of the same cross. Apply the rule to each line, and remove the \
            digit from both cells.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-finned-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Spare).siamese(position, found),
        summary: "Two finned swordfish on the same lines",
        lesson: "When you find a finned swordfish, try another cover on the same three lines. For \
            each cover, remove the digit from the cells that lie in it, lie outside the base, and \
            see all its fins.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-sashimi-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Needed).siamese(position, found),
        summary: "Two sashimi swordfish on the same lines",
        lesson: "When you find a sashimi swordfish, try another cover on the same three lines. \
            For each cover, remove the digit from the cells that lie in it, lie outside the base, \
            and see all its fins.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-finned-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Spare).siamese(position, found),
        summary: "Two finned jellyfish on the same lines",
        lesson: "When you find a finned jellyfish, try another cover on the same four lines. For \
            each cover, remove the digit from the cells that lie in it, lie outside the base, and \
            see all its fins.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-sashimi-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Needed).siamese(position, found),
        summary: "Two sashimi jellyfish on the same lines",
        lesson: "When you find a sashimi jellyfish, try another cover on the same four lines. For \
            each cover, remove the digit from the cells that lie in it, lie outside the base, and \
            see all its fins.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "finned-franken-x-wing",
        family: &EXOTIC_FISH,
        find: |position, found| Species(2, Franken, Fins::Some).find(position, found),
        summary: "A finned x-wing in which boxes stand in for lines",
        lesson: "Look for a fish of two units in which a box stands in for a line, and which has \
            fins. Remove the digit from each cell that lies in the cover, lies outside the base, \
            and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::None).find(position, found),
        summary: "A swordfish in which boxes stand in for lines",
        lesson: "Look for a fish of three units with rows on one side, columns on the other, and \
            boxes on either. Remove the digit from each cell that lies in the cover but outside \
            the base.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::Some).find(position, found),
        summary: "A finned swordfish in which boxes stand in for lines",
        lesson: "Look for a fish of three units in which boxes stand in for lines, and which has \
            fins. Remove the digit from each cell that lies in the cover, lies outside the base, \
            and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::None).find(position, found),
        summary: "A jellyfish in which boxes stand in for lines",
        lesson: "Look for a fish of four units with rows on one side, columns on the other, and \
            boxes on either. Remove the digit from each cell that lies in the cover but outside \
            the base.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::Some).find(position, found),
        summary: "A finned jellyfish in which boxes stand in for lines",
        lesson: "Look for a fish of four units in which boxes stand in for lines, and which has \
            fins. Remove the digit from each cell that lies in the cover, lies outside the base, \
            and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::Some).siamese(position, found),
        summary: "Two finned franken swordfish on the same base",
        lesson: "When you find a finned franken swordfish, try another cover on the same base. \
            For each cover, remove the digit from the cells that lie in it, lie outside the base, \
            and see all its fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::Some).siamese(position, found),
        summary: "Two finned franken jellyfish on the same base",
        lesson: "When you find a finned franken jellyfish, try another cover on the same base. \
            For each cover, remove the digit from the cells that lie in it, lie outside the base, \
            and see all its fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "mutant-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Mutant, Fins::None).find(position, found),
        summary: "A fish of three units that mixes rows and columns",
        lesson: "Look for a fish of three units whose base or cover has both a row and a column. \
            Remove the digit from each cell that lies in the cover but outside the base.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Mutant, Fins::Some).find(position, found),
        summary: "A mutant swordfish with fins",
        lesson: "Look for a fish of three units whose base or cover has both a row and a column, \
            and which has fins. Remove the digit from each cell that lies in the cover, lies \
            outside the base, and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::None).find(position, found),
        summary: "A fish of four units that mixes rows and columns",
        lesson: "Look for a fish of four units whose base or cover has both a row and a column. \
            Remove the digit from each cell that lies in the cover but outside the base.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::Some).find(position, found),
        summary: "A mutant jellyfish with fins",
        lesson: "Look for a fish of four units whose base or cover has both a row and a column, \
            and which has fins. Remove the digit from each cell that lies in the cover, lies \
            outside the base, and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::Some).siamese(position, found),
        summary: "Two finned mutant jellyfish on the same base",
        lesson: "When you find a finned mutant jellyfish, try another cover on the same base. For \
            each cover, remove the digit from the cells that lie in it, lie outside the base, and \
            see all its fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-squirmbag",
        family: &EXOTIC_FISH,
        find: |position, found| Species(5, Mutant, Fins::Some).find(position, found),
        summary: "A finned mutant fish of five units",
        lesson: "Look for a fish of five units, with fins, whose base or cover has both a row and \
            a column. Remove the digit from each cell that lies in the cover, lies outside the \
            base, and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-whale",
        family: &EXOTIC_FISH,
        find: |position, found| Species(6, Mutant, Fins::Some).find(position, found),
        summary: "A finned mutant fish of six units",
        lesson: "Look for a fish of six units, with fins, whose base or cover has both a row and \
            a column. Remove the digit from each cell that lies in the cover, lies outside the \
            base, and sees every fin.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "template-set",
        family: &TEMPLATES,
        find: templates::set,
        summary: "Every way to place all nine copies of a digit uses a cell",
        lesson: "List the templates of a digit that the grid still allows. If all of them use one \
            cell, the digit goes there.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "template-delete",
        family: &TEMPLATES,
        find: templates::delete,
        summary: "No way to place all nine copies of a digit uses a cell",
        lesson: "List every way to place all the missing copies of a digit. Remove the digit from \
            each cell that none of them uses.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "triple-firework",
        family: &EXOTIC,
        find: exotic::triple_firework,
        summary: "A row and a column confine three digits to three cells",
        lesson: "Take a row and a column that cross in some box. Look for three digits that fit, \
            outside that box, in just one cell of the row and one of the column, which are the \
            wings. Remove every other candidate from the wings, and from the centre where the \
            lines cross.",
        ..USUAL
    },
    Row {
        name: "quadruple-firework",
        family: &EXOTIC,
        find: exotic::quadruple_firework,
        summary: "Two rows and two columns confine four digits to the cells where they cross",
        lesson: "Look for two fireworks of two digits each, with centres at opposite corners of a \
            rectangle and the same two wings. Remove all but its own two digits from each centre, \
            and all but those four digits from the wings.",
        ..USUAL
    },
    Row {
        name: "sk-loop",
        family: &EXOTIC,
        find: exotic::sk_loop,
        summary: "Eight pairs of cells, round a rectangle, have only as many digits to draw on as \
            cells",
        lesson: "Look for four filled cells at the corners of a rectangle, in four boxes. Take \
            the other cells of those boxes that lie on its sides, which are usually sixteen. Give \
            each of their candidates to a line or a box that it shares with them. If as many \
            digits as cells will do, remove each digit from the rest of its line or box.",
        ..USUAL
    },
    Row {
        name: "multi-sector-locked-set",
        other_names: &["msls"],
        family: &EXOTIC,
        find: exotic::multi_sector,
        summary: "The cells where some rows and columns cross have only as many digits to draw on \
            as cells",
        lesson: "Take the blanks where some rows and columns cross. Give each of their candidates \
            to its row, its column or its box, and count each digit once for each unit. If that \
            makes as many digits as cells, remove each digit from the rest of its unit.",
        ..USUAL
    },
    Row {
        name: "junior-exocet",
        other_names: &["exocet"],
        family: &EXOTIC,
        find: exotic::junior_exocet,
        summary: "The digits of two neighbouring cells must also be those of two cells in the next \
            boxes",
        lesson: "Start with a base: two cells of one box and row, with three or four digits \
            between them. In each of the two boxes beside it, find a target on another row. The \
            rest of its column in that box, but for the base's row, must lack all those digits. \
            Take the columns of the targets, and the third column of the base's box. If, outside \
            the three boxes, two units hold all that those columns have of each base digit, remove \
            every other digit from the targets. It works just as well with rows and columns \
            swapped.",
        ..USUAL
    },
    Row {
        name: names::TRIDAGON,
        family: &EXOTIC,
        find: exotic::tridagon,
        summary: "Three digits cannot fill a diagonal in each of four boxes, if an odd number of \
            those rise",
        lesson: "Look for four boxes in a rectangle, each with three cells that have the same \
            three digits, one in each of its rows and columns. Such a diagonal is rising if, \
            moving right, you go up a row, or from the top row to the bottom one. If one or three \
            of the four are rising, some other candidate of the twelve cells must be true. If \
            there is only one, place it.",
        ..USUAL
    },
    Row {
        name: "tridagon-chain",
        family: &EXOTIC,
        find: exotic::tridagon_chain,
        summary: "Trying a digit in a cell leaves a tridagon with none of its extra candidates",
        lesson: "When a tridagon has several extra candidates, one of them is true. Try a \
            candidate and follow it with singles. If that rules out every extra, remove the \
            candidate.",
        ..USUAL
    },
    Row {
        name: names::NISHIO,
        family: &FORCING,
        find: |position, found| forcing::find(&[Method::Nishio], position, found),
        summary: "Trying a digit in a cell leaves no room for its other copies",
        lesson: "Try a digit in a cell, and follow only that digit. If some row, column or box is \
            left with no place for it, remove the digit from the cell that you tried.",
        ..USUAL
    },
    Row {
        name: names::FORCING_CHAIN,
        family: &FORCING,
        find: |position, found| forcing::find(&[Method::Multiple], position, found),
        summary: "Every candidate of a cell, or every place of a digit, forces the same thing",
        lesson: "Try each candidate of a cell in turn, or each place of a digit in a unit, and \
            follow a chain from each. Whatever they all lead to is true.",
        ..USUAL
    },
    Row {
        name: names::FORCING_NET,
        family: &FORCING,
        find: |position, found| {
            forcing::find(&[Method::Dynamic, Method::DynamicPlus], position, found)
        },
        summary: "Like a forcing chain, but each inference may build on several earlier ones",
        lesson: "Suppose that a cell takes one of its candidates, and fill in the singles that \
            follow. If a cell is left with no candidate, or a unit with no place for a digit, \
            remove the candidate that you tried.",
        reach: Reach::Trials,
        ..USUAL
    },
    Row {
        name: names::NESTED_FORCING_NET,
        family: &FORCING,
        find: forcing::last_resort,
        summary: "A forcing net that splits into cases, as often as it takes",
        lesson: "When a try runs out of singles with no contradiction, pick a cell or a digit \
            with few options, and follow each of them as a case. If every case fails, remove the \
            candidate that you tried. This finishes any puzzle.",
        reach: Reach::NestedTrials,
        ..USUAL
    },
];
