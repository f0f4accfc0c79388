//! A review, with its chart.

use numeron_engine::{Explain, Grade, Language, MoveReview, Review, percent, say};

use super::{bar, headings, table};

const CHART_WIDTH: usize = 12;

pub fn lines(review: &Review, lang: Language) -> Vec<String> {
    let change =
        |figure: f64| if review.race { format!("{:+.1}", 100.0 * figure) } else { format!("{figure:+.2}") };
    let highest = review.chart.iter().copied().fold(1.0, f64::max);
    let plotted = |figure: f64| {
        [
            if review.race { percent(figure) } else { format!("{figure:.2}") },
            format!("{:·<CHART_WIDTH$}", bar(figure / highest, CHART_WIDTH)),
        ]
    };
    // A pass that lost little is not worth a line.
    let shown = || {
        review
            .moves
            .iter()
            .zip(1..)
            .filter(|(made, _): &(&MoveReview, usize)| made.call != "pass" || made.grade > Grade::Good)
    };
    let rows = shown().map(|(made, number)| {
        let loss = if made.grade == Grade::Best { "0".to_owned() } else { change(-made.loss) };
        let row = made.row.map_or(made.call.clone(), |row| row.to_string());
        let cells = [
            number.to_string(),
            made.by.explain(lang),
            row,
            made.remaining.to_string(),
            made.grade.explain(lang),
            format!("{}{loss}", if made.exact { "" } else { "~" }),
            change(made.luck),
        ];
        cells.into_iter().chain(plotted(review.chart[number])).collect()
    });
    let start = [
        vec![String::new(); 7],
        review.chart.first().into_iter().flat_map(|&figure| plotted(figure)).collect(),
    ]
    .concat();
    let heading = if review.race {
        headings(&say!(lang, "review-race-headings"))
    } else {
        headings(&say!(lang, "review-solo-headings"))
    };
    let mut lines = table("><<><>>><", [heading, start].into_iter().chain(rows));
    lines.push(if review.race { say!(lang, "review-race-legend") } else { say!(lang, "review-solo-legend") });
    lines.extend(review.moves.iter().any(|made| !made.exact).then(|| say!(lang, "estimate-legend")));
    lines.push(String::new());
    let remarks = shown().filter(|(made, _)| made.grade != Grade::Best || made.ruled_out_by.is_some());
    lines.extend(remarks.map(|(made, number)| {
        say!(
            lang,
            "review-remark",
            number,
            side = made.by.explain(lang),
            comment = made.comment(review.race, lang)
        )
    }));
    lines
}
