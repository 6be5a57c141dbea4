use leptos::prelude::*;
use realms_text::Message;

use crate::ui::{Art, Keyed};

/// Bad news, which lies over the picture.
#[derive(Clone, PartialEq)]
pub struct Alarm {
    pub year: u32,
    pub icon: &'static str,
    pub words: Message,
}

#[component]
pub fn Alarms(alarms: Memo<Vec<Alarm>>) -> impl IntoView {
    view! {
        <div class="alarm">
            // The year is in the key, so that the same alarm two years running is animated again.
            <Keyed
                each=move || alarms.get()
                key=|alarm| (alarm.year, alarm.words.clone())
                let:alarm
            >
                <p>
                    <Art class="icon" svg=alarm.icon />
                    {alarm.words.to_string()}
                </p>
            </Keyed>
        </div>
    }
}
