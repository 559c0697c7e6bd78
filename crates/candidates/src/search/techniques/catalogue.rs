//! Every built-in technique, one row each, in the order in which they are tried.

use super::cache::Links;
use super::chains::{self, ANY, Ends};
use super::families::*;
use super::fish::Shape::{Basic, Franken, Mutant};
use super::fish::{self, Fins, Species};
use super::rectangles::{self, avoidable, unique};
use super::row::{Row, USUAL};
use super::single_digit::{self, dual, each};
use super::{
    colouring, exotic, forcing, grave, intersections, sets, singles, subsets, templates, wings,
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
        lesson: "Look for a box in which the places of a digit all lie in one row or column. The \
            box must have the digit in one of them, so it leaves the rest of that line.",
        ..USUAL
    },
    Row {
        name: names::CLAIMING,
        other_names: &["box-line-reduction", "line-box-reduction", "locked-candidates-2"],
        family: &INTERSECTIONS,
        find: intersections::claiming,
        summary: "In a line, a digit fits in only one box",
        lesson: "Look for a row or column in which the places of a digit all lie in one box. The \
            line must have the digit in one of them, so it leaves the rest of that box.",
        ..USUAL
    },
    Row {
        name: "locked-pair",
        family: &SUBSETS,
        find: subsets::locked::<2>,
        summary: "A naked pair that clears both a box and a line",
        lesson: "Look for two cells with the same two candidates that share both a box and a \
            line. They use up the two digits, which leave the rest of the box and the rest \
            of the line.",
        ..USUAL
    },
    Row {
        name: names::NAKED_PAIR,
        other_names: &["obvious-pair", "naked-twins"],
        family: &SUBSETS,
        find: subsets::naked::<2>,
        summary: "Two cells of a unit have the same two candidates",
        lesson: "Look for two cells of a unit with the same two candidates and no others. One \
            takes each digit, so both digits leave the other cells of the unit.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_PAIR,
        family: &SUBSETS,
        find: subsets::hidden::<2>,
        summary: "Two digits have the same two places in a unit",
        lesson: "Look for two digits that fit only the same two cells of a unit. Those cells are \
            needed for them, and lose every other candidate.",
        ..USUAL
    },
    Row {
        name: "locked-triple",
        family: &SUBSETS,
        find: subsets::locked::<3>,
        summary: "A naked triple that clears both a box and a line",
        lesson: "Look for three cells, side by side in a box, with only three candidates between \
            them. Those digits leave the rest of the box and the rest of the line.",
        ..USUAL
    },
    Row {
        name: names::NAKED_TRIPLE,
        other_names: &["obvious-triple", "naked-triplet"],
        family: &SUBSETS,
        find: subsets::naked::<3>,
        summary: "Three cells of a unit have three candidates between them",
        lesson: "Look for three cells of a unit with only three candidates between them. A cell \
            need not have all three. The cells use up those digits, which leave the rest of \
            the unit.",
        ..USUAL
    },
    Row {
        name: names::HIDDEN_TRIPLE,
        other_names: &["hidden-triplet"],
        family: &SUBSETS,
        find: subsets::hidden::<3>,
        summary: "Three digits have three places between them in a unit",
        lesson: "Look for three digits that fit only three cells of a unit between them. A digit \
            need not fit all three. Those cells lose every other candidate.",
        ..USUAL
    },
    Row {
        name: names::X_WING,
        family: &FISH,
        find: fish::basic::<2>,
        summary: "In two lines, a digit fits in only two crossing lines",
        lesson: "Look for two rows in which a digit fits only in the same two columns. It takes \
            one diagonal of that rectangle or the other, so it leaves the rest of both \
            columns. Rows and columns may swap parts.",
        ..USUAL
    },
    Row {
        name: names::SKYSCRAPER,
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::skyscraper, position, found),
        summary: "Two parallel lines have two places each for a digit, and one pair lines up",
        lesson: "Look for two rows with two places each for a digit, where one place of each lies \
            in the same column. The other two are the far ends. Rows and columns may swap \
            parts.",
        ..USUAL
    },
    Row {
        name: names::TWO_STRING_KITE,
        other_names: &["2-string-kite", "kite"],
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::kite, position, found),
        summary: "A row and a column have two places each for a digit, and meet in a box",
        lesson: "Look for a row and a column with two places each for a digit, where one place of \
            each lies in the same box. The cell in which the lines of the far ends cross \
            loses the digit.",
        ..USUAL
    },
    Row {
        name: names::TURBOT_FISH,
        other_names: &["turbot"],
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::turbot_fish, position, found),
        summary: "Any two units have two places each for a digit, and two of those see each other",
        lesson: "Look for a box and a line with two places each for a digit, where a place of one \
            sees a place of the other. The other two are the far ends.",
        ..USUAL
    },
    Row {
        name: names::XY_WING,
        other_names: &["y-wing"],
        family: &WINGS,
        find: wings::xy,
        summary: "Either digit of a cell forces the same digit into one of two peers",
        lesson: "Look for a cell with two candidates, X and Y, that sees one cell with X and Z \
            and another with Y and Z. Whichever it takes, one of the other two becomes Z, so \
            Z leaves each cell that sees both.",
        ..USUAL
    },
    Row {
        name: names::SWORDFISH,
        family: &FISH,
        find: fish::basic::<3>,
        summary: "In three lines, a digit fits in only three crossing lines",
        lesson: "Look for three rows in which a digit fits only in the same three columns. A row \
            may have just two of them. The digit leaves the rest of those columns. Rows and \
            columns may swap parts.",
        ..USUAL
    },
    Row {
        name: names::XYZ_WING,
        family: &WINGS,
        find: wings::xyz,
        summary: "An xy-wing whose middle cell may hold that digit too",
        lesson: "Look for a cell with three candidates, X, Y and Z, that sees one cell with X and \
            Z and another with Y and Z. One of the three is Z, so Z leaves each cell that \
            sees all three.",
        ..USUAL
    },
    Row {
        name: names::W_WING,
        family: &WINGS,
        find: wings::w,
        summary: "Two cells with the same two candidates cannot both take one of them",
        lesson: "Look for two cells with the same two candidates, X and Y, and a unit in which \
            every place for X sees one of them. They cannot both be X, so one is Y, and Y \
            leaves each cell that sees both.",
        ..USUAL
    },
    Row {
        name: names::EMPTY_RECTANGLE,
        family: &SINGLE_DIGIT,
        find: |position, found| each(single_digit::empty_rectangle, position, found),
        summary: "In a box a digit fits only in a cross, and a line with two places meets one arm",
        lesson: "Look for a box in which a digit fits only in one row and one column, which form \
            a cross. Then find a line with two places, one of them on an arm of the cross. \
            The cell on the other arm that sees the second place loses the digit.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_1,
        other_names: &["unique-rectangle", "ur", "ur1", "unique-rectangle-type-1"],
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_1, position, found),
        summary: "Three corners of a rectangle have the same two candidates, so the fourth is \
            neither",
        lesson: "Look for a rectangle across two boxes in which three corners have the same two \
            candidates and no others. The fourth corner must break the pattern, so it loses \
            both.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_2,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_2, position, found),
        summary: "Two adjacent corners have the same one extra candidate",
        lesson: "Two corners have just the two digits, and the two beside them have the same one \
            extra candidate. One of those must take it, so it leaves each cell that sees \
            both.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_4,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_4, position, found),
        summary: "One digit must be in the two corners with extras, so the other cannot",
        lesson: "Two corners have just the two digits. If one of the digits must lie in the other \
            two corners, neither of those can take the second digit, as that would complete \
            the pattern.",
        ..USUAL
    },
    Row {
        name: "bug-plus-1",
        other_names: &["bug", "bug+1", "bivalue-universal-grave"],
        family: &UNIQUENESS,
        find: grave::plus_one,
        summary: "Every blank has two candidates but one, which must take its odd digit",
        lesson: "If every blank had two candidates, and every candidate two places in each unit, \
            the grid could not have just one solution. When a single cell has three \
            candidates, it takes the one that has three places in its units.",
        ..USUAL
    },
    Row {
        name: names::NAKED_QUAD,
        other_names: &["naked-quadruple"],
        family: &SUBSETS,
        find: subsets::naked::<4>,
        summary: "Four cells of a unit have four candidates between them",
        lesson: "Look for four cells of a unit with only four candidates between them. The cells \
            use up those digits, which leave the rest of the unit.",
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
            next. The digits alternate, so a cell that sees two of them an odd number of \
            links apart loses both digits.",
        ..USUAL
    },
    Row {
        name: "finned-x-wing",
        family: &FISH,
        find: |position, found| Species(2, Basic, Fins::Spare).find(position, found),
        summary: "An x-wing but for some extra places (fins) in one box",
        lesson: "Look for an X-wing that is spoilt by a place or two in the box of one corner. \
            Either such a fin is true or the X-wing holds, so the digit leaves each cell \
            that the X-wing would clear and that sees every fin.",
        ..USUAL
    },
    Row {
        name: "sashimi-x-wing",
        family: &FISH,
        find: |position, found| Species(2, Basic, Fins::Needed).find(position, found),
        summary: "A finned x-wing that would be incomplete without its fins",
        lesson: "This is a finned X-wing that lacks the corner beside its fins. The reasoning is \
            the same: the digit leaves each cell of the cover that sees every fin.",
        ..USUAL
    },
    Row {
        name: names::UNIQUE_RECTANGLE_3,
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_3, position, found),
        summary: "The extras of two corners act as one cell of a naked subset",
        lesson: "Two corners have just the two digits, and the two beside them have extras. One \
            of those takes an extra, so treat them as one cell that holds the extras, and \
            look for a naked subset with it.",
        ..USUAL
    },
    Row {
        name: "unique-rectangle-5",
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_5, position, found),
        summary: "Opposite corners have the same one extra candidate",
        lesson: "Two opposite corners, or three corners, have the same one extra candidate. One \
            of them must take it, so it leaves each cell that sees them all.",
        ..USUAL
    },
    Row {
        name: "unique-rectangle-6",
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::type_6, position, found),
        summary: "Opposite corners have extras, and one digit is confined to the rectangle",
        lesson: "Two opposite corners have just the two digits, and one digit has no other place \
            in the rectangle's lines. In a corner with extras it would complete the pattern, \
            so it leaves both of those.",
        ..USUAL
    },
    Row {
        name: "hidden-rectangle",
        other_names: &["hidden-unique-rectangle"],
        family: &UNIQUENESS,
        find: |position, found| unique(rectangles::hidden, position, found),
        summary: "Around one corner, a digit is confined to the rectangle",
        lesson: "Start from a corner with just the two digits. If, in the row and the column of \
            the opposite corner, one digit fits only in the rectangle, that corner cannot \
            take the other.",
        ..USUAL
    },
    Row {
        name: "avoidable-rectangle-1",
        family: &UNIQUENESS,
        find: |position, found| avoidable(rectangles::type_1, position, found),
        summary: "Three corners are filled but not given, so the fourth must not mirror them",
        lesson: "Three corners are filled, none of them with a given, and two opposite ones are \
            alike. The fourth cannot take the digit of its opposite, or the four could swap.",
        needs_givens: true,
        ..USUAL
    },
    Row {
        name: "avoidable-rectangle-2",
        family: &UNIQUENESS,
        find: |position, found| avoidable(rectangles::type_2, position, found),
        summary: "Two corners are filled but not given, and the others have the same one extra",
        lesson: "Two corners side by side are filled, but not with givens. The other two could \
            mirror them, but for the same one extra candidate. One must take it, so it \
            leaves each cell that sees both.",
        needs_givens: true,
        ..USUAL
    },
    Row {
        name: names::JELLYFISH,
        family: &FISH,
        find: fish::basic::<4>,
        summary: "In four lines, a digit fits in only four crossing lines",
        lesson: "Look for four rows in which a digit fits only in the same four columns. The \
            digit leaves the rest of those columns. Rows and columns may swap parts.",
        ..USUAL
    },
    Row {
        name: "colour-wrap",
        family: &COLOURING,
        find: colouring::wrap,
        summary: "Colouring the pairs of a digit gives one colour twice in a unit",
        lesson: "Colour the places of a digit as far as you can. If two cells of one colour see \
            each other, that colour is the false one, and all its cells lose the digit.",
        ..USUAL
    },
    Row {
        name: "colour-trap",
        family: &COLOURING,
        find: colouring::trap,
        summary: "Colouring the pairs of a digit shows a cell that sees both colours",
        lesson: "Colour the places of a digit as far as you can. One colour is true, so any other \
            cell that sees both colours loses the digit.",
        ..USUAL
    },
    Row {
        name: "finned-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Spare).find(position, found),
        summary: "A swordfish but for some extra places (fins) in one box",
        lesson: "Look for a swordfish that is spoilt by extra places in one box. Either such a \
            fin is true or the swordfish holds, so the digit leaves each cell that it would \
            clear and that sees every fin.",
        ..USUAL
    },
    Row {
        name: "sashimi-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Needed).find(position, found),
        summary: "A finned swordfish that would be incomplete without its fins",
        lesson: "This is a finned swordfish in which a base line has at most one place besides \
            its fins. The digit leaves each cell of the cover that sees every fin.",
        ..USUAL
    },
    Row {
        name: names::X_CHAIN,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Conjugate, Ends::SameDigit, 2..=ANY, found),
        summary: "A chain of units with two places for one digit",
        lesson: "Keep to one digit. Join units that have two places for it, so that a place of \
            each sees a place of the next. One end has the digit, so it leaves each cell \
            that sees both ends.",
        ..USUAL
    },
    Row {
        name: "multi-colour-trap",
        family: &COLOURING,
        find: colouring::multi_trap,
        summary: "Colours of two clusters clash, and a cell sees both their opposites",
        lesson: "Colour two separate clusters of one digit. If a colour of one sees a colour of \
            the other, they cannot both be true, so one of their opposites is. A cell that \
            sees both opposites loses the digit.",
        ..USUAL
    },
    Row {
        name: "multi-colour-wrap",
        family: &COLOURING,
        find: colouring::multi_wrap,
        summary: "A colour sees both colours of another cluster",
        lesson: "Colour two separate clusters of one digit. If a colour of one sees both colours \
            of the other, it is false, and all its cells lose the digit.",
        ..USUAL
    },
    Row {
        name: names::XY_CHAIN,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Bivalue, Ends::SameDigit, 2..=ANY, found),
        summary: "A chain of cells with two candidates",
        lesson: "Keep to cells with two candidates. Suppose that one lacks a digit, and follow \
            what each cell then forces in the next. If you come to that digit again, it \
            leaves each cell that sees both ends.",
        ..USUAL
    },
    Row {
        name: "finned-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Spare).find(position, found),
        summary: "A jellyfish but for some extra places (fins) in one box",
        lesson: "Look for a jellyfish that is spoilt by extra places in one box. Either such a \
            fin is true or the jellyfish holds, so the digit leaves each cell that it would \
            clear and that sees every fin.",
        ..USUAL
    },
    Row {
        name: "sashimi-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Needed).find(position, found),
        summary: "A finned jellyfish that would be incomplete without its fins",
        lesson: "This is a finned jellyfish in which a base line has at most one place besides \
            its fins. The digit leaves each cell of the cover that sees every fin.",
        ..USUAL
    },
    Row {
        name: names::AIC,
        other_names: &["alternating-inference-chain"],
        family: &CHAINS,
        find: |_, found| chains::find(Links::Plain, Ends::Any, 2..=ANY, found),
        summary: "An alternating inference chain: one of its two ends is true",
        lesson: "An alternating inference chain may use any links. Suppose that a candidate is \
            false, and follow false, true, false, true. Either it or your last one is true, \
            so whatever clashes with both goes.",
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
        ..USUAL
    },
    Row {
        name: "continuous-loop",
        other_names: &["continuous-nice-loop"],
        family: &CHAINS,
        find: |_, found| chains::find(Links::Plain, Ends::Continuous, 2..=ANY, found),
        summary: "A chain that closes on itself, and clears around every link",
        lesson: "Look for a chain that closes on itself, with strong and weak links alternating \
            all the way round. One end of each weak link is then true, so whatever clashes \
            with both ends goes.",
        ..USUAL
    },
    Row {
        name: "sue-de-coq",
        family: &SETS,
        find: sets::sue_de_coq,
        summary: "Cells of a crossing line and box have only as many digits as cells",
        lesson: "Start with two or three cells where a line crosses a box, with at least two \
            digits to spare. Add cells from the line, and cells with other digits from the \
            box, until there are as many cells as digits. Each digit is then used up.",
        ..USUAL
    },
    Row {
        name: names::GROUPED_AIC,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Any, 2..=ANY, found),
        summary: "An aic in which some cells of a line and box act as one",
        lesson: "The two or three places of a digit that a line shares with a box can act as one \
            node, which is true if any of them is. That gives links where single cells have \
            none.",
        ..USUAL
    },
    Row {
        name: "grouped-discontinuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Discontinuous, 2..=ANY, found),
        summary: "A discontinuous loop with such a group",
        lesson: "Follow a chain from a candidate back to its opposite, and let the places of a \
            digit that a line shares with a box act as one node.",
        ..USUAL
    },
    Row {
        name: names::GROUPED_CONTINUOUS_LOOP,
        family: &CHAINS,
        find: |_, found| chains::find(Links::Grouped, Ends::Continuous, 2..=ANY, found),
        summary: "A continuous loop with such a group",
        lesson: "Close a chain on itself, and let the places of a digit that a line shares with a \
            box act as one node. Whatever clashes with both ends of a weak link goes.",
        ..USUAL
    },
    Row {
        name: "wxyz-wing",
        family: &SETS,
        find: sets::wxyz_wing,
        summary: "Four cells have four digits, and only one of those could go in two of them",
        lesson: "Look for four cells with four digits between them, in which the places of each \
            digit but one all see each other. Three digits can fill only three cells, so the \
            fourth is used, and leaves each cell that sees all its places.",
        ..USUAL
    },
    Row {
        name: names::ALS_XZ,
        family: &SETS,
        find: sets::xz,
        summary: "Two almost locked sets, each with one digit to spare, cannot both hold one digit",
        lesson: "Look for two almost locked sets that share a digit X, whose places all see each \
            other. One set lacks X and so holds all its other digits. Any other shared digit \
            Z leaves each cell that sees all its places in both.",
        ..USUAL
    },
    Row {
        name: "als-xy-wing",
        family: &SETS,
        find: |_, found| chains::find(Links::Sets, Ends::SameDigit, 3..=3, found),
        summary: "A chain of three almost locked sets",
        lesson: "Look for three almost locked sets, in which the middle one shares a digit with \
            each of the others that they cannot both hold. One outer set is then locked, so \
            a digit of both leaves each cell that sees all its places in them.",
        ..USUAL
    },
    Row {
        name: "als-aic",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Any, 2..=ANY, found),
        summary: "An aic that passes through an almost locked set",
        lesson: "Some cells of a unit with one digit to spare give a strong link between any two \
            of their digits: if they lack one, they hold the other. Use that as a link of a \
            chain.",
        ..USUAL
    },
    Row {
        name: "als-discontinuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Discontinuous, 2..=ANY, found),
        summary: "A discontinuous loop through an almost locked set",
        lesson: "Follow a chain from a candidate back to its opposite, through some cells of a \
            unit with one digit to spare. If they lack one digit, they hold all the others.",
        ..USUAL
    },
    Row {
        name: "als-continuous-loop",
        family: &CHAINS,
        find: |_, found| chains::find(Links::WithSets, Ends::Continuous, 2..=ANY, found),
        summary: "A continuous loop through an almost locked set",
        lesson: "Close a chain on itself, through some cells of a unit with one digit to spare. \
            The set lacks one of its two linked digits, so it holds all its others, which \
            clears around it too.",
        ..USUAL
    },
    Row {
        name: "als-chain",
        family: &SETS,
        find: |_, found| chains::find(Links::Sets, Ends::SameDigit, 4..=ANY, found),
        summary: "A chain of four or more almost locked sets",
        lesson: "Join four or more almost locked sets, each to the next by a digit that they \
            cannot both hold. The first or the last is locked, so a digit of both leaves \
            each cell that sees all its places in them.",
        ..USUAL
    },
    Row {
        name: "death-blossom",
        family: &SETS,
        find: sets::death_blossom,
        summary: "Each digit of a cell locks a set, and all those sets then hold one digit",
        lesson: "Look for a cell, the stem, in which each candidate would lock an almost locked \
            set. If all those sets have one other digit, one of them holds it, and it leaves \
            each cell that sees all its places in them.",
        ..USUAL
    },
    Row {
        name: names::DUAL_TWO_STRING_KITE,
        family: &SINGLE_DIGIT,
        find: |position, found| dual(single_digit::kite, position, found),
        summary: "Two kites that meet in the same two cells",
        lesson: "When you find a kite, see whether its two cells in the box also start a second \
            one, with row and column swapped. Each kite clears a cell.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: names::DUAL_EMPTY_RECTANGLE,
        family: &SINGLE_DIGIT,
        find: |position, found| dual(single_digit::empty_rectangle, position, found),
        summary: "Two empty rectangles on the same box",
        lesson: "When you find an empty rectangle, look for a second line with two places that \
            meets the other arm of the same cross. Each clears a cell.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-finned-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Spare).siamese(position, found),
        summary: "Two finned swordfish on the same lines",
        lesson: "When you find a finned swordfish, try another cover on the same three lines. \
            Other places are then the fins, and other cells may lose the digit.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-sashimi-swordfish",
        family: &FISH,
        find: |position, found| Species(3, Basic, Fins::Needed).siamese(position, found),
        summary: "Two sashimi swordfish on the same lines",
        lesson: "When you find a sashimi swordfish, try another cover on the same three lines. \
            Other places are then the fins, and other cells may lose the digit.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-finned-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Spare).siamese(position, found),
        summary: "Two finned jellyfish on the same lines",
        lesson: "When you find a finned jellyfish, try another cover on the same four lines. \
            Other places are then the fins, and other cells may lose the digit.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "siamese-sashimi-jellyfish",
        family: &FISH,
        find: |position, found| Species(4, Basic, Fins::Needed).siamese(position, found),
        summary: "Two sashimi jellyfish on the same lines",
        lesson: "When you find a sashimi jellyfish, try another cover on the same four lines. \
            Other places are then the fins, and other cells may lose the digit.",
        joins_simpler_steps: true,
        ..USUAL
    },
    Row {
        name: "finned-franken-x-wing",
        family: &EXOTIC_FISH,
        find: |position, found| Species(2, Franken, Fins::Some).find(position, found),
        summary: "A finned x-wing in which boxes stand in for lines",
        lesson: "Look for a fish of two units in which a box stands in for a line, and which has \
            fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::None).find(position, found),
        summary: "A swordfish in which boxes stand in for lines",
        lesson: "Look for a fish of three units with rows on one side, columns on the other, and \
            boxes on either.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::Some).find(position, found),
        summary: "A finned swordfish in which boxes stand in for lines",
        lesson: "Look for a fish of three units in which boxes stand in for lines, and which has \
            fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::None).find(position, found),
        summary: "A jellyfish in which boxes stand in for lines",
        lesson: "Look for a fish of four units with rows on one side, columns on the other, and \
            boxes on either.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::Some).find(position, found),
        summary: "A finned jellyfish in which boxes stand in for lines",
        lesson: "Look for a fish of four units in which boxes stand in for lines, and which has \
            fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-franken-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Franken, Fins::Some).siamese(position, found),
        summary: "Two finned franken swordfish on the same base",
        lesson: "When you find a finned franken swordfish, try another cover on the same base. \
            Other cells may lose the digit.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-franken-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Franken, Fins::Some).siamese(position, found),
        summary: "Two finned franken jellyfish on the same base",
        lesson: "When you find a finned franken jellyfish, try another cover on the same base. \
            Other cells may lose the digit.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "mutant-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Mutant, Fins::None).find(position, found),
        summary: "A fish of three units that mixes rows and columns",
        lesson: "Look for a fish of three units whose base or cover has both a row and a column.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-swordfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(3, Mutant, Fins::Some).find(position, found),
        summary: "A mutant swordfish with fins",
        lesson: "Look for a fish of three units whose base or cover has both a row and a column, \
            and which has fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::None).find(position, found),
        summary: "A fish of four units that mixes rows and columns",
        lesson: "Look for a fish of four units whose base or cover has both a row and a column.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::Some).find(position, found),
        summary: "A mutant jellyfish with fins",
        lesson: "Look for a fish of four units whose base or cover has both a row and a column, \
            and which has fins.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "siamese-finned-mutant-jellyfish",
        family: &EXOTIC_FISH,
        find: |position, found| Species(4, Mutant, Fins::Some).siamese(position, found),
        summary: "Two finned mutant jellyfish on the same base",
        lesson: "When you find a finned mutant jellyfish, try another cover on the same base. \
            Other cells may lose the digit.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-squirmbag",
        family: &EXOTIC_FISH,
        find: |position, found| Species(5, Mutant, Fins::Some).find(position, found),
        summary: "A finned mutant fish of five units",
        lesson: "Look for a fish of five units, with fins, whose base or cover has both a row and \
            a column.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "finned-mutant-whale",
        family: &EXOTIC_FISH,
        find: |position, found| Species(6, Mutant, Fins::Some).find(position, found),
        summary: "A finned mutant fish of six units",
        lesson: "Look for a fish of six units, with fins, whose base or cover has both a row and \
            a column.",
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
        lesson: "List the templates of a digit that the grid still allows. A candidate that none \
            of them uses goes.",
        is_default: false,
        ..USUAL
    },
    Row {
        name: "triple-firework",
        family: &EXOTIC,
        find: exotic::triple_firework,
        summary: "A row and a column confine three digits to three cells",
        lesson: "If a row and a column each have one place for a digit outside their common box, \
            it lies in one of those two or where the lines cross. When three digits are \
            bound to the same three cells, those lose every other candidate.",
        ..USUAL
    },
    Row {
        name: "quadruple-firework",
        family: &EXOTIC,
        find: exotic::quadruple_firework,
        summary: "Two rows and two columns confine four digits to the cells where they cross",
        lesson: "Look for two fireworks of two digits each, at opposite corners of a rectangle, \
            that share their outer cells. Four digits are bound to the four corners, which \
            lose every other candidate.",
        ..USUAL
    },
    Row {
        name: "sk-loop",
        family: &EXOTIC,
        find: exotic::sk_loop,
        summary: "Eight pairs of cells, round a rectangle, have only as many digits to draw on as \
            cells",
        lesson: "Look for four filled cells at the corners of a rectangle, in four boxes. The \
            cells beside them in its lines form a loop, with only as many digits to draw on \
            as there are cells. Those digits leave the rest of each line and box.",
        ..USUAL
    },
    Row {
        name: "multi-sector-locked-set",
        other_names: &["msls"],
        family: &EXOTIC,
        find: exotic::multi_sector,
        summary: "The cells where some rows and columns cross have only as many digits to draw on \
            as cells",
        lesson: "Take the blanks where some rows and columns cross. Count some digits by row and \
            the others by column. If that gives as many digits as cells, all are used up, \
            and leave the rest of those lines.",
        ..USUAL
    },
    Row {
        name: "junior-exocet",
        other_names: &["exocet"],
        family: &EXOTIC,
        find: exotic::junior_exocet,
        summary: "The digits of two neighbouring cells must also be those of two cells in the next \
            boxes",
        lesson: "Start with two cells of a line and a box, the base. Find a target in each of the \
            other two boxes of the band. If the lines that cross there have little room for \
            the base digits, the targets take the same two digits as the base, and lose all \
            others.",
        ..USUAL
    },
    Row {
        name: names::TRIDAGON,
        family: &EXOTIC,
        find: exotic::tridagon,
        summary: "Three digits cannot fill a diagonal in each of four boxes, if an odd number of \
            those rise",
        lesson: "Look for four boxes in a rectangle, each with a diagonal of three cells that \
            hold the same three digits. If an odd number of the diagonals rise, the digits \
            cannot fill them, so an extra candidate in them must be true.",
        ..USUAL
    },
    Row {
        name: "tridagon-chain",
        family: &EXOTIC,
        find: exotic::tridagon_chain,
        summary: "Trying a digit in a cell leaves a tridagon with none of its extra candidates",
        lesson: "When a tridagon has several extra candidates, one of them is true. A candidate \
            that would rule them all out is false.",
        ..USUAL
    },
    Row {
        name: names::NISHIO,
        family: &FORCING,
        find: |position, found| forcing::find(&[Method::Nishio], position, found),
        summary: "Trying a digit in a cell leaves no room for its other copies",
        lesson: "Try a digit in a cell, and follow only that digit. If some row, column or box is \
            left with no place for it, the try was wrong.",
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
        lesson: "Try a candidate, and keep all that follows, so that later steps may build on \
            several earlier ones. Look for a contradiction, or for something that follows in \
            every case.",
        ..USUAL
    },
    Row {
        name: names::NESTED_FORCING_NET,
        family: &FORCING,
        find: forcing::last_resort,
        summary: "A forcing net that splits into cases, as often as it takes",
        lesson: "When a try runs out of singles with no contradiction, split it into cases and \
            follow each, as often as it takes. If every case fails, the try was wrong. This \
            finishes any puzzle.",
        ..USUAL
    },
];
