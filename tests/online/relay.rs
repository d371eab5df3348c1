//! The real relay on loopback, and a way to it that is slow and can be cut.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use polterex::internal::online::Relay;

pub struct Mosquitto {
    child: Child,
    pub relay: Relay,
}

impl Mosquitto {
    pub fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/relay");
        let mut child = Command::new(script).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { child, relay: line.strip_prefix("relay=").unwrap().trim().parse().unwrap() }
    }
}

impl Drop for Mosquitto {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[derive(Default)]
pub struct Detour {
    pub is_cut: AtomicBool,
    /// Both ways together.
    pub bytes: AtomicUsize,
}

impl Detour {
    /// It adds 150 ms to a round trip.
    pub fn to(relay: &Relay) -> (Arc<Self>, Relay) {
        let target = relay.to_string().trim_start_matches("ws://").trim_end_matches('/').to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("ws://{}", listener.local_addr().unwrap()).parse().unwrap();
        let detour = Arc::new(Self::default());
        let shared = detour.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&target) else { return };
                shared.clone().carry(near.try_clone().unwrap(), far.try_clone().unwrap());
                shared.clone().carry(far, near);
            }
        });
        (detour, address)
    }

    fn carry(self: Arc<Self>, mut from: TcpStream, mut to: TcpStream) {
        let (sender, receiver) = mpsc::channel::<(Instant, Vec<u8>)>();
        to.set_nodelay(true).unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = from.read(&mut buffer)
                && !self.is_cut.load(Relaxed)
            {
                self.bytes.fetch_add(length, Relaxed);
                sender
                    .send((Instant::now() + Duration::from_millis(75), buffer[..length].to_vec()))
                    .ok();
            }
        });
        thread::spawn(move || {
            for (due, bytes) in receiver {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                to.write_all(&bytes).ok();
            }
            to.shutdown(Shutdown::Both).ok();
        });
    }
}
