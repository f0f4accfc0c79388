//! One language's messages, and how their blanks are filled.
//!
//! The catalogues keep to a small part of Fluent: variables, other messages, and a choice by a variable's
//! text. Fluent's own formatter would add every language's plurals and a reader of decimals to the static
//! site, so it serves only as the yardstick in the test.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use rustc_hash::FxHashMap;

type Values<'a> = &'a [(&'a str, String)];

pub(super) struct Catalogue(FxHashMap<&'static str, Pattern<&'static str>>);

impl Catalogue {
    pub fn of(files: impl Iterator<Item = &'static str>) -> Catalogue {
        let entries = files.flat_map(|file| match parse_runtime(file) {
            Ok(resource) => resource.body,
            Err(_) => unreachable!("a test parses every file"),
        });
        let message = |entry| {
            let Entry::Message(message) = entry else { return None };
            Some((message.id.name, message.value?))
        };
        Catalogue(entries.filter_map(message).collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The message with this key, or the key if there is none.
    pub fn message(&self, key: &str, values: Values<'_>) -> String {
        self.0.get(key).map_or(key.to_owned(), |pattern| self.filled(pattern, values))
    }

    fn filled(&self, pattern: &Pattern<&str>, values: Values<'_>) -> String {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => (*value).to_owned(),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.text(inline, values),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let text = self.text(selector, values);
                // The only plural in either language is the English singular.
                let named = variants.iter().find(|variant| match variant.key {
                    VariantKey::Identifier { name: "one" } => text == "1",
                    VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                        text == name
                    }
                });
                let chosen = named.or(variants.iter().find(|variant| variant.default));
                chosen.map(|variant| self.filled(&variant.value, values)).unwrap_or_default()
            }
        };
        pattern.elements.iter().map(part).collect()
    }

    fn text(&self, inline: &InlineExpression<&str>, values: Values<'_>) -> String {
        match inline {
            InlineExpression::StringLiteral { value } => (*value).to_owned(),
            InlineExpression::MessageReference { id, .. } => self.message(id.name, values),
            InlineExpression::VariableReference { id } => {
                match values.iter().rfind(|given| given.0 == id.name) {
                    Some((_, text)) => text.clone(),
                    None => format!("{{${}}}", id.name),
                }
            }
            _ => unreachable!("a test finds any other expression in a catalogue"),
        }
    }
}

/// Holds every message of `files` against Fluent's own formatter, with each variable given each of `texts`.
#[cfg(test)]
pub(super) fn assert_as_fluent(locale: &str, files: &[&'static str], texts: &[&str]) {
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
    use itertools::Itertools;

    let (catalogue, source) = (Catalogue::of(files.iter().copied()), files.concat());
    let mut bundle = FluentBundle::new(vec![locale.parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();
    let names = source.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next()).unique();
    for &text in texts {
        // A variable in capitals describes the game, and is never a number.
        let number = |text: &str| text.parse::<u8>().ok().filter(|number| number.to_string() == text);
        let given = |name: &str| match number(text) {
            Some(_) if name.starts_with(char::is_uppercase) => "other",
            _ => text,
        };
        let values = names.clone().map(|name| (name, given(name).to_owned())).collect_vec();
        let value = |text| number(text).map_or(FluentValue::from(text), FluentValue::from);
        let arguments: FluentArgs<'_> = names.clone().map(|name| (name, value(given(name)))).collect();
        for key in catalogue.0.keys() {
            let pattern = bundle.get_message(key).unwrap().value().unwrap();
            let expected = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            assert_eq!(catalogue.message(key, &values), expected, "{key} with {text}");
        }
    }
}
