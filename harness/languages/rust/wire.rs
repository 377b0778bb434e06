//! Values to and from the words of the wire.

use std::collections::VecDeque;
use std::str::{FromStr, Split};

/// The words that are still unread. The judge wrote them, so they are well formed.
pub struct Request<'a>(Split<'a, char>);

impl<'a> Request<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        Self(line.split(' '))
    }

    pub fn read<T: Argument>(&mut self) -> T {
        T::read(self)
    }

    /// The next word, without its tag.
    fn body(&mut self, tag: &str) -> &'a str {
        let word = self.0.next().unwrap_or_default();
        word.strip_prefix(tag).unwrap_or_else(|| misfit())
    }

    fn number<T: FromStr>(&mut self, tag: &str) -> T {
        self.body(tag).parse().unwrap_or_else(|_| misfit())
    }

    fn length(&mut self) -> usize {
        self.number("a")
    }
}

fn misfit() -> ! {
    eprintln!("wrong signature: an argument does not fit the type of its parameter");
    std::process::exit(1)
}

pub trait Argument {
    fn read(request: &mut Request) -> Self;
}

pub trait Answer {
    fn write(&self, words: &mut String);
}

macro_rules! numbers {
    ($tag:literal, $format:literal: $($number:ty)*) => {$(
        impl Argument for $number {
            fn read(request: &mut Request) -> Self {
                request.number($tag)
            }
        }

        impl Answer for $number {
            fn write(&self, words: &mut String) {
                *words += &format!(concat!(" ", $tag, $format), self);
            }
        }
    )*};
}

numbers!("i", "{}": i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!("d", "{:e}": f32 f64);

impl Argument for bool {
    fn read(request: &mut Request) -> Self {
        request.body("b") == "1"
    }
}

impl Argument for String {
    fn read(request: &mut Request) -> Self {
        let hex = request.body("s");
        let byte_at = |i| u8::from_str_radix(&hex[i..i + 2], 16).expect("hex digits");
        String::from_utf8((0..hex.len()).step_by(2).map(byte_at).collect()).expect("UTF-8")
    }
}

impl Argument for char {
    fn read(request: &mut Request) -> Self {
        String::read(request).parse().unwrap_or_else(|_| misfit())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(request: &mut Request) -> Self {
        (0..request.length()).map(|_| request.read()).collect()
    }
}

impl Answer for () {
    fn write(&self, words: &mut String) {
        *words += " n";
    }
}

impl Answer for bool {
    fn write(&self, words: &mut String) {
        *words += if *self { " b1" } else { " b0" };
    }
}

impl Answer for &str {
    fn write(&self, words: &mut String) {
        *words += " s";
        let nibbles = self.bytes().flat_map(|byte| [byte / 16, byte % 16]);
        words.extend(nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)));
    }
}

impl Answer for String {
    fn write(&self, words: &mut String) {
        self.as_str().write(words);
    }
}

impl Answer for char {
    fn write(&self, words: &mut String) {
        self.to_string().write(words);
    }
}

macro_rules! lists {
    ($($list:ident)*) => {$(
        impl<T: Answer> Answer for $list<T> {
            fn write(&self, words: &mut String) {
                *words += &format!(" a{}", self.len());
                self.iter().for_each(|item| item.write(words));
            }
        }
    )*};
}

lists!(Vec VecDeque);
