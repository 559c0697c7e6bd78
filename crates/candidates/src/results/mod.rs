//! What each command says about one puzzle, so that every frontend says the same.
//!
//! With the feature `serde`, a result serializes as the command's own fields of its JSON. Those that
//! are meant to be read display as its text, in whole lines, and have [`Scene`](crate::Scene)s.
//! A [`Hint`](crate::Hint) is one of them too.
//!
//! ```
//! use ninebit_candidates::results::{ResultRecord, SolveResult, Status};
//! use ninebit_core::Grid;
//!
//! let clash: Grid = format!("55{}", ".".repeat(79)).parse()?;
//! let result = SolveResult::new(&clash, &ninebit_core::check(&clash));
//! assert_eq!(result.status(), Status::Conflict);
//! assert_eq!(result.cause().unwrap(), "row 1 has 5 twice, at r1c1 and r1c2");
//! # Ok::<(), ninebit_core::ParseError>(())
//! ```

mod analysis;
mod candidates;
mod explain;
pub(crate) mod hint;
#[cfg(feature = "serde")]
mod json;
mod making;
mod rate;
mod solve;
mod soundness;
mod status;
mod steps;
mod techniques;
mod verify;

pub use crate::play::drill::{Drill, Judgement};
pub use crate::play::lesson::Lesson;
#[cfg(feature = "serde")]
pub use crate::stored::{CheckResult, Standing, StatedExplanation};
pub use analysis::{AnalysisResult, Backdoor};
pub use candidates::CandidatesResult;
pub use explain::{ExplainResult, NoSuchStep};
pub use making::{GenerateResult, MinimalityResult};
pub use rate::{RateResult, RateSummary};
pub use solve::{CountResult, SolveResult};
pub use status::{ResultRecord, Status, Tally};
pub use steps::StepsResult;
pub use techniques::{TechniqueEntry, TechniqueList};
pub use verify::VerifyResult;
