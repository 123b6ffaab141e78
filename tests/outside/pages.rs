//! What is served apart from rooms.

use crate::support::Server;

#[test]
fn every_api_error_is_json_with_a_code() {
    let server = Server::start();
    let cases = [
        ("GET", "/api/v1/nothing", 404, "not_found"),
        ("GET", "/api/v2/server", 404, "not_found"),
        ("POST", "/api/v1/server", 405, "method_not_allowed"),
        ("GET", "/api/v1/qr.svg", 400, "malformed"),
        ("GET", "/api/v1/qr.svg?path=.example.org", 400, "malformed"),
        ("GET", "/api/v1/rooms/%FF", 400, "malformed"),
        ("GET", "/api/v1/rooms/BBBBB", 404, "no_such_room"),
        ("GET", "/api/v1/rooms/BBBBB/socket", 400, "malformed"),
        (
            "GET",
            "/api/v1/rooms/BBBBB/documents/x",
            401,
            "key_required",
        ),
        (
            "POST",
            "/api/v1/rooms/BBBBB/messages",
            410,
            "no_such_connection",
        ),
        ("POST", "/api/v1/rooms", 400, "malformed"),
        ("GET", "/api/v1/replays/a%00b", 404, "no_such_replay"),
    ];
    for (method, path, status, code) in cases {
        let reply = server.request(method, path, &[], &[]);
        assert_eq!(reply.refusal(), (status, code.into()), "{method} {path}");
    }
}
