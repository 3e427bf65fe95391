//! rule exports.
