//! Lists every page of the manual for `src/lib.rs`, so that none can be forgotten.

use std::path::Path;
use std::{env, fs};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "README.zh.md"].map(|name| root.join(name));
    let mut modules = String::new();
    for page in docs.chain(readmes).filter(|path| path.extension() == Some("md".as_ref())) {
        let name = page.file_stem().unwrap().to_string_lossy().replace(['.', '-'], "_");
        modules +=
            &format!("#[doc = include_str!({page:?})] mod {}_md {{}}\n", name.to_lowercase());
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("pages.rs"), modules).unwrap();
    println!("cargo::rerun-if-changed={}", root.join("docs").display());
}
