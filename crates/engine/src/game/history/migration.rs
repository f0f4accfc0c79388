//! What both stores do once to the records of release 0.1.0.

use numeron_reader::{read_action, read_code};
use numeron_rules::Rules;
use serde::Deserialize;
use serde_json::Value;

/// The record in the strict notation, if it is not in that already. An import used to keep a record as it was
/// written by hand, such as with `0 1 2` for a call.
pub fn respelt(text: &str) -> Option<String> {
    let written: Value = serde_json::from_str(text).ok()?;
    let (mut record, rules) = (written.clone(), Rules::deserialize(written["rules"].clone()).ok()?);
    let secrets: Vec<_> = match record.get_mut("secrets")? {
        Value::Object(by_seat) => by_seat.values_mut().collect(),
        in_order => in_order.as_array_mut()?.iter_mut().collect(),
    };
    for secret in secrets.into_iter().filter(|secret| !secret.is_null()) {
        *secret = rules.spell(read_code(rules, secret.as_str()?).ok()?).to_string().into();
    }
    for action in record.get_mut("actions")?.as_array_mut()? {
        action[1] = rules.spell(read_action(rules, action[1].as_str()?).ok()?).to_string().into();
    }
    (record != written).then(|| record.to_string())
}
