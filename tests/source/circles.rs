//! No file imports another that leads back to it.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemUse, UseTree, Visibility};

use super::layers::{code_of, source};

/// A position asks its game for the rules, and the rules are asked about positions. `Game` is the handle that ties
/// this knot, and it is the only one.
const THE_KNOT: &str = "model::game";

/// The segments of a path, such as `["model", "Position"]`.
type Path = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Names {
    /// Each name that a `use` brings in, with its path as written.
    imports: BTreeMap<String, Path>,
    /// Its own modules whose every name it passes on.
    globs: Vec<Path>,
    /// The paths that it needs for itself. What it only passes on is not among them.
    needs: Vec<Path>,
}

impl Names {
    fn add(&mut self, mut path: Path, tree: &UseTree, is_passed_on: bool) {
        let (item, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add(path, &step.tree, is_passed_on);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add(path.clone(), tree, is_passed_on);
                }
                return;
            }
            UseTree::Glob(_) if is_passed_on => return self.globs.push(path),
            UseTree::Glob(_) => return,
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        if item != "self" {
            path.push(item.to_string());
        }
        if !is_passed_on {
            self.needs.push(vec![name.clone()]);
        }
        self.imports.insert(name, path);
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.needs.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    /// A module within a file sees only that file.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Crate(BTreeMap<Path, Names>);

impl Crate {
    fn read() -> Self {
        let mut files = BTreeMap::new();
        for (file, code) in code_of(&source()) {
            let stem = file.strip_prefix(source()).unwrap().with_extension("");
            let segments = stem.iter().map(|segment| segment.to_str().unwrap().to_owned());
            let module = segments.filter(|segment| segment != "mod" && segment != "lib").collect();
            let mut names = Names::default();
            names.visit_file(&syn::parse_file(&code).unwrap());
            files.insert(module, names);
        }
        Self(files)
    }

    /// The file that defines what `path` means in `module`. For another crate's, it is `module` itself.
    fn home(&self, module: &[String], path: &[String]) -> Path {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        let names = &self.0[module];
        match first.as_str() {
            "crate" => return self.home(&[], rest),
            "self" => return self.home(module, rest),
            "super" => return self.home(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => return self.home(&child, rest),
            _ => {}
        }
        if let Some(import) = names.imports.get(first).filter(|import| import[0] != *first) {
            return self.home(module, &[import, rest].concat());
        }
        let mut globbed = names.globs.iter().map(|glob| [module, glob].concat());
        match globbed.find(|other| self.0.get(other).is_some_and(|other| other.imports.contains_key(first))) {
            Some(other) => self.home(&other, path),
            None => module.to_vec(),
        }
    }
}

type Graph = BTreeMap<String, BTreeSet<String>>;

/// Depth-first search. `trail` is the way to `file`, and `cleared` are the files that lead into no circle.
fn look_for_a_circle<'a>(graph: &'a Graph, file: &'a str, trail: &mut Vec<&'a str>, cleared: &mut BTreeSet<&'a str>) {
    if let Some(start) = trail.iter().position(|&earlier| earlier == file) {
        panic!("these import each other in a circle: {}", trail[start..].join(" → "));
    }
    if file == THE_KNOT || cleared.contains(file) {
        return;
    }
    trail.push(file);
    for next in &graph[file] {
        look_for_a_circle(graph, next, trail, cleared);
    }
    trail.pop();
    cleared.insert(file);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Crate::read();
    let mut graph = Graph::new();
    for (module, names) in &source.0 {
        let homes = names.needs.iter().map(|path| source.home(module, path));
        let others = homes.filter(|home| home != module && !home.is_empty()).map(|home| home.join("::"));
        graph.insert(module.join("::"), others.collect());
    }
    assert!(graph["app::session"].contains("app::modes::mode"), "imports are followed to where a name is defined");
    let mut cleared = BTreeSet::new();
    for file in graph.keys() {
        look_for_a_circle(&graph, file, &mut Vec::new(), &mut cleared);
    }
}
