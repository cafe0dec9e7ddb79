//! Joins modules into one file. Apart, they take more round trips, and weigh a quarter more when gzipped.
//!
//! They are put end to end with their imports of each other taken out, so no two of them may have the
//! same name at their top level.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_parser::Parser;
use oxc_span::SourceType;
use rayon::prelude::*;

/// Sources, by their paths within the assets folder.
pub type Modules = BTreeMap<String, String>;

struct Import {
    /// Within the assets folder.
    target: String,
    statement: Range<usize>,
    /// That of the module's address, with its quotes.
    address: Range<usize>,
    /// Those in braces.
    names: Vec<String>,
}

/// Each `import` and `export … from` of a script, in order.
fn imports(path: &str, source: &str) -> Vec<Import> {
    let allocator = Allocator::default();
    let record = Parser::new(&allocator, source, SourceType::mjs()).parse().module_record;
    let mut imports = Vec::new();
    for (address, requests) in &record.requested_modules {
        for request in requests {
            let entries =
                record.import_entries.iter().filter(|entry| entry.statement_span == request.statement_span);
            imports.push(Import {
                target: super::links::resolve(address, path).unwrap_or_default(),
                statement: request.statement_span.start as usize..request.statement_span.end as usize,
                address: request.span.start as usize..request.span.end as usize,
                names: entries
                    .filter(|entry| !entry.import_name.is_default())
                    .map(|entry| entry.local_name.name.to_string())
                    .collect(),
            });
        }
    }
    imports.sort_by_key(|import| import.statement.start);
    imports
}

/// Puts into each of `wholes` the modules in `folder` that it needs, and that an earlier one has not
/// taken. Each of those is left as a line that points to its whole, for an owner's scripts.
pub fn gather_into(wholes: &[&str], folder: &str, modules: &mut Modules) {
    let (mut whole_of, mut lists) = (BTreeMap::new(), Vec::new());
    for &whole in wholes {
        let is_free = |path: &str| path.starts_with(folder) && !whole_of.contains_key(path);
        let members = in_running_order(whole, &is_free, modules);
        whole_of.extend(members.iter().map(|member| (member.clone(), whole)));
        lists.push(members);
    }
    modules.par_iter_mut().for_each(|(path, source)| {
        for import in imports(path, source).into_iter().rev() {
            if let Some(whole) =
                whole_of.get(&import.target).filter(|&whole| whole_of.get(path) != Some(whole))
            {
                source.replace_range(import.address, &format!("'{}'", way(path, whole)));
            }
        }
    });
    for (&whole, members) in wholes.iter().zip(lists) {
        let joined = end_to_end(&members, whole, modules);
        for member in members {
            let pointer = format!("export * from '{}';", way(&member, whole));
            modules.insert(member, pointer);
        }
        modules.insert(whole.into(), joined);
    }
}

/// A script with a copy of each module in `folder` that it needs, to be published at `destination`.
pub fn with_its_parts(path: &str, folder: &str, destination: &str, modules: &Modules) -> String {
    let is_part = |part: &str| part.starts_with(folder) && modules.contains_key(part);
    end_to_end(&in_running_order(path, &is_part, modules), destination, modules)
}

/// The address by which one script imports another.
pub fn way(from: &str, to: &str) -> String {
    let [from, to] = [from, to].map(|path| path.split('/').collect::<Vec<_>>());
    let shared = from.iter().zip(&to).take_while(|(ours, theirs)| ours == theirs).count().min(from.len() - 1);
    format!("./{}{}", "../".repeat(from.len() - 1 - shared), to[shared..].join("/"))
}

fn end_to_end(members: &[String], destination: &str, modules: &Modules) -> String {
    // Two of them may import one name from outside, which must be declared only once.
    let mut outside: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut bodies = String::new();
    for path in members {
        let mut body = modules[path].clone();
        for import in imports(path, &body).into_iter().rev() {
            if members.contains(&import.target) {
                body.replace_range(import.statement, "");
            } else if !import.names.is_empty() {
                outside.entry(way(destination, &import.target)).or_default().extend(import.names);
                body.replace_range(import.statement, "");
            }
        }
        bodies += &body;
    }
    let statement =
        |(address, names)| format!("import {{{}}} from '{address}';\n", Vec::from_iter(names).join(","));
    outside.into_iter().map(statement).chain([bodies]).collect()
}

/// A script and the members that it needs, in the order in which a browser would run them.
fn in_running_order(path: &str, is_member: &dyn Fn(&str) -> bool, modules: &Modules) -> Vec<String> {
    let targets = |path: &str| imports(path, &modules[path]).into_iter().map(|import| import.target);
    let (mut order, mut seen) = (Vec::new(), BTreeSet::from([path.to_owned()]));
    let mut importers = vec![(path.to_owned(), targets(path))];
    while let Some((_, waiting)) = importers.last_mut() {
        match waiting.find(|target| is_member(target) && seen.insert(target.clone())) {
            Some(target) => importers.push((target.clone(), targets(&target))),
            None => order.extend(importers.pop().map(|(path, _)| path)),
        }
    }
    order
}
