//! What a picture of a state shows: which disks, in what order of size, and in what colours.

use hanoi_core::State;

/// With up to this many disks, every picture shows them all, each with its number.
pub const MOST_NUMBERED: usize = 16;

/// With more disks, a tall stack is abridged: its top, where the moves happen, one layer that
/// counts the disks left out, and its bottom.
pub const KEPT_ON_TOP: usize = 7;
pub const KEPT_AT_BOTTOM: usize = 3;

/// The colours of disks 1 to 8, which then repeat: for SVG and HTML, and the nearest of a
/// terminal's 256. All are light enough to carry a dark number.
pub const PALETTE: [(&str, u8); 8] = [
    ("#f4776e", 210),
    ("#f9a552", 215),
    ("#f2d04f", 221),
    ("#8fd16a", 113),
    ("#4fcdb9", 79),
    ("#62b4f5", 75),
    ("#a39bf7", 141),
    ("#e68fd6", 176),
];

pub fn colour(disk: u16) -> (&'static str, u8) {
    PALETTE[usize::from(disk - 1) % PALETTE.len()]
}

/// One layer of a stack.
#[derive(Clone, Copy, Debug)]
pub enum Layer {
    Disk(u16),
    /// So many disks are left out here. There is a disk above and a disk below.
    Gap(usize),
}

pub struct Sketch {
    /// For each peg, its layers, bottom first.
    pub stacks: Vec<Vec<Layer>>,
    /// The disks that are shown, smallest first.
    shown: Vec<u16>,
}

impl Sketch {
    /// Shows every disk if `whole`, and otherwise abridges the tall stacks.
    pub fn new(state: &State, whole: bool) -> Self {
        let mut shown = Vec::new();
        let layers = |mut stack: Vec<u16>| {
            let hidden = stack.len().saturating_sub(KEPT_ON_TOP + KEPT_AT_BOTTOM);
            let abridged = !whole && hidden > 1;
            if abridged {
                stack.drain(KEPT_AT_BOTTOM..KEPT_AT_BOTTOM + hidden);
            }
            shown.extend(&stack);
            let mut layers: Vec<Layer> = stack.into_iter().map(Layer::Disk).collect();
            if abridged {
                layers.insert(KEPT_AT_BOTTOM, Layer::Gap(hidden));
            }
            layers
        };
        let stacks = state.stacks().into_iter().map(layers).collect();
        shown.sort_unstable();
        Self { stacks, shown }
    }

    /// How many disks are shown.
    pub fn sizes(&self) -> usize {
        self.shown.len()
    }

    /// How large to draw a disk, from 0 for the smallest shown to 1 for the largest. Disks that are
    /// left out take no share, so that the others differ as much as they can.
    pub fn size(&self, disk: u16) -> f64 {
        let rank = self.shown.partition_point(|&other| other < disk);
        rank as f64 / self.sizes().saturating_sub(1).max(1) as f64
    }
}

/// How many pegs go in each row, if at most `most` fit and the rows are to be about as long.
pub fn pegs_per_row(pegs: usize, most: usize) -> usize {
    pegs.div_ceil(pegs.div_ceil(most))
}
