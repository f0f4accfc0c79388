//! A run of commands as text for a snapshot, which is the same on every day and machine.

use std::fmt::Write;

use serde_json::Value;

use crate::Home;

impl Home {
    /// Runs each line of the script with the options. A command's input follows ` < `, with `; ` between its lines.
    pub fn transcript(&self, options: &str, script: &str) -> String {
        let mut text = String::new();
        for line in script.lines().map(str::trim) {
            let (command, input) = line.split_once(" < ").unwrap_or((line, ""));
            // A command that is about all games takes no `--game`.
            let is_about_all = command.starts_with("history");
            let options = options.replace(if is_about_all { "--game mastermind" } else { "\n" }, "");
            let run = self.feed(&format!("{command} {options}"), input.replace("; ", "\n") + "\n");
            writeln!(text, "\n$ {line}").unwrap();
            let has_date = |line: &str| line.split(' ').any(|word| word.parse::<jiff::civil::Date>().is_ok());
            // The calendar moves with the day.
            for line in run.out.lines().filter(|line| command != "progress" || !has_date(line)) {
                let json = serde_json::from_str(line).map(|value| steady(value).to_string());
                writeln!(text, "{}", json.as_deref().unwrap_or(line.trim_end())).unwrap();
            }
            run.err.lines().for_each(|line| writeln!(text, "! {line}").unwrap());
            if run.status != 0 {
                writeln!(text, "status {}", run.status).unwrap();
            }
        }
        text
    }
}

/// Sorts the keys, hides the time, the month and the calendar, and rounds off the places that differ between platforms.
fn steady(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.sort_keys();
            for (key, field) in fields {
                let is_time = matches!(key.as_str(), "started" | "group")
                    && field.as_str().is_some_and(|text| text.starts_with("20"));
                let holds_time = key == "veiled" || key == "days" && field.is_array();
                *field = if is_time || holds_time { "TIME".into() } else { steady(field.take()) };
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = steady(item.take())),
        Value::Number(number) if number.is_f64() => {
            return ((number.as_f64().unwrap() * 1e6).round() / 1e6).into();
        }
        _ => {}
    }
    value
}
