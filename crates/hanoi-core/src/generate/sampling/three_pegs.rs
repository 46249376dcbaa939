//! Puzzles on three pegs, built from the largest disk down so that the distance comes out right.

use std::collections::BTreeMap;

use super::outline::{Bounds, Outline, WAYS, shortest, spans};
use super::random::Random;
use super::sampler::Sampler;
use crate::generate::request::{Effort, Pair, Request, Visit};
use crate::graph::Reach;
use crate::{Count, Error, Puzzle, State};

/// Where some peg cannot be reached from another, no tower of three disks can move. Cores of this
/// many disks or more then differ only in the height of a tower that stands still.
const SETTLED: usize = 6;

pub(super) struct ThreePegs<'a> {
    request: &'a Request<'a>,
    bounds: Bounds,
    connected: bool,
    /// None if it is more than was asked for.
    greatest: Option<Count>,
    /// Under rules that do not connect the pegs: all the few solvable cores of each size.
    listed: BTreeMap<usize, Vec<(Pair, Count)>>,
    /// The steps of effort for placing one disk.
    cost: u64,
}

impl<'a> ThreePegs<'a> {
    pub(super) fn new(request: &'a Request<'a>, effort: &mut Effort) -> Result<Self, Error> {
        let connected = Reach::new(request.rules).is_connected();
        let most = request.most.as_ref().filter(|_| connected);
        let bounds = Bounds::new(request.rules, request.disks, most, effort)?;
        let greatest = bounds.longest_transfer(request.disks);
        let bytes = greatest.as_ref().or(most).map_or(0, |widest| widest.to_le_bytes().len());
        let cost = if bytes < 16 { 8 } else { 32 + bytes as u64 / 8 };
        let listed = BTreeMap::new();
        let mut sampler = Self { request, bounds, connected, greatest, listed, cost };
        if !connected {
            let mut greatest = Count::ZERO;
            for size in request.core_sizes().take(SETTLED) {
                let distances = sampler.list(size, effort)?.iter().map(|(_, distance)| distance);
                greatest = distances.fold(&greatest, Ord::max).clone();
            }
            sampler.greatest = Some(greatest);
        }
        Ok(sampler)
    }

    /// Visits the cores of one size whose distance is in range, unless the effort reaches `stop`.
    fn walk(
        &self,
        size: usize,
        (least, most): (&Count, Option<&Count>),
        stop: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error> {
        let mut pair = Pair { start: vec![0; size], goal: vec![0; size] };
        for way in WAYS {
            pair.goal[size - 1] = way.1 as u8;
            // Each entry is an outline, with the end and the peg of the disk it placed last.
            let mut pending = vec![(self.bounds.outline(size, way), 0, way.0 as u8)];
            while let Some((outline, end, peg)) = pending.pop() {
                effort.spend(self.cost)?;
                if effort.steps > stop {
                    return Ok(false);
                }
                let Some(distance) = shortest(&outline) else { continue };
                if most.is_some_and(|most| distance > *most)
                    || self.bounds.upper_bound(&outline).is_some_and(|bound| bound < *least)
                {
                    continue;
                }
                [&mut pair.start, &mut pair.goal][end][outline[end].unplaced] = peg;
                if let Some(end) = next_end(&outline) {
                    pending.extend((0..3).map(|peg| {
                        let mut next = outline.clone();
                        next[end] = self.bounds.place(&outline, end, peg);
                        (next, end, peg)
                    }));
                } else if distance >= *least && !visit(&pair, &distance) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Every solvable core of one size, sorted, under rules that do not connect the pegs.
    fn list(&mut self, size: usize, effort: &mut Effort) -> Result<&[(Pair, Count)], Error> {
        if !self.listed.contains_key(&size) {
            let mut cores = Vec::new();
            self.walk(size, (&Count::ZERO, None), u64::MAX, effort, &mut |core, distance| {
                cores.push((core.clone(), distance.clone()));
                true
            })?;
            cores.sort_unstable();
            self.listed.insert(size, cores);
        }
        Ok(&self.listed[&size])
    }

    /// Builds a core whose size allows `distance`, under rules that connect the pegs.
    fn build(
        &self,
        size: usize,
        distance: &Count,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Pair, Error> {
        const PROVED: &str = "some choice always spans the distance";
        let mut pair = Pair { start: vec![0; size], goal: vec![0; size] };
        let ways = random.shuffled(WAYS).into_iter();
        let mut outlines = ways.map(|way| (way, self.bounds.outline(size, way)));
        let (way, mut outline) = outlines.find(|(_, one)| spans(one, distance)).expect(PROVED);
        (pair.start[size - 1], pair.goal[size - 1]) = (way.0 as u8, way.1 as u8);
        while let Some(end) = next_end(&outline) {
            effort.spend(self.cost)?;
            let fits = |&peg: &u8| {
                let placed = self.bounds.place(&outline, end, peg);
                let before = std::mem::replace(&mut outline[end], placed);
                spans(&outline, distance) || {
                    outline[end] = before;
                    false
                }
            };
            let peg = random.shuffled([0, 1, 2]).into_iter().find(fits).expect(PROVED);
            [&mut pair.start, &mut pair.goal][end][outline[end].unplaced] = peg;
        }
        Ok(pair)
    }

    /// The fewest disks that allow `distance`, and then one more for each head in a row of a coin.
    fn draw_size(&self, distance: &Count, random: &mut Random) -> usize {
        let too_few = |size: usize| match self.listed.get(&size) {
            Some(cores) => cores.iter().all(|(_, own)| own != distance),
            None => self.bounds.longest_transfer(size).is_some_and(|most| most < *distance),
        };
        let (mut size, mut enough) = self.request.core_sizes().into_inner();
        while size < enough {
            let middle = if self.connected { size.midpoint(enough) } else { size };
            if too_few(middle) { size = middle + 1 } else { enough = middle }
        }
        while size < self.request.disks && random.below(2) == 1 {
            size += 1;
        }
        size
    }
}

/// The end that places a disk next: the start's, then the goal's, for each disk in turn.
fn next_end([start, goal]: &Outline) -> Option<usize> {
    (goal.unplaced > 0).then_some(usize::from(goal.unplaced > start.unplaced))
}

impl Sampler for ThreePegs<'_> {
    fn draw(
        &mut self,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Result<Option<(Pair, Count)>, Error> {
        let request = self.request;
        if self.connected && request.most.is_none() {
            effort.spend(request.disks as u64 * self.cost / 2)?;
            let pair = request.any_pair(random);
            let state = |positions: &[u8]| State::from_positions(3, positions.to_vec());
            let puzzle = Puzzle::new(request.rules.clone(), state(&pair.start), state(&pair.goal))?;
            return Ok(Some((pair, puzzle.distance()?)));
        }
        let most = request.most.iter().chain(&self.greatest).min().expect("one of them is known");
        let distance = random.between(&request.least, most);
        let core = if distance == 0 {
            Pair::default()
        } else if self.connected {
            self.build(self.draw_size(&distance, random), &distance, random, effort)?
        } else {
            let cores = self.list(self.draw_size(&distance, random), effort)?;
            let mut cores: Vec<_> = cores.iter().filter(|(_, own)| *own == distance).collect();
            let Some((core, _)) = random.take(&mut cores) else { return Ok(None) };
            core.clone()
        };
        Ok(Some((core.above(&random.pegs(request.disks - core.start.len(), 3)), distance)))
    }

    fn census(
        &mut self,
        budget: u64,
        effort: &mut Effort,
        visit: &mut Visit,
    ) -> Result<bool, Error> {
        let (range, stop) =
            ((&self.request.least, self.request.most.as_ref()), effort.steps + budget);
        for size in self.request.core_sizes() {
            if !self.walk(size, range, stop, effort, visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn greatest(&self) -> Option<Count> {
        self.greatest.clone()
    }
}
