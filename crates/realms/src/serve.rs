//! `realms serve`: its options, what it prints, and how it stops.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use realms_protocol::CODE_LETTERS;
use realms_server::{Server, Settings, Site};
use url::Url;

static SITE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/site.zip"));
const USUAL: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8787);

#[derive(Args)]
pub struct Options {
    /// An address and a port, or either alone. Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", value_parser = address, default_value_t = USUAL)]
    listen: SocketAddr,
    /// Let the rest of the network in, and print the address to join
    #[arg(long)]
    lan: bool,
    /// The folder for the room database [default: small-realms, in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let pages from another site, such as https://school.github.io, use these rooms
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Take each client's address from X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Begin every room's code with this letter, so that a proxy can tell which server has it
    #[arg(long, value_name = "LETTER", value_parser = shard)]
    shard: Option<char>,
}

fn address(text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return text.parse().map_or(Ok(SocketAddr::new(USUAL.ip(), port)), |ip| {
            Ok(SocketAddr::new(ip, USUAL.port()))
        });
    }
    let found = text.to_socket_addrs().or_else(|_| (text, USUAL.port()).to_socket_addrs());
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.context("an address looks like 127.0.0.1:8787")
}

/// People paste a page's whole address.
fn origin(text: &str) -> Result<String> {
    let address = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let is_one_site = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && !url.authority().contains(['*', ','])
    };
    let url = Url::parse(&address).ok().filter(is_one_site);
    url.map(|url| url.origin().ascii_serialization())
        .context("an origin looks like https://school.github.io. Give the option once for each")
}

fn shard(text: &str) -> Result<char> {
    let letter = text.to_ascii_uppercase().parse().ok().filter(|&it| CODE_LETTERS.contains(it));
    letter.with_context(|| format!("it must be one of {CODE_LETTERS}"))
}

impl Options {
    fn settings(&self) -> Result<Settings> {
        let mut listen = self.listen;
        if self.lan && listen.ip().is_loopback() {
            listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let usual_data = || Some(dirs::data_local_dir()?.join("small-realms"));
        let data = self.data.clone().or_else(usual_data).context("name a folder with --data")?;
        Ok(Settings {
            origins: self.allow_origin.clone(),
            is_behind_proxy: self.behind_proxy,
            shard: self.shard,
            ..Settings::new(listen, data)
        })
    }
}

#[tokio::main]
pub async fn serve(options: &Options) -> Result<()> {
    ensure!(
        !SITE.is_empty(),
        "This command was built without the site, so it has no games to serve. In the checkout, use ./run rooms, ./run package or ./run install."
    );
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
    let (settings, stop) = (options.settings()?, stop_signal()?);
    let data = settings.data.clone();
    let server = Server::open(settings, Site::from_zip(SITE)?)?;
    // Whether anyone reads this is no reason to stop serving.
    let _ = introduce(&server, &data, &mut io::stdout());
    server.run(stop).await
}

fn introduce(server: &Server, data: &std::path::Path, out: &mut impl Write) -> io::Result<()> {
    let mut own = server.address();
    if own.ip().is_unspecified() {
        own.set_ip(USUAL.ip());
    }
    writeln!(out, "Small Realms is at http://{own}/ (Ctrl+C stops it)")?;
    writeln!(out, "Host a room at http://{own}/#/teacher/room")?;
    match &server.lan_addresses()[..] {
        [] if server.address().ip().is_loopback() => {
            writeln!(out, "Only this computer can reach it. Add --lan to let a class in.")?;
        }
        [] => writeln!(out, "This computer is on no network, so nobody else can join yet.")?,
        addresses => writeln!(out, "Pupils join at {}", addresses.join(" or "))?,
    }
    writeln!(out, "Rooms are kept in {}", data.display())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_give_them() {
        let read = ["9000", ":9000", "0.0.0.0", "[::1]:80", "::1"]
            .map(|it| address(it).unwrap().to_string());
        assert_eq!(
            read,
            ["127.0.0.1:9000", "127.0.0.1:9000", "0.0.0.0:8787", "[::1]:80", "[::1]:8787"]
        );
    }

    #[test]
    fn an_origin_is_taken_from_a_whole_address() {
        for text in ["https://a.github.io/realms/#/", "a.github.io", "https://a.github.io:443"] {
            assert_eq!(origin(text).unwrap(), "https://a.github.io");
        }
        assert_eq!(origin("HTTP://École.example:80").unwrap(), "http://xn--cole-9oa.example");
        assert!(origin("*").is_err());
    }
}
