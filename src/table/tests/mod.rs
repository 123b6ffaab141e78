//! Tables played in virtual time.
