#[cfg(target_arch = "wasm32")]
fn main() {
    pozitia_initiala::run();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Poziția inițială runs in a browser. Start it with scripts/serve.");
    std::process::exit(2);
}
