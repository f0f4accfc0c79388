//! Uses every released item of the rules, search and engine crates, with its signature, its fields
//! and its traits. Nothing here runs. If it stops compiling, mend the library and not this crate.

#![allow(dead_code, clippy::all)]

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = || {
            fn holds<T: $($bound +)+>() {}
            holds::<$type>();
        };
    };
}

mod engine;
mod names;
mod rules;
mod search;
