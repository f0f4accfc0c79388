//! Holds the message catalogue and the Rust sources against each other.
//!
//! Two files have keys that no `say!` names. The program's own test checks `terminal/help.ftl` against
//! its commands, and the pages' test checks `pages.ftl` against the JavaScript.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

const CHECKED_ELSEWHERE: [&str; 3] = ["terminal/help.ftl", "pages.ftl", "pages-party.ftl"];
/// The sources that may look a message up without `say!`: the macro's own, the help and the pages' words.
const LOOKS_UP_BY_NAME: [&str; 3] = ["engine/src/text/voice.rs", "cli/src/help.rs", "web/src/words.rs"];

/// The variables that a `Voice` gives a message, and a `Language` does not.
const OF_THE_GAME: [&str; 5] = ["GAME", "SYMBOLS", "ALPHABET", "EXAMPLE", "TELLS"];
/// The file whose words each language needs for its own grammar, so that its keys may differ.
const WORDS: &str = "words.ftl";

/// A message as the catalogue has it, or as a `say!` asks for it.
#[derive(Debug, Default, PartialEq)]
struct Message {
    file: String,
    variables: BTreeSet<String>,
    /// The keys of the messages that it quotes.
    quoted: BTreeSet<String>,
}

type Catalogue = BTreeMap<String, Message>;

/// The files under a folder of `crates` that have this extension: each path from the folder, and the text.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(folder);
    let name = |path: &PathBuf| path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
    WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| (name(&path), fs::read_to_string(&path).unwrap()))
        .collect()
}

fn catalogue(language: &str) -> Catalogue {
    let mut messages = Catalogue::new();
    for (file, text) in files(&format!("engine/locales/{language}"), "ftl") {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{language}/{file}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message { file: file.clone(), ..Message::default() };
            entry.value.iter().for_each(|pattern| message.read(pattern));
            let key = entry.id.name;
            assert!(messages.insert(key.to_owned(), message).is_none(), "{language} has {key} twice");
        }
    }
    messages
}

impl Message {
    /// Its variables but for the game's, which one language may need and the other not.
    fn own_variables(&self) -> Vec<&String> {
        self.variables.iter().filter(|name| !OF_THE_GAME.contains(&name.as_str())).collect()
    }

    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            match inline {
                InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.into())),
                InlineExpression::MessageReference { id, .. } => drop(self.quoted.insert(id.name.into())),
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("{}: this test cannot follow {other:?}", self.file),
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }
}

/// Every `say!` of the workspace, by its key.
fn uses() -> Vec<(String, Message)> {
    let mut uses = Vec::new();
    for (file, text) in files("", "rs") {
        let may_look_up = LOOKS_UP_BY_NAME.contains(&file.as_str());
        assert!(may_look_up || !text.contains("lang.message("), "{file} must use say! with a literal key");
        find_uses(&file, text.parse().unwrap(), &mut uses);
    }
    uses
}

fn find_uses(file: &str, source: TokenStream, uses: &mut Vec<(String, Message)>) {
    let tokens = Vec::from_iter(source);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(file, group.stream(), uses);
        if !matches!(&tokens[..at], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "say") {
            continue;
        }
        let inside = Vec::from_iter(group.stream());
        let mut first_words = inside
            .split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','))
            .filter_map(|argument| Some(argument.first()?.to_string()));
        // The macro's calls of itself have one argument.
        if let Some(key) = first_words.nth(1) {
            let speaker = inside.iter().take_while(|token| token.to_string() != ",");
            let has_game = speaker.map(ToString::to_string).any(|word| word.eq_ignore_ascii_case("voice"));
            let given = OF_THE_GAME.into_iter().filter(|_| has_game).map(str::to_owned);
            let asked = Message {
                file: file.to_owned(),
                variables: first_words.chain(given).collect(),
                ..Message::default()
            };
            uses.push((key.trim_matches('"').to_owned(), asked));
        }
    }
}

/// A message's key, and those of the messages that it quotes, however deep.
fn with_quoted<'a>(catalogue: &'a Catalogue, key: &'a str) -> Vec<&'a str> {
    let quoted = catalogue.get(key).into_iter().flat_map(|message| &message.quoted);
    quoted.flat_map(|key| with_quoted(catalogue, key)).chain([key]).collect()
}

/// Whether a source is only compiled with the engine's feature `terminal`.
fn has_terminal_messages(source: &str) -> bool {
    ["cli/", "python/", "app/src/local/", "app/src/text/", "server/src/parties/", "server/src/nickname"]
        .iter()
        .any(|folder| source.starts_with(folder))
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn both_languages_have_the_same_messages_in_the_same_files_with_the_same_variables() {
    let [english, japanese] = ["en", "ja"].map(catalogue);
    let keys: BTreeSet<_> = english.keys().chain(japanese.keys()).collect();
    let faults = keys.into_iter().filter_map(|key| {
        let [en, ja] =
            [&english, &japanese].map(|all| all.get(key).map(|one| (&one.file, one.own_variables())));
        let is_own_word = en.as_ref().xor(ja.as_ref()).is_some_and(|(file, _)| *file == WORDS);
        (en != ja && !is_own_word).then(|| format!("{key} is {en:?} in English and {ja:?} in Japanese"))
    });
    assert_none(&Vec::from_iter(faults));
}

#[test]
fn every_message_in_use_exists_where_its_user_can_reach_it_and_gets_its_variables() {
    let mut faults = Vec::new();
    for catalogue in ["en", "ja"].map(catalogue) {
        for (key, Message { file: source, variables, .. }) in uses() {
            for key in with_quoted(&catalogue, &key) {
                let Some(message) = catalogue.get(key) else {
                    faults.push(format!("{source}: {key} is missing"));
                    continue;
                };
                let is_terminals = message.file.starts_with("terminal/");
                if message.file.starts_with("pages") || is_terminals && !has_terminal_messages(&source) {
                    faults.push(format!("{source}: {key} is in {}, out of its reach", message.file));
                }
                let lacking = message.variables.difference(&variables);
                faults.extend(lacking.map(|variable| format!("{source}: {key} needs ${variable}")));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn no_message_is_unused_and_the_site_has_none_that_only_the_terminal_says() {
    let uses = uses();
    let mut faults = Vec::new();
    for catalogue in ["en", "ja"].map(catalogue) {
        let mut users = BTreeMap::<_, Vec<_>>::new();
        for (key, asked) in uses.iter().filter(|(_, asked)| asked.file.contains("/src/")) {
            with_quoted(&catalogue, key)
                .into_iter()
                .for_each(|key| users.entry(key).or_default().push(&asked.file));
        }
        for (key, Message { file, .. }) in &catalogue {
            match users.get(key.as_str()) {
                _ if CHECKED_ELSEWHERE.contains(&file.as_str()) => {}
                None => faults.push(format!("{file}: {key} is unused")),
                Some(users)
                    if !file.starts_with("terminal/")
                        && users.iter().all(|user| has_terminal_messages(user)) =>
                {
                    faults.push(format!("{file}: {key} belongs under terminal/"));
                }
                Some(_) => {}
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_engine_includes_every_file() {
    let sources = files("engine/src/text", "rs").into_iter().map(|(_, text)| text).collect::<String>();
    for (file, _) in files("engine/locales/en", "ftl") {
        let name = file.trim_end_matches(".ftl");
        assert!(sources.contains(&format!("translations!(\"{name}\")")), "{file}");
    }
}
