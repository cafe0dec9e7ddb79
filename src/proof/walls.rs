//! The second proofs' own reading of the walls in a Keen or Solo ID.

use alloc::vec;
use alloc::vec::Vec;

use super::Cell;

/// Each cage's cells, in reading order. The cages are in the order of their first cells.
pub fn cages_between_walls(walls: &str, size: usize) -> Vec<Vec<Cell>> {
    // Each cell leads to an earlier one of its cage, and the first leads to itself.
    let mut leads_to: Vec<usize> = (0..size * size).collect();
    let first_of = |leads_to: &[usize], mut cell: usize| {
        while leads_to[cell] != cell {
            cell = leads_to[cell];
        }
        cell
    };
    for edge in open_edges(walls).take_while(|&edge| edge < 2 * size * (size - 1)) {
        let (line, step) = (edge / (size - 1), edge % (size - 1));
        let (cell, stride) =
            if line < size { (line * size + step, 1) } else { (step * size + line - size, size) };
        let (one, other) = (first_of(&leads_to, cell), first_of(&leads_to, cell + stride));
        leads_to[one.max(other)] = one.min(other);
    }
    let mut cages: Vec<Vec<Cell>> = Vec::with_capacity(size * size);
    let mut cage_of = vec![0; size * size];
    for cell in 0..size * size {
        if leads_to[cell] == cell {
            cage_of[cell] = cages.len();
            cages.push(Vec::new());
        }
        cage_of[cell] = cage_of[leads_to[cell]];
        cages[cage_of[cell]].push((cell / size, cell % size));
    }
    cages
}

/// Edges are numbered row by row between left and right neighbours, and then column by column.
fn open_edges(walls: &str) -> impl Iterator<Item = usize> {
    let symbols = letters_with_numbers(walls)
        .flat_map(|(symbol, count)| core::iter::repeat_n(symbol, count.unwrap_or(1)));
    let mut next = 0;
    symbols.flat_map(move |symbol| {
        let open = next..next + if symbol == '_' { 0 } else { symbol as usize - 'a' as usize + 1 };
        next = open.end + usize::from(symbol != 'y');
        open
    })
}

/// Each symbol that is not a figure, with the number after it if there is one.
pub fn letters_with_numbers(text: &str) -> impl Iterator<Item = (char, Option<usize>)> {
    let mut symbols = text.chars().skip_while(char::is_ascii_digit).peekable();
    core::iter::from_fn(move || {
        let letter = symbols.next()?;
        let mut number: Option<usize> = None;
        while let Some(figure) = symbols.next_if(char::is_ascii_digit) {
            number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(figure as usize - '0' as usize)?);
        }
        Some((letter, number))
    })
}
