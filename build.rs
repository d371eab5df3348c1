//! `data/`, `packs/` and `resources/` are embedded whole, so a change to any file in them must rebuild.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=packs");
    println!("cargo::rerun-if-changed=resources");
}
