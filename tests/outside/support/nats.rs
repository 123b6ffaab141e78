//! A throwaway NATS.

use std::{
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use super::process::{eventually, free_port, program};

pub const PASSWORD: &str = "nats-s3cret";

pub struct Nats {
    pub port: u16,
    command: Command,
    process: Option<Child>,
}

impl Nats {
    pub fn start(flags: &[&str]) -> Self {
        let port = free_port();
        let mut command = Command::new(program("nats-server"));
        command.args(["-a", "127.0.0.1", "-p", &port.to_string()]);
        command.args(["--user", "slaption", "--pass", &format!("{PASSWORD}@")]);
        command.args(flags).stderr(Stdio::null());
        let mut nats = Self {
            port,
            command,
            process: None,
        };
        nats.resume();
        nats
    }

    pub fn url(&self) -> String {
        format!("nats://slaption:{PASSWORD}%40@127.0.0.1:{}", self.port)
    }

    pub fn crash(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn resume(&mut self) {
        self.process = Some(self.command.spawn().unwrap());
        let listens = || TcpStream::connect(("127.0.0.1", self.port)).is_ok();
        eventually("NATS is ready", listens);
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.crash();
    }
}
