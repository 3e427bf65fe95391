//! A rule file as a game.
