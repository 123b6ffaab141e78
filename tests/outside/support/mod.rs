//! Real processes and real sockets, on loopback.

mod http;
mod server;

pub use self::{http::Reply, server::Server};
