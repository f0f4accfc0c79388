//! Embeds the pages again when a file is added, which the embedding macro alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=pages");
}
