//! `numeron serve`.

use std::net::TcpListener;

use numeron_engine::{printable, say};
use numeron_server::Server;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome, tell};
use crate::interrupt;

#[derive(clap::Args)]
pub struct ServeArgs {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7180")]
    listen: String,
    #[arg(long, value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let host =
        text.strip_prefix("https://").or(text.strip_prefix("http://")).map(|host| host.trim_end_matches('/'));
    host.filter(|host| !host.is_empty() && !host.contains(['/', '?', '#', ' ']))
        .map(|_| text.to_owned())
        .ok_or("give a scheme and a host with no path, as in https://games.example")
}

pub fn run(context: &Context, args: &ServeArgs) -> Outcome {
    let lang = context.lang;
    let server = Server::new(&context.data_dir().map_err(Failure::Refused)?, args.public_url.as_deref())
        .map_err(|error| context.refuse(&error))?;
    let listener = TcpListener::bind(&args.listen).map_err(|cause| {
        Failure::Refused(say!(lang, "serve-cannot-listen", address = printable(&args.listen), cause))
    })?;
    // Each socket takes a file descriptor, and the usual soft limit is 1024.
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        let _ = setrlimit(Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    }
    // Every move is saved before it is acknowledged, so there is nothing to wait for.
    interrupt::end_dialogue()?;
    let (address, port) = listener.local_addr().map(|address| (address, address.port()))?;
    let url = if address.ip().is_unspecified() {
        format!("http://localhost:{port}")
    } else {
        format!("http://{address}")
    };
    context.print(&json!({"url": url}), || vec![say!(lang, "serve-ready", url)])?;
    if args.public_url.is_none() {
        tell(&if address.ip().is_loopback() {
            say!(lang, "serve-loopback", port)
        } else {
            say!(lang, "serve-network", port)
        });
    }
    Ok(server.run(listener)?)
}
