//! Prints the opening book of the 3-digit race.
//!
//! `cargo run --release -p numeron-search --example race_book`

fn main() {
    print!("{}", numeron_search::Race::write_book());
}
