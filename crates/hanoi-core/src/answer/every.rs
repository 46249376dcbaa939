//! Every list of a text, rather than the one that counts.

use std::ops::Range;

use super::lists::List;
use super::{Context, Played};

/// Plays the lists that the context has kept, in the order in which they begin. `thinking` says
/// which characters are.
pub(super) fn play_each(thinking: &[Range<u64>], context: &mut Context) -> Vec<Played> {
    let mut lists = context.every.take().unwrap_or_default();
    lists.sort_by_key(|list| list.offsets);
    let (mut implied, mut lists): (Vec<_>, Vec<_>) = lists.into_iter().partition(List::is_implied);
    implied.retain(|list| !is_also_written(list, &lists));
    lists.extend(implied);
    lists.sort_by_key(|list| list.offsets);

    let play = |list: List| {
        let start = list.offsets.0;
        let later = &thinking[thinking.partition_point(|range| range.end <= start)..];
        let is_thinking = later.iter().any(|range| range.start <= start);
        Played { is_thinking, ..list.play(context) }
    };
    lists.into_iter().map(play).collect()
}

/// The states or headings among a list's moves are no second list. `written` are in order.
fn is_also_written(implied: &List, written: &[List]) -> bool {
    let (first, last) = implied.offsets;
    let (earlier, later) = written.split_at(written.partition_point(|own| own.offsets.0 < first));
    let covers = |own: &List| {
        own.offsets.0 <= last && first <= own.offsets.1 && own.length >= implied.length
    };
    earlier.last().is_some_and(covers) || later.first().is_some_and(covers)
}
