//! A solution that a player follows, leaves, and comes back to.

use std::sync::Arc;

use super::plan::Plan;
use crate::{Count, Move};

/// A solution from some earlier board.
#[derive(Clone)]
pub(crate) struct Course {
    plan: Arc<Plan>,
    /// It is proved shortest from this many of its moves on.
    proved_from: u64,
    /// How many of its moves the player has made, and how many others since.
    followed: u64,
    strayed: usize,
}

impl Course {
    pub(crate) fn new(plan: Plan, proved: bool) -> Self {
        let proved_from = if proved { 0 } else { u64::MAX };
        Self { plan: Arc::new(plan), proved_from, followed: 0, strayed: 0 }
    }

    /// Its next move, unless the player has left it or finished it.
    pub(crate) fn next(&self) -> Option<Move> {
        let goes_on = self.strayed == 0 && self.plan.length > self.followed;
        goes_on.then(|| self.plan.descend(self.followed.into(), |_, _| ()).1)
    }

    pub(crate) fn moved(&mut self, made: Move) {
        if self.next() == Some(made) {
            self.followed += 1;
        } else {
            self.strayed += 1;
        }
    }

    /// The course before the last move, unless it began after that.
    pub(crate) fn undone(mut self) -> Option<Self> {
        match self.strayed.checked_sub(1) {
            Some(strayed) => self.strayed = strayed,
            None => self.followed = self.followed.checked_sub(1)?,
        }
        Some(self)
    }

    /// The distance to the goal, if the player is on the course and the rest is proved shortest.
    pub(crate) fn distance(&self) -> Option<Count> {
        self.left().filter(|_| self.followed >= self.proved_from)
    }

    /// Hears the distance from here, which proves the rest shortest if it is no longer.
    pub(crate) fn confirm(&mut self, distance: &Count) {
        if self.left().as_ref() == Some(distance) {
            self.proved_from = self.followed;
        }
    }

    /// The moves that it has left, unless the player has left it.
    fn left(&self) -> Option<Count> {
        self.plan.length.checked_sub(&self.followed.into()).filter(|_| self.strayed == 0)
    }
}
