//! rule games.
