use leptos::prelude::*;
use realms_rules::santa::Town;
use realms_wording::santa::lesson;

use super::art;
use super::tool::{Hand, Tool};
use crate::play::Table;
use crate::ui;

#[component]
pub fn Palette(
    table: Table<Town>,
    hand: Hand,
    #[prop(into)] on_pick: Callback<()>,
) -> impl IntoView {
    let entry = |tool: Tool| {
        let (picture, price, purpose) = match tool {
            Tool::Build(kind) => {
                let picture =
                    view! { <span class=format!("swatch {}", kind.id())></span> }.into_any();
                (picture, lesson::price(kind), lesson::purpose(kind))
            }
            Tool::Inspect => (ui::art("swatch", art::INSPECT), String::new(), "Look and pan"),
            Tool::Demolish => (ui::art("swatch", art::DEMOLISH), String::new(), "No refund"),
        };
        let name = tool.name();
        let is_too_dear = table.derive(
            move |town| matches!(tool, Tool::Build(kind) if kind.cost() > town.economy().money),
        );
        let label = format!("{name} {price} {purpose}");
        let title = label.clone();
        let label = move || format!("{label}{}", if is_too_dear() { ", too dear" } else { "" });
        view! {
            <button
                type="button"
                class:too-dear=is_too_dear
                aria-label=label
                title=title
                aria-pressed=move || (hand.tool.get() == tool).to_string()
                on:click=move |_| {
                    hand.pick(tool);
                    on_pick.run(());
                }
            >
                {picture}
                <b>{name}</b>
                " "
                <i>{price}</i>
                " "
                <small>{purpose}</small>
            </button>
        }
        .into_any()
    };
    view! {
        <div class="palette" role="group" aria-label="Tools">
            {ui::signpost("Tools and map")}
            {ui::each(Tool::all(), entry)}
        </div>
    }
}
