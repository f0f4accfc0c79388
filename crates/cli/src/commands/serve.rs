//! `numeron serve`.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::time::Duration;

use bytesize::{ByteSize, MB};
use ipnet::IpNet;
use itertools::Itertools;
use numeron_engine::{printable, say};
use numeron_server::{Options, Server, Site, lan_addresses, local_address, local_name};
use numeron_store::{ServerLock, Store, StoreError};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use super::saved;
use crate::context::Context;
use crate::failure::{Failure, Result, tell};
use crate::usage::Wanted;
use crate::{interrupt, paint};

#[derive(clap::Args)]
pub struct ServeArgs {
    #[arg(long, conflicts_with = "public_url")]
    lan: bool,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7180")]
    listen: String,
    #[arg(long, value_name = "URL")]
    public_url: Option<Site>,
    #[arg(long, value_name = "ADDRESS", value_parser = network, value_delimiter = ',')]
    trust_proxy: Vec<IpNet>,
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    keep_games: Option<u32>,
    #[arg(long, value_name = "SIZE", value_parser = storage)]
    max_storage: Option<u64>,
}

fn network(text: &str) -> Result<IpNet, Wanted> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| Wanted(|lang| say!(lang, "wanted-network")))
}

fn storage(text: &str) -> Result<u64, Wanted> {
    let bytes = text.parse().ok().map(|ByteSize(bytes)| bytes).filter(|&bytes| bytes >= MB);
    bytes.ok_or(Wanted(|lang| say!(lang, "wanted-storage")))
}

/// `--lan` opens to every network what would be on loopback.
fn bind(args: &ServeArgs) -> io::Result<TcpListener> {
    let widened = |address: SocketAddr| match args.lan && address.ip().is_loopback() {
        true => (Ipv4Addr::UNSPECIFIED, address.port()).into(),
        false => address,
    };
    TcpListener::bind(&*Vec::from_iter(args.listen.to_socket_addrs()?.map(widened)))
}

/// Says where the server is, and how other devices reach it.
fn announce(context: &Context, args: &ServeArgs, listening: SocketAddr) -> Result {
    let (lang, on_lan) = (context.lang, lan_addresses(listening));
    let url = match on_lan.first() {
        Some(address) if args.lan => format!("http://{address}"),
        None if args.lan => return Err(Failure::Refused(say!(lang, "serve-no-network"))),
        _ => format!("http://{}", local_address(listening)),
    };
    let lines =
        || [say!(lang, "serve-ready", url)].into_iter().chain(args.lan.then(|| qr_code(&url))).collect();
    context.print(&json!({"url": url}), lines)?;
    if args.public_url.is_some() {
        return Ok(());
    }
    let names =
        on_lan.iter().map(SocketAddr::to_string).chain([format!("{}:{}", local_name(), listening.port())]);
    let urls = names.map(|name| format!("http://{name}")).filter(|other| *other != url).join(" ");
    tell(&match (args.lan, listening.ip().is_loopback()) {
        (true, _) => say!(lang, "serve-lan", urls),
        (_, true) => say!(lang, "serve-loopback"),
        _ => say!(lang, "serve-network", urls),
    });
    Ok(())
}

/// Two rows of squares to a line. A scanner wants them dark on light, whatever the terminal's colours are.
fn qr_code(url: &str) -> String {
    let picture = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let is_painted = io::stdout().is_terminal() && paint::is_wanted();
    let painted =
        |line: &str| if is_painted { format!("\x1b[38;5;16;48;5;231m{line}\x1b[m") } else { line.to_owned() };
    picture.lines().map(painted).join("\n")
}

pub fn run(context: &Context, args: &ServeArgs) -> Result {
    let lang = context.lang;
    let mut options = Options::default();
    options.public_url = args.public_url.clone();
    options.trusted_proxies = args.trust_proxy.clone();
    options.keep_games = args.keep_games.map(|days| Duration::from_hours(24) * days);
    let lock = ServerLock::take(&context.data_dir().map_err(Failure::Refused)?)
        .map_err(|error| context.refuse(&error))?;
    let store = context.store().map_err(Failure::Refused)?;
    // Otherwise the first visitor to open a history would wait for it.
    saved::file_games(context, &store).map_err(|error| context.refuse(&error))?;
    let most_bytes = args.max_storage.unwrap_or(Store::MOST_BYTES);
    let server = Server::new(lock, store.with_limit(most_bytes), options);
    let listener = bind(args).map_err(|cause| {
        Failure::Refused(say!(lang, "serve-cannot-listen", address = printable(&args.listen), cause))
    })?;
    // Each socket takes a file descriptor, and the usual soft limit is 1024.
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        let _ = setrlimit(Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    }
    interrupt::stop_with(server.stopper())?;
    announce(context, args, listener.local_addr()?)?;
    server.run(listener).map_err(|error| match error.downcast::<StoreError>() {
        Ok(error) => context.refuse(&error),
        Err(error) => error.into(),
    })
}
