//! Makes the enums through which the rest of the game reaches whichever exercise is open.

macro_rules! register {
    ($($kind:ident($model:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Spec {
            $($kind(<$model as Exercise>::Spec),)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Action {
            Board(crate::components::Input),
            Pause(bool),
            $($kind(<$model as Exercise>::Action),)*
        }

        $(impl From<<$model as Exercise>::Action> for crate::app::Action {
            fn from(action: <$model as Exercise>::Action) -> Self {
                Self::Play(Action::$kind(action))
            }
        })*

        /// The name and the spec of each task that an exercise brings along.
        pub fn own_tasks(side: Option<crate::core::Side>) -> impl Iterator<Item = (&'static str, Spec)> {
            let tasks = [$(<$model>::OWN_TASK.map(|OwnTask { name, spec, .. }| (name, Spec::$kind(spec(side)))),)*];
            tasks.into_iter().flatten()
        }

        /// What such a task is called on the screen.
        pub fn own_label(wanted: &str, texts: &crate::i18n::Texts) -> Option<crate::i18n::Text> {
            let labels = [$(<$model>::OWN_TASK.map(|OwnTask { name, label, .. }| (name, label)),)*];
            labels.into_iter().flatten().find(|&(name, _)| name == wanted).map(|(_, label)| label(texts))
        }

        /// Any exercise, as it is being played. Its methods are those of [`Exercise`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Play {
            $($kind(std::rc::Rc<$model>),)*
        }

        impl Play {
            pub fn start(spec: Spec, terms: Terms, seed: u32) -> Play {
                match spec { $(Spec::$kind(spec) => Play::$kind(<$model>::start(spec, terms, seed).into()),)* }
            }

            pub fn save(&self) -> serde_json::Value {
                match self { $(Play::$kind(it) => serde_json::json!(it.save()),)* }
            }

            pub fn resume(spec: Spec, terms: Terms, saved: serde_json::Value) -> Option<Play> {
                Some(match spec {
                    $(Spec::$kind(spec) => {
                        Play::$kind(<$model>::resume(spec, terms, serde_json::from_value(saved).ok()?)?.into())
                    })*
                })
            }

            /// An action of another exercise, which a late timer may send, does nothing.
            pub fn act(&mut self, action: Action, feedback: &mut Feedback) {
                match self {
                    $(Play::$kind(it) => match action {
                        Action::Board(input) => std::rc::Rc::make_mut(it).input(input, feedback),
                        Action::Pause(is_paused) => std::rc::Rc::make_mut(it).pause(is_paused, feedback),
                        Action::$kind(action) => std::rc::Rc::make_mut(it).act(action, feedback),
                        _ => {}
                    },)*
                }
            }

            pub fn adapt(&mut self, spec: Spec, terms: Terms) -> bool {
                match (self, spec) {
                    $((Play::$kind(it), Spec::$kind(spec)) => std::rc::Rc::make_mut(it).adapt(spec, terms),)*
                    _ => false,
                }
            }

            pub fn keep_time(&mut self, now: crate::core::Millis, is_watched: bool) {
                match self { $(Play::$kind(it) => std::rc::Rc::make_mut(it).keep_time(now, is_watched),)* }
            }

            pub fn replay(&mut self, record: Record) {
                match self { $(Play::$kind(it) => std::rc::Rc::make_mut(it).replay(record),)* }
            }

            pub fn open_review(&mut self) {
                match self { $(Play::$kind(it) => std::rc::Rc::make_mut(it).open_review(),)* }
            }

            pub fn status(&self) -> Status {
                match self { $(Play::$kind(it) => it.status(),)* }
            }

            pub fn score(&self) -> Option<Score> {
                match self { $(Play::$kind(it) => it.score(),)* }
            }

            pub fn summary(&self, texts: &crate::i18n::Texts) -> String {
                match self { $(Play::$kind(it) => it.summary(texts),)* }
            }

            pub fn sight(&self, texts: &crate::i18n::Texts) -> Option<String> {
                match self { $(Play::$kind(it) => it.sight(texts),)* }
            }

            pub fn next_press(&self) -> Option<Action> {
                match self { $(Play::$kind(it) => it.next_press(),)* }
            }

            pub fn way_back(&self) -> Option<Action> {
                match self { $(Play::$kind(it) => it.way_back(),)* }
            }

            pub fn cue(&self) -> Option<Cue> {
                match self { $(Play::$kind(it) => it.cue(),)* }
            }

            pub fn scheduled(&self) -> Option<Scheduled> {
                match self { $(Play::$kind(it) => it.scheduled(),)* }
            }

            pub fn record(&self) -> Option<Record> {
                match self { $(Play::$kind(it) => it.record(),)* }
            }

            pub fn view(&self, around: Around) -> yew::Html {
                match self {
                    $(Play::$kind(it) => {
                        type View = <$model as Exercise>::View;
                        yew::html! { <View exercise={it} {around} /> }
                    })*
                }
            }

            pub fn is_same_kind(&self, other: &Play) -> bool {
                std::mem::discriminant(self) == std::mem::discriminant(other)
            }
        }
    };
}
