use yew::Callback;

pub trait ReformSome<T> {
    /// Yew's `filter_reform`, for a handler, which must return nothing.
    fn reform_some<E: 'static>(&self, make: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> ReformSome<T> for Callback<T> {
    fn reform_some<E: 'static>(&self, make: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let filtered = self.filter_reform(make);
        Callback::from(move |event| filtered.emit(event).unwrap_or_default())
    }
}
