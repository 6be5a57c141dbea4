//! The ways of giving a lesson to a class.

use leptos::prelude::*;
use realms_classroom::Lesson;
use realms_text::t;

use super::downloads::Downloads;
use crate::browser::address;
use crate::browser::room_server::is_page_on_loopback;
use crate::teacher::lessons::use_lessons;
use crate::teacher::qr_code::{QrCode, qr_code};
use crate::ui::{CopyBox, Keyed, Modal, When};

/// Mail programs, documents and most LMSs' link fields may cut a longer link.
const LONGEST_SAFE_LINK: usize = 2000;
/// Some LMSs keep a link in a short field of their database.
const LONGEST_LMS_LINK: usize = 255;

#[component]
pub fn ShareLesson(lesson: Memo<Option<Lesson>>, class: RwSignal<String>) -> impl IntoView {
    // Keyed, so that "Copied" and a download's status are not left beside another lesson.
    view! {
        <section class="card">
            <h2>{t!("teacher-share")}</h2>
            <Keyed each=move || lesson.get() key=Lesson::route let:lesson>
                <WaysToShare lesson class />
            </Keyed>
            <When is=move || lesson.read().is_none()>
                <p class="problem">{t!("teacher-lesson-invalid")}</p>
            </When>
        </section>
    }
}

#[component]
fn WaysToShare(lesson: Lesson, class: RwSignal<String>) -> impl IntoView {
    let (lessons, own) = (use_lessons(), StoredValue::new(lesson.clone()));
    let keep = move || lessons.keep(own.get_value(), class.get_untracked());
    let is_kept =
        move || lessons.all.read().iter().any(|it| it.is(&own.read_value(), &class.read()));
    let link = address::absolute(&lesson.route());
    let title = lesson.title().to_string();
    let snippet = iframe_snippet(&link, &title);
    let is_projected = RwSignal::new(false);
    let project = move |_| {
        keep();
        is_projected.set(true);
    };
    let (length, has_qr_code) = (link.len(), qr_code(&link).is_some());
    let too_long = match (length > LONGEST_SAFE_LINK, has_qr_code) {
        (true, _) => Some(t!("teacher-link-too-long", length, most = LONGEST_SAFE_LINK)),
        (false, false) => Some(t!("teacher-link-no-qr-code")),
        (false, true) => None,
    };
    let long_for_lms = (length > LONGEST_LMS_LINK && length <= LONGEST_SAFE_LINK)
        .then(|| t!("teacher-link-long-for-lms", length, most = LONGEST_LMS_LINK));
    view! {
        {too_long.map(|words| view! { <p class="lesson">{words}</p> })}
        <When is=is_page_on_loopback>
            <p class="lesson">{t!("teacher-link-is-local")}</p>
        </When>
        <div class="link-and-qr">
            <div>
                <CopyBox label=t!("teacher-link") text=link.clone() on_copy=keep />
                <p class="buttons">
                    <a class="plain" href=link.clone() target="_blank">
                        {t!("teacher-try-link")}
                    </a>
                    <button type="button" class="plain" hidden=!has_qr_code on:click=project>
                        {t!("teacher-project-link")}
                    </button>
                </p>
            </div>
            <QrCode link=link.clone() />
        </div>
        {long_for_lms.map(|words| view! { <p class="soft small">{words}</p> })}
        <h3>{t!("teacher-share-lms")}</h3>
        <Downloads lesson on_download=keep />
        <h3>{t!("teacher-share-embed")}</h3>
        <CopyBox label=t!("teacher-iframe") text=snippet on_copy=keep />
        <p class="buttons">
            <button type="button" class="plain" on:click=move |_| keep()>
                {t!("lessons-keep")}
            </button>
        </p>
        <p class="soft small" aria-live="polite">
            {move || if is_kept() { t!("lessons-kept") } else { t!("lessons-not-kept") }}
        </p>
        <When is=move || is_projected.get()>
            <LinkDialog
                title=title.clone()
                link=link.clone()
                on_close=move || is_projected.set(false)
            />
        </When>
    }
}

/// The link, large enough for a projector.
#[component]
fn LinkDialog(title: String, link: String, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <Modal title class="wide poster" on_close>
            <QrCode link=link.clone() />
            <p class="address">{link}</p>
        </Modal>
    }
}

fn iframe_snippet(link: &str, title: &str) -> String {
    let [link, title] = [link, title].map(|text| text.replace('&', "&amp;").replace('"', "&quot;"));
    format!(
        r#"<iframe src="{link}" title="{title}" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>"#
    )
}
