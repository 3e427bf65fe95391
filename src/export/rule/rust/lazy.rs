use std::cell::{Cell, UnsafeCell};

// A value that is worked out when it is first read: OnceCell, which came only with Rust 1.70.
#[derive(Default)]
struct Lazy<T>(UnsafeCell<Option<T>>);

impl<T> Lazy<T> {
    #[inline(always)]
    fn value_of(&self, work: impl FnOnce() -> T) -> &T {
        // SAFETY: through a shared reference it is written only while it is empty, when nothing refers into it.
        match unsafe { &*self.0.get() } {
            Some(value) => value,
            None => self.work_out(work),
        }
    }

    #[cold]
    #[inline(never)]
    fn work_out(&self, work: impl FnOnce() -> T) -> &T {
        let value = work();
        // SAFETY: it is still empty, since no value is needed to work itself out.
        unsafe { (*self.0.get()).insert(value) }
    }

    fn clear_value(&mut self) {
        *self.0.get_mut() = None;
    }
}

// Keeps the value in a local, whose test the compiler can take out of a loop.
fn at_hand<T: Copy>(read: impl Fn() -> T) -> impl Fn() -> T {
    let kept = Cell::new(None);
    move || {
        let value = kept.get().unwrap_or_else(&read);
        kept.set(Some(value));
        value
    }
}
