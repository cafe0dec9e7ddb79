//! The second proofs' own reading of the walls in a Keen or Solo ID.

/// Each cage's cells, as row and column, in the reading order of their first cells.
pub fn cages_between_walls(walls: &str, size: usize) -> Vec<Vec<(usize, usize)>> {
    let mut edges = String::new();
    for (symbol, count) in letters_with_numbers(walls) {
        let open = if symbol == '_' { 0 } else { symbol as usize - 'a' as usize + 1 };
        edges += &(" ".repeat(open) + if symbol == 'y' { "" } else { "|" }).repeat(count.unwrap_or(1));
    }
    let is_open = |edge: usize| edges.as_bytes().get(edge) == Some(&b' ');
    let opens_right = |row: usize, column: usize| column + 1 < size && is_open(row * (size - 1) + column);
    let opens_down =
        |row: usize, column: usize| row + 1 < size && is_open((size + column) * (size - 1) + row);

    let (mut cages, mut is_caged) = (Vec::new(), vec![false; size * size]);
    while let Some(first) = is_caged.iter().position(|caged| !caged) {
        let (mut cells, mut frontier) = (Vec::new(), vec![(first / size, first % size)]);
        while let Some((row, column)) = frontier.pop() {
            if !std::mem::replace(&mut is_caged[row * size + column], true) {
                cells.push((row, column));
                frontier.extend(opens_right(row, column).then_some((row, column + 1)));
                frontier.extend(opens_down(row, column).then_some((row + 1, column)));
                frontier.extend(
                    column.checked_sub(1).filter(|&left| opens_right(row, left)).map(|left| (row, left)),
                );
                frontier.extend(
                    row.checked_sub(1)
                        .filter(|&above| opens_down(above, column))
                        .map(|above| (above, column)),
                );
            }
        }
        cages.push(cells);
    }
    cages
}

/// Each symbol that is not a figure, with the number after it if there is one.
pub fn letters_with_numbers(text: &str) -> impl Iterator<Item = (char, Option<usize>)> {
    let is_letter = |symbol: char| !symbol.is_ascii_digit();
    text.chars()
        .filter(move |&symbol| is_letter(symbol))
        .zip(text.split(is_letter).skip(1).map(|number| number.parse().ok()))
}
