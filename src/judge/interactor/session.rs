//! Runs a program and an interactor at once, and sees to it that the order of their ends says who caused what.
//!
//! A side sees the end of its input only after the other is known to have ended. If the program has failed, the
//! interactor sees that only once it has dealt with all that was said, and waits for more. So an interactor that ends
//! without having seen it has judged the program's words, and not its death.

use super::channel::{Ear, Mouth, channel};
use super::dialogue::{Dialogue, Side};
use crate::judge::launcher::{Launcher, Measures, Order};
use crate::judge::validator::Validator;
use crate::judge::{Ending, Limits, RunError, Runner, output_limit};
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Listening in doubles the time of an exchange. So many messages are a few hundredths of a second.
const MOST_CHEAP_MESSAGES: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    /// The two are joined by plain pipes.
    Off,
    /// The session is given up if its dialogue gets long.
    WhileShort,
    Whole,
}

pub struct Table<'a> {
    pub program: &'a Runner,
    pub interactor: &'a Validator,
    pub program_limits: Limits,
    pub interactor_limits: Limits,
}

/// What came of a session.
pub struct Session {
    pub program: Result<Measures, RunError>,
    pub interactor: Result<Measures, RunError>,
    /// If the interactor outlasted a program that failed: for how long it had then been waiting.
    pub left_waiting: Option<Duration>,
    pub dialogue: Option<Vec<String>>,
}

enum Event {
    Ended(Side, Result<Measures, RunError>),
    InteractorIsIdle(Duration),
    TooLong,
}

/// The ends that one side has.
struct Seat {
    mouth: Mouth,
    ear: Ear,
}

impl Table<'_> {
    /// `None` if it was given up.
    pub fn play(&self, recording: Recording) -> Result<Option<Session>, RunError> {
        let (sender, events) = mpsc::channel();
        let dialogue = Arc::new(Mutex::new(Dialogue::default()));
        let [program, interactor] = self.seats(recording, &dialogue, &sender).map_err(cannot_join)?;
        let sides = [
            (Side::Program, self.program, &program, self.program_limits),
            (Side::Interactor, &self.interactor.runner, &interactor, self.interactor_limits),
        ];
        for (_, runner, seat, limits) in sides {
            let feed = runner.launcher.feed_of(&seat.ear.end, &seat.mouth.end).map_err(cannot_join)?;
            runner.launcher.order(Order::Run(runner.request(feed, limits, output_limit(0))))?;
        }
        let launchers = sides.map(|(side, runner, ..)| (side, &runner.launcher));
        let session = thread::scope(|scope| {
            for (side, launcher) in launchers {
                let sender = sender.clone();
                scope.spawn(move || report_end(side, launcher, &sender));
            }
            self.follow(&events, program, interactor)
        });
        let shown = (recording != Recording::Off).then(|| dialogue.lock().expect("recording does not panic").show());
        Ok(session.map(|session| Session { dialogue: shown, ..session }))
    }

    /// The program's, and the interactor's.
    fn seats(
        &self,
        recording: Recording,
        dialogue: &Arc<Mutex<Dialogue>>,
        sender: &Sender<Event>,
    ) -> io::Result<[Seat; 2]> {
        let (dialogue, sender) = (Arc::clone(dialogue), sender.clone());
        let record = move |speaker: Side, message: &[u8]| {
            let mut dialogue = dialogue.lock().expect("recording does not panic");
            dialogue.add(speaker, message);
            if recording == Recording::WhileShort && dialogue.messages == MOST_CHEAP_MESSAGES {
                let _ = sender.send(Event::TooLong);
            }
        };
        let overhear = (recording != Recording::Off).then_some(record);
        let folder = self.interactor.runner.scratch();
        let (program_mouth, interactor_ear) = channel(folder, Side::Program, overhear.clone())?;
        let (interactor_mouth, program_ear) = channel(folder, Side::Interactor, overhear)?;
        Ok([Seat { mouth: program_mouth, ear: program_ear }, Seat { mouth: interactor_mouth, ear: interactor_ear }])
    }

    /// Until both have ended. A launcher that cannot be given an order reports that as its end.
    fn follow(&self, events: &Receiver<Event>, program: Seat, interactor: Seat) -> Option<Session> {
        let order_program = |order: Order| _ = self.program.launcher.order(order);
        let order_interactor = |order: Order| _ = self.interactor.runner.launcher.order(order);
        let mut seats = [Some(program), Some(interactor)];
        let mut ends = [None, None];
        let mut held_open = None;
        let mut left_waiting = None;
        let mut is_given_up = false;
        while ends.iter().any(Option::is_none) {
            match events.recv().expect("each launcher's thread reports an end") {
                Event::TooLong => {
                    is_given_up = true;
                    order_program(Order::Kill);
                    order_interactor(Order::Kill);
                }
                Event::InteractorIsIdle(time) => {
                    left_waiting = Some(time);
                    drop(held_open.take());
                }
                Event::Ended(side, end) => {
                    let Seat { mouth, ear } = seats[side as usize].take().expect("a side ends once");
                    ear.drain();
                    let last_end = mouth.finish();
                    match (side, &end) {
                        (Side::Program, Err(_)) => order_interactor(Order::Kill),
                        (Side::Program, Ok(measures)) if self.has_failed(measures) => {
                            held_open = last_end;
                            order_interactor(Order::TellWhenIdle);
                        }
                        (Side::Program, Ok(_)) => {}
                        (Side::Interactor, Ok(measures)) if self.interactor.protocol.may_accept(measures.exit_code) => {
                        }
                        (Side::Interactor, _) => {
                            // An end of input would only make it complain.
                            held_open = last_end;
                            order_program(Order::Kill);
                        }
                    }
                    ends[side as usize] = Some(end);
                }
            }
        }
        let [program, interactor] = ends;
        Some(Session { program: program?, interactor: interactor?, left_waiting, dialogue: None })
            .filter(|_| !is_given_up)
    }

    fn has_failed(&self, program: &Measures) -> bool {
        Ending::of(program, self.program_limits, output_limit(0)) != Ending::Finished
    }
}

/// The table listens until both have ended, so no send fails.
fn report_end(side: Side, launcher: &Launcher, events: &Sender<Event>) {
    let end = launcher.wait(|time| _ = events.send(Event::InteractorIsIdle(time)));
    let _ = events.send(Event::Ended(side, end));
}

fn cannot_join(error: io::Error) -> RunError {
    RunError::Other(format!("cannot join the program to the interactor: {error}"))
}
