//! Just enough JSON output. `serde_json` and `core::fmt` would together outweigh the engine.

use alloc::vec::Vec;

#[derive(Default)]
pub struct Json(pub Vec<u8>);

impl Json {
    pub fn object(build: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut json = Self::default();
        json.fields(build);
        json.0
    }

    pub fn fields(&mut self, build: impl FnOnce(&mut Self)) {
        self.open(b'{');
        build(self);
        self.0.push(b'}');
    }

    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.open(b'[');
        for item in items {
            write(self, item);
        }
        self.0.push(b']');
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.list(numbers, |json, number| json.number(number as u64));
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.text(key);
        self.0.push(b':');
        self
    }

    pub fn number(&mut self, number: u64) {
        self.separate();
        push_number(number, &mut self.0);
    }

    pub fn boolean(&mut self, is_true: bool) {
        self.separate();
        self.0.extend_from_slice(if is_true { b"true" } else { b"false" });
    }

    pub fn text(&mut self, text: &str) {
        self.quoted(|escaped| {
            for byte in text.bytes() {
                if matches!(byte, b'"' | b'\\') {
                    escaped.push(b'\\');
                }
                escaped.push(if byte < b' ' { b'?' } else { byte });
            }
        });
    }

    /// A string, of which `write` adds nothing that needs escaping.
    pub fn quoted(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.open(b'"');
        write(&mut self.0);
        self.0.push(b'"');
    }

    pub fn open(&mut self, mark: u8) {
        self.separate();
        self.0.push(mark);
    }

    /// Writes a comma if another value comes before the next.
    fn separate(&mut self) {
        if !matches!(self.0.last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(b',');
        }
    }
}

pub fn push_number(number: u64, text: &mut Vec<u8>) {
    if number >= 10 {
        push_number(number / 10, text);
    }
    text.push(b'0' + (number % 10) as u8);
}
