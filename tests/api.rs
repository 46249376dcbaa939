//! What is promised to Rust programs and to scripts, held to the listings in `api/`.
//!
//! A line may be added to a listing. None may change or go, except for the wording of help.

use std::path::{Path, PathBuf};
use std::{env, fs};

use syn::{Attribute, Fields, ImplItem, Item, Type, UseTree, Visibility, parse_quote};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[track_caller]
fn hold(name: &str, actual: &str) {
    let path = root().join("tests/api").join(name);
    if env::var_os("HANOI_WRITE_API").is_some() {
        fs::write(&path, actual).unwrap();
    }
    let listed = fs::read_to_string(&path).unwrap();
    let only_in = |a: &str, b: &str| -> Vec<String> {
        a.lines().filter(|line| !b.lines().any(|other| other == *line)).map(Into::into).collect()
    };
    assert!(
        listed == actual,
        "{name} has changed. If that breaks no released promise, run `make api`.\n\
         Gone: {:#?}\nNew: {:#?}",
        only_in(&listed, actual),
        only_in(actual, &listed),
    );
}

#[test]
fn the_command_is_as_listed() {
    let mut command = hanoi_cli::definition().term_width(100);
    command.build();
    let mut help = command.render_long_help().to_string();
    for subcommand in command.get_subcommands_mut().filter(|command| command.get_name() != "help") {
        help +=
            &format!("\n==== {}\n\n{}", subcommand.get_name().to_owned(), subcommand.render_help());
    }
    hold("command.txt", &help);
}

#[test]
fn the_crates_are_as_listed() {
    for name in ["hanoi-core", "hanoi-draw"] {
        hold(&format!("{name}.txt"), &listing(&root().join("crates").join(name).join("src")));
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let rust = |path: &PathBuf| path.extension() == Some("rs".as_ref());
    entries
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(rust)
        .collect()
}

/// A sorted line for each exported item, and for each method and trait of an exported type.
fn listing(folder: &Path) -> String {
    let parse = |path: &Path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
    let (mut lines, mut exported) = (Vec::new(), Vec::new());
    let mut modules = vec![(String::new(), parse(&folder.join("lib.rs")))];
    while let Some((prefix, items)) = modules.pop() {
        for item in items {
            match &item {
                Item::Use(it) if is_public(&it.vis, &it.attrs) => {
                    let names = leaves(&it.tree);
                    lines.extend(names.iter().map(|name| format!("use {prefix}{name}")));
                    exported.extend(names);
                }
                Item::Mod(it) if is_public(&it.vis, &it.attrs) => {
                    let items = parse(&folder.join(format!("{}/mod.rs", it.ident)));
                    modules.push((format!("{}::", it.ident), items));
                }
                Item::Const(it) if is_public(&it.vis, &it.attrs) => {
                    exported.push(it.ident.to_string())
                }
                Item::Fn(it) if is_public(&it.vis, &it.attrs) => {
                    exported.push(it.sig.ident.to_string())
                }
                _ => {}
            }
        }
    }
    let items: Vec<Item> = sources(folder).iter().flat_map(|path| parse(path)).collect();
    let is_private_trait = |name: &syn::Ident| {
        items.iter().any(|item| matches!(item, Item::Trait(it) if it.ident == *name && !is_public(&it.vis, &it.attrs)))
    };
    for item in &items {
        if let Item::Impl(syn::ItemImpl { trait_: Some((_, path, _)), .. }) = item
            && path.get_ident().is_some_and(is_private_trait)
        {
            continue;
        }
        lines.extend(describe(item.clone(), &exported));
    }
    lines.sort();
    lines.join("\n") + "\n"
}

fn leaves(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => leaves(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Rename(_) | UseTree::Glob(_) => panic!("export each item by its own name"),
    }
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    let is_hidden = |attribute: &Attribute| {
        attribute.path().is_ident("doc") && attribute.meta.require_list().is_ok()
    };
    matches!(visibility, Visibility::Public(_)) && !attributes.iter().any(is_hidden)
}

/// Keeps the attributes that a user's program can depend on.
fn trim(attributes: &mut Vec<Attribute>) {
    let kept = ["derive", "non_exhaustive", "repr", "cfg_attr"];
    attributes.retain(|attribute| kept.iter().any(|name| attribute.path().is_ident(name)));
}

fn describe(mut item: Item, exported: &[String]) -> Vec<String> {
    let is_exported = |name: &syn::Ident| exported.iter().any(|export| name == export);
    match &mut item {
        Item::Struct(it) if is_public(&it.vis, &it.attrs) && is_exported(&it.ident) => {
            trim(&mut it.attrs);
            if it.fields.iter().any(|field| field.ident.is_none() && is_public(&field.vis, &[])) {
                return vec![one_line(item)];
            }
            let fields =
                it.fields.iter().filter(|field| is_public(&field.vis, &field.attrs)).cloned();
            let fields: Vec<_> =
                fields.map(|field| syn::Field { attrs: vec![], ..field }).collect();
            let private: Option<syn::Field> =
                (fields.len() < it.fields.len()).then(|| parse_quote!(private: _));
            it.fields = Fields::Named(parse_quote!({ #(#fields,)* #private }));
        }
        Item::Enum(it) if is_public(&it.vis, &it.attrs) && is_exported(&it.ident) => {
            trim(&mut it.attrs);
            it.variants.iter_mut().for_each(|variant| trim(&mut variant.attrs));
        }
        Item::Const(it) if is_public(&it.vis, &it.attrs) && is_exported(&it.ident) => {
            trim(&mut it.attrs)
        }
        Item::Fn(it) if is_public(&it.vis, &it.attrs) && is_exported(&it.sig.ident) => {
            trim(&mut it.attrs);
            it.block.stmts.clear();
        }
        Item::Impl(it) if type_name(&it.self_ty).is_some_and(is_exported) => {
            it.attrs.clear();
            let members = std::mem::take(&mut it.items);
            let with = |items| one_line(Item::Impl(syn::ItemImpl { items, ..it.clone() }));
            let members = members.into_iter().filter_map(member);
            return match it.trait_ {
                Some(_) => vec![with(members.collect())],
                None => members.map(|member| with(vec![member])).collect(),
            };
        }
        _ => return Vec::new(),
    }
    vec![one_line(item)]
}

/// A public member or an associated type, without its body.
fn member(mut member: ImplItem) -> Option<ImplItem> {
    match &mut member {
        ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => {
            trim(&mut it.attrs);
            it.block.stmts.clear();
        }
        ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => {
            trim(&mut it.attrs);
            it.expr = parse_quote!(_);
        }
        ImplItem::Type(it) => trim(&mut it.attrs),
        _ => return None,
    }
    Some(member)
}

fn type_name(ty: &Type) -> Option<&syn::Ident> {
    match ty {
        Type::Path(path) => path.path.segments.last().map(|segment| &segment.ident),
        Type::Reference(reference) => type_name(&reference.elem),
        _ => None,
    }
}

fn one_line(item: Item) -> String {
    let text =
        prettyplease::unparse(&syn::File { shebang: None, attrs: vec![], items: vec![item] });
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace("( ", "(").replace(", )", ")").replace("(mut self", "(self").replace(" {}", "")
}

/// The listing cannot show these traits, since the compiler derives them from private fields.
#[test]
fn every_public_type_is_send_and_sync() {
    use hanoi_core::textbook::*;
    use hanoi_core::*;
    use hanoi_draw::*;
    fn holds<T: Send + Sync>() {}
    macro_rules! checked {
        ($($name:ident)*) => { [$({ holds::<$name>(); stringify!($name) }),*] };
    }
    let checked = checked!(
        Attempt Calls Candidate CheckOptions Count DiskOrder Error ErrorKind Event EventKind Fault
        Format Game Oracle Generated Generator Limits Move MoveChecker Moves Names Note NoteKind Outcome Page PegBase Picture
        Placement Progress Puzzle PuzzleBuilder Reason Recursive Rendering Report Rules Solution
        State Style TextChecker ThreeStacks Verdict Language
        Block BlockKey DictValue Gain LogEntry Replayer Step Summary Trial
        PegLetter PegResolver Rows Setting ValueChecker
    );
    let listed = [include_str!("api/hanoi-core.txt"), include_str!("api/hanoi-draw.txt")].concat();
    let exported = listed.lines().filter_map(|line| line.strip_prefix("use ")?.rsplit(':').next());
    let is_type = |name: &&str| name.starts_with(char::is_uppercase) && !name.contains('_');
    let types = exported.filter(is_type);
    let missing: Vec<_> = types.filter(|name| !checked.contains(name)).collect();
    assert!(missing.is_empty(), "add {missing:?} to this test");
}
