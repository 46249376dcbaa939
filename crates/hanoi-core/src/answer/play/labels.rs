//! Letters and words that stand for disks. Each means, from then on, the disk that it first moves.

use crate::answer::lex::Value;

#[derive(Default)]
pub(super) struct Labels(Vec<(Value, i64)>);

impl Labels {
    /// The disk of `label`, in a move that may name its source, on a board with these `positions`.
    pub(super) fn disk(
        &mut self,
        label: Value,
        source: Option<i64>,
        positions: &[u8],
    ) -> Option<i64> {
        if let Some(&(_, disk)) = self.0.iter().find(|(known, _)| *known == label) {
            return Some(disk);
        }
        let disks = || (1..).zip(positions.iter().map(|&peg| i64::from(peg)));
        let is_labelled = |disk| self.0.iter().any(|&(_, known)| known == disk);
        let mut unlabelled = disks().filter(|&(disk, _)| !is_labelled(disk));
        let Some((smallest, its_peg)) = unlabelled.next() else {
            return Some(positions.len() as i64 + 1);
        };
        let disk = match source {
            Some(source) => disks().find(|&(_, peg)| peg == source)?.0,
            // The disks of one stack first move in the order of their size.
            None => unlabelled.all(|(_, peg)| peg == its_peg).then_some(smallest)?,
        };
        if is_labelled(disk) {
            // This label means some other disk, which the board will refuse.
            return Some(smallest);
        }
        self.0.push((label, disk));
        Some(disk)
    }
}
