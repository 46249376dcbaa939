//! The sampling, which is **frozen: what a seed generates depends on it**.
//!
//! No change here may alter which random numbers are asked for, their order, or what is made of
//! them. The rest of the crate may change freely, since the sampling takes only facts from it:
//! distances, sorted hints and sorted lists. It never depends on a solver's choice among shortest
//! solutions, a hash order or a budget. `tests/generate_pinned.rs` holds it to that.

mod more_pegs;
mod more_pegs_to_goal;
mod outline;
mod random;
mod sampler;
mod stream;
mod three_pegs;
mod three_pegs_to_goal;

use super::excluded::Excluded;
use super::request::{Effort, Pair, Request};
use crate::{Count, Error, Limits};
use random::Random;
use sampler::Sampler;
use stream::Stream;

/// Hands over the first `count` puzzles of a seed that are not excluded.
pub(super) fn sample(
    request: &Request,
    seed: u64,
    count: u64,
    excluded: &Excluded,
    limits: &Limits,
    deliver: impl FnMut(Pair, Count),
) -> Result<(), Error> {
    let mut effort = Effort::new(limits);
    let sampler: &mut dyn Sampler = match (request.rules.may_search(), &request.goal) {
        (false, None) => &mut three_pegs::ThreePegs::new(request, &mut effort)?,
        (true, None) => &mut more_pegs::MorePegs::new(request, &mut effort)?,
        (false, Some(goal)) => &mut three_pegs_to_goal::ThreePegsToGoal::new(request, goal),
        (true, Some(goal)) => &mut more_pegs_to_goal::MorePegsToGoal::new(request, goal),
    };
    // Sets that differ only in size or difficulty should not share their random numbers.
    let least = request.least.to_le_bytes().into_iter().map(u64::from);
    let random = Random::new([seed, request.disks as u64].into_iter().chain(least));
    Stream { request, sampler, excluded, random, effort }.take(count, deliver)
}
