//! The pages' words: `pages.ftl` of the engine's catalogue, as JSON that needs no Fluent in a browser.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use numeron_engine::Language;
use serde::Serialize;

/// A message with `{name}` for each variable, and its singular if that differs.
#[derive(Serialize)]
pub struct Message {
    pub other: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one: Option<String>,
}

/// Every message in a file of the pages, by its key less the `page-` that keeps it apart in the catalogue.
pub fn messages(fluent: &'static str, lang: Language) -> BTreeMap<&'static str, Message> {
    let resource = fluent_syntax::parser::parse(fluent).expect("a test parses every catalogue");
    let message = |entry| {
        let Entry::Message(message) = entry else { return None };
        let pattern = message.value?;
        let [one, other] = [true, false].map(|is_singular| template(&pattern, is_singular, lang));
        Some((message.id.name.strip_prefix("page-")?, Message { one: (one != other).then_some(one), other }))
    };
    resource.body.into_iter().filter_map(message).collect()
}

fn template(pattern: &Pattern<&str>, is_singular: bool, lang: Language) -> String {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => variants
            .iter()
            .filter(|variant| variant.default != is_singular)
            .map(|variant| template(&variant.value, is_singular, lang))
            .collect(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => format!("{{{}}}", id.name),
            InlineExpression::MessageReference { id, .. } => lang.message(id.name, &[]),
            other => unreachable!("a test compiles every message, and none holds {other:?}"),
        },
    };
    pattern.elements.iter().map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    fn messages(lang: Language) -> BTreeMap<&'static str, Message> {
        lang.page_messages().into_iter().flat_map(|(_, fluent)| super::messages(fluent, lang)).collect()
    }

    /// The texts in quotes within the first argument of each `t(…)`. One in backticks ends at its `${`.
    fn keys_in(script: &str) -> Vec<(&str, bool)> {
        let is_call = |at: usize| !script[..at].ends_with(|c: char| c.is_alphanumeric() || c == '.');
        let arguments =
            script.match_indices("t(").filter(|&(at, _)| is_call(at)).map(|(at, _)| &script[at + 2..]);
        let keys = arguments.filter(|argument| !argument.starts_with("key,")).map(|argument| {
            let (quote, rest) = argument.trim_start().split_at(1);
            assert!(["\"", "`"].contains(&quote), "a key must be written out: t({argument:.40}");
            (rest.split(['"', '$']).next().unwrap_or_default(), quote == "`")
        });
        keys.collect()
    }

    #[test]
    fn every_key_in_the_scripts_exists_and_every_message_is_used() {
        let scripts = files().iter().filter(|(path, _)| path.ends_with(".js"));
        let used: Vec<_> =
            scripts.flat_map(|(_, file)| keys_in(str::from_utf8(&file.bytes).unwrap())).collect();
        let names =
            |(key, is_prefix): (&str, bool), name: &str| name == key || is_prefix && name.starts_with(key);
        for lang in [Language::English, Language::Japanese] {
            let messages = messages(lang);
            let missing =
                used.iter().filter(|&&key| key.0.is_empty() || !messages.keys().any(|name| names(key, name)));
            assert_eq!(Vec::from_iter(missing), [&("", false); 0], "missing");
            let unused = messages.keys().filter(|name| !used.iter().any(|&key| names(key, name)));
            assert_eq!(Vec::from_iter(unused), [&""; 0], "unused");
        }
    }

    #[test]
    fn a_message_keeps_its_variables_its_singular_and_what_it_quotes() {
        let [english, japanese] = [Language::English, Language::Japanese].map(messages);
        let Message { one, other } = &english["candidates"];
        assert_eq!((one.as_deref(), other.as_str()), (Some("{count} candidate"), "{count} candidates"));
        assert_eq!((japanese["level-master"].other.as_str(), &japanese["candidates"].one), ("名人", &None));
    }
}
