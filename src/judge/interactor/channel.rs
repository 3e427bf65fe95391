//! One way between a program and its interactor: a pipe, or two pipes with a thread between them that listens in.

use super::dialogue::Side;
use crate::os::PipeEnd;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const BUFFER: usize = 1 << 16;
/// How long the last words of a speaker may take to be passed on. They never are if the listener does not read.
const PATIENCE: Duration = Duration::from_secs(1);

/// The speaker's end. The listener sees no end of its input while this is held, even if the speaker has died.
pub struct Mouth {
    pub end: PipeEnd,
    /// Where the thread that listens in gives back the end that it writes.
    relay: Option<Receiver<File>>,
}

/// The listener's end. The speaker never finds its pipe broken.
pub struct Ear {
    pub end: PipeEnd,
}

/// Any names that the pipes need are taken in `folder`. `overhear` gets all that is said, before the listener does.
pub fn channel(
    folder: &Path,
    speaker: Side,
    overhear: Option<impl Fn(Side, &[u8]) + Send + 'static>,
) -> io::Result<(Mouth, Ear)> {
    let pipe = |name: &str| PipeEnd::pair(&folder.join(format!("{name}-{}.pipe", speaker as u8)));
    let [from_speaker, end] = pipe("spoken")?;
    let Some(overhear) = overhear else { return Ok((Mouth { end, relay: None }, Ear { end: from_speaker })) };
    let [heard, to_listener] = pipe("heard")?;
    let (mut from_speaker, mut to_listener) = (from_speaker.file, to_listener.file);
    let (give_back, relay) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; BUFFER];
        while let Ok(length @ 1..) = from_speaker.read(&mut buffer) {
            overhear(speaker, &buffer[..length]);
            // This fails only when the run is over.
            let _ = to_listener.write_all(&buffer[..length]);
        }
        let _ = give_back.send(to_listener);
    })?;
    Ok((Mouth { end, relay: Some(relay) }, Ear { end: heard }))
}

impl Mouth {
    /// Once the speaker has ended, waits until the listener can read all that it said. The listener then sees the end
    /// of its input when the file is dropped.
    pub fn finish(self) -> Option<File> {
        let Mouth { end, relay } = self;
        let Some(relay) = relay else { return Some(end.file) };
        drop(end);
        relay.recv_timeout(PATIENCE).ok()
    }
}

impl Ear {
    /// Once the listener has ended, throws away what is still said to it.
    pub fn drain(self) {
        let mut file = self.end.file;
        // Without the thread the pipe breaks, which ends the speaker too.
        let _ = thread::Builder::new().spawn(move || io::copy(&mut file, &mut io::sink()));
    }
}
