//! A player's game, and the help that there is for it: hints, checks, lessons and drills.

pub mod course;
pub mod diagnosis;
pub mod drill;
pub mod game;
pub mod hint;
pub mod lesson;
pub mod sheet;
mod where_to_look;
mod worked;
