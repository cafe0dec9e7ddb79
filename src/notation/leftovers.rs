//! The rule for text that no form takes: it is passed over only if it is known to be no puzzle.
//! That is a title, prose, a rule, a date, a log of moves or the names of columns.

use alloc::vec::Vec;

use super::tokens::{Token, tokens};
use super::{Fault, ReadError, clues, is_solution_row, links};

/// The shortest row of a Sudoku, and the longest with a label.
const SHORTEST_ROW: usize = 4;
const LONGEST_ROW: usize = 10;
/// The fewest rows of any puzzle.
const FEWEST_ROWS: usize = 3;
/// A record may have a list of counts beside its puzzle, but not as many as a 6×6 has cells.
const MOST_COUNTS: usize = 35;

/// What markup calls a cell's digit or place.
const CELL_FIELDS: [&str; 9] = ["value", "val", "v", "digit", "given", "cell", "td", "row", "col"];
const LOG_NAMES: [&str; 4] = ["moves", "history", "undo", "steps"];

enum Line {
    Prose,
    /// A gap, a rule, a date, a move or a numbered remark, which may also stand among rows.
    Aside,
    /// A title such as `12` or `Week,3,1,2027`, unless more like it follow: then they are rows or clues.
    Label,
    Unknown(Fault),
}

/// The lines since the last puzzle.
#[derive(Default)]
pub struct Leftovers<'a> {
    /// The labels since the last prose, with their indexes.
    labels: Vec<(usize, &'a str)>,
    /// How many fields of markup have held one cell.
    cell_fields: usize,
    /// The index of the line that had the first.
    first_cell_field: usize,
    is_in_log: bool,
}

impl<'a> Leftovers<'a> {
    pub fn add(&mut self, line: &'a str, index: usize) -> Result<(), ReadError> {
        if self.cell_fields == 0 {
            self.first_cell_field = index;
        }
        self.count_cell_fields(line).map_err(|fault| fault.on_line(self.first_cell_field))?;
        match judge(line) {
            Line::Prose => self.labels.clear(),
            Line::Aside => {}
            Line::Label => self.labels.push((index, line)),
            Line::Unknown(fault) => return Err(fault.on_line(index)),
        }
        if self.labels.len() < FEWEST_ROWS {
            return Ok(());
        }
        let (first, label) = self.labels[0];
        Err(fault_in(label).on_line(first))
    }

    /// Checks the text before, between or after the puzzles of one line: the record's other fields.
    pub fn check_beside_puzzle(text: &str) -> Result<(), Fault> {
        let mut running = 0;
        for (text, token) in tokens(text) {
            match token {
                Token::Unknown(fault) => return Err(fault),
                Token::Word => running = 0,
                Token::Number => running += 1,
                Token::Row if text.len() == 9 => running += text.len(),
                Token::Row => running += 1,
                _ => {}
            }
            if running > MOST_COUNTS {
                return Err(Fault::Unread);
            }
        }
        Ok(())
    }

    /// Markup with a field for each cell reads like prose, as in `{"row": 1, "value": 5}` or `<td>5</td>`.
    pub fn count_cell_fields(&mut self, line: &str) -> Result<(), Fault> {
        let mut name = "";
        let is_markup = line.contains(['"', '\'', '<', '{']);
        for (text, _) in tokens(if is_markup { line } else { "" }) {
            self.is_in_log |= LOG_NAMES.contains(&text);
            let is_digit = matches!(text.as_bytes(), [b'0'..=b'9']);
            self.cell_fields += usize::from(is_digit && CELL_FIELDS.contains(&name));
            name = text;
        }
        if self.cell_fields < SHORTEST_ROW || self.is_in_log { Ok(()) } else { Err(Fault::Unread) }
    }
}

fn is_labelled(line: &str) -> bool {
    clues::clues_on(line).is_some_and(|clues| clues.iter().all(|clue| clue.is_labelled()))
}

fn fault_in(line: &str) -> Fault {
    if is_labelled(line) || clues::count_signed(line) > 0 { Fault::NoMap } else { Fault::Unread }
}

fn judge(line: &str) -> Line {
    if !line.contains(char::is_alphanumeric) || is_solution_row(line) || is_saved_move(line.trim()) {
        return Line::Aside;
    }
    let Some(text) = links::without_addresses(line) else { return Line::Unknown(Fault::Link) };
    let mut run = Run::default();
    let mut longest = 0;
    let mut words = 0;
    let mut numbers = 0;
    let mut letters = 0;
    let mut cell_names = 0;
    let mut has_row = false;
    for (text, token) in tokens(&text).chain([("", Token::Aside)]) {
        match token {
            Token::Unknown(fault) => return Line::Unknown(fault),
            Token::Key if words == 0 || !text.contains(char::is_uppercase) => {
                return Line::Unknown(Fault::Unread);
            }
            Token::Word | Token::Aside | Token::Key => {
                longest = longest.max(core::mem::take(&mut run).cells())
            }
            Token::CellName => cell_names += 1,
            Token::Number | Token::Row | Token::Mark => run.add(text, token),
        }
        words += usize::from(token == Token::Word);
        numbers += usize::from(matches!(token, Token::Number | Token::Row));
        has_row |= token == Token::Row || ["cage", "sum"].iter().any(|word| text.eq_ignore_ascii_case(word));
        letters += usize::from(token == Token::Mark && text.contains(char::is_alphabetic));
    }
    let has_word = words > 0;
    let has_more = numbers + letters + cell_names > 0;
    // A list of cages names several cells for one number.
    let is_move = cell_names == 1 || line.contains("<>") || line.matches('=').count() >= cell_names;
    let clues = clues::count_signed(clues::without_heading(line));
    let is_clues = clues > 1 || clues == 1 && is_labelled(line);
    if cell_names > 0 && is_move || !has_word && !has_more {
        Line::Aside
    } else if is_clues || longest > if has_word { LONGEST_ROW } else { SHORTEST_ROW - 1 } {
        Line::Unknown(fault_in(clues::without_heading(line)))
    } else if has_word && longest < SHORTEST_ROW && !(has_row && has_more) && (words > 1 || numbers < 2) {
        if text.trim_start().starts_with(char::is_numeric) { Line::Aside } else { Line::Prose }
    } else if !has_word && is_cells(text.trim()) {
        Line::Unknown(Fault::Unread)
    } else {
        Line::Label
    }
}

/// Whether a line is one run of digits and blanks that is no title's number.
fn is_cells(line: &str) -> bool {
    let mut all = tokens(line);
    all.next().filter(|_| all.next().is_none()).is_some_and(|(text, _)| {
        let number = text.trim_matches(['-', '=', '*', '#']);
        number.contains(char::is_numeric) && (number.len() > 8 || number.contains(".."))
    })
}

/// As Simple Sudoku saves it, `I125` or `E450123`, or as on a chessboard, `B3=7`.
fn is_saved_move(line: &str) -> bool {
    match line.trim_end_matches([',', ';']).as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9', b'=', b'1'..=b'9'] => true,
        [b'I' | b'E', rest @ ..] => (3..16).contains(&rest.len()) && rest.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// Numbers and marks with no word between them.
#[derive(Default)]
struct Run {
    length: usize,
    numbers: usize,
    /// How many were like whole rows, and the length of all.
    rows: usize,
    symbols: usize,
    last: Option<u8>,
    is_out_of_order: bool,
}

impl Run {
    fn add(&mut self, text: &str, token: Token) {
        self.length += 1;
        self.rows += usize::from(token == Token::Row);
        self.symbols += text.len();
        if token != Token::Mark {
            let name = text.bytes().rfind(u8::is_ascii_digit);
            let is_next = self.last.is_none_or(|last| name == Some(last + 1));
            self.is_out_of_order |= !is_next || text.matches(char::is_numeric).count() > 1;
            (self.last, self.numbers) = (name, self.numbers + 1);
        } else if self.numbers > 0 && !text.is_empty() {
            self.is_out_of_order = true;
        }
    }

    /// How many cells it could be. `1 2 3 4` and `c1,c2,c3,c4` name columns, and a row has a digit.
    fn cells(self) -> usize {
        match self.numbers {
            _ if self.rows > 1 => self.symbols,
            SHORTEST_ROW.. if !self.is_out_of_order => 0,
            0 => 0,
            // A title may be far to the right in its spreadsheet.
            1 | 2 => self.length.min(LONGEST_ROW),
            _ => self.length,
        }
    }
}
