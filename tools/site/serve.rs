//! The plainest of static hosts.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let listen = |port: u16| Server::http((Ipv4Addr::LOCALHOST, port));
    let server =
        listen(port).or_else(|_| listen(0)).map_err(|cause| anyhow!("cannot listen: {cause}"))?;
    println!("The game is at http://{}/ until you press Ctrl+C.", server.server_addr());
    std::thread::scope(|threads| {
        for request in server.incoming_requests() {
            // A browser may hang up at any time.
            threads.spawn(|| answer(site, request).ok());
        }
    });
    Ok(())
}

fn answer(site: &Path, request: Request) -> std::io::Result<()> {
    let asked = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = Path::new(if asked.is_empty() { "index.html" } else { asked });
    let path = site.join(name);
    if !name.components().all(|part| matches!(part, Component::Normal(_))) || !path.is_file() {
        return request.respond(Response::empty(404));
    }
    let kind = match name.extension().and_then(|it| it.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let header = Header::from_bytes("Content-Type", kind).expect("it is ASCII");
    request.respond(Response::from_file(File::open(path)?).with_header(header))
}
