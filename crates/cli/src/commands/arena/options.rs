//! The options of `numeron arena`.

use std::time::Duration;

use clap::value_parser;

use crate::args::{self, MAX_GAMES};

#[derive(clap::Args)]
pub struct ArenaArgs {
    #[arg(value_name = "PLAYER", num_args = 2..=32, required = true)]
    pub players: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    #[arg(long, conflicts_with_all = ["games", "items", "calibration"])]
    pub exhaustive: bool,
    #[arg(long, value_name = "KIT")]
    pub items: Option<String>,
    #[arg(long, value_name = "KIT", conflicts_with = "exhaustive")]
    pub their_items: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = args::seconds)]
    pub move_time: Duration,
    #[arg(long)]
    pub calibration: bool,
}
