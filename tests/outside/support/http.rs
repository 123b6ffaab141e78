//! Plain HTTP requests, with refusals as ordinary replies.

use std::time::Duration;

use serde_json::Value;
use ureq::{
    Agent, Body,
    http::{HeaderMap, Request, Response},
};

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }

    pub fn header(&self, name: &str) -> &str {
        (self.headers.get(name)).map_or("", |value| value.to_str().unwrap())
    }

    /// The status and the error's code.
    pub fn refusal(&self) -> (u16, String) {
        let code = self.json()["error"]["code"].as_str().map(str::to_owned);
        (self.status, code.unwrap_or_default())
    }
}

pub type Headers<'a> = &'a [(&'a str, &'a str)];

/// Returns as soon as the head has come.
pub fn open(method: &str, url: &str, headers: Headers, body: &[u8]) -> Response<Body> {
    let config = Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(Duration::from_secs(90)));
    let agent = config.build().new_agent();
    let mut request = Request::builder().method(method).uri(url);
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let response = match method {
        "GET" | "HEAD" | "DELETE" => agent.run(request.body(()).unwrap()),
        _ => agent.run(request.body(body).unwrap()),
    };
    response.unwrap_or_else(|error| panic!("{method} {url}: {error}"))
}

pub fn request(method: &str, url: &str, headers: Headers, body: &[u8]) -> Reply {
    let (head, mut body) = open(method, url, headers, body).into_parts();
    Reply {
        status: head.status.as_u16(),
        headers: head.headers,
        body: body.read_to_vec().unwrap(),
    }
}
