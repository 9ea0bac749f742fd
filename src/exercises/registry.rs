//! Makes the enums through which the rest of the game reaches whichever exercise is open.

macro_rules! register {
    ($($kind:ident($model:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Spec {
            $($kind(<$model as Exercise>::Spec),)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Action {
            Board(Input),
            $($kind(<$model as Exercise>::Action),)*
        }

        $(impl From<<$model as Exercise>::Action> for Action {
            fn from(action: <$model as Exercise>::Action) -> Action {
                Action::$kind(action)
            }
        })*

        pub fn own_tasks() -> impl Iterator<Item = OwnTask> {
            [$(<$model>::OWN_TASK,)*].into_iter().flatten()
        }

        /// Its methods are those of [`Exercise`].
        impl Spec {
            pub fn variation(self, take: u32) -> Spec {
                match self { $(Spec::$kind(spec) => Spec::$kind(<$model>::variation(spec, take)),)* }
            }

            pub fn emblem(self, players: Players) -> Emblem {
                match self { $(Spec::$kind(spec) => <$model>::emblem(spec, players),)* }
            }
        }

        /// Any exercise, as it is being played. Its methods are those of [`Exercise`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Play {
            $($kind(Rc<$model>),)*
        }

        impl Play {
            pub fn start(spec: Spec, terms: Terms, seed: u32) -> Play {
                match spec { $(Spec::$kind(spec) => Play::$kind(<$model>::start(spec, terms, seed).into()),)* }
            }

            pub fn afresh(&self, seed: u32) -> Option<Play> {
                match self {
                    $(Play::$kind(it) => Some(Play::$kind(it.afresh(seed)?.into())),)*
                }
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
                        Action::Board(input) => Rc::make_mut(it).input(input, feedback),
                        Action::$kind(action) => Rc::make_mut(it).act(action, feedback),
                        _ => {}
                    },)*
                }
            }

            pub fn preview(&self) -> (Setup, Vec<(Square, Thing)>) {
                match self { $(Play::$kind(it) => it.preview(),)* }
            }

            pub fn status(&self) -> Status {
                match self { $(Play::$kind(it) => it.status(),)* }
            }

            pub fn score(&self) -> Option<Score> {
                match self { $(Play::$kind(it) => it.score(),)* }
            }

            pub fn summary(&self, texts: &Texts) -> Words {
                match self { $(Play::$kind(it) => it.summary(texts),)* }
            }

            pub fn sight(&self, texts: &Texts) -> Option<String> {
                match self { $(Play::$kind(it) => it.sight(texts),)* }
            }

            pub fn rules(&self, texts: &Texts) -> Option<Vec<Section>> {
                match self {
                    $(Play::$kind(it) => it.rules(texts),)*
                }
            }

            pub fn next_press(&self) -> Option<Action> {
                match self { $(Play::$kind(it) => it.next_press().map(Action::from),)* }
            }

            pub fn cue(&self) -> Option<Cue<Action>> {
                Some(match self {
                    $(Play::$kind(it) => match it.cue()? {
                        Cue::Now(press) => Cue::Now(press.into()),
                        Cue::IfStuck(press) => Cue::IfStuck(press.into()),
                    },)*
                })
            }

            pub fn nudge(&self) -> Vec<Route> {
                match self { $(Play::$kind(it) => it.nudge(),)* }
            }

            pub fn scheduled(&self) -> Option<Scheduled<Action>> {
                match self {
                    $(Play::$kind(it) => it.scheduled().map(|Scheduled { action, pause_ms, number }| {
                        Scheduled { action: action.into(), pause_ms, number }
                    }),)*
                }
            }

            pub fn view(
                &self,
                options: ViewOptions,
                names: BySide<String>,
                on_input: Callback<Input>,
                on_action: Callback<Action>,
                on_tick: Callback<()>,
                pointed: Option<Action>,
            ) -> Screen {
                match self {
                    $(Play::$kind(it) => {
                        let pointed = match pointed {
                            Some(Action::Board(input)) => Some(Press::Board(input)),
                            Some(Action::$kind(action)) => Some(Press::Button(action)),
                            _ => None,
                        };
                        let on_action = on_action.reform(Action::$kind);
                        it.view(&ViewContext { options, names, on_input, on_action, on_tick, pointed })
                    })*
                }
            }
        }
    };
}
