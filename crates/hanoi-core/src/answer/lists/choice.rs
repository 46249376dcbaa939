//! Which list counts. It goes by how they are written, and never by whether their moves are legal.

use super::list::List;

/// The best of the lists so far. They are offered in the order of their last moves.
#[derive(Default)]
pub(super) struct Choice {
    written: Best,
    /// Of those that numbered headings or printed states imply.
    implied: Best,
}

impl Choice {
    pub(super) fn offer(&mut self, list: List) {
        let best = if list.is_implied() { &mut self.implied } else { &mut self.written };
        best.offer(list);
    }

    /// Moves that are written out count, unless they are a mere fragment of those that are implied.
    pub(super) fn take(self) -> Option<List> {
        match (self.written.list, self.implied.list) {
            (Some(written), Some(implied))
                if !written.is_declared && 2 * written.length < implied.length =>
            {
                Some(implied)
            }
            (written, implied) => written.or(implied),
        }
    }
}

#[derive(Default)]
struct Best {
    list: Option<List>,
    longest: u64,
}

impl Best {
    fn offer(&mut self, list: List) {
        self.longest = self.longest.max(list.length);
        let wins = self.list.as_ref().is_none_or(|best| {
            if list.is_declared || best.is_declared {
                list.is_declared
            } else if list.offsets.0 < best.offsets.1 {
                // Of two lists that are interleaved, the shorter is a commentary on the longer.
                list.length > best.length
                    || list.length == best.length && list.offsets.0 < best.offsets.0
            } else {
                2 * list.length > self.longest
            }
        });
        if wins {
            self.list = Some(list);
        }
    }
}
