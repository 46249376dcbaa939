//! Distances to one goal, from many states.
//!
//! The distances of some disks to the three towers and to the goal are a vector, and the next larger
//! disk multiplies it by a matrix, in the algebra where a sum is the least and a product is the sum.
//! The products for every placement of four disks fit a small table.

use super::recurrence::{END, Term, for_each_disk};
use crate::Rules;

/// The disks that share a table.
const GROUP: usize = 4;
const PLACEMENTS: usize = 3_usize.pow(GROUP as u32);

/// Lengths saturate. Under rules that connect the pegs this is any length past 64 bits. Under the
/// others no length is nearly so great, and it is a way that is blocked.
pub(crate) const BEYOND: u64 = u64::MAX;

/// No distance of this many disks saturates.
pub(crate) const NARROW_DISKS: usize = 40;

pub(super) type Vector = [u64; 4];

/// `[to][via]`, as in a [`Term`].
pub(super) type Matrix = [Vector; 4];

#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> u64 {
    let sum = |via: usize| a[via].saturating_add(b[via]);
    sum(0).min(sum(1)).min(sum(2).min(sum(3)))
}

/// A row vector, which holds what is left to pay from each place, times a matrix.
#[inline(always)]
pub(super) fn times(row: &Vector, matrix: &Matrix) -> Vector {
    let column =
        |via: usize| dot(row, &[matrix[0][via], matrix[1][via], matrix[2][via], matrix[3][via]]);
    [column(0), column(1), column(2), column(3)]
}

pub(super) fn matrix(terms: &[Term]) -> Matrix {
    let mut matrix = [[BEYOND; 4]; 4];
    for Term { to, via, moves } in terms {
        matrix[*to][*via] = moves.to_u64().unwrap_or(BEYOND);
    }
    matrix
}

/// The number of the placement of a group. The product has the sum of the digits' values in its
/// highest byte.
#[inline(always)]
fn placement(pegs: [u8; GROUP]) -> usize {
    (u32::from_le_bytes(pegs).wrapping_mul(u32::from_le_bytes([27, 9, 3, 1])) >> 24) as usize
}

pub(crate) struct Matrices {
    /// For each further group of disks, smallest first, and each placement of them.
    groups: Vec<Vec<Matrix>>,
    /// For each placement of the two smallest groups, of which the first may have fewer disks: its
    /// distance to each place.
    smallest: Vec<Vector>,
}

impl Matrices {
    pub(crate) fn new(rules: &Rules, goal: &[u8]) -> Self {
        let identity: Matrix =
            std::array::from_fn(|to| std::array::from_fn(|via| if to == via { 0 } else { BEYOND }));
        let (mut groups, mut disks) = (vec![vec![identity]], 0);
        for_each_disk(rules, goal, |terms| {
            if disks > 0 && (goal.len() - disks).is_multiple_of(GROUP) {
                groups.push(vec![identity]);
            }
            let smaller = groups.last_mut().expect("there is a group");
            let mut products = Vec::with_capacity(3 * smaller.len());
            for matrix in terms.map(|terms| matrix(&terms)) {
                products.extend(smaller.iter().map(|below| matrix.map(|row| times(&row, below))));
            }
            (*smaller, disks) = (products, disks + 1);
        });
        let mut smallest = vec![[0; 4]];
        for group in groups.drain(..groups.len().min(2)) {
            let with =
                |matrix: Matrix| smallest.iter().map(move |below| matrix.map(|to| dot(&to, below)));
            smallest = group.into_iter().flat_map(with).collect();
        }
        Self { groups, smallest }
    }

    /// The distance from the peg of each disk, smallest first.
    #[inline(always)]
    pub(crate) fn distance(&self, positions: &[u8]) -> u64 {
        let (smallest, groups) = positions.split_at(positions.len() - GROUP * self.groups.len());
        let ((few, whole), groups) = (smallest.as_rchunks(), groups.as_chunks().0);
        let index = whole.iter().rfold(0, |index, &pegs| PLACEMENTS * index + placement(pegs));
        let mut vector =
            self.smallest[few.iter().rfold(index, |index, &peg| 3 * index + usize::from(peg))];
        let Some((&largest, middle)) = groups.split_last() else { return vector[END] };
        for (group, &pegs) in self.groups.iter().zip(middle) {
            let [a, b, c, d] = &group[placement(pegs)];
            vector = [dot(a, &vector), dot(b, &vector), dot(c, &vector), dot(d, &vector)];
        }
        dot(&self.groups[middle.len()][placement(largest)][END], &vector)
    }

    /// Hands over the distances of the states, a run at a time with the index of its first, for as
    /// long as `visit` says to go on. Runs that cannot reach the goal are passed over.
    pub(crate) fn for_each_run<E>(
        &self,
        mut visit: impl FnMut(u64, &[u64]) -> Result<bool, E>,
    ) -> Result<bool, E> {
        let mut run = Vec::with_capacity(self.smallest.len());
        let mut pending = vec![([BEYOND, BEYOND, BEYOND, 0], self.groups.len(), 0)];
        while let Some((row, groups, index)) = pending.pop() {
            if let Some(group) = groups.checked_sub(1) {
                let (matrices, placed) = (&self.groups[group], index * PLACEMENTS as u64);
                let rows = matrices.iter().map(|matrix| times(&row, matrix)).enumerate().rev();
                let open = rows.filter(|(_, row)| *row != [BEYOND; 4]);
                pending
                    .extend(open.map(|(placement, row)| (row, group, placed + placement as u64)));
            } else {
                run.clear();
                run.extend(self.smallest.iter().map(|vector| dot(&row, vector)));
                if !visit(index * run.len() as u64, &run)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
