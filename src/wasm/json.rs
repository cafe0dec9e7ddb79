//! Just enough JSON output. `serde_json` and `core::fmt` would together outweigh the engine.

use alloc::string::String;

#[derive(Default)]
pub struct Json(pub String);

impl Json {
    pub fn object(build: impl FnOnce(&mut Self)) -> String {
        let mut json = Self::default();
        json.fields(build);
        json.0
    }

    pub fn fields(&mut self, build: impl FnOnce(&mut Self)) {
        self.open('{');
        build(self);
        self.0.push('}');
    }

    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.open('[');
        for item in items {
            write(self, item);
        }
        self.0.push(']');
    }

    pub fn numbers(&mut self, numbers: &mut dyn Iterator<Item = usize>) {
        self.list(numbers, |json, number| json.number(number as u64));
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.text(key);
        self.0.push(':');
        self
    }

    pub fn number(&mut self, number: u64) {
        self.separate();
        for power in (0..=number.checked_ilog10().unwrap_or(0)).rev() {
            self.0.push(char::from(b'0' + (number / 10_u64.pow(power) % 10) as u8));
        }
    }

    pub fn text(&mut self, text: &str) {
        self.open('"');
        for symbol in text.chars() {
            if matches!(symbol, '"' | '\\') {
                self.0.push('\\');
            }
            self.0.push(if symbol < ' ' { char::REPLACEMENT_CHARACTER } else { symbol });
        }
        self.0.push('"');
    }

    pub fn open(&mut self, mark: char) {
        self.separate();
        self.0.push(mark);
    }

    /// Writes a comma if another value comes before the next.
    fn separate(&mut self) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
    }
}
