//! One module for each job: its request, its job, and how its results are laid out.

mod candidates;
mod canon;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod learn;
mod minimize;
mod proofs;
mod rate;
mod reasoning;
mod searching;
mod shuffle;
mod solve;
mod steps;
mod techniques;
mod verify;

pub use candidates::{Candidates, CandidatesJob};
pub use canon::{Canon, CanonJob, form_of, solution_form_of};
pub use convert::{Convert, ConvertJob};
pub use count::{Count, CountJob};
pub use explain::{Explain, ExplainJob, Order};
pub use generate::{Generate, GenerateJob};
pub use hint::{Hint, HintJob};
pub use learn::{Learn, LearnJob};
pub use minimize::{Minimize, MinimizeJob};
pub use rate::{Rate, RateJob, SortKey};
pub(crate) use reasoning::position_of;
pub use reasoning::{Notation, Reasoning};
pub use searching::{Engine, Searching};
pub use shuffle::{Shuffle, ShuffleJob};
pub use solve::{Solve, SolveJob};
pub use steps::{Steps, StepsJob};
pub use techniques::{Techniques, TechniquesJob};
pub use verify::{Verify, VerifyJob};
