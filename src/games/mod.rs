//! The rules of both games. Pure: no clock, no input or output.
