//! The least that a server on axum can do for a flip: no rules and no storage, only the fan-out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::broadcast;

type Room = broadcast::Sender<Message>;
type Rooms = Arc<Mutex<HashMap<u32, Room>>>;

pub async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?.port());
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let routes = Router::new().route("/{room}", get(join));
    Ok(axum::serve(listener, routes.with_state(Rooms::default())).await?)
}

async fn join(State(rooms): State<Rooms>, Path(id): Path<u32>, ws: WebSocketUpgrade) -> Response {
    let mut rooms = rooms.lock().expect("nothing panics under this lock");
    let room = rooms.entry(id).or_insert_with(|| Room::new(4)).clone();
    let flips = room.subscribe();
    (ws.read_buffer_size(512).write_buffer_size(0))
        .on_upgrade(|socket| async { _ = carry(socket, room, flips).await })
}

async fn carry(
    mut socket: WebSocket,
    room: Room,
    mut flips: broadcast::Receiver<Message>,
) -> Option<()> {
    loop {
        tokio::select! {
            flip = flips.recv() => socket.send(flip.ok()?).await.ok()?,
            flip = socket.recv() => drop(room.send(flip?.ok()?)),
        }
    }
}
