//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The rows of the table of layers, from the top.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| `src/`"));
    let names = |row: &str| {
        let cell = row.split('|').nth(1).unwrap();
        cell.split('`').skip(1).step_by(2).map(Into::into).collect()
    };
    let rows = rows.skip(2).take_while(|line| line.starts_with('|'));
    rows.map(names).collect()
}

/// Leaves out tests, which may drive a layer through those above it.
fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    if path
        .file_stem()
        .is_some_and(|name| name == "tests" || name == "typescript")
    {
        Vec::new()
    } else if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries.flat_map(|e| sources(e.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        vec![(path, code.to_owned())]
    } else {
        Vec::new()
    }
}

/// The top-level modules named by each `crate::a` and `crate::{a::…, b::…}`.
fn imports(code: &str) -> Vec<String> {
    let word = |text: &str| {
        let letters = text.trim_start().chars();
        letters.take_while(char::is_ascii_alphabetic).collect()
    };
    let mut found = Vec::new();
    for rest in code.split("crate::").skip(1) {
        found.push(word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => found.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    found.retain(|name: &String| !name.is_empty());
    found
}

#[test]
fn each_module_uses_only_those_below_it() {
    let layers = layers();
    let rank = |name: &str| layers.iter().position(|row| row.iter().any(|n| n == name));
    let mut checked = 0;
    for folder in fs::read_dir(Path::new(ROOT).join("src")).unwrap() {
        let folder = folder.unwrap().path();
        let module = folder.file_name().unwrap().to_str().unwrap().to_owned();
        for (path, code) in sources(folder).into_iter().filter(|_| module != "main.rs") {
            let own = rank(&module).expect("every module has a row");
            for used in imports(&code).into_iter().filter(|used| *used != module) {
                assert!(rank(&used) > Some(own), "{} uses {used}", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}
