//! Questions about all the states.

use super::questions::{Oracle, allocate, check_length};
use crate::solver::three_pegs::BEYOND;
use crate::{Error, Limits, Progress};

/// On three pegs, `layers` visits every state that can reach the goal. This many disks take about a minute.
const MOST_LAYERED_DISKS: usize = 22;

/// The states between two calls of the hook.
const REPORT_EVERY: u64 = 1 << 22;

impl Oracle {
    /// Every state's distance, by [`State::index`](crate::State::index), or -1 where the goal is
    /// out of reach.
    ///
    /// # Errors
    ///
    /// The table, or the search for it, passes the memory limit.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(1).rules_text("AB,BC").goal("B").build()?;
    /// assert_eq!(hanoi_core::Oracle::new(&puzzle).table()?, [1, 0, -1]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn table(&self) -> Result<Vec<i32>, Error> {
        self.table_with(&Limits::new())
    }

    /// [`Oracle::table`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `table`, or the hook cancelled the work.
    pub fn table_with(&self, limits: &Limits) -> Result<Vec<i32>, Error> {
        let mut table = allocate(self.table_length::<i32>(limits)?, -1)?;
        self.write_table(&mut table, limits).map(|()| table)
    }

    /// How many states there are, and so the length of a table whose elements are of type `T`.
    ///
    /// # Errors
    ///
    /// Such a table passes the memory limit.
    pub fn table_length<T>(&self, limits: &Limits) -> Result<usize, Error> {
        let what = format!("a table of {}^{} states", self.rules().pegs(), self.goal().disks());
        limits.check_room(&what, self.states(), size_of::<T>() as u64)
    }

    /// [`Oracle::table_with`], into the caller's array of [`Oracle::table_length`] elements.
    ///
    /// # Errors
    ///
    /// As for `table_with`, or the array has another length. It may have been written in part.
    pub fn write_table(&self, table: &mut [i32], limits: &Limits) -> Result<(), Error> {
        let too_long = || Error::limit("a distance is past 2^31 - 1, which is the most in a table");
        self.fill(table, limits)?.then_some(()).ok_or_else(too_long)
    }

    /// [`Oracle::write_table`] in half the memory. It returns false if a distance does not fit.
    ///
    /// # Errors
    ///
    /// As for `write_table`.
    pub fn write_narrow_table(&self, table: &mut [i16], limits: &Limits) -> Result<bool, Error> {
        self.fill(table, limits)
    }

    /// Returns false if a distance does not fit.
    fn fill<C: Copy + From<i8> + TryFrom<u64>>(
        &self,
        table: &mut [C],
        limits: &Limits,
    ) -> Result<bool, Error> {
        check_length(table, self.table_length::<C>(limits)?)?;
        table.fill(C::from(-1));
        if self.rules().may_search() {
            return self.search().fill(table, limits);
        }
        // So few disks have no distance that saturates.
        let mut fits = true;
        self.for_each_run(limits, |first, run| {
            for (&distance, cell) in run
                .iter()
                .zip(&mut table[first as usize..])
                .filter(|(distance, _)| **distance != BEYOND)
            {
                distance.try_into().map_or_else(|_| fits = false, |distance| *cell = distance);
            }
            Ok(fits)
        })
    }

    /// How many states lie 0, 1, 2 and more moves from the goal, as far as the farthest that can
    /// reach it.
    ///
    /// # Errors
    ///
    /// The result or the search passes the memory limit, or there are more than 22 disks on three
    /// pegs.
    ///
    /// ```
    /// let puzzle = hanoi_core::Puzzle::builder().disks(2).build()?;
    /// assert_eq!(hanoi_core::Oracle::new(&puzzle).layers()?, [1, 2, 2, 4]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn layers(&self) -> Result<Vec<u64>, Error> {
        self.layers_with(&Limits::new())
    }

    /// [`Oracle::layers`] under the caller's limits.
    ///
    /// # Errors
    ///
    /// As for `layers`, or the hook cancelled the work.
    pub fn layers_with(&self, limits: &Limits) -> Result<Vec<u64>, Error> {
        if self.rules().may_search() {
            return self.search().layers(limits);
        }
        let disks = self.goal().disks();
        if disks > MOST_LAYERED_DISKS {
            return Err(Error::limit(format!(
                "too many disks to count every state: on three pegs the limit is {MOST_LAYERED_DISKS}"
            )));
        }
        // No state is much farther than the farthest tower, so that shows at once if there is room.
        let towers = [0, 1, 2].map(|peg| self.matrices().distance(&vec![peg; disks]));
        let room = |farthest: u64| limits.check_room("the list of layers", Some(farthest + 1), 8);
        let mut layers =
            allocate(room(towers.into_iter().filter(|&far| far != BEYOND).max().unwrap_or(0))?, 0)?;
        self.for_each_run(limits, |_, run| {
            for &distance in run.iter().filter(|&&distance| distance != BEYOND) {
                if distance >= layers.len() as u64 {
                    layers.resize(room(distance)?, 0);
                }
                layers[distance as usize] += 1;
            }
            Ok(true)
        })?;
        Ok(layers)
    }

    /// The runs of the three-peg matrices, with calls of the hook between.
    fn for_each_run(
        &self,
        limits: &Limits,
        mut visit: impl FnMut(u64, &[u64]) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let (mut states, mut reported) = (0, 0);
        self.matrices().for_each_run(|first, run| {
            states += run.len() as u64;
            if states - reported >= REPORT_EVERY {
                reported = states;
                limits.report(Progress { states, ..Progress::default() })?;
            }
            visit(first, run)
        })
    }
}
