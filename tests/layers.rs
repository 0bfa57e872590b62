//! The shape of the source: modules in layers, and no circle of files or of folders.
//!
//! A file uses the file that defines an item which it names. Re-exports and tests use nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Meta, Token, UseTree, Visibility};

/// The segments of a path. A file goes by the path of its module.
type Name = Vec<String>;

/// What one file declares and mentions, outside its tests.
#[derive(Default)]
struct Source {
    children: Vec<String>,
    imports: BTreeMap<String, Name>,
    mentions: Vec<Name>,
}

impl Source {
    fn import(&mut self, mut path: Name, tree: &UseTree, is_reexport: bool) {
        let (item, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                return trees.for_each(|tree| self.import(path.clone(), tree, is_reexport));
            }
            UseTree::Glob(_) => return self.mentions.push([path, vec!["*".into()]].concat()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((item != "self").then(|| item.to_string()));
        if !is_reexport {
            self.mentions.push(path.clone());
        }
        let name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imports.insert(name, path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Struct(it) => &it.attrs,
            Item::Enum(it) => &it.attrs,
            Item::Trait(it) => &it.attrs,
            Item::Type(it) => &it.attrs,
            Item::Mod(it) => &it.attrs,
            Item::Use(it) => &it.attrs,
            Item::Fn(it) => &it.attrs,
            Item::Impl(it) => &it.attrs,
            _ => return visit::visit_item(self, item),
        };
        if is_for_tests(attributes) {
            return;
        }
        match item {
            Item::Mod(it) if it.content.is_none() => self.children.push(it.ident.to_string()),
            Item::Use(it) => {
                let is_reexport = !matches!(it.vis, Visibility::Inherited);
                self.import(Name::new(), &it.tree, is_reexport);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|it| it.ident.to_string());
        self.mentions.push(segments.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in arguments.iter().flatten() {
            self.visit_expr(argument);
        }
        self.visit_path(&call.path);
    }
}

struct Crate(BTreeMap<Name, Source>);

impl Crate {
    fn ours() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        Self::read(|module| {
            let path = root.join(module.join("/"));
            let files = [
                path.join("lib.rs"),
                path.join("mod.rs"),
                path.with_extension("rs"),
            ];
            fs::read_to_string(files.iter().find(|file| file.is_file()).unwrap()).unwrap()
        })
    }

    fn read(text_of: impl Fn(&Name) -> String) -> Self {
        let (mut sources, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(module) = unread.pop() {
            let mut source = Source::default();
            source.visit_file(&syn::parse_file(&text_of(&module)).unwrap());
            let children = source.children.iter().cloned();
            unread.extend(children.map(|child| [module.clone(), vec![child]].concat()));
            sources.insert(module, source);
        }
        Self(sources)
    }

    /// The file that defines what a path names in a module. A path to a module names no item.
    fn home(&self, module: &[String], path: &[String]) -> Option<Name> {
        let ((first, rest), source) = (path.split_first()?, &self.0[module]);
        let is_child = source.children.contains(first);
        // A function may share its name with the module, or the crate, that it comes from.
        let import = source.imports.get(first).filter(|import| match is_child {
            true => rest.is_empty(),
            false => import[0] != *first,
        });
        match (first.as_str(), import) {
            ("crate", _) => self.home(&[], rest),
            ("self", _) => self.home(module, rest),
            ("super", _) => self.home(module.split_last()?.1, rest),
            (_, Some(import)) => self.home(module, &[import, rest].concat()),
            _ if is_child => self.home(&[module, &path[..1]].concat(), rest),
            _ => Some(module.to_vec()),
        }
    }

    fn used_by(&self, module: &Name) -> BTreeSet<Name> {
        let mentions = self.0[module].mentions.iter();
        let homes = mentions.filter_map(|path| self.home(module, path));
        homes.filter(|home| home != module).collect()
    }

    /// Each group that reach one another, as the uses within it. What lies deeper than `depth`
    /// counts as its folder.
    fn circles(&self, depth: usize) -> BTreeSet<String> {
        let outer = |file: &Name| file[..file.len().min(depth)].to_vec();
        let mut uses = BTreeMap::<Name, BTreeSet<Name>>::new();
        for file in self.0.keys() {
            let used = self.used_by(file);
            let others = used.iter().map(outer).filter(|it| *it != outer(file));
            uses.entry(outer(file)).or_default().extend(others);
        }
        let reached_from = |start| {
            let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
            while let Some(file) = next.pop() {
                next.extend(uses[file].iter().filter(|&used| reached.insert(used)));
            }
            reached
        };
        let reach: BTreeMap<_, _> = uses.keys().map(|it| (it, reached_from(it))).collect();
        let circle_of = |file: &Name| {
            let is_within = |it: &&Name| reach[file].contains(it) && reach[it].contains(file);
            let line = |member: &Name| {
                let used = uses[member].iter().filter(is_within);
                let used: Vec<_> = used.map(|it| it.join("/")).collect();
                format!("{} uses {}\n", member.join("/"), used.join(", "))
            };
            uses.keys().filter(is_within).map(line).collect()
        };
        let circles = uses.keys().map(circle_of);
        circles.filter(|it: &String| !it.is_empty()).collect()
    }
}

#[test]
fn a_module_uses_only_those_that_are_declared_before_it() {
    let ours = Crate::ours();
    let layers = &ours.0[&Name::new()].children;
    assert_eq!(layers[0], "board");
    let layer = |module: &Name| layers.iter().position(|it| Some(it) == module.first());
    for (module, source) in ours.0.iter().skip(1) {
        for path in source.mentions.iter().chain(source.imports.values()) {
            let is_later = |home: Name| layer(&home) > layer(module);
            let uses_later = ours.home(module, path).is_some_and(is_later);
            assert!(!uses_later, "{module:?} uses {path:?}");
        }
    }
}

#[test]
fn only_the_window_knows_egui_and_the_session_knows_no_thread_file_clock_chance_or_language() {
    for (module, source) in Crate::ours().0 {
        let barred: &[_] = match module.first().map(String::as_str) {
            Some("ui") => &[],
            Some("session") => &[
                "egui",
                "eframe",
                "std::thread",
                "std::fs",
                "mpsc",
                "::now",
                "Instant",
                "SystemTime",
                "chrono::Local",
                "Utc",
                "fresh_seed",
                "RandomState",
                "Language",
            ],
            _ => &["egui", "eframe"],
        };
        for path in source.mentions.iter().chain(source.imports.values()) {
            let path = path.join("::");

            let is_barred = barred.iter().any(|word| path.contains(word));
            assert!(!is_barred, "{module:?} mentions {path}");
        }
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    let ours = Crate::ours();
    for depth in 1..=ours.0.keys().map(Vec::len).max().unwrap() {
        let circles = Vec::from_iter(ours.circles(depth));
        assert!(circles.is_empty(), "\n{}", circles.join("\n"));
    }
}

#[test]
fn folders_may_make_a_circle_that_their_files_do_not() {
    let sample = Crate::read(|module| {
        String::from(match &module.join("/")[..] {
            "" => "mod a; mod b;",
            "a" | "b" => "pub mod high; pub mod low;",
            "a/high" => "struct A(crate::b::low::Low);",
            "b/high" => "struct B(crate::a::low::Low);",
            _ => "pub struct Low;",
        })
    });
    assert!(sample.circles(2).is_empty());
    assert_eq!(Vec::from_iter(sample.circles(1)), ["a uses b\nb uses a\n"]);
}

#[test]
fn a_circle_is_seen_through_re_exports_but_not_through_tests() {
    let sample = Crate::read(|module| {
        String::from(match &module.join("/")[..] {
            "" => "mod a; mod b; mod c; pub use a::A; pub use b::B; struct Root;",
            "a" => "use super::{B, Root}; pub struct A(B, crate::c::C);",
            "b" => "pub struct B; struct C; fn make() { vec![crate::A::new()]; }",
            _ => "pub struct C; #[cfg(test)] mod tests { use crate::A; struct B; }",
        })
    });
    assert_eq!(Vec::from_iter(sample.circles(1)), ["a uses b\nb uses a\n"]);
}

#[test]
fn only_what_shows_words_to_a_person_has_a_language() {
    const SHOWING: &str = "words formats drawing sheet library workers ui cli";
    for (module, source) in Crate::ours().0.into_iter().skip(1) {
        let mut paths = source.mentions.iter().chain(source.imports.values());
        let has_language = paths.any(|path| path.iter().any(|it| it == "Language"));
        let is_showing = SHOWING.split(' ').any(|it| it == module[0]);
        assert!(is_showing || !has_language, "{module:?} has a language");
    }
}
