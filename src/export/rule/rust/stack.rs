// Runs the program on a stack of up to 1 GB, of which only the part in use takes memory.
fn with_deep_stack(work: fn()) {
    let spawn = |bits: u32| std::thread::Builder::new().stack_size(1 << bits).spawn(work).ok();
    match (24..=30).rev().find_map(spawn) {
        Some(thread) => thread.join().unwrap(),
        None => work(),
    }
}
