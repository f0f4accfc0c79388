//! Calls grouped by the sizes of their parts.

use numeron_rules::Code;
use rustc_hash::FxHashSet;

use crate::kernel::{By, LANES, MAX_CLASSES, NARROW, Size, Sliced, scan};
use crate::space::Space;

/// The sizes of the parts that some call makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub can_hit: bool,
    /// The parts other than the hit, largest first.
    pub misses: Box<[u32]>,
}

/// The hit's size and then the misses', largest first, for each lane.
type Sorted<T> = [[T; LANES]];

/// Every shape of a call that hits or splits `set`, each with one call that has it.
pub(super) fn shapes_of(space: &Space, set: &[Code]) -> Vec<(Shape, Code)> {
    if set.len() <= NARROW { shapes_as::<u8>(space, set) } else { shapes_as::<u32>(space, set) }
}

/// Every call that splits `set` into `shape`.
pub(super) fn calls_with(space: &Space, set: &[Code], shape: &Shape) -> Vec<Code> {
    if set.len() <= NARROW { calls_as::<u8>(space, set, shape) } else { calls_as::<u32>(space, set, shape) }
}

fn shapes_as<T: Size + std::hash::Hash>(space: &Space, set: &[Code]) -> Vec<(Shape, Code)> {
    let mut seen = FxHashSet::default();
    let mut shapes = Vec::new();
    scan_sorted::<T>(
        space,
        set,
        #[inline(always)]
        |calls, sorted| {
            for (lane, &call) in calls.iter().enumerate() {
                let mut sizes = [T::default(); MAX_CLASSES];
                sizes.iter_mut().zip(sorted).for_each(|(size, row)| *size = row[lane]);
                if (sizes[1].into() as usize) < set.len() && seen.insert(sizes) {
                    let misses =
                        sizes[1..].iter().map(|&size| size.into()).take_while(|&size| size > 0).collect();
                    shapes.push((Shape { can_hit: sizes[0].into() == 1, misses }, call));
                }
            }
        },
    );
    shapes
}

fn calls_as<T: Size>(space: &Space, set: &[Code], shape: &Shape) -> Vec<Code> {
    let mut found = Vec::new();
    scan_sorted::<T>(
        space,
        set,
        #[inline(always)]
        |calls, sorted| {
            let mut fits = [true; LANES];
            for (row, size) in
                sorted.iter().zip([shape.can_hit.into()].into_iter().chain(shape.misses.iter().copied()))
            {
                fits.iter_mut().zip(row).for_each(|(fits, &found)| *fits &= found == T::clamped(size));
            }
            found.extend(calls.iter().zip(fits).filter_map(|(&call, fits)| fits.then_some(call)));
        },
    );
    found
}

/// Sorts all lanes at once, with a network of minima and maxima.
#[inline(always)]
fn scan_sorted<T: Size>(space: &Space, set: &[Code], mut visit: impl FnMut(&[Code], &Sorted<T>)) {
    let mut rows = [[T::default(); LANES]; MAX_CLASSES];
    scan::<T>(
        &Sliced::new(space.rules, set),
        &space.calls,
        By::Reply,
        #[inline(always)]
        |first, lanes, sizes| {
            let (hits, misses) = sizes.split_last().expect("the hit has a row");
            rows[0] = *hits;
            for (placed, &row) in misses.iter().enumerate() {
                let mut carried = row;
                for larger in &mut rows[1..=placed] {
                    for (larger, carried) in larger.iter_mut().zip(&mut carried) {
                        (*larger, *carried) = ((*larger).max(*carried), (*larger).min(*carried));
                    }
                }
                rows[placed + 1] = carried;
            }
            visit(&space.codes[first..first + lanes], &rows[..sizes.len()]);
        },
    );
}
