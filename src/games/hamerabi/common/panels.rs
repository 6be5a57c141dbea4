//! What can be shown beside the Gardens.

use leptos::prelude::*;
use realms_text::t;

use crate::browser::page;
use crate::ui::{self, Keyed, Switcher};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Panel {
    /// A compact board shows the Gardens or a panel. A roomy one shows both, and hides this choice.
    Gardens,
    Laws,
    Charts,
    Chronicle,
    Lookout,
}

impl Panel {
    /// The one that is shown. A roomy board begins with this one.
    pub fn signal(self) -> RwSignal<Self> {
        let shown = RwSignal::new(if page::is_compact() { Self::Gardens } else { self });
        page::on_resize(move || {
            if shown.get_untracked() == Self::Gardens && !page::is_compact() {
                shown.set(self);
            }
        });
        shown
    }
}

impl ui::Panel for Panel {
    fn id(self) -> &'static str {
        match self {
            Self::Gardens => "gardens",
            Self::Laws => "laws",
            Self::Charts => "charts",
            Self::Chronicle => "chronicle",
            Self::Lookout => "lookout",
        }
    }

    fn label(self) -> String {
        match self {
            Self::Gardens => t!("hamerabi-panel-gardens"),
            Self::Laws => t!("hamerabi-panel-laws"),
            Self::Charts => t!("hamerabi-panel-charts"),
            Self::Chronicle => t!("hamerabi-panel-chronicle"),
            Self::Lookout => t!("hamerabi-panel-lookout"),
        }
    }
}

#[component]
pub fn Panels(
    panels: Vec<Panel>,
    shown: RwSignal<Panel>,
    /// A panel reads the reign once, so it is drawn afresh whenever this changes.
    turn: Memo<usize>,
    content: fn(Panel) -> AnyView,
) -> impl IntoView {
    view! {
        <Switcher panels shown />
        <div class="panel">
            <h2 class="visually-hidden">{t!("hamerabi-panel-heading")}</h2>
            <Keyed
                each=move || [(shown.get(), turn.get())]
                key=|&panel_and_turn| panel_and_turn
                children=move |(panel, _)| untrack(|| content(panel))
            />
        </div>
    }
}
