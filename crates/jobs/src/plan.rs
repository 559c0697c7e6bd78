//! What a frontend has to know of a job before it runs it.

use crate::BadRequest;

/// What a job reads, how its work can be shared, and what its reports are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What its reports are.
    pub shape: Shape,
    /// Where that is not the shape of its request: the options that make it so, as flags.
    pub narrowed_by: &'static str,
    /// The names of the [fields](crate::Body::rows) of its reports, in order.
    pub headings: &'static [&'static str],
    /// How long it takes over a puzzle.
    pub pace: Pace,
    /// What it reads.
    pub input: Input,
    /// Whether it leaves out the puzzles that fail some test.
    pub is_filter: bool,
    /// The seed that it has drawn, as none was given. The user needs it to repeat the run.
    pub drawn_seed: Option<u64>,
}

impl Plan {
    /// The plan of a job that reads plain puzzles, and reports on all of them.
    pub const fn new(shape: Shape, headings: &'static [&'static str], pace: Pace) -> Self {
        let input = Input::Records(Needs::NOTHING);
        Self { shape, narrowed_by: "", headings, pace, input, is_filter: false, drawn_seed: None }
    }

    /// Checks that each puzzle gets one result, for a frontend that has room for no other number.
    ///
    /// # Errors
    ///
    /// If the job lists many results for a puzzle, leaves puzzles out, or sums them up.
    pub fn expect_one_result(&self) -> Result<(), BadRequest> {
        match self.shape {
            Shape::Solutions | Shape::Summary | Shape::Kept | Shape::SortedRatings => Err(
                BadRequest::new("these options can give any number of results, so they need `run`"),
            ),
            _ => Ok(()),
        }
    }

    /// What it needs of its records, if it reads any.
    pub const fn needs(&self) -> Needs {
        match self.input {
            Input::Records(needs) => needs,
            Input::Text | Input::Nothing => Needs::NOTHING,
        }
    }
}

/// What the reports of a job are. A frontend tells from this in which formats it can show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A few fields about each puzzle.
    Fields,
    /// Fields about a whole run, and none about any one puzzle.
    Summary,
    /// A verdict on each explanation that is not good.
    Proofs,
    /// A solution of each puzzle.
    Solution,
    /// Every solution of each puzzle.
    Solutions,
    /// Puzzles.
    Puzzles,
    /// Those puzzles of the input that pass a filter.
    Kept,
    /// Some clues of each puzzle, by the names of their cells.
    Clues,
    /// The rating of each puzzle.
    Rating,
    /// The rating of each puzzle, in another order than that of the input.
    SortedRatings,
    /// A few fields about each puzzle that passes a filter, if there is one.
    Analysis,
    /// Tables of candidates.
    Candidates,
    /// Text that may have pictures, such as steps.
    Steps,
    /// Steps that are best shown with their pictures.
    Hint,
    /// One picture.
    Picture,
    /// Techniques, with their lessons.
    Lessons,
}

/// How long a job takes over one puzzle, which decides how its work is shared among threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Microseconds. It likes thousands of puzzles at once, to keep the SIMD lanes full.
    Quick,
    /// Up to minutes. It is best given one puzzle at a time.
    Slow,
    /// A report depends on those before it, or one puzzle can have more reports than fit in memory.
    /// It has to be given its portions one after another.
    InOrder,
    /// A report depends on those before it, and one puzzle can take hours. It has to be given its
    /// portions one after another, and shares the work on each among the threads by itself.
    Long,
}

/// What a job reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Puzzles.
    Records(Needs),
    /// Text that is no puzzle.
    Text,
    /// Nothing.
    Nothing,
}

/// What a job needs of its records, beyond their puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needs {
    /// Their columns, even where the output has no place for them.
    pub columns: bool,
    /// The answer that follows a puzzle, and a preview of each input.
    pub answers: bool,
    /// Both the givens and the progress of a saved game.
    pub games: bool,
    /// A second grid as the player's progress in the first, if the input has just those two.
    pub second_grid: bool,
}

impl Needs {
    /// The puzzles alone.
    pub const NOTHING: Self =
        Self { columns: false, answers: false, games: false, second_grid: false };

    /// Saved games, whole.
    pub const GAMES: Self = Self { games: true, ..Self::NOTHING };
}
