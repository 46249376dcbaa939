//! Lets Cargo link the module on macOS without maturin, as `make test` has it do.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
