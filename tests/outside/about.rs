//! What the binary says about itself.

use crate::command::{Finish, slaption};

#[test]
fn the_version_is_the_packages() {
    let printed = slaption().arg("--version").prints();
    assert_eq!(
        printed.trim(),
        concat!("slaption ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn the_licences_of_libraries_fonts_and_pictures_ship_with_it() {
    let printed = slaption().arg("licences").prints();
    for part in ["tokio", "svelte", "Andika", "Noto", "/pictures/LICENSE.txt"] {
        assert!(printed.contains(part), "{part} is missing");
    }
}
