//! The line of a log or transcript that states unusual rules, such as `rules: --symbols 6 --repeats`.

use numeron_rules::{Rules, normalise};

use super::Log;

const FLAGS: [&str; 4] = ["--repeats", "--equalise", "item-costs-turn", "shuffle-must-move"];

fn flags(rules: Rules) -> [bool; FLAGS.len()] {
    [rules.repeats(), rules.equalise(), rules.house().item_costs_turn, rules.house().shuffle_must_move]
}

impl Log {
    /// The line that states what the rows cannot show of these rules, if there is anything.
    pub fn heading(rules: Rules) -> Option<String> {
        let symbols = (rules.symbols() != Rules::default().symbols())
            .then(|| format!(" --symbols {}", rules.symbols()));
        let option =
            |flag: &str| if flag.starts_with("--") { format!(" {flag}") } else { format!(" --house {flag}") };
        let set =
            FLAGS.into_iter().zip(flags(rules)).filter(|&(_, is_on)| is_on).map(|(flag, _)| option(flag));
        Some(symbols.into_iter().chain(set).collect::<String>())
            .filter(|options| !options.is_empty())
            .map(|options| format!("# rules:{options}"))
    }
}

/// The given rules, with what the line adds to them if it is a heading that makes a game.
pub(super) fn read(line: &str, given: Rules) -> Option<Rules> {
    let line = normalise(line);
    let words: Vec<&str> = line.strip_prefix("# rules:")?.split_whitespace().collect();
    let [repeats, equalise, costs_turn, must_move] =
        std::array::from_fn(|at| flags(given)[at] || words.contains(&FLAGS[at]));
    let symbols = words
        .windows(2)
        .find(|pair| pair[0] == "--symbols")
        .map_or(Some(given.symbols()), |pair| pair[1].parse().ok())?;
    let mut house = given.house();
    house.item_costs_turn = costs_turn;
    house.shuffle_must_move = must_move;
    // With two symbols only two digits are distinct, and the rows will tell.
    let rules =
        Rules::new(given.digits(), symbols, repeats).or_else(|_| Rules::new(2, symbols, repeats)).ok()?;
    Some(rules.with_equalise(equalise).with_house(house))
}
