//! How long work tells the user what it is doing, from any layer.

pub trait Console {
    /// A line that is rewritten in place. The text is made only when it is time to show it.
    fn progress(&mut self, text: &dyn Fn() -> String);
    fn warn(&mut self, message: &str);
}
