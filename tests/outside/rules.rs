//! What the lobby and the rule builder ask the server.

use serde_json::{Value, json};

use crate::support::Server;

const PREVIEW: &str = "/api/v1/rules/preview";
const ESTIMATE: &str = "/api/v1/estimate";

fn red_cards(count: usize) -> Value {
    let red = |card| json!({"type": "colour", "card": card, "colour": "red"});
    json!({"when": (0..count).map(red).collect::<Vec<_>>()})
}

#[test]
fn the_rule_book_lists_presets_picks_and_limits() {
    let book = Server::start().get("/api/v1/rules").json();
    assert_eq!(
        book["presets"][1],
        json!({"name": "ratscrew", "rules": {"challenge": "classic", "slap": ["pair", "sandwich"],
            "slaption": null, "invented": [], "penalty": "burn", "amend": false, "jokers": false}})
    );
    assert_eq!(
        book["picks"].as_array().unwrap().last(),
        Some(&json!({"rule": "joker", "example": ["XX"]}))
    );
    assert_eq!(
        book["slaptions"],
        json!(["forehead", "leg", "shout", "rap", "drink", "shake"])
    );
    assert_eq!(
        book["limits"],
        json!({"slap_rules": 12, "conditions": 6, "cards": 5, "invented_slaptions": 3, "label": 24})
    );
}

#[test]
fn a_preview_shows_a_rule_or_says_why_it_cannot_be_played() {
    let server = Server::start();
    let preview = server.post(PREVIEW, &json!({"rule": red_cards(2)})).json();
    let all_red = |key: &str| -> Vec<_> {
        let piles: Vec<Vec<String>> = serde_json::from_value(preview[key].clone()).unwrap();
        piles
            .iter()
            .map(|pile| pile.iter().all(|card| card.ends_with(['D', 'H'])))
            .collect()
    };
    assert_eq!(
        (all_red("examples"), all_red("misses")),
        (vec![true; 3], vec![false; 3])
    );
    assert_eq!(
        (&preview["refusal"], &preview["one_in"]),
        (&Value::Null, &json!(4))
    );

    assert_eq!(
        server.post(PREVIEW, &json!({"rule": red_cards(6)})).json(),
        json!({"refusal": "rule_too_large", "examples": [], "misses": [], "one_in": null})
    );
    assert_eq!(
        server
            .post(PREVIEW, &json!({"rule": "joker", "jokers": true}))
            .json()["one_in"],
        27
    );
    assert_eq!(
        server.post(PREVIEW, &json!({"rule": "run:9"})).refusal(),
        (400, "malformed".into())
    );
}

#[test]
fn an_estimate_follows_the_settings() {
    let server = Server::start();
    let seconds = |settings| {
        let estimate = server
            .post(
                ESTIMATE,
                &json!({"settings": settings, "players": [null, "easy"]}),
            )
            .json();
        assert_eq!(estimate["longer"], false);
        let [low, median, high] = ["low_seconds", "median_seconds", "high_seconds"]
            .map(|key| estimate[key].as_u64().unwrap());
        assert!(low < median && median < high, "{estimate}");
        median
    };
    let limited = seconds(json!({"slaption": {"time_limit": {"type": "seconds", "seconds": 60}}}));
    assert!((60..90).contains(&limited), "{limited}");
    assert!(
        seconds(json!({"game": "words", "pace": "brisk"}))
            < seconds(json!({"game": "words", "pace": "relaxed"}))
    );
}

#[test]
fn an_estimate_for_an_impossible_table_is_refused() {
    let server = Server::start();
    for (settings, players, code) in [
        (json!({}), 1, "too_few_players"),
        (json!({"game": "words"}), 7, "too_many_players"),
        (
            json!({"game": "words", "words": {"pairs": 99}}),
            2,
            "bad_settings",
        ),
    ] {
        let request = json!({"settings": settings, "players": vec![Value::Null; players]});
        assert_eq!(
            server.post(ESTIMATE, &request).refusal(),
            (400, code.into())
        );
    }
}

#[test]
fn new_estimates_are_limited_and_known_ones_are_not() {
    let server = Server::start();
    let known = |deck| json!({"settings": {"game": "words", "words": {"pairs": 5, "deck": deck}}, "players": [null, null]});
    let answer = server.post(ESTIMATE, &known("verbs-a")).json();

    let alone = json!({"settings": {}, "players": [null]});
    let mut refusals = (0..500).map(|_| server.post(ESTIMATE, &alone).refusal());
    assert!(refusals.any(|refusal| refusal == (429, "too_many_messages".into())));
    assert_eq!(server.post(ESTIMATE, &known("verbs-b")).json(), answer);
}
