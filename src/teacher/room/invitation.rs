use leptos::either::Either;
use leptos::prelude::*;
use realms_text::t;
use web_sys::Url;

use super::{HostedRoom, use_room};
use crate::browser::room_server::is_loopback;
use crate::teacher::qr_code::QrCode;
use crate::ui::{CopyBox, Emphasis};

/// How to join: the room's code, its link and that link's QR code.
#[component]
pub fn Invitation() -> impl IntoView {
    let room = use_room();
    let link = Memo::new(move |_| room.link());
    move || invitation(room, link.get())
}

fn invitation(room: HostedRoom, link: String) -> impl IntoView {
    let is_local = Url::new(&link).is_ok_and(|url| is_loopback(&url.hostname()));
    // A room on another server cannot be found by its code alone.
    let steps = if room.server().is_named {
        Either::Left(t!("teacher-join-by-link"))
    } else {
        let site = site_of(&link).to_owned();
        let sentence = t!("teacher-join-by-code", site = &site);
        Either::Right(view! { <Emphasis sentence bold=site /> })
    };
    view! {
        <div class="invitation">
            <div>
                <p class="steps">{steps}</p>
                <p class="room-code" translate="no">
                    {room.code()}
                </p>
                {is_local.then(|| view! { <p class="lesson">{t!("teacher-room-is-local")}</p> })}
                <CopyBox label=t!("teacher-link") text=link.clone() />
            </div>
            <QrCode link />
        </div>
    }
}

/// The least that a pupil must type to reach the site.
fn site_of(link: &str) -> &str {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    address.split_once('#').map_or(address, |(site, _)| site).trim_end_matches('/')
}
