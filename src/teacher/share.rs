//! The ways of giving a lesson to a class.

use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcode::QrCode;
use qrcode::render::svg;
use realms_classroom::Lesson;
use realms_classroom::downloads::Download;
use realms_wording::title;

use super::Plan;
use crate::host::{address, pacing, transfer};
use crate::rooms::server::is_loopback;
use crate::ui::{Modal, button, copy_box, each, keyed, maybe, paragraph, text, when};

const NOT_FETCHED: &str =
    "The game's file could not be fetched. Downloads need a connection to this site.";

const ONLY_THIS_COMPUTER: &str = "Only this computer can open this link. For a class, use a download, or open this page at an address that they can reach.";

pub fn share(plan: Plan) -> AnyView {
    let ways = |lesson: Option<Lesson>| match lesson {
        Some(lesson) => ways(lesson),
        None => paragraph("problem", "Put the lesson's choices right, and its link will appear."),
    };
    view! {
        <section class="card">
            <h2>"2. Give it to your class"</h2>
            {keyed(move || plan.lesson(), ways)}
        </section>
    }
    .into_any()
}

pub fn qr_code(link: &str) -> AnyView {
    maybe(QrCode::new(link).ok().map(|code| {
        let picture = code.render::<svg::Color>().build();
        let picture = picture[picture.find("<svg").unwrap_or(0)..].to_owned();
        view! { <div class="qr" role="img" aria-label="QR code of the link" inner_html=picture></div> }.into_any()
    }))
}

fn ways(lesson: Lesson) -> AnyView {
    let link = address::absolute(&lesson.route());
    let name = title(lesson.game);
    let snippet = format!(
        r#"<iframe src="{}" title="{name}" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>"#,
        link.replace('&', "&amp;"),
    );
    let (is_enlarged, status) = (RwSignal::new(false), RwSignal::new(String::new()));
    let shown = link.clone();
    let enlarged = move || {
        let body = vec![qr_code(&shown), paragraph("address", shown.clone())];
        view! {
            <Modal title=name class="wide poster" on_close=move || is_enlarged.set(false)>
                {body}
            </Modal>
        }
        .into_any()
    };
    let offer = |download: Download| {
        let (label, purpose) = match download {
            Download::Sls => {
                ("Download for SLS", "Marks and reflections go to the Student Learning Space.")
            }
            Download::Scorm => {
                ("Download SCORM 1.2", "Marks and reflections go to Moodle, Canvas and the like.")
            }
            Download::Page => (
                "Download one file",
                "Plays anywhere, even with no internet. Pupils hand in a code.",
            ),
        };
        let lesson = lesson.clone();
        let save = move || spawn_local(save(lesson.clone(), download, status));
        view! { <li>{button("plain", label, save)}<span class="soft">{purpose}</span></li> }
            .into_any()
    };
    let is_private = window().location().hostname().is_ok_and(|name| is_loopback(&name));
    view! {
        {maybe(is_private.then(|| paragraph("lesson", ONLY_THIS_COMPUTER)))}
        <div class="link-and-qr">
            <div>
                {copy_box("Link", link.clone(), false)} <p class="buttons">
                    <a class="plain" href=link.clone() target="_blank">
                        "Try it"
                    </a>
                    {button("plain", "Show on the projector", move || is_enlarged.set(true))}
                </p>
            </div>
            {qr_code(&link)}
        </div>
        <h3>"Or put it in your LMS"</h3>
        <ul class="downloads">{each([Download::Sls, Download::Scorm, Download::Page], offer)}</ul>
        <p role="status">{text(move || status.get())}</p>
        <h3>"Or embed it in a page"</h3>
        {copy_box("Iframe snippet", snippet, false)}
        {when(move || is_enlarged.get(), enlarged)}
    }
    .into_any()
}

async fn save(lesson: Lesson, download: Download, status: RwSignal<String>) {
    let name = download.file_name(lesson.game);
    status.try_set(format!("Preparing {name}…"));
    let page =
        transfer::fetch_text(&format!("downloads/{}", Download::Page.file_name(lesson.game))).await;
    pacing::next_frame().await;
    let outcome = match page.and_then(|page| download.make(lesson.game, &page, &lesson.route())) {
        None => NOT_FETCHED.into(),
        Some(bytes) if transfer::download(&name, &bytes).is_err() => {
            "This browser would not save the file.".into()
        }
        Some(_) if download == Download::Page => format!("Look for {name} in your downloads."),
        Some(_) => {
            format!("Look for {name} in your downloads. Upload it as it is, without unzipping.")
        }
    };
    status.try_set(outcome);
}
