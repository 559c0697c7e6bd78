//! One puzzle on all the lanes, with its solutions in the order that a single lane finds them.
//!
//! Each round takes the boards that a depth-first search would reach first, and puts what became
//! of them back in the same order. A solution keeps its place until all before it is searched.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;

use super::bank::Bank;
use super::guard::Guard;
use super::stack::Stack;
use crate::search::is_cancelled;
use crate::{CancelToken, Solution, Start};

#[inline(always)]
pub fn search<S: Simd>(
    simd: S,
    start: Start<'_>,
    waiting: &mut Stack,
    cancel: Option<&CancelToken>,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) {
    let mut bank = Bank::for_one(simd, start);
    let mut guard = Guard::new(start);
    // Each solution that is not yet due, after the number of waiting boards that follow it.
    // Like `waiting`, the next one is last.
    let mut early: Vec<(usize, Solution)> = Vec::new();
    let mut overtaken = Vec::new();
    while !waiting.is_empty() && !is_cancelled(cancel) {
        let kept = waiting.len().saturating_sub(Bank::<S>::WIDTH);
        let lanes = waiting.len() - kept;
        for (lane, board) in waiting.pop_down_to(kept).iter().enumerate() {
            bank.load(lane, board);
        }
        while let Some(solution) = early.pop_if(|(boards, _)| *boards > kept) {
            overtaken.push(solution);
        }

        let findings = bank.round();
        for lane in 0..lanes {
            if findings.solved >> lane & 1 == 1 {
                early.push((waiting.len(), bank.solution(lane)));
            } else if findings.dead >> lane & 1 == 0 {
                if findings.stuck >> lane & 1 == 1 {
                    bank.branch(lane, waiting.push());
                }
                bank.save(lane, waiting.push());
            }
            while let Some((_, solution)) =
                overtaken.pop_if(|(boards, _)| *boards == kept + lane + 1)
            {
                early.push((waiting.len(), solution));
            }
        }

        let is_due = |boards: usize, waiting: &Stack| boards >= waiting.len();
        if guard.is_lost(lanes, early.last().is_some_and(|&(boards, _)| is_due(boards, waiting))) {
            guard.prune(waiting);
        }
        while let Some((_, solution)) = early.pop_if(|(boards, _)| is_due(*boards, waiting)) {
            if visit(&solution).is_break() {
                return;
            }
        }
    }
}
