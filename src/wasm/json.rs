//! Just enough JSON output. `serde_json` and `core::fmt` would together outweigh the engine.

use alloc::vec::Vec;

#[derive(Default)]
pub struct Json {
    pub bytes: Vec<u8>,
}

impl Json {
    pub fn object(build: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut json = Self::default();
        json.fields(build);
        json.bytes
    }

    pub fn fields(&mut self, build: impl FnOnce(&mut Self)) {
        self.open(b'{');
        build(self);
        self.close(b'}');
    }

    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.open(b'[');
        for item in items {
            write(self, item);
        }
        self.close(b']');
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.list(numbers, |json, number| json.number(number as u64));
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.text(key);
        self.bytes.push(b':');
        self
    }

    pub fn number(&mut self, number: u64) {
        self.separate();
        push_number(number, &mut self.bytes);
    }

    /// As a number with two decimal places.
    pub fn hundredths(&mut self, hundredths: u32) {
        self.number((hundredths / 100).into());
        self.bytes.extend([b'.', b'0' + (hundredths / 10 % 10) as u8, b'0' + (hundredths % 10) as u8]);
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
        write(&mut self.bytes);
        self.bytes.push(b'"');
    }

    pub fn open(&mut self, mark: u8) {
        self.separate();
        self.bytes.push(mark);
    }

    pub fn close(&mut self, mark: u8) {
        self.bytes.push(mark);
    }

    /// Writes a comma if another value comes before the next.
    fn separate(&mut self) {
        if !matches!(self.bytes.last(), None | Some(b'[' | b'{' | b':')) {
            self.bytes.push(b',');
        }
    }
}

pub fn push_number(number: u64, text: &mut Vec<u8>) {
    if number >= 10 {
        push_number(number / 10, text);
    }
    text.push(b'0' + (number % 10) as u8);
}
