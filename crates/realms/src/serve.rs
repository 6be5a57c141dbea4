//! `realms serve`: its options, what it prints, and how it stops.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use include_dir::{Dir, include_dir};
use realms_protocol::CODE_LETTERS;
use realms_server::{Server, Settings};
use realms_text::{msg, t};
use tracing_subscriber::filter::LevelFilter;
use url::Url;

/// `build.rs` chooses the folder.
static SITE: Dir = include_dir!("$SITE_FOLDER");
const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8787);

#[derive(Args)]
pub struct Options {
    #[arg(long, value_parser = address, default_value_t = DEFAULT_ADDRESS)]
    #[arg(value_name = t!("command-listen-value"), help = t!("command-listen-help"))]
    listen: SocketAddr,
    #[arg(long, help = t!("command-lan-help"))]
    lan: bool,
    #[arg(long, value_name = t!("command-data-value"), help = t!("command-data-help"))]
    data: Option<PathBuf>,
    #[arg(long, value_parser = origin)]
    #[arg(value_name = t!("command-allow-origin-value"), help = t!("command-allow-origin-help"))]
    allow_origin: Vec<String>,
    #[arg(long, help = t!("command-behind-proxy-help"))]
    behind_proxy: bool,
    #[arg(long, value_parser = shard)]
    #[arg(value_name = t!("command-shard-value"), help = t!("command-shard-help"))]
    shard: Option<char>,
}

fn address(text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return text.parse().map_or(Ok(SocketAddr::new(DEFAULT_ADDRESS.ip(), port)), |ip| {
            Ok(SocketAddr::new(ip, DEFAULT_ADDRESS.port()))
        });
    }
    let found =
        text.to_socket_addrs().or_else(|_| (text, DEFAULT_ADDRESS.port()).to_socket_addrs());
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.context(msg!("command-bad-address"))
}

/// People paste a page's whole address.
fn origin(text: &str) -> Result<String> {
    let address = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    let is_one_site = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && !url.authority().contains(['*', ','])
    };
    let url = Url::parse(&address).ok().filter(is_one_site);
    url.map(|url| url.origin().ascii_serialization()).context(msg!("command-bad-origin"))
}

fn shard(text: &str) -> Result<char> {
    let letter = text.to_ascii_uppercase().parse().ok().filter(|&it| CODE_LETTERS.contains(it));
    letter.context(msg!("command-bad-shard", letters = CODE_LETTERS))
}

impl Options {
    /// As `realms serve` has them, with or without `--lan`.
    pub fn usual(lan: bool) -> Self {
        let (data, allow_origin, behind_proxy, shard) = Default::default();
        Self { listen: DEFAULT_ADDRESS, lan, data, allow_origin, behind_proxy, shard }
    }

    /// The server, and its data folder.
    pub fn open(&self) -> Result<(Server, PathBuf)> {
        ensure!(SITE.contains("index.html"), msg!("command-no-site"));
        let settings = self.settings()?;
        let data = settings.data.clone();
        Ok((Server::open(settings, &SITE)?, data))
    }

    fn settings(&self) -> Result<Settings> {
        let mut listen = self.listen;
        if self.lan && listen.ip().is_loopback() {
            listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let default_data = || Some(dirs::data_local_dir()?.join("small-realms"));
        let data =
            self.data.clone().or_else(default_data).context(msg!("command-no-data-folder"))?;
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
    log(LevelFilter::INFO);
    let stop = stop_signal()?;
    let (server, data) = options.open()?;
    // A closed standard output is no reason to stop serving.
    let _ = print_addresses(&server, &data, &mut io::stdout());
    server.run(stop).await
}

pub fn log(level: LevelFilter) {
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
}

fn print_addresses(server: &Server, data: &Path, out: &mut impl Write) -> io::Result<()> {
    let own = own_address(server);
    writeln!(out, "{}", t!("command-serving-at", address = &own))?;
    writeln!(out, "{}", t!("command-host-at", address = format!("{own}#/teacher/room")))?;
    writeln!(out, "{}", reach(server))?;
    writeln!(out, "{}", t!("command-data-folder", folder = data.display().to_string()))
}

/// The site's address on this computer.
pub fn own_address(server: &Server) -> String {
    let mut own = server.address();
    if own.ip().is_unspecified() {
        own.set_ip(DEFAULT_ADDRESS.ip());
    }
    format!("http://{own}/")
}

/// Says who else can reach the server, and where.
pub fn reach(server: &Server) -> String {
    let either = |first: String, next: String| t!("command-either-address", first, next);
    match server.lan_addresses().into_iter().reduce(either) {
        Some(addresses) => t!("command-join-at", addresses),
        None if server.address().ip().is_loopback() => t!("command-only-this-computer"),
        None => t!("command-no-network"),
    }
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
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
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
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
