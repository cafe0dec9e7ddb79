//! What the minifiers made of each text in the last build. Under `serve`, an edit changes few of them.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;

/// By a file's name, its text and the result.
type Results = HashMap<String, (String, Vec<u8>)>;

#[derive(Default)]
pub struct Memo {
    earlier: Results,
    /// None if no build will follow this one.
    latest: Option<Mutex<Results>>,
}

impl Memo {
    /// Forgets all but what the build before this one used.
    pub fn start_build(&mut self, is_repeated: bool) {
        let latest = self.latest.take().and_then(|latest| latest.into_inner().ok());
        *self = Self { earlier: latest.unwrap_or_default(), latest: is_repeated.then(Mutex::default) };
    }

    /// What `make` returns, which must depend on nothing but `name` and `text`.
    pub fn of(&self, name: &str, text: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let result = match self.earlier.get(name) {
            Some((before, result)) if before == text => result.clone(),
            _ => make()?,
        };
        if let Some(Ok(mut latest)) = self.latest.as_ref().map(Mutex::lock) {
            latest.insert(name.into(), (text.into(), result.clone()));
        }
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use super::Memo;

    /// For each file of one build, whether it had to be made.
    fn build(memo: &mut Memo, files: &[(&str, &str)]) -> Vec<bool> {
        memo.start_build(true);
        let is_computed = |&(name, text): &(&str, &str)| {
            let mut is_computed = false;
            let result = memo.of(name, text, || {
                is_computed = true;
                Ok(text.to_uppercase().into())
            });
            assert_eq!(result.unwrap(), text.to_uppercase().as_bytes());
            is_computed
        };
        files.iter().map(is_computed).collect()
    }

    #[test]
    fn only_what_the_last_build_did_not_have_is_computed() {
        let memo = &mut Memo::default();
        assert_eq!(build(memo, &[("a", "one"), ("b", "two")]), [true, true]);
        assert_eq!(build(memo, &[("a", "one"), ("b", "three"), ("c", "one")]), [false, true, true]);
        assert_eq!(build(memo, &[("a", "one")]), [false]);
        assert_eq!(build(memo, &[("b", "three")]), [true]);
    }
}
