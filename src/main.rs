/// Smaller and quicker than the standard library's allocator for wasm.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    pozitia_initiala::run();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Poziția inițială runs in a browser. Start it with trunk serve, or scripts/serve.");
    std::process::exit(2);
}
