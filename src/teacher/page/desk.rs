//! Joins the desk to the browser: its storage, the address, and other tabs.

use crate::app::use_window_event;
use crate::browser::{self, WebShelf, address, transfer};
use crate::components::ReformSome;
use crate::link::Options;
use crate::report::PAGE;
use crate::storage::Store;
use crate::teacher::class::{Desk, DeskAction};
use gloo_timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// Another tab may write a thousand keys in a row.
const QUIET_MS: u32 = 150;

pub struct DeskHandle {
    pub desk: Rc<RefCell<Desk<WebShelf>>>,
    pub on_action: Callback<DeskAction>,
    pub on_backup: Callback<()>,
}

/// `on_report` is told when the address has brought one.
#[hook]
pub fn use_desk(on_report: Callback<()>) -> DeskHandle {
    let store = || Store::new(WebShelf::Device, WebShelf::Tab, PAGE.into());
    let language = || Options::from_query(&address::query()).page.language;
    let desk = use_mut_ref(|| Desk::open(store(), language(), browser::moment().seed));
    let (shared, redraw) = (desk.clone(), use_force_update());
    let on_action = use_callback((), move |action, ()| {
        if matches!(action, DeskAction::Read(_) | DeskAction::Restore(_)) {
            browser::ask_to_persist();
        }
        shared.borrow_mut().apply(action);
        redraw.force_update();
    });
    let (refresh, due) = (on_action.clone(), use_mut_ref(|| None));
    let refresh_soon = Callback::from(move |_| {
        let refresh = refresh.clone();
        due.replace(Some(Timeout::new(QUIET_MS, move || refresh.emit(DeskAction::Refresh))));
    });
    use_window_event("storage", refresh_soon);

    let read_address = on_action.reform_some(move |()| {
        let report = address::take_fragment()?;
        on_report.emit(());
        Some(DeskAction::Read(format!("{PAGE}{report}")))
    });
    use_window_event("hashchange", read_address.reform(drop));
    use_effect_with((), move |()| read_address.emit(()));

    let shared = desk.clone();
    let on_backup = on_action.reform(move |()| {
        let desk = &mut *shared.borrow_mut();
        let name = desk.language().desk_texts().class.backup_file;
        transfer::download(name, "application/json", &desk.store.backup());
        DeskAction::Refresh
    });
    DeskHandle { desk, on_action, on_backup }
}
