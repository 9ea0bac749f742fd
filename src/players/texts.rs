use super::Animal;
use crate::i18n::Text;

pub struct PlayerTexts {
    pub title: Text,
    pub animal: fn(animal: Animal) -> Text,
    pub playing: fn(name: &str) -> String,
    pub add: Text,
    pub edit: fn(name: &str) -> String,
    pub which_animal: Text,
    pub name: Text,
    pub confirm: Text,
    pub cancel: Text,
    pub remove: Text,
    pub remove_question: fn(name: &str) -> String,
    /// A sum that keeps a small child out.
    pub gate: fn(one: u32, other: u32) -> String,
    pub wrong_answer: Text,
    pub name_too_long: fn(most: usize) -> String,
    pub too_many: fn(most: usize) -> String,
}
