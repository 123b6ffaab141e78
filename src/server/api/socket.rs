//! The WebSocket transport.

use std::time::Duration;

use axum::{
    Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    response::Response,
    routing::get,
};
use tokio::time::{Instant, timeout};

use super::transport::{Admitted, MESSAGE_BYTES, admit, last_frame};
use crate::{
    cluster::{Allowance, Connection, Delivery, MESSAGE_RATE, flooded},
    protocol::{Code, Problem},
    server::{App, guard::Visitor},
};

/// Nearly every message fits, and the default would cost each socket 128 KiB.
const READ_BUFFER_BYTES: usize = 512;
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);

pub fn routes() -> Router<App> {
    Router::new().route("/rooms/{code}/socket", get(upgrade))
}

async fn upgrade(
    State(app): State<App>,
    visitor: Visitor,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let admitted = admit(&app, visitor, &code, "socket").await;
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .on_upgrade(move |socket| converse(app, Box::new(socket), admitted))
}

/// A refusal comes after the upgrade too, because browsers hide why an upgrade failed.
async fn converse(app: App, mut socket: Box<WebSocket>, admitted: Result<Admitted, Problem>) {
    let ending = match &admitted {
        Ok(admitted) => carry(&mut socket, &admitted.connection).await,
        Err(problem) => Some(problem.clone()),
    };
    let last = ending.map(|problem| last_frame(&app, &problem));
    let _ = Box::pin(timeout(
        CLOSING_PATIENCE,
        close(&mut socket, last, admitted),
    ))
    .await;
}

/// Returns the reason to give, unless the device has gone.
async fn carry(socket: &mut WebSocket, connection: &Connection) -> Option<Problem> {
    // The room's node limits messages. These are answered here and never reach it.
    let mut control_frames = Allowance::full(Instant::now());
    loop {
        tokio::select! {
            delivery = connection.next() => match delivery {
                Delivery::Frame(text) => socket.send(Message::Text(text.into())).await.ok()?,
                Delivery::Close(problem) => return Some(problem),
            },
            message = socket.recv() => match message? {
                Ok(Message::Text(text)) => connection.send(text.as_str().to_owned()),
                Ok(Message::Binary(_)) => return Some(Code::Malformed.because("send text frames")),
                Ok(Message::Close(_)) => return None,
                Ok(Message::Ping(_) | Message::Pong(_)) => {
                    if !control_frames.take(MESSAGE_RATE, Instant::now()) {
                        return Some(flooded());
                    }
                }
                Err(error) => return explain(error),
            },
        }
    }
}

fn explain(error: axum::Error) -> Option<Problem> {
    use tungstenite::{Error, error::ProtocolError::ResetWithoutClosingHandshake};
    match *error.into_inner().downcast::<Error>().ok()? {
        Error::Capacity(_) => Some(Code::MessageTooLarge.limit(MESSAGE_BYTES)),
        Error::Protocol(ResetWithoutClosingHandshake) => None,
        error @ (Error::Protocol(_) | Error::Utf8(_)) => Some(Code::Malformed.because(error)),
        _ => None,
    }
}

async fn close(
    socket: &mut WebSocket,
    last: Option<String>,
    admitted: Result<Admitted, Problem>,
) -> Result<(), axum::Error> {
    if let Some(text) = last {
        socket.send(Message::Text(text.into())).await?;
        let frame = CloseFrame {
            code: close_code::NORMAL,
            reason: "".into(),
        };
        socket.send(Message::Close(Some(frame))).await?;
    }
    drop(admitted);
    // Closing with input unread would reset the connection, and could lose the last frame.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}
