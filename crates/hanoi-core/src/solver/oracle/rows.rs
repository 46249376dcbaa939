//! Questions about many states at once.

use super::questions::{Lookup, Oracle, allocate, check_length};
use crate::board::Board;
use crate::graph::Reach;
use crate::solver::search::SET_UP_WORK;
use crate::solver::three_pegs::BEYOND;
use crate::{DiskOrder, Error, Limits, Move, Progress};

/// The pegs read between two calls of the hook.
const REPORT_EVERY: usize = 1 << 20;

/// The most rows that share one search, which bounds the memory of listing them.
const MOST_SEARCHED: usize = 1 << 20;

/// States of one puzzle, a row each, with a peg for each disk.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    /// The rows, one after another.
    pub positions: &'a [u8],
    /// How many there are, which `positions` does not show if there is no disk.
    pub count: usize,
    /// The order within a row.
    pub order: DiskOrder,
}

impl Oracle {
    /// The distance of each of many states, or -1 where the goal is out of reach. `positions` has
    /// the states one after another, each as a peg for each disk.
    ///
    /// # Errors
    ///
    /// A peg does not exist or a row is cut off, a distance does not fit, or the result or a search
    /// passes the memory limit.
    pub fn distances(&self, positions: &[u8], order: DiskOrder) -> Result<Vec<i64>, Error> {
        self.distances_with(positions, order, &Limits::new())
    }

    /// [`Oracle::distances`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `distances`, or the hook cancelled the work.
    pub fn distances_with(
        &self,
        positions: &[u8],
        order: DiskOrder,
        limits: &Limits,
    ) -> Result<Vec<i64>, Error> {
        let (rows, mut distances) = self.room(positions, order, 1, limits)?;
        self.write_distances(rows, &mut distances, limits).map(|()| distances)
    }

    /// For each state of [`Oracle::distances`], each source and each target: whether that move
    /// begins a shortest way. It is at `(row * pegs + source) * pegs + target`.
    ///
    /// # Errors
    ///
    /// As for [`Oracle::distances`], but any distance will do.
    ///
    /// ```
    /// use hanoi_core::{DiskOrder, Oracle, Puzzle, Rules};
    ///
    /// let oracle = Oracle::new(&Puzzle::tower(2, Rules::default(), 0, 2)?);
    /// assert_eq!(oracle.hint_mask(&[0, 0], DiskOrder::SmallestFirst)?[..3], [false, true, false]);
    /// assert_eq!(oracle.legal_mask(&[0, 0], DiskOrder::SmallestFirst)?[..3], [false, true, true]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn hint_mask(&self, positions: &[u8], order: DiskOrder) -> Result<Vec<bool>, Error> {
        self.hint_mask_with(positions, order, &Limits::new())
    }

    /// [`Oracle::hint_mask`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `hint_mask`, or the hook cancelled the work.
    pub fn hint_mask_with(
        &self,
        positions: &[u8],
        order: DiskOrder,
        limits: &Limits,
    ) -> Result<Vec<bool>, Error> {
        let (rows, mut mask) = self.room(positions, order, self.arcs(), limits)?;
        self.write_hint_mask(rows, &mut mask, limits).map(|()| mask)
    }

    /// Like [`Oracle::hint_mask`]: whether each move may be made.
    ///
    /// # Errors
    ///
    /// A peg does not exist or a row is cut off, or the result passes the default memory limit.
    pub fn legal_mask(&self, positions: &[u8], order: DiskOrder) -> Result<Vec<bool>, Error> {
        let limits = &Limits::new();
        let (rows, mut mask) = self.room(positions, order, self.arcs(), limits)?;
        self.write_legal_mask(rows, &mut mask, limits).map(|()| mask)
    }

    /// The cells of one row's mask.
    fn arcs(&self) -> usize {
        self.rules().pegs().pow(2)
    }

    /// Where a row's move is in a mask.
    #[inline]
    fn cell(&self, row: usize, made: Move) -> usize {
        let pegs = self.rules().pegs();
        (row * pegs + usize::from(made.source)) * pegs + usize::from(made.target)
    }

    /// The rows, and a result with `cells` for each.
    fn room<'a, T: Clone + Default>(
        &self,
        positions: &'a [u8],
        order: DiskOrder,
        cells: usize,
        limits: &Limits,
    ) -> Result<(Rows<'a>, Vec<T>), Error> {
        let count = positions.len().checked_div(self.goal().disks()).unwrap_or(0);
        let length = limits.check_room(
            "the result",
            (count as u64).checked_mul(cells as u64),
            size_of::<T>() as u64,
        )?;
        Ok((Rows { positions, count, order }, allocate(length, T::default())?))
    }

    /// [`Oracle::distances_with`], into the caller's array, which has an element for each row.
    ///
    /// # Errors
    ///
    /// As for `distances_with`, or the array has another length. It may have been written in part.
    pub fn write_distances(
        &self,
        rows: Rows,
        distances: &mut [i64],
        limits: &Limits,
    ) -> Result<(), Error> {
        self.check_rows(rows)?;
        check_length(distances, rows.count)?;
        let too_long = |row| {
            Error::limit(format!(
                "row {row}: the distance is past 2^63 - 1, so ask for that state's alone"
            ))
        };
        let narrow = |row, distance: Option<u64>| {
            distance.map_or(Ok(-1), |distance| distance.try_into().map_err(|_| too_long(row)))
        };
        if let Some(lookup) = self.lookup(rows.count as u64 * SET_UP_WORK, limits)? {
            let saturates = self.saturates(lookup);
            return self.for_each_row(
                rows,
                limits,
                #[inline(always)]
                |row, positions| {
                    let distance = lookup.distance(positions);
                    distances[row] =
                        narrow(row, (distance != BEYOND || saturates).then_some(distance))?;
                    Ok(())
                },
            );
        }
        self.for_each_batch(rows, limits, |first, states| {
            let mut searched = Vec::new();
            for (row, &positions) in (first..).zip(states) {
                if self.task(positions).needs_search() {
                    searched.push((row, positions));
                } else {
                    let distance = self.distance_from(positions, limits)?;
                    distances[row] =
                        narrow(row, distance.map(|count| count.to_u64().unwrap_or(BEYOND)))?;
                }
            }
            let (rows, states): (Vec<_>, Vec<_>) = searched.into_iter().unzip();
            for (row, distance) in rows.into_iter().zip(self.search().distances(&states, limits)?) {
                distances[row] = narrow(row, distance)?;
            }
            Ok(())
        })
    }

    /// [`Oracle::hint_mask_with`], into the caller's array, which has an element for each row,
    /// source and target.
    ///
    /// # Errors
    ///
    /// As for `hint_mask_with`, or the array has another length. It may have been written in part.
    pub fn write_hint_mask(
        &self,
        rows: Rows,
        mask: &mut [bool],
        limits: &Limits,
    ) -> Result<(), Error> {
        self.check_rows(rows)?;
        check_length(mask, rows.count.saturating_mul(self.arcs()))?;
        mask.fill(false);
        let mut board = Board::new(self.rules(), self.goal().positions());
        let alone = |row, positions: &[u8], mask: &mut [bool]| {
            self.hints_from(positions, limits)?
                .into_iter()
                .for_each(|hint| mask[self.cell(row, hint)] = true);
            Ok(())
        };
        if let Some(lookup) = self.lookup(rows.count as u64 * SET_UP_WORK, limits)? {
            let saturates = self.saturates(lookup);
            return self.for_each_row(rows, limits, |row, positions| {
                let distance = lookup.distance(positions);
                if distance == BEYOND && saturates {
                    return limits
                        .report(Progress::default())
                        .and_then(|()| alone(row, positions, mask));
                }
                board.set(positions);
                board.for_each_next(|made, after| {
                    mask[self.cell(row, made)] = lookup.distance(after) < distance
                });
                Ok(())
            });
        }
        self.for_each_batch(rows, limits, |first, states| {
            // Each state that needs a search, and then those after each of its moves.
            let (mut asked, mut positions) = (Vec::new(), Vec::new());
            for (row, &state) in (first..).zip(states) {
                let task = self.task(state);
                if !task.needs_search() {
                    alone(row, state, mask)?;
                    continue;
                }
                asked.push((row, None));
                positions.extend(state);
                board.set(state);
                board.for_each_next(|made, after| {
                    if usize::from(made.disk) <= task.disks() {
                        asked.push((row, Some(made)));
                        positions.extend(after);
                    }
                });
            }
            let all: Vec<&[u8]> = positions.chunks(self.goal().disks().max(1)).collect();
            let Some(distances) = Error::unless_past_limit(self.search().distances(&all, limits))?
            else {
                // A neighbour may be harder to search than the state itself.
                return (first..).zip(states).try_for_each(|(row, state)| alone(row, state, mask));
            };
            let mut own = None;
            for ((row, made), distance) in asked.into_iter().zip(distances) {
                match made {
                    None => own = distance,
                    Some(made) => mask[self.cell(row, made)] = distance.is_some() && distance < own,
                }
            }
            Ok(())
        })
    }

    /// [`Oracle::legal_mask`], into an array as for [`Oracle::write_hint_mask`].
    ///
    /// # Errors
    ///
    /// As for `legal_mask`, or the array has another length, or the hook cancelled the work.
    pub fn write_legal_mask(
        &self,
        rows: Rows,
        mask: &mut [bool],
        limits: &Limits,
    ) -> Result<(), Error> {
        self.check_rows(rows)?;
        check_length(mask, rows.count.saturating_mul(self.arcs()))?;
        mask.fill(false);
        let mut board = Board::new(self.rules(), self.goal().positions());
        self.for_each_row(rows, limits, |row, positions| {
            board.set(positions);
            board.for_each_legal(|made| mask[self.cell(row, made)] = true);
            Ok(())
        })
    }

    /// Whether [`BEYOND`] is a distance too long to hold, rather than a goal out of reach.
    fn saturates(&self, lookup: Lookup) -> bool {
        matches!(lookup, Lookup::Matrices(_)) && Reach::new(self.rules()).is_connected()
    }

    fn check_rows(&self, Rows { positions, count, .. }: Rows) -> Result<(), Error> {
        let (disks, pegs) = (self.goal().disks(), self.rules().pegs() as u8);
        if Some(positions.len()) != count.checked_mul(disks) {
            return Err(Error::invalid(format!(
                "row {count} is cut off: a row has a peg for each of {disks} disk(s)"
            )));
        }
        if positions.iter().fold(0, |most, &peg| peg.max(most)) < pegs {
            return Ok(());
        }
        let at = positions.iter().position(|&peg| peg >= pegs).unwrap_or_default();
        Err(Error::invalid(format!(
            "row {}, column {}: there is no such peg, since the {pegs} pegs are 0 to {}",
            at / disks,
            at % disks,
            pegs - 1
        )))
    }

    /// Calls `visit` with each row's number and positions, smallest disk first.
    #[inline(always)]
    fn for_each_row(
        &self,
        rows: Rows,
        limits: &Limits,
        mut visit: impl FnMut(usize, &[u8]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (disks, mut reversed) = (self.goal().disks(), Vec::new());
        let at_once = REPORT_EVERY / disks.max(1);
        for first in (0..rows.count).step_by(at_once) {
            let count = at_once.min(rows.count - first);
            let mut positions = &rows.positions[first * disks..][..count * disks];
            // Reversing many rows at once is quick, and leaves the last one first.
            let backward = rows.order == DiskOrder::LargestFirst;
            if backward {
                reversed.clear();
                reversed.extend(positions.iter().rev());
                positions = &reversed;
            }
            for row in 0..count {
                let place = if backward { count - 1 - row } else { row };
                visit(first + row, &positions[place * disks..][..disks])?;
            }
            if count == at_once {
                limits.report(Progress::default())?;
            }
        }
        Ok(())
    }

    /// Calls `visit` with many rows at a time, and the number of the first.
    fn for_each_batch(
        &self,
        rows: Rows,
        limits: &Limits,
        mut visit: impl FnMut(usize, &[&[u8]]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (disks, mut first, mut batch) = (self.goal().disks(), 0, Vec::new());
        self.for_each_row(rows, limits, |row, positions| {
            batch.extend(positions);
            if row + 1 == rows.count || row + 1 - first == MOST_SEARCHED * 16 / disks.max(16) {
                let states: Vec<_> =
                    (0..=row - first).map(|row| &batch[row * disks..][..disks]).collect();
                visit(first, &states)?;
                first = row + 1;
                batch.clear();
            }
            Ok(())
        })
    }
}
