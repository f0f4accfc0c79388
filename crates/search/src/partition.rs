//! One call's split of a set.

use numeron_rules::{Code, Reply};

use crate::kernel::{MAX_CLASSES, class_count, classify};

/// Candidates grouped by the reply that each gives to one call.
#[derive(Clone, Debug)]
pub struct Partition {
    call: Code,
    /// The parts one after another, each in ascending order.
    codes: Vec<Code>,
    /// Where the part of each reply class ends.
    ends: [u32; MAX_CLASSES],
}

impl Partition {
    /// Splits `candidates` by their replies to `call`.
    pub fn new(candidates: &[Code], call: Code) -> Partition {
        let mut few = [0; 128];
        let mut many = Vec::new();
        let classes = few.get_mut(..candidates.len()).unwrap_or_else(|| {
            many.resize(candidates.len(), 0);
            &mut many
        });
        classify(candidates, call, classes);

        // A counting sort: `ends` holds the sizes, then the starts, and the ends once all are placed.
        let mut ends = [0; MAX_CLASSES];
        classes.iter().for_each(|&class| ends[usize::from(class)] += 1);
        ends.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
        let mut codes = candidates.to_vec();
        for (&code, &class) in candidates.iter().zip(&*classes) {
            codes[ends[usize::from(class)] as usize] = code;
            ends[usize::from(class)] += 1;
        }
        Partition { call, codes, ends }
    }

    /// The candidates that give the reply of one class.
    pub(crate) fn part(&self, class: usize) -> &[Code] {
        let start = class.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.codes[start as usize..self.ends[class] as usize]
    }

    pub(crate) fn hit_class(&self) -> usize {
        class_count(self.call.length()) - 1
    }

    /// The call that made the split.
    pub fn call(&self) -> Code {
        self.call
    }

    /// Whether the call is itself a candidate.
    pub fn can_hit(&self) -> bool {
        !self.part(self.hit_class()).is_empty()
    }

    /// Every part that is not empty, the hit included, with its reply.
    pub fn parts(&self) -> impl Iterator<Item = (Reply, &[Code])> {
        let parts = (0..=self.hit_class()).map(|class| self.part(class));
        parts.filter_map(|part| Some((self.call.score(*part.first()?), part)))
    }

    /// The parts with which the game goes on.
    pub fn misses(&self) -> impl Iterator<Item = &[Code]> {
        (0..self.hit_class()).map(|class| self.part(class)).filter(|part| !part.is_empty())
    }

    /// The size of the largest part.
    pub fn largest(&self) -> usize {
        (0..=self.hit_class()).map(|class| self.part(class).len()).max().unwrap_or(0)
    }
}
