//! Rooms driven through their text, in virtual time.
