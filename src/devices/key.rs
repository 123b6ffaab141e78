//! A device's secret. Only its hash is kept.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyHash(String);

impl KeyHash {
    /// A key is 128 random bits, so it needs neither salt nor a slow hash.
    pub fn of(key: &str) -> Self {
        Self(URL_SAFE_NO_PAD.encode(Sha256::digest(key)))
    }
}

pub fn new_key(rng: &mut Rng) -> String {
    URL_SAFE_NO_PAD.encode(rng.bytes::<16>())
}
