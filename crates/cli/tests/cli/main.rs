//! Tests of the real binary, run from the workspace root. One executable keeps linking quick.

mod candidates;
mod collections;
mod count;
mod drawing;
mod editions;
mod explain;
mod formats;
mod generate;
mod hint;
mod json;
mod manual;
mod minutes;
mod output;
mod play;
mod print;
mod proofs;
mod rate;
mod rearranging;
mod samples;
mod signals;
mod solve;
mod steps;
mod streaming;
mod support;
mod terminal;
mod verify;
