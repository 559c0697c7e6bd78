//! Tests of the real binary, run from the workspace root. One executable keeps linking quick.

mod candidates;
mod count;
mod rate;
mod samples;
mod solve;
mod streaming;
mod support;
