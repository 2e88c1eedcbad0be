//! Walled grid maps and their text notations.
