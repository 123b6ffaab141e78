//! Making a room, looking one up, and fetching its documents.

use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State},
    http::StatusCode,
    response::Response,
    routing::{get, post},
};

use crate::{
    protocol::{CreatedRoom, RoomSummary},
    server::{
        ApiError, App,
        guard::Visitor,
        http::{Bearer, attachment, read_json},
    },
};

const REQUEST_BYTES: usize = 64 << 10;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/rooms", post(create))
        .route("/rooms/{code}", get(summary))
        .route("/rooms/{code}/documents/{name}", get(document))
}

async fn create(
    State(app): State<App>,
    visitor: Visitor,
    body: Body,
) -> Result<(StatusCode, Json<CreatedRoom>), ApiError> {
    let request = read_json(body, REQUEST_BYTES).await?;
    app.guard.creation(visitor)?;
    let (code, key) = app.node.create_room(request).await?;
    app.guard.remember(visitor, &code);
    Ok((StatusCode::CREATED, Json(CreatedRoom { code, key })))
}

async fn summary(
    State(app): State<App>,
    visitor: Visitor,
    Path(code): Path<String>,
) -> Result<Json<RoomSummary>, ApiError> {
    let code = code.to_ascii_uppercase();
    let lookup = app.node.summary(&code);
    Ok(Json(app.guard.guess(visitor, &code, lookup).await?))
}

async fn document(
    State(app): State<App>,
    visitor: Visitor,
    Path((code, name)): Path<(String, String)>,
    Bearer(key): Bearer,
) -> Result<Response, ApiError> {
    let code = code.to_ascii_uppercase();
    let lookup = app.node.document(&code, key, name);
    let found = app.guard.guess(visitor, &code, lookup).await?;
    Ok(attachment(
        found.content_type,
        &found.file_name,
        found.bytes,
    ))
}
