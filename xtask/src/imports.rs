//! The rules on which source file may import which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use syn::visit::Visit;
use syn::{Item, UseTree, Visibility};

use crate::workspace;

/// The layers of `ninebit-candidates`, each with those that it may use besides `model`. A module
/// belongs to the first whose path it starts with. `results` stands above them all.
const LAYERS: [(&str, &[&str]); 11] = [
    ("model", &[]),
    ("explain::checker", &[]),
    ("present", &[]),
    ("search::patterns", &[]),
    ("search::forcing", &["search::patterns"]),
    ("search", &["search::patterns", "search::forcing"]),
    ("rating", &["search", "explain", "present"]),
    ("explain", &["search", "explain::checker", "present"]),
    ("generate", &["search", "rating", "explain"]),
    ("play", &["search", "explain", "present"]),
    ("stored", &["search", "rating", "explain", "present", "play"]),
];

/// The stages of the reader in `ninebit-formats`. None may use one that comes after it.
const STAGES: [&str; 6] = ["notation", "source", "classify", "group", "parse", "attach"];

/// The names that lead from a crate's root to a module or an item.
type Route = Vec<String>;

/// For each module, the others that define something that it names.
type Imports = BTreeMap<Route, BTreeSet<Route>>;

/// The names in one source file.
#[derive(Default)]
struct Module {
    /// What each `use` brings in, as it is written.
    aliases: BTreeMap<String, Route>,
    /// The paths in its code and its private `use`s. To pass a name on is not to depend on it.
    mentions: Vec<Route>,
}

pub fn check() -> Result<()> {
    let mut broken = Vec::new();
    for entry in fs::read_dir(workspace::root().join("crates"))? {
        let (folder, mut modules) = (entry?.path(), BTreeMap::new());
        read_folder(&folder.join("src"), &[], &mut modules)?;
        let (imports, name) = (imports(&modules), folder.file_name().unwrap_or_default());
        let mut found = cycles(&imports);
        if name == "candidates" || name == "formats" {
            found.extend(layers_out_of_order(&imports));
        }
        broken.extend(found.into_iter().map(|rule| format!("{}: {rule}", name.display())));
    }
    ensure!(broken.is_empty(), "{}", broken.join("\n"));
    println!("no two files import each other, and the layers are in order");
    Ok(())
}

fn read_folder(folder: &Path, route: &[String], into: &mut BTreeMap<Route, Module>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_root = ["lib", "mod"].contains(&stem.as_str());
        let route = if is_root { route.to_vec() } else { [route, &[stem]].concat() };
        if path.is_dir() {
            read_folder(&path, &route, into)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            into.insert(route, Module::parse(&fs::read_to_string(path)?)?);
        }
    }
    Ok(())
}

impl Module {
    fn parse(source: &str) -> Result<Self> {
        let mut module = Self::default();
        for item in &syn::parse_file(source)?.items {
            match item {
                Item::Use(item) => {
                    module.add(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
                }
                Item::Mod(inner) if inner.ident == "tests" => {}
                item => module.visit_item(item),
            }
        }
        Ok(module)
    }

    fn add(&mut self, tree: &UseTree, start: &[String], is_private: bool) {
        let then = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        let (alias, route) = match tree {
            UseTree::Path(path) => return self.add(&path.tree, &then(&path.ident), is_private),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(tree, start, is_private));
            }
            UseTree::Name(name) => (name.ident.to_string(), then(&name.ident)),
            UseTree::Rename(name) => (name.rename.to_string(), then(&name.ident)),
            UseTree::Glob(_) => ("*".to_owned(), start.to_vec()),
        };
        self.mentions.extend(is_private.then(|| route.clone()));
        self.aliases.insert(alias, route);
    }
}

impl Visit<'_> for Module {
    fn visit_path(&mut self, path: &syn::Path) {
        let route: Route = path.segments.iter().map(|part| part.ident.to_string()).collect();
        // A variable may have the name of a module.
        if route.len() > 1 || route[0].starts_with(char::is_uppercase) {
            self.mentions.push(route);
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// The module that defines what `path` names when it is written in `from`, through any re-exports.
fn home(modules: &BTreeMap<Route, Module>, from: &[String], path: &[String]) -> Route {
    let Some((name, rest)) = path.split_first() else { return from.to_vec() };
    let child = [from, &path[..1]].concat();
    let alias = modules.get(from).and_then(|module| module.aliases.get(name));
    match (name.as_str(), alias) {
        ("crate", _) => home(modules, &[], rest),
        ("self", _) => home(modules, from, rest),
        ("super", _) => home(modules, &from[..from.len().saturating_sub(1)], rest),
        _ if modules.contains_key(&child) => home(modules, &child, rest),
        (_, Some(route)) if route[0] != *name => home(modules, from, &[route, rest].concat()),
        _ => from.to_vec(),
    }
}

fn imports(modules: &BTreeMap<Route, Module>) -> Imports {
    let used = |(route, module): (&Route, &Module)| {
        let homes = module.mentions.iter().map(|path| home(modules, route, path));
        (route.clone(), homes.filter(|home| home != route).collect())
    };
    modules.iter().map(used).collect()
}

fn edges(imports: &Imports) -> impl Iterator<Item = (&Route, &Route)> {
    imports.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)))
}

/// The imports that lead back to where they start, directly or through other files.
fn cycles(imports: &Imports) -> Vec<String> {
    let leads_back = |&(user, used): &(&Route, &Route)| {
        let (mut seen, mut waiting) = (BTreeSet::from([used]), vec![used]);
        while let Some(next) = waiting.pop() {
            waiting.extend(imports.get(next).into_iter().flatten().filter(|&to| seen.insert(to)));
        }
        seen.contains(user)
    };
    edges(imports).filter(leads_back).map(|edge| describe(edge, "in a cycle")).collect()
}

fn layers_out_of_order(imports: &Imports) -> Vec<String> {
    let stage = |route: &Route| match route.as_slice() {
        [read, name, ..] if read == "read" => STAGES.iter().position(|stage| stage == name),
        _ => None,
    };
    let is_forbidden = |&(user, used): &(&Route, &Route)| {
        if let Some((user, used)) = stage(user).zip(stage(used)) {
            return user < used;
        }
        let (user, used) = (user.join("::"), used.join("::"));
        let layer_of = |module: &str| LAYERS.iter().find(|(layer, _)| module.starts_with(layer));
        let Some((layer, below)) = layer_of(&user) else { return false };
        let is_own = layer_of(&used).is_some_and(|(other, _)| other == layer);
        !is_own && !used.starts_with("model") && !below.iter().any(|it| used.starts_with(it))
    };
    edges(imports).filter(is_forbidden).map(|edge| describe(edge, "against the layers")).collect()
}

fn describe((user, used): (&Route, &Route), how: &str) -> String {
    format!("`{}` imports `{}` {how}", user.join("::"), used.join("::"))
}

#[cfg(test)]
mod tests {
    use super::{Imports, Module, cycles, imports, layers_out_of_order};

    fn of(files: &[(&str, &str)]) -> Imports {
        let module = |&(name, source): &(&str, &str)| {
            (name.split_terminator('/').map(String::from).collect(), Module::parse(source).unwrap())
        };
        imports(&files.iter().map(module).collect())
    }

    #[test]
    fn a_cycle_is_seen_through_a_re_export() {
        let (root, a) = (("", "pub use a::A; pub use b::B;"), ("a", "use crate::B; pub struct A;"));
        assert!(cycles(&of(&[root, a, ("b", "pub struct B;")])).is_empty());
        assert_eq!(
            cycles(&of(&[root, a, ("b", "pub struct B(super::A);")])),
            ["`a` imports `b` in a cycle", "`b` imports `a` in a cycle"]
        );
    }

    #[test]
    fn a_layer_uses_only_those_below_it() {
        let files = [("model", ""), ("rating", "use crate::model::A;")];
        assert!(layers_out_of_order(&of(&files)).is_empty());
        let files = [("model", "use crate::rating::A;"), ("rating", "")];
        assert_eq!(layers_out_of_order(&of(&files)).len(), 1);
        let files =
            [("read", ""), ("read/group", "use crate::read::parse::A;"), ("read/parse", "")];
        assert_eq!(layers_out_of_order(&of(&files)).len(), 1);
    }
}
