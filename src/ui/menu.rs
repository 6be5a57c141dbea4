//! Pull-down menus, with the keys of the WAI-ARIA menubar pattern.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement, KeyboardEvent};

use super::{Art, When, focus};

pub struct Menu {
    /// For where its label will not fit.
    pub icon: &'static str,
    pub label: String,
    pub items: Vec<MenuItem>,
}

#[derive(Clone)]
pub struct MenuItem {
    label: String,
    action: Callback<()>,
    is_enabled: Signal<bool>,
    is_checked: Option<Signal<bool>>,
}

impl MenuItem {
    pub fn new(label: String, action: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label, action: action.into(), is_enabled: true.into(), is_checked: None }
    }

    pub fn enabled_if(self, is_enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_enabled: Signal::derive(is_enabled), ..self }
    }

    pub fn checked_if(self, is_checked: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_checked: Some(Signal::derive(is_checked)), ..self }
    }
}

#[derive(Clone, Copy)]
struct Bar {
    element: NodeRef<Div>,
    menus: usize,
    /// The one title that Tab stops at.
    current: RwSignal<usize>,
    is_open: RwSignal<bool>,
}

impl Bar {
    fn all(self, selector: &str) -> Vec<HtmlElement> {
        self.element.get_untracked().map(|bar| focus::all(&bar, selector)).unwrap_or_default()
    }

    fn go_to(self, menu: usize, open: bool) {
        let _ = self.all(".menu-title").get(menu).map(HtmlElement::focus);
        self.current.set(menu);
        self.is_open.set(open);
        if open {
            focus::after_render(move || self.focus_item(|_, _| 0));
        }
    }

    /// `choose` is given the focused item's position, and the number of items.
    fn focus_item(self, choose: impl Fn(usize, usize) -> usize) {
        let items = self.all(".menu-item");
        let at = items.iter().position(|item| Some(item) == focus::current().as_ref());
        if !items.is_empty() {
            let _ = items[choose(at.unwrap_or(0), items.len()) % items.len()].focus();
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let (menu, open) = (self.current.get_untracked(), self.is_open.get_untracked());
        match (event.key().as_str(), open) {
            ("ArrowRight", _) => self.go_to((menu + 1) % self.menus, open),
            ("ArrowLeft", _) => self.go_to((menu + self.menus - 1) % self.menus, open),
            ("ArrowDown" | "ArrowUp", false) => self.go_to(menu, true),
            ("ArrowDown", true) => self.focus_item(|at, _| at + 1),
            ("ArrowUp", true) => self.focus_item(|at, items| at + items - 1),
            ("Home", true) => self.focus_item(|_, _| 0),
            ("End", true) => self.focus_item(|_, items| items - 1),
            ("Home", false) => self.go_to(0, false),
            ("End", false) => self.go_to(self.menus - 1, false),
            ("Escape", true) => self.go_to(menu, false),
            ("Tab", true) => return self.go_to(menu, false),
            _ => return,
        }
        event.prevent_default();
    }

    fn on_focus_out(self, event: &FocusEvent) {
        let target = event.related_target().map(JsCast::unchecked_into::<web_sys::Node>);
        if !self.element.get_untracked().is_some_and(|bar| bar.contains(target.as_ref())) {
            self.is_open.set(false);
        }
    }
}

#[component]
pub fn MenuBar(label: String, menus: Vec<Menu>) -> impl IntoView {
    let (current, is_open) = (RwSignal::new(0), RwSignal::new(false));
    let bar = Bar { element: NodeRef::new(), menus: menus.len(), current, is_open };
    let pull_down = |(index, menu)| view! { <PullDown bar index menu /> };
    view! {
        <div
            node_ref=bar.element
            class="menubar"
            role="menubar"
            aria-label=label
            on:keydown=move |event| bar.on_key(&event)
            on:focusout=move |event| bar.on_focus_out(&event)
            // Safari does not focus a clicked button, which would close the menu before the click.
            on:mousedown=|event| event.prevent_default()
        >
            {menus.into_iter().enumerate().map(pull_down).collect_view()}
        </div>
    }
}

#[component]
fn PullDown(bar: Bar, index: usize, menu: Menu) -> impl IntoView {
    let Menu { icon, label, items } = menu;
    let is_current = move || bar.current.get() == index;
    let is_open = move || is_current() && bar.is_open.get();
    let entry = move |item| view! { <Entry bar menu=index item /> };
    view! {
        <div class="menu" role="none">
            <button
                type="button"
                class="menu-title"
                role="menuitem"
                aria-haspopup="menu"
                aria-expanded=move || is_open().to_string()
                tabindex=move || if is_current() { "0" } else { "-1" }
                on:click=move |_| bar.go_to(index, !is_open())
            >
                <Art class="icon" svg=icon />
                <span>{label.clone()}</span>
            </button>
            <When is=is_open>
                <div class="menu-list" role="menu" aria-label=label.clone()>
                    {items.iter().cloned().map(entry).collect_view()}
                </div>
            </When>
        </div>
    }
}

#[component]
fn Entry(bar: Bar, menu: usize, item: MenuItem) -> impl IntoView {
    let MenuItem { label, action, is_enabled, is_checked } = item;
    let choose = move |_| {
        if is_enabled.get() {
            bar.go_to(menu, false);
            action.run(());
        }
    };
    view! {
        <button
            type="button"
            class="menu-item"
            role=if is_checked.is_some() { "menuitemcheckbox" } else { "menuitem" }
            tabindex="-1"
            aria-checked=move || is_checked.map(|is_checked| is_checked.get().to_string())
            aria-disabled=move || (!is_enabled.get()).to_string()
            on:click=choose
        >
            {label}
        </button>
    }
}
