//! Cuts a branch down to its first contradiction, and to what that needs.

use super::board::{CandidateIndex, GroupKind};
use crate::{Cases, Evidence, Forcing, Inference, Step};

/// `branch`, if it ends in a contradiction. The searches notice two true candidates that clash only
/// when they get round to one of them, and a reader does at once.
pub fn trimmed(branch: Vec<Inference>) -> Vec<Inference> {
    trim(branch).0
}

/// `branch` as far as a reader needs it, with the indexes that its inferences had before.
pub fn trim(mut branch: Vec<Inference>) -> (Vec<Inference>, Vec<usize>) {
    let Some((earlier, later)) = first_clash(&branch) else {
        let all = (0..branch.len()).collect();
        return (branch, all);
    };
    branch.truncate(later + 1);
    let [rival, mark] = [earlier, later].map(|index| CandidateIndex::from(branch[index].candidate));
    if rival != mark {
        let cause = mark.group(GroupKind::between(mark, rival)).cause();
        branch.push(Inference {
            candidate: mark.into(),
            holds: false,
            cause,
            parents: vec![earlier],
        });
    }
    let mut is_needed = vec![false; branch.len()];
    for index in (0..branch.len()).rev() {
        is_needed[index] |= index == 0 || index == earlier || index >= later;
        if is_needed[index] {
            branch[index].parents.iter().for_each(|&parent| is_needed[parent] = true);
        }
    }
    let kept = Vec::from_iter((0..branch.len()).filter(|&index| is_needed[index]));
    let renumbered = |&index: &usize| {
        let parents = branch[index].parents.iter().map(|&old| kept.partition_point(|&it| it < old));
        Inference { parents: parents.collect(), ..branch[index].clone() }
    };
    (kept.iter().map(renumbered).collect(), kept)
}

/// Whether one of several cases contradicts itself on the way to their conclusion. That
/// contradiction is then the step to take.
pub fn runs_past_clash(step: &Step) -> bool {
    let Evidence::Forcing(Forcing { cases, branches }) = &step.evidence else { return false };
    *cases != Cases::Contradiction && branches.iter().any(|branch| first_clash(branch).is_some())
}

/// The first inference that cannot hold together with an earlier one, after that one.
fn first_clash(branch: &[Inference]) -> Option<(usize, usize)> {
    let is_opposite =
        |a: &Inference, b: &Inference| a.candidate == b.candidate && a.holds != b.holds;
    let is_rival = |a: &Inference, b: &Inference| {
        a.holds && b.holds && CandidateIndex::from(a.candidate).rules_out(b.candidate.into())
    };
    branch.iter().enumerate().find_map(|(later, b)| {
        let earlier = |clash: &dyn Fn(&Inference, &Inference) -> bool| {
            branch[..later].iter().position(|a| clash(a, b))
        };
        Some((earlier(&is_opposite).or_else(|| earlier(&is_rival))?, later))
    })
}
