//! Shared views. They draw what their props say, and report presses through callbacks.

mod areas;
pub mod art;
mod board;
mod bubble;
mod button;
mod callback;
mod card;
mod celebration;
mod character;
mod choices;
mod device;
mod diagram;
mod dialog;
mod field;
mod gate;
mod hooks;
mod input;
mod miniature;
mod panel;
mod scenery;
mod sketch;
mod text;
mod timer;
mod tray;
mod variant_picker;
mod voice;

pub use areas::Areas;
pub use art::Symbol;
pub use board::{Arrow, Board, Labels, Marks, Misstep, Standing, demonstration};
pub use bubble::{Bubble, Concern, ReadAloud, Speech, warning};
pub use button::Button;
pub use callback::ReformSome;
pub use card::{Card, checklist, progress_bar};
pub use celebration::{Award, prize, verdict};
pub use character::Mood;
pub use choices::{
    ChoiceRow, drop_down, hints_choice, level_choice, opponent_choice, players_choice, side_button, time_choice,
};
pub use device::{Device, use_device};
pub use diagram::{Diagram, diagram_frame};
pub use dialog::Modal;
pub use field::Field;
pub use gate::Gate;
pub use hooks::{use_escape, use_has_come_near, use_timer, use_window_event};
pub use input::DOUBLE_TAP_MS;
pub use miniature::Miniature;
pub use panel::{Headway, Panel, Player, Role, Seat, move_count, par_count};
pub use text::Text;
pub use timer::Timer;
pub use tray::Tray;
pub use variant_picker::{Numbered, VariantPicker};
pub use voice::Voice;

/// The value of an attribute that is present only while it holds.
pub fn flag(holds: bool) -> Option<&'static str> {
    holds.then_some("")
}
