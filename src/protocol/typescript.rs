//! Writes the client's types from the server's, and fails when the committed file is stale.

use std::any::TypeId;
use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol/generated.ts");
const HEADER: &str =
    "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test typescript`.\n";

/// Every type that these mention comes with them.
fn visit_roots(types: &mut Declarations) {
    types.visit::<super::ClientMessage>();
    types.visit::<super::server::Frame>();
    types.visit::<super::CreateRoom>();
    types.visit::<super::RoomSummary>();
    types.visit::<super::CreatedRoom>();
    types.visit::<super::ServerInfo>();
    types.visit::<super::LessonReport>();
    types.visit::<crate::table::Replay>();
    types.visit::<super::RuleBook>();
    types.visit::<super::PreviewRequest>();
    types.visit::<super::RulePreview>();
    types.visit::<super::EstimateRequest>();
    types.visit::<super::Estimate>();
    types.visit::<crate::decks::DeckSummary>();
    types.visit::<crate::decks::DeckDetails>();
    types.visit::<crate::decks::DeckFitness>();
    types.visit::<crate::decks::CreatedDeck>();
    types.visit::<crate::decks::DeckReading>();
    types.visit::<crate::decks::ReadOptions>();
    types.visit::<crate::decks::Paper>();
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Built-in types, such as lists, have nothing to declare.
        if T::output_path().is_none() {
            return;
        }
        let (name, id) = (T::ident(&self.config), TypeId::of::<T>());
        if let Some((known, _)) = self.by_name.get(&name) {
            return assert_eq!(*known, id, "two types are called {name}");
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
        self.by_name.insert(name, (id, declaration));
        T::visit_dependencies(self);
    }
}

#[test]
fn typescript_types_are_fresh() {
    let mut types = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    visit_roots(&mut types);
    let declarations = types.by_name.into_values().map(|(_, text)| text);
    let fresh: String = [HEADER.to_owned()]
        .into_iter()
        .chain(declarations)
        .collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &fresh).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap_or_default();
    assert!(
        committed == fresh,
        "{PATH} is stale: run `UPDATE_TYPES=1 cargo test typescript`"
    );
}
