//! Into how many parts a call can split a subset, for many subsets of one set.
//!
//! Every reply within the set is worked out once and stored as a bit. The replies that a subset
//! gives to a call are then the OR of its members' rows, and a vector holds many calls at once.
#![expect(clippy::needless_range_loop, reason = "constant index ranges unroll into registers")]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x16, u8x64};
use numeron_rules::{Code, MAX_SYMBOLS};

use super::vector::LEVEL;
use super::{Kinship, LANES, Row, class, class_count};

/// The longest codes whose replies fit three bytes.
const DIGITS: usize = 5;
/// Counts of EAT + BITE are kept in nibbles, and cut back to at most 5 after this many members.
const NIBBLE_ROOM: usize = 10;

/// Up to [`LANES`] codes, as rows of 0 and 1 that add up to their replies to any call.
struct Block {
    /// `at[position][digit]`: the codes with that digit there.
    at: [[Row; MAX_SYMBOLS]; DIGITS],
    /// `holds[copies][digit]`: the codes with more than that many copies of the digit.
    holds: [[Row; MAX_SYMBOLS]; DIGITS],
}

impl Block {
    /// The blocks of `codes`, which must be no longer than [`Subsets`] can hold.
    pub fn all_of(codes: &[Code]) -> Vec<Block> {
        let mut blocks = Vec::with_capacity(codes.len().div_ceil(LANES));
        for codes in codes.chunks(LANES) {
            blocks.push(Block { at: [[Row::ZERO; _]; _], holds: [[Row::ZERO; _]; _] });
            let block = blocks.last_mut().expect("it was just pushed");
            for (lane, &code) in codes.iter().enumerate() {
                for (position, (digit, copies)) in cells(code).enumerate() {
                    block.at[position][digit].0[lane] = 1;
                    block.holds[copies][digit].0[lane] = 1;
                }
            }
        }
        blocks
    }

    /// EAT + BITE and the reply [`class`] of each code.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, call: Code) -> (u8x64<S>, u8x64<S>) {
        let (mut eat, mut common) = (Row::ZERO.load(simd), Row::ZERO.load(simd));
        for (position, (digit, copies)) in cells(call).enumerate() {
            eat += self.at[position][digit].load(simd);
            common += self.holds[copies][digit].load(simd);
        }
        let told = if call.tells_bite() { common } else { eat };
        (
            common,
            look_up(simd, u128::from_le_bytes([0, 1, 3, 6, 10, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), told)
                + eat,
        )
    }
}

/// Each digit of a code, with the number of its copies to its left.
#[inline(always)]
fn cells(code: Code) -> impl Iterator<Item = (usize, usize)> {
    let mut seen = 0_u64;
    code.digits().map(move |digit| {
        let copies = seen >> (4 * digit) & 15;
        seen += 1 << (4 * digit);
        (digit.into(), copies as usize)
    })
}

/// The byte of `table` at each index, counted from its low end.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: u128, indices: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::from_slice(simd, &table.to_le_bytes())).swizzle_dyn_within_blocks(indices)
}

/// For each byte, the places of the bits that are set in it.
static PLACES: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut at = 0_usize;
    while at < 256 * 8 {
        let (byte, place) = (at / 8, at % 8);
        if byte >> place & 1 == 1 {
            places[byte][(byte % (1 << place)).count_ones() as usize] = place as u16;
        }
        at += 1;
    }
    places
};

/// A subset, as a bit for each member of the set.
type Mask = [u64; Subsets::LARGEST.div_ceil(LANES)];
/// A subset for each reply [`class`].
pub(crate) type Parts = [Mask; class_count(DIGITS)];

/// The replies within one set, and between it and the families of calls.
#[derive(Default)]
pub(crate) struct Subsets {
    set: Vec<Code>,
    blocks: Vec<Block>,
    /// Block by block, for each member: the bit of its reply to each code. A hit has two bits.
    replies: Vec<[Row; 3]>,
    /// The family of each member.
    families: Vec<u16>,
}

impl Subsets {
    /// The most members. Their replies then take 3 MB.
    pub const LARGEST: usize = 1024;

    pub fn can_hold(set: &[Code]) -> bool {
        set.len() <= Subsets::LARGEST && set[0].length() <= DIGITS
    }

    pub fn set(&self) -> &[Code] {
        &self.set
    }

    /// Replaces the set.
    pub fn load(&mut self, set: &[Code], kinship: &Kinship) {
        set.clone_into(&mut self.set);
        self.blocks = Block::all_of(set);
        self.replies.resize(self.replies.len().max(self.blocks.len() * set.len()), [Row::ZERO; 3]);
        self.families.clear();
        self.families.extend(set.iter().map(|&member| kinship.family_of(member)));
        dispatch!(*LEVEL, simd => self.fill(simd));
        // No code gives the reply just before the hit, so its bit is free.
        let spare = class_count(set[0].length()) - 2;
        for member in 0..set.len() {
            self.replies[member / LANES * set.len() + member][spare / 8].0[member % LANES] |=
                1 << (spare % 8);
        }
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) {
        for (block, rows) in self.blocks.iter().zip(self.replies.chunks_mut(self.set.len())) {
            for (&member, planes) in self.set.iter().zip(rows) {
                let mut classes = block.score(simd, member).1;
                for plane in planes {
                    look_up(simd, 0x8040_2010_0804_0201, classes.min(8)).store_slice(&mut plane.0);
                    classes -= 8;
                }
            }
        }
    }

    /// The members that give each reply to `call`, 0-0 included, and how many they are.
    #[inline]
    pub fn split(&self, call: Code, parts: &mut Parts, sizes: &mut [u32]) {
        dispatch!(*LEVEL, simd => {
            for (word, block) in self.blocks.iter().enumerate() {
                let classes = block.score(simd, call).1;
                let in_use = u64::MAX >> (LANES * (word + 1)).saturating_sub(self.set.len());
                for (class, (part, size)) in parts.iter_mut().zip(&mut *sizes).enumerate() {
                    part[word] = classes.simd_eq(class as u8).to_bitmask() & in_use;
                    *size += part[word].count_ones();
                }
            }
        });
    }

    /// The indices of the members in `mask`, written into `room` a byte at a time and without a branch.
    #[inline(always)]
    pub fn list<'a>(&self, mask: &Mask, room: &'a mut Vec<u16>) -> &'a [u16] {
        room.resize(Subsets::LARGEST + 8, 0);
        let mut count = 0;
        for (word, bits) in mask.iter().enumerate().take(self.blocks.len()) {
            for (byte, bits) in bits.to_le_bytes().into_iter().enumerate() {
                let first = (word * LANES + 8 * byte) as u16;
                room[count..][..8].copy_from_slice(&PLACES[usize::from(bits)].map(|place| first + place));
                count += bits.count_ones() as usize;
            }
        }
        &room[..count]
    }

    /// The most parts, the hit included, into which one of `members` splits them. `mask` is the same subset.
    #[inline]
    pub fn most_parts_with_a_hit(&self, mask: &Mask, members: &[u16]) -> u32 {
        let most = if self.is_short() {
            dispatch!(*LEVEL, simd => self.most_bits::<_, 2>(simd, mask, members))
        } else {
            dispatch!(*LEVEL, simd => self.most_bits::<_, 3>(simd, mask, members))
        };
        u32::from(most) - 1
    }

    /// No other call splits them into more parts than this. Those with one value of EAT + BITE make
    /// at most as many parts as `misses_by_common` has replies for it, whatever the order of digits.
    #[inline]
    pub fn most_parts_without_a_hit(
        &self,
        members: &[u16],
        kinship: &Kinship,
        misses_by_common: &[u32],
    ) -> u32 {
        let mut caps = [0; 7];
        caps.iter_mut().zip(misses_by_common).for_each(|(cap, &misses)| *cap = misses as u8);
        u32::from(if self.is_short() {
            dispatch!(*LEVEL, simd => self.most_by_family::<_, 2>(simd, members, kinship, caps))
        } else {
            dispatch!(*LEVEL, simd => self.most_by_family::<_, 3>(simd, members, kinship, caps))
        })
    }

    /// Whether two bytes will do.
    fn is_short(&self) -> bool {
        class(self.set[0].length() + 1, 0) <= 16
    }

    #[inline(always)]
    fn most_bits<S: Simd, const BYTES: usize>(&self, simd: S, mask: &Mask, members: &[u16]) -> u8 {
        let zero = Row::ZERO.load(simd);
        let mut most = zero;
        for block in (0..self.blocks.len()).filter(|&block| mask[block] != 0) {
            let rows = &self.replies[block * self.set.len()..];
            let mut given = [zero; BYTES];
            for &member in members {
                for byte in 0..BYTES {
                    given[byte] |= rows[usize::from(member)][byte].load(simd);
                }
            }
            let mut bits = zero;
            for byte in 0..BYTES {
                bits += given[byte].count_ones();
            }
            most = most.max(mask8x64::from_bitmask(simd, mask[block]).select(bits, zero));
        }
        most.reduce_max()
    }

    #[inline(always)]
    fn most_by_family<S: Simd, const BYTES: usize>(
        &self,
        simd: S,
        members: &[u16],
        kinship: &Kinship,
        caps: [u8; 7],
    ) -> u8 {
        let zero = Row::ZERO.load(simd);
        let mut most = zero;
        let ceiling =
            members.len().min(1 + caps[1..].iter().map(|&cap| usize::from(cap)).sum::<usize>()) as u8;
        for block in 0..kinship.blocks() {
            // The nibbles count the members with an EAT + BITE of 1, 2, 3 and so on.
            let (mut counts, mut least) = ([zero; BYTES], zero + 1);
            for some in members.chunks(NIBBLE_ROOM) {
                for &member in some {
                    let common = kinship.row(self.families[usize::from(member)], block).load(simd);
                    least = least.min(common);
                    for byte in 0..BYTES {
                        counts[byte] += look_up(simd, 0x10_01_00 << (16 * byte), common);
                    }
                }
                for byte in 0..BYTES {
                    let (low, high) = (counts[byte] & 0x0f, counts[byte] & 0xf0);
                    counts[byte] = low.min(caps[2 * byte + 1]) | high.min(caps[2 * byte + 2] << 4);
                }
            }
            let mut sums = least ^ 1;
            for byte in 0..BYTES {
                sums += counts[byte];
            }
            most = most.max((sums & 0x0f) + (sums >> 4));
            if most.simd_eq(ceiling).any_true() {
                break;
            }
        }
        most.reduce_max()
    }
}
