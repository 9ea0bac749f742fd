//! Prints the markup of a first visit's screen, which `scripts/build` puts in the page.

use pozitia_initiala::FirstScreen;
use yew::LocalServerRenderer;

fn main() {
    let renderer = LocalServerRenderer::<FirstScreen>::new().hydratable(false);
    print!("{}", futures::executor::block_on(renderer.render()));
}
