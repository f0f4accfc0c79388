//! Every link in the manual leads to a file, and to a heading in it.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The anchors that GitHub makes of a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || " -".contains(*c);
    let headings =
        page.lines().filter_map(|line| line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' '));
    headings
        .map(|words| String::from_iter(words.to_lowercase().chars().filter(is_kept)).replace(' ', "-"))
        .collect()
}

#[test]
fn no_link_is_broken() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = WalkDir::new(root.join("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut links = 0;
    for path in pages.chain(["README.md", "README.ja.md"].map(|name| root.join(name))) {
        let page = fs::read_to_string(&path).unwrap();
        let after =
            |opening| page.split(opening).skip(1).filter_map(|rest: &str| rest.split([')', '"']).next());
        for link in after("](").chain(after("src=\"")).filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|own| own == anchor);
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{}: {link}", path.display());
            links += 1;
        }
    }
    assert!(links > 100);
}
