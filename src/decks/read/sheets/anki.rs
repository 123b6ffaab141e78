//! Anki packages: a SQLite database of notes. Each set of field names becomes a sheet.

use std::collections::HashMap;

use ruzstd::decoding::StreamingDecoder;
use serde::Deserialize;
use sqlx::sqlite::{SqliteConnectOptions, SqliteOwnedBuf};
use sqlx::{ConnectOptions, SqliteConnection};

use crate::decks::limits;
use crate::decks::read::ReadError;
use crate::decks::read::error::damaged;
use crate::decks::read::grid::{Book, Budget, Row, Sheet};
use crate::decks::read::reading::ListFormat;

/// Best first. Beside a newer one, the last holds only a note that asks for an upgrade.
pub const COLLECTIONS: [&str; 3] = [
    "collection.anki21b",
    "collection.anki21",
    "collection.anki2",
];

/// Thousands of SQLite instructions: some ten times what the largest list allowed takes.
const MOST_STEPS: u32 = 10_000;

#[derive(Default, Deserialize)]
struct NoteType {
    name: String,
    #[serde(rename = "flds")]
    fields: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    name: String,
}

pub fn open(mut database: Vec<u8>) -> Result<Book, ReadError> {
    if database.starts_with(&[0x28, 0xb5, 0x2f, 0xfd]) {
        let window = limits::UNPACKED_BYTES as u64;
        let decoder = StreamingDecoder::new_with_max_window_size(&database[..], window);
        database = super::read_capped(decoder.map_err(damaged)?)?;
    }
    // SQLite will not open from memory a file whose header says that it keeps a write-ahead log.
    database.get_mut(18..20).ok_or(ReadError::Damaged)?.fill(1);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build();
    let (types, notes) = runtime
        .map_err(damaged)?
        .block_on(query(&database))
        .map_err(damaged)?;

    let (mut sheets, mut budget) = (Vec::<Sheet>::new(), Budget::default());
    let (mut by_type, mut by_fields) = (HashMap::new(), HashMap::new());
    let unknown = NoteType::default();
    for ((type_id, fields), number) in notes.into_iter().zip(1..) {
        let at = *by_type.entry(type_id).or_insert_with(|| {
            let note_type = types.get(&type_id).unwrap_or(&unknown);
            let names: Vec<_> = note_type.fields.iter().map(|field| &field.name).collect();
            *by_fields.entry(names.clone()).or_insert_with(|| {
                let headings = Some(Row::new(0, names));
                sheets.push(Sheet {
                    name: note_type.name.clone(),
                    headings,
                    ..Sheet::default()
                });
                sheets.len() - 1
            })
        });
        if sheets.len() > limits::SHEETS {
            return Err(ReadError::TOO_MANY_SHEETS);
        }
        sheets[at].push_row(
            Row::new(number, fields.split('\u{1f}').take(limits::CELLS + 1)),
            &mut budget,
        )?;
    }
    Ok(Book {
        format: ListFormat::Anki,
        sheets,
        ..Book::default()
    })
}

async fn query(database: &[u8]) -> sqlx::Result<(HashMap<i64, NoteType>, Vec<(i64, String)>)> {
    let options = SqliteConnectOptions::new()
        .in_memory(true)
        .pragma("trusted_schema", "off")
        .collation("unicase", |a: &str, b: &str| {
            a.to_lowercase().cmp(&b.to_lowercase())
        });
    let mut db = options.disable_statement_logging().connect().await?;
    db.deserialize(None, SqliteOwnedBuf::try_from(database)?, true)
        .await?;
    let mut steps = 0;
    db.lock_handle().await?.set_progress_handler(1000, move || {
        steps += 1;
        steps < MOST_STEPS
    });
    if !is_plain_table(&mut db, "notes").await? {
        return Err(sqlx::Error::RowNotFound);
    }
    let notes = sqlx::query_as("SELECT mid, CAST(flds AS TEXT) FROM notes ORDER BY id LIMIT ?");
    let notes = notes
        .bind(limits::ROWS as i64 + 1)
        .fetch_all(&mut db)
        .await?;
    Ok((note_types(&mut db).await?, notes))
}

/// A view or a computed column would run the file's own SQL.
async fn is_plain_table(db: &mut SqliteConnection, name: &str) -> sqlx::Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM pragma_table_list(?1) WHERE type = 'table')
        AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
    sqlx::query_scalar(sql).bind(name).fetch_one(db).await
}

/// Newer collections have tables for these, and older ones a piece of JSON.
async fn note_types(db: &mut SqliteConnection) -> sqlx::Result<HashMap<i64, NoteType>> {
    let mut types: HashMap<i64, NoteType> = HashMap::new();
    if is_plain_table(db, "fields").await? && is_plain_table(db, "notetypes").await? {
        for (id, name) in sqlx::query_as("SELECT id, name FROM notetypes")
            .fetch_all(&mut *db)
            .await?
        {
            types.insert(
                id,
                NoteType {
                    name,
                    fields: Vec::new(),
                },
            );
        }
        for (id, name) in sqlx::query_as("SELECT ntid, name FROM fields ORDER BY ntid, ord")
            .fetch_all(db)
            .await?
        {
            types.entry(id).or_default().fields.push(Field { name });
        }
    } else if is_plain_table(db, "col").await? {
        let json: Option<String> = sqlx::query_scalar("SELECT models FROM col")
            .fetch_optional(db)
            .await?;
        types = serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default();
    }
    Ok(types)
}
