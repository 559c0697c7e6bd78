//! Reading and writing in memory. The tests of the command have the corpus.

mod cases;
mod harness;
mod links;
mod long_tables;
mod one_call;
mod planted;
mod replies;
mod seeded;
