//! What the baselines on four classic pegs share. A state has two bits a disk, the smallest lowest.

use std::time::Instant;

/// The states one move away, and the state itself for each pair of empty pegs. They come from bit
/// tricks, without a loop over the disks, of which there are at most 16.
#[inline]
pub fn neighbours(disks: usize, state: u32) -> [u32; 6] {
    let low_bits = 0x5555_5555_u32 >> (32 - 2 * disks);
    let on = [0, 1, 2, 3].map(|peg| {
        let differs = state ^ (low_bits * peg);
        !(differs | differs >> 1) & low_bits
    });
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
        // The smallest disk on either peg crosses to the other.
        let either = on[a] | on[b];
        state ^ ((either & either.wrapping_neg()) * (a ^ b) as u32)
    })
}

/// A bit for every state.
pub struct Bitmap(Vec<u64>);

impl Bitmap {
    pub fn of(disks: usize, state: u32) -> Self {
        let mut map = Self(vec![0; 1 << (2 * disks - 6)]);
        map.insert(state);
        map
    }

    #[inline]
    pub fn contains(&self, state: u32) -> bool {
        self.0[state as usize / 64] & 1 << (state % 64) != 0
    }

    /// Whether the state is new.
    #[inline]
    pub fn insert(&mut self, state: u32) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            self.0[state as usize / 64] |= 1 << (state % 64);
        }
        is_new
    }
}

/// Does the work, and lowers `best` to the seconds that it took.
pub fn timed<T>(best: &mut f64, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    *best = best.min(started.elapsed().as_secs_f64());
    result
}
