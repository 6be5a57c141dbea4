//! The routes, and who may open a WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use realms_protocol::{Reason, VERSION, limits};
use tokio::sync::mpsc::Sender;
use tokio::sync::{Semaphore, oneshot};

use crate::hall::Event;
use crate::{Settings, Site, connection};

/// A message up to this size is read, so that its sender can be refused and stay connected.
const LARGEST_READ: usize = 4 * limits::MESSAGE_BYTES;
/// The usual 128 kB would be most of the server's memory.
const READ_BUFFER: usize = 2048;

pub struct Front {
    pub site: Site,
    pub settings: Settings,
    pub events: Sender<Event>,
    /// One for each connection that may yet be opened.
    pub places: Arc<Semaphore>,
}

impl Front {
    pub fn router(self) -> Router {
        Router::new()
            .route("/health", get(health))
            .route("/rooms", get(rooms))
            .fallback(get(file))
            .with_state(Arc::new(self))
    }

    /// Only browsers name an origin, and they always do.
    fn trusts_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let own = origin.split_once("://").zip(host);
        own.is_some_and(|((_, authority), host)| authority.eq_ignore_ascii_case(host))
            || self.settings.origins.iter().any(|allowed| allowed.eq_ignore_ascii_case(origin))
    }

    /// The last address is the one that our proxy added. A client can write the others.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok().filter(|_| self.settings.is_behind_proxy)
    }
}

async fn file(State(front): State<Arc<Front>>, uri: Uri, headers: HeaderMap) -> Response {
    front.site.respond(uri.path(), &headers)
}

/// The hall itself answers, so this fails if it has stopped.
async fn health(State(front): State<Arc<Front>>) -> Response {
    let (answer, rooms) = oneshot::channel();
    let _ = front.events.send(Event::Count(answer)).await;
    let Ok(rooms) = rooms.await else { return StatusCode::SERVICE_UNAVAILABLE.into_response() };
    let body = serde_json::json!({
        "status": "ok",
        "version": env!("CARGO_PKG_VERSION"),
        "protocol": VERSION,
        "rooms": rooms,
        "connections": limits::CONNECTIONS - front.places.available_permits(),
    });
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, body.to_string()).into_response()
}

/// A page cannot read why a handshake failed, so even a refusal is made over the socket.
async fn rooms(
    State(front): State<Arc<Front>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = front.forwarded_for(&headers).unwrap_or(peer.ip());
    let place = match front.trusts_origin(&headers) {
        true => front.places.clone().try_acquire_owned().map_err(|_| Reason::Busy),
        false => Err(Reason::Origin),
    };
    (upgrade.max_message_size(LARGEST_READ).max_frame_size(LARGEST_READ))
        .read_buffer_size(READ_BUFFER)
        .on_upgrade(async move |socket| match place {
            Ok(_place) => connection::serve(socket, address, front.events.clone()).await,
            Err(reason) => connection::close(socket, Some(reason)).await,
        })
}
