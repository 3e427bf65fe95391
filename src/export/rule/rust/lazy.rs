use std::cell::{Ref, RefCell};

// A value that is worked out when it is first read.
#[derive(Default)]
struct Lazy<T>(RefCell<Option<T>>);

impl<T> Lazy<T> {
    #[inline(always)]
    fn value_of<Lent: ?Sized>(&self, work: impl FnOnce() -> T) -> Ref<'_, Lent> where T: std::borrow::Borrow<Lent> {
        if self.0.borrow().is_none() {
            self.work_out(work);
        }
        Ref::map(self.0.borrow(), |value| value.as_ref().unwrap().borrow())
    }

    #[cold]
    #[inline(never)]
    fn work_out(&self, work: impl FnOnce() -> T) {
        self.0.replace(Some(work()));
    }

    fn clear_value(&mut self) {
        *self.0.get_mut() = None;
    }
}

// Keeps the value in a local, whose test the compiler can take out of a loop.
fn at_hand<T: Copy>(read: impl Fn() -> T) -> impl Fn() -> T {
    let kept = std::cell::Cell::new(None);
    move || {
        let value = kept.get().unwrap_or_else(&read);
        kept.set(Some(value));
        value
    }
}

// The same for a value that is borrowed. The borrow lasts as long as the slot.
fn borrowed_in<'a, R: std::ops::Deref>(slot: &'a mut Option<R>, read: impl Fn() -> R) -> impl Fn() -> &'a R::Target {
    let (slot, kept) = (std::cell::Cell::new(Some(slot)), std::cell::Cell::new(None));
    move || {
        let value = kept.get().unwrap_or_else(|| &**slot.take().unwrap().insert(read()));
        kept.set(Some(value));
        value
    }
}
