//! The reach of a part: how many of its secrets two calls can hit.
//!
//! That is at most the number of replies that the part gives to one call, and a larger set gives no fewer.
//! All calls of a family F agree on EAT + BITE, so each of their parts lies within one **layer**: the
//! candidates with one value of EAT + BITE with F. To a call of a family G, the candidates of a layer that have
//! j digits in common with G give no more replies than they are, and no more than there are replies with that j.
//! The sum over j, for the best G, thus bounds the reach of every part within the layer, for all calls of F at once.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use numeron_rules::{Code, MAX_DIGITS};

use super::vector::{LEVEL, with_digits};
use super::{Kinship, LANES, Row};

/// The values that EAT + BITE can have.
pub(crate) const COMMONS: usize = MAX_DIGITS + 1;

/// No bound goes further below that of the whole set. Each step more takes a look at more families.
const DEPTH: u8 = 5;

/// A byte for each value of EAT + BITE, and each of [`LANES`] families.
type ByCommon = [Row; COMMONS];

/// The bounds of a list of calls, with a column for each value of EAT + BITE.
pub(crate) struct Columns([Vec<u8>; COMMONS]);

impl Columns {
    pub fn new(capacity: usize) -> Columns {
        Columns(std::array::from_fn(|_| vec![0; capacity + LANES]))
    }

    /// Gives the last calls of the list the bounds of one family. It writes whole batches, past their end.
    #[inline(always)]
    pub fn fill(&mut self, calls: Range<usize>, bounds: [u8; COMMONS]) {
        for first in calls.step_by(LANES) {
            for (column, bound) in self.0.iter_mut().zip(bounds) {
                column[first..][..LANES].fill(bound);
            }
        }
    }

    #[inline(always)]
    pub fn batch(&self, first: usize) -> [&[u8; LANES]; COMMONS] {
        self.0.each_ref().map(|column| column[first..].first_chunk().expect("there is room for a batch"))
    }
}

/// The bounds for the layers of one set.
#[derive(Default)]
pub(crate) struct Reach {
    /// How many candidates each family has, up to 255.
    members: Vec<u8>,
    /// The families that have any.
    present: Vec<u16>,
    /// Block by block, for each of those: its candidates in each layer of each family.
    layers: Vec<ByCommon>,
    /// For each family, the bound on the replies of the whole set to its calls.
    whole: Vec<Row>,
    /// The places in `present`, by their EAT + BITE with one family.
    sorted: [Vec<u16>; COMMONS],
    bounds: Vec<ByCommon>,
}

impl Reach {
    /// Works out the bounds for `set`, and returns about how many vectors that took.
    pub fn load(&mut self, kinship: &Kinship, set: &[Code], replies_by_common: &[u32]) -> usize {
        self.members.clear();
        self.members.resize(kinship.len(), 0);
        self.present.clear();
        for family in set.iter().map(|&code| kinship.family_of(code)) {
            let members = &mut self.members[usize::from(family)];
            if *members == 0 {
                self.present.push(family);
            }
            *members = members.saturating_add(1);
        }
        let replies =
            std::array::from_fn(|common| replies_by_common.get(common).map_or(0, |&count| count as u8));
        with_digits!(set[0].length(), P => dispatch!(*LEVEL, simd => self.bound::<_, P>(simd, kinship, replies)))
    }

    /// The bounds of the families in a block.
    #[inline(always)]
    pub fn block(&self, block: usize) -> [&[u8; LANES]; COMMONS] {
        self.bounds[block].each_ref().map(|row| &row.0)
    }

    /// The bounds of one family.
    #[inline(always)]
    pub fn of(&self, family: usize) -> [u8; COMMONS] {
        std::array::from_fn(|common| self.bounds[family / LANES][common].0[family % LANES])
    }

    #[inline(always)]
    fn bound<S: Simd, const P: usize>(
        &mut self,
        simd: S,
        kinship: &Kinship,
        replies: [u8; COMMONS],
    ) -> usize {
        let Reach { members, present, layers, whole, sorted, bounds } = self;
        let (count, zero) = (present.len(), Row::ZERO.load(simd));
        layers.resize(layers.len().max(kinship.blocks() * count), [Row::ZERO; _]);
        whole.resize(kinship.blocks(), Row::ZERO);

        // Step 1: the layers, and the bound for the whole set against each G.
        let mut most = zero;
        for (block, layers) in layers.chunks_mut(count).take(kinship.blocks()).enumerate() {
            let mut sizes = [zero; COMMONS];
            for (&family, layer) in present.iter().zip(layers) {
                let commons = kinship.row(family, block).load(simd);
                for k in 0..P + 1 {
                    let held = commons.simd_eq(k as u8).select(zero + members[usize::from(family)], zero);
                    held.store_slice(&mut layer[k].0);
                    sizes[k] = sizes[k].saturating_add(held);
                }
            }
            let mut sum = zero;
            for j in 0..P + 1 {
                sum += sizes[j].min(replies[j]);
            }
            sum.store_slice(&mut whole[block].0);
            most = most.max(sum);
        }

        // Step 2: a G that gets few replies from the whole set gets no more from a layer, and needs no look.
        let floor = most.reduce_max().saturating_sub(DEPTH).max(1);
        bounds.clear();
        bounds.resize(kinship.blocks(), [Row([floor; LANES]); _]);

        // Step 3: each other G against every layer of every F.
        let mut looks = 1;

        sorted.iter_mut().for_each(|places| places.resize(count + 1, 0));
        for rich in (0..kinship.len()).filter(|&family| whole[family / LANES].0[family % LANES] > floor) {
            looks += 1;
            let mut ends = [0; COMMONS];
            for (place, &family) in present.iter().enumerate() {
                let j = usize::from(kinship.common(rich, family));
                sorted[j][ends[j]] = place as u16;
                ends[j] += 1;
            }
            for (bounds, layers) in bounds.iter_mut().zip(layers.chunks(count)) {
                let mut sums = [zero; COMMONS];
                for j in 0..P + 1 {
                    let mut sizes = [zero; COMMONS];
                    for &place in &sorted[j][..ends[j]] {
                        let layer = &layers[usize::from(place)];
                        for k in 0..P + 1 {
                            sizes[k] = sizes[k].saturating_add(layer[k].load(simd));
                        }
                    }
                    for k in 0..P + 1 {
                        sums[k] += sizes[k].min(replies[j]);
                    }
                }
                for k in 0..P + 1 {
                    sums[k].max(bounds[k].load(simd)).store_slice(&mut bounds[k].0);
                }
            }
        }
        looks * (count + 2 * P) * kinship.blocks() * P
    }
}
