// Recursion runs on the stack that the program was given. Only if that runs low does it get more.
mod stack {
    use std::cell::Cell;

    const MARGIN: usize = 1 << 16;
    const FIRST_ROOM: usize = 1 << 18;
    const NOT_SET: usize = usize::MAX;

    type Job<'a, 'b> = &'a mut &'b mut dyn FnMut();

    thread_local! {
        static START: Cell<usize> = const { Cell::new(0) };
        static LOW_MARK: Cell<usize> = const { Cell::new(NOT_SET) };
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

    fn set_mark(mark: usize) -> usize {
        LOW_MARK.with(|own| own.replace(mark))
    }

    #[cold]
    #[inline(never)]
    pub fn with_more<T>(work: impl FnOnce() -> T) -> T {
        if LOW_MARK.with(Cell::get) == NOT_SET {
            let start = place() / MARGIN * MARGIN;
            START.with(|own| own.set(start));
            set_mark(start - FIRST_ROOM);
            return work();
        }
        let (mut work, mut result) = (Some(work), None);
        let mut job: &mut dyn FnMut() = &mut || result = work.take().map(|work| work());
        run_job(&mut job);
        result.unwrap()
    }

    #[allow(dead_code)]
    pub fn checked<T>(work: impl FnOnce() -> T) -> T {
        if is_low() { with_more(work) } else { work() }
    }

    // Declares calls of the system. Edition 2024 wants them `unsafe`, and is the first in which `_` matches `expr`.
    #[allow(unused_macros)]
    macro_rules! system {
        ($edition:expr, $($calls:tt)*) => { unsafe extern "system" { $($calls)* } };
        (_, $($calls:tt)*) => { extern "system" { $($calls)* } };
    }

    // The first function on another stack, which no panic may leave.
    #[allow(dead_code)]
    extern "system" fn enter(job: Job) {
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(job)).is_err() {
            std::process::exit(101);
        }
    }

    // The stack grows to its limit, then into memory that is mapped right below it. If that is taken, the job gets a
    // stack of its own from the heap.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn run_job(job: Job) {
        const STEP: usize = 1 << 20;
        const PIECE: usize = 4 << 20;
        const RLIMIT_STACK: i32 = 3;
        const READ_WRITE: i32 = 3;
        const PRIVATE_ANONYMOUS_FIXED_NOREPLACE: i32 = 0x10_0022;
        // A `ucontext_t`, with room for that of any processor.
        #[repr(C, align(16))]
        struct Context { flags: usize, link: usize, stack: *mut u8, stack_flags: i32, size: usize, rest: [u8; 8192] }
        system! { _,
            fn getrlimit(resource: i32, limits: &mut [usize; 2]) -> i32;
            fn mmap(address: usize, size: usize, rights: i32, flags: i32, file: i32, offset: isize) -> usize;
            fn getcontext(context: *mut Context) -> i32;
            fn makecontext(context: *mut Context, function: usize, arguments: i32, argument: usize);
            fn swapcontext(outer: *mut Context, inner: *mut Context) -> i32;
        }
        thread_local!(static CAN_GROW: Cell<bool> = const { Cell::new(true) });

        let end = LOW_MARK.with(Cell::get) - MARGIN;
        let depth = START.with(Cell::get) - (end - STEP);
        let mut limits = [0; 2];
        // SAFETY: `end` is within the stack, which the read makes reach that far. The mapping replaces no other.
        let has_grown = CAN_GROW.with(Cell::get) && unsafe {
            getrlimit(RLIMIT_STACK, &mut limits) == 0 && depth <= limits[0] / 8 * 7 || {
                (end as *const u8).read_volatile();
                mmap(end - STEP, STEP, READ_WRITE, PRIVATE_ANONYMOUS_FIXED_NOREPLACE, -1, 0) == end - STEP
            }
        };
        CAN_GROW.with(|can_grow| can_grow.set(has_grown));
        if has_grown {
            set_mark(end + MARGIN - STEP);
            return job();
        }
        let mut piece = Vec::with_capacity(PIECE);
        let stack = piece.as_mut_ptr();
        let empty = || Box::new(Context { flags: 0, link: 0, stack, stack_flags: 0, size: 0, rest: [0; 8192] });
        let (mut outer, mut inner) = (empty(), empty());
        let outer: *mut Context = &mut *outer;
        let mark = set_mark(stack as usize + MARGIN);
        // SAFETY: nothing else uses the piece, and it, both contexts and the job last until `enter` has returned.
        unsafe {
            getcontext(&mut *inner);
            (inner.link, inner.stack, inner.size) = (outer as usize, stack, PIECE);
            makecontext(&mut *inner, enter as *const () as usize, 1, job as *mut _ as usize);
            swapcontext(outer, &mut *inner);
        }
        set_mark(mark);
    }

    // A fiber with up to 1 GB, of which only the part in use takes memory.
    #[cfg(windows)]
    fn run_job(job: Job) {
        system! { _,
            fn ConvertThreadToFiber(data: usize) -> usize;
            fn CreateFiberEx(commit: usize, reserve: usize, flags: u32, function: usize, data: usize) -> usize;
            fn SwitchToFiber(fiber: usize);
        }
        thread_local! {
            static JOB: Cell<usize> = const { Cell::new(0) };
            // SAFETY: the thread is no fiber yet.
            static CALLER: usize = unsafe { ConvertThreadToFiber(0) };
            static FIBER: usize = (20..=30).rev().map(create_fiber).find(|&fiber| fiber != 0).unwrap();
        }
        fn create_fiber(bits: u32) -> usize {
            // SAFETY: whenever the fiber runs, `JOB` holds the address of a job whose caller waits.
            unsafe { CreateFiberEx(0, 1 << bits, 0, serve as *const () as usize, JOB.with(Cell::as_ptr) as usize) }
        }
        extern "system" fn serve(job: &Cell<Option<Job>>) {
            while let Some(job) = job.take() {
                enter(job);
                // SAFETY: that fiber has switched to this one.
                unsafe { SwitchToFiber(CALLER.with(|caller| *caller)) }
            }
        }

        CALLER.with(|_| JOB.with(|own| own.set(job as *mut _ as usize)));
        let mark = set_mark(0);
        // SAFETY: the thread is a fiber by now, and the other is not running.
        unsafe { SwitchToFiber(FIBER.with(|fiber| *fiber)) }
        set_mark(mark);
    }

    #[cfg(not(any(windows, all(target_os = "linux", target_env = "gnu"))))]
    fn run_job(job: Job) {
        set_mark(0);
        job()
    }
}
