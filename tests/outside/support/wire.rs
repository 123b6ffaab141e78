//! A stretch of network that can be cut: nothing passes, and neither end is told.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Condvar, Mutex},
    thread,
};

type Switch = Arc<(Mutex<bool>, Condvar)>;

pub struct Wire {
    port: u16,
    target: u16,
    is_cut: Switch,
}

impl Wire {
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let is_cut = Switch::default();
        let switch = is_cut.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Ok(far) = TcpStream::connect(("127.0.0.1", target)) {
                    carry(&near, &far, switch.clone());
                    carry(&far, &near, switch.clone());
                }
            }
        });
        Self {
            port,
            target,
            is_cut,
        }
    }

    /// The same URL, by way of this wire.
    pub fn divert(&self, url: &str) -> String {
        url.replace(&format!(":{}", self.target), &format!(":{}", self.port))
    }

    pub fn set_cut(&self, is_cut: bool) {
        *self.is_cut.0.lock().unwrap() = is_cut;
        self.is_cut.1.notify_all();
    }
}

fn carry(from: &TcpStream, to: &TcpStream, switch: Switch) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            drop((switch.1).wait_while(switch.0.lock().unwrap(), |is_cut| *is_cut));
            if to.write_all(&buffer[..count]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
