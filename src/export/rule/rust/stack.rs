// Recursion runs in place. Only when it gets deep does it go on in pieces of stack from the heap.
mod stack {
    use super::{Cell, RefCell};
    use std::panic::{AssertUnwindSafe, catch_unwind};

    const IN_PLACE: usize = 1 << 19;
    const PIECE: usize = 1 << 21;
    const MARGIN: usize = 1 << 16;
    const CAN_SWITCH: bool = cfg!(any(target_arch = "x86_64", all(target_arch = "aarch64", unix)));
    const NOT_SET: usize = usize::MAX;

    thread_local! {
        static LOW_MARK: Cell<usize> = const { Cell::new(if CAN_SWITCH { NOT_SET } else { 0 }) };
        static SPARE_PIECES: RefCell<Vec<Vec<u8>>> = RefCell::default();
    }

    #[inline(always)]
    fn place() -> usize {
        let here = 0_u8;
        &here as *const u8 as usize
    }

    #[inline(always)]
    pub fn is_low() -> bool {
        place() < LOW_MARK.with(Cell::get)
    }

    #[cold]
    #[inline(never)]
    pub fn with_more<T>(work: impl FnOnce() -> T) -> T {
        let (mut work, mut result) = (Some(work), None);
        run_job(&mut || result = work.take().map(|work| work()));
        result.unwrap()
    }

    #[allow(dead_code)]
    pub fn checked<T>(work: impl FnOnce() -> T) -> T {
        if is_low() { with_more(work) } else { work() }
    }

    fn run_job(mut job: &mut dyn FnMut()) {
        if LOW_MARK.with(Cell::get) == NOT_SET {
            LOW_MARK.with(|mark| mark.set(place() - IN_PLACE));
            return job();
        }
        let spare_piece = SPARE_PIECES.with(|spare| spare.borrow_mut().pop());
        let mut piece = spare_piece.unwrap_or_else(|| Vec::with_capacity(PIECE));
        let bottom = piece.as_mut_ptr() as usize;
        // Aligned, and below the 32 bytes that a function may use above its frame on Windows.
        let top = (bottom + PIECE - 32) & !15;
        let outer_mark = LOW_MARK.with(|mark| mark.replace(bottom + MARGIN));
        let enter = enter as extern "C" fn(_);
        // SAFETY: nothing else uses the piece, the stack pointer is put back, and no panic leaves `enter`.
        // Windows also keeps the lowest address of the stack, at gs:[16].
        unsafe {
            #[cfg(all(target_arch = "x86_64", not(windows)))]
            std::arch::asm!("xchg rsp, r12", "call {}", "mov rsp, r12",
                in(reg) enter, in("rdi") &mut job, inout("r12") top => _, clobber_abi("C"));
            #[cfg(all(target_arch = "x86_64", windows))]
            std::arch::asm!("xchg rsp, r12", "xchg gs:[16], r13", "call {}", "mov gs:[16], r13", "mov rsp, r12",
                in(reg) enter, in("rcx") &mut job, inout("r12") top => _, inout("r13") bottom => _, clobber_abi("C"));
            #[cfg(all(target_arch = "aarch64", unix))]
            std::arch::asm!("mov x20, sp", "mov sp, {}", "blr {}", "mov sp, x20",
                in(reg) top, in(reg) enter, in("x0") &mut job, out("x20") _, clobber_abi("C"));
        }
        LOW_MARK.with(|mark| mark.set(outer_mark));
        SPARE_PIECES.with(|spare| spare.borrow_mut().push(piece));
    }

    extern "C" fn enter(job: &mut &mut dyn FnMut()) {
        if catch_unwind(AssertUnwindSafe(job)).is_err() {
            std::process::exit(101);
        }
    }
}
