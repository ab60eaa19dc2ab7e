//! Which file takes a name from which, by its `use` lines and through any `pub use`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

type ModulePath = Vec<String>;

/// The paths that each statement beginning with `keyword` names, from the crate's root.
fn paths_after(keyword: &str, code: &str, module: &[String]) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    for statement in code.split(keyword).skip(1).filter_map(|rest| rest.split(';').next()) {
        let (mut prefixes, statement) =
            (vec![String::new()], statement.replace(char::is_whitespace, ""));
        for part in statement.split_inclusive(['{', '}', ',']) {
            let path =
                prefixes[prefixes.len() - 1].clone() + part.trim_end_matches(['{', '}', ',']);
            if part.ends_with('{') {
                prefixes.push(path);
                continue;
            }
            prefixes.truncate(prefixes.len() - usize::from(part.ends_with('}')));
            let mut whole = module.to_vec();
            for step in path.split("::") {
                match step {
                    "crate" => whole.clear(),
                    "super" => _ = whole.pop(),
                    "self" => {}
                    name => whole.push(name.to_owned()),
                }
            }
            paths.extend((!path.is_empty() && !path.ends_with("::")).then_some(whole));
        }
    }
    paths
}

/// The module whose file defines what `path` names.
fn home_of(path: &[String], modules: &BTreeMap<ModulePath, String>) -> ModulePath {
    let length =
        (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap_or(0);
    let (module, rest) = path.split_at(length);
    let exports = paths_after("\npub use ", &modules[module], module);
    match exports.into_iter().find(|export| export.last() == rest.first() && export != path) {
        Some(export) => home_of(&export, modules),
        None => module.to_vec(),
    }
}

/// Pairs of modules, of which the first imports from the second. Tests are left out.
pub fn between_files(src: &Path) -> BTreeSet<(String, String)> {
    let files = WalkDir::new(src).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: &Path| {
        let relative = file.strip_prefix(src).unwrap().with_extension("");
        let steps = relative.iter().map(|step| step.to_string_lossy().into_owned());
        let module: ModulePath = steps.filter(|step| step != "mod" && step != "lib").collect();
        (module, format!("\n{}", fs::read_to_string(file).unwrap()))
    };
    let modules: BTreeMap<_, _> = files
        .filter(|file| file.extension() == Some("rs".as_ref()))
        .map(|file| read(&file))
        .collect();
    let mut imports = BTreeSet::new();
    for (module, code) in
        modules.iter().filter(|(module, _)| !module.iter().any(|step| step == "tests"))
    {
        let children = modules
            .keys()
            .filter(|other| other.split_last().is_some_and(|(_, parent)| parent == module));
        let called = children.filter(|child| {
            let name = format!("{}::", child[module.len()]);
            code.lines().any(|line| {
                line.starts_with(' ')
                    && line.split([' ', '(', '&', '<']).any(|word| word.starts_with(&name))
            })
        });
        let used =
            paths_after("\nuse ", code, module).into_iter().map(|path| home_of(&path, &modules));
        imports
            .extend(used.chain(called.cloned()).map(|home| (module.join("::"), home.join("::"))));
    }
    imports
}
