//! A command does its work, and ends as it would have, when nobody reads what it says.

use crate::support::{Site, fresh_puzzles};

#[test]
fn closed_standard_output_and_error_change_no_exit_status() {
    let site = Site::unfilled();
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 1).remove(0));
    for (arguments, status) in [
        ("bank generate", 0),
        ("bank import mine.txt", 0),
        ("bank export --game sudoku --level gentle", 0),
        ("bank schedule --from 2027-01-01 --days 1000", 0),
        ("build", 0),
        ("check", 0),
        ("generate sudoku --count 1", 0),
        ("grade mine.txt", 0),
        ("steps mine.txt", 0),
        ("print mine.txt", 0),
        ("--help", 0),
        ("init .", 1),
        ("grade absent.txt", 1),
        ("grade", 2),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = site.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{arguments}");
    }
    assert!(site.has("dist/index.html") && site.has("booklet.pdf"));
}
