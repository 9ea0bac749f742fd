#[cfg(target_arch = "wasm32")]
fn main() {
    pozitia_initiala::run_teachers_page();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The teacher's page runs in a browser. Start it with trunk serve teacher.html, or scripts/serve.");
    std::process::exit(2);
}
