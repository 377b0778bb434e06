//! Serves the judge's requests. See docs/adding-a-language.md for the protocol.

mod wire;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::process;
use std::time::Instant;

pub use wire::{Answer, Argument, Request};

/// Replaces the standard `print!`, which holds back an unfinished line and so loses it in a crash.
#[macro_export]
macro_rules! print {
    ($($arguments:tt)*) => {{
        ::std::print!($($arguments)*);
        $crate::flush_prints();
    }};
}

pub fn flush_prints() {
    // A solution that closed stdout still gets its verdict.
    let _ = io::stdout().flush();
}

/// One call of the solution, with its arguments already read.
pub type Call = Box<dyn FnOnce() -> Box<dyn Answer>>;

pub fn call<A: Answer + 'static>(solve: impl FnOnce() -> A + 'static) -> Call {
    Box::new(|| Box::new(solve()))
}

/// Answers requests until they end. `prepare` reads the arguments of one call.
pub fn serve(prepare: fn(&mut Request) -> Call) {
    // SAFETY: the judge opened both descriptors for the driver alone.
    let (requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    send(&mut replies, "ready".into());
    for line in BufReader::new(requests).lines().map_while(Result::ok) {
        send(&mut replies, answer(&mut Request::new(&line), prepare));
    }
}

fn answer(request: &mut Request, prepare: fn(&mut Request) -> Call) -> String {
    let count: usize = request.read();
    let calls: Vec<Call> = (0..count).map(|_| prepare(request)).collect();
    let mut answers = Vec::with_capacity(count);

    let start = Instant::now();
    answers.extend(calls.into_iter().map(|call| call()));
    let mut reply = format!("answer {}", start.elapsed().as_nanos());
    answers[count - 1].write(&mut reply);
    reply
}

fn send(replies: &mut File, line: String) {
    flush_prints();
    if replies.write_all((line + "\n").as_bytes()).is_err() {
        eprintln!("The solution closed the judge's reply pipe, file descriptor 4.");
        process::exit(1);
    }
}
