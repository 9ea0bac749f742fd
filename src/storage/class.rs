//! The reports that a teacher has gathered.

use super::key::Key;
use super::{Shelf, Store};
use crate::teacher::Class;
use serde_json::json;

impl<S: Shelf> Store<S> {
    /// `None` if it could not be read, and has been set aside.
    pub fn class(&mut self) -> Option<Class> {
        let key = Key::Class.to_string();
        let class = self.device.get(&key).map_or(Some(Class::default()), |text| serde_json::from_str(&text).ok());
        if class.is_none() {
            self.set_aside(&key);
        }
        class
    }

    pub fn keep_class(&mut self, class: &Class) {
        self.write(Key::Class, json!(class));
    }
}
