use super::{THERMO, assert_reads, assert_refuses, thermo_board};
use crate::games::read;
use crate::notation::Fault;
use crate::notation::lz_string::pack;

/// With each symbol that a link may have to encode.
fn data() -> String {
    let titled = (0..).map(|number| {
        let mut board = thermo_board();
        // These two units have long runs of ones.
        board["title"] = format!("{}\u{7fff}\u{7df7}", "a".repeat(number)).into();
        pack(&board.to_string())
    });
    titled.take(1000).find(|data| "+/=".chars().all(|symbol| data.contains(symbol))).unwrap()
}

#[test]
fn every_form_of_link_is_read_wherever_it_stands() {
    let data = data();
    let encoded = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("f-puzzles.com/?load={}", data.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{data}?setting-nogrid=1"),
        format!("https://beta.sudokupad.app/fpuz{encoded}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{encoded}&a=1"),
        format!(
            "https://example.org/?url=https%3A%2F%2Ff-puzzles.com%2F%3Fload%3D{}",
            encoded.replace('%', "%25")
        ),
        format!("https://sudokupad.app/fpuzzles{}\n{}", &data[..60], &data[60..]),
        data.clone(),
    ] {
        for text in [
            link.clone(),
            format!("Try {link}. It is a good one."),
            format!("- [Thermo Sudoku]({link})"),
            format!("3,Monday,\"{link}\",1342241331244231"),
        ] {
            assert_reads(&text, &[(1, THERMO)]);
        }
    }
    let link = format!("https://sudokupad.app/fpuzzles{data}");
    assert_reads(&format!("// {link}\n[{link}]({link})\n{link}"), &[(2, THERMO), (3, THERMO)]);
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_refused() {
    let data = data();
    for end in 1..data.trim_end_matches(['=', 'A']).len() {
        assert_refuses(&format!("\nhttps://sudokupad.app/fpuzzles{}", &data[..end]), 2, Fault::DamagedLink);
    }
    assert!(read(&format!("f-puzzles.com/?load={}", &data[1..])).is_err());
}

#[test]
fn a_link_that_unpacks_to_something_huge_is_refused() {
    let link = format!("https://f-puzzles.com/?load={}", pack(&"[".repeat(600_000)));
    assert!(link.len() < 2000);
    assert_refuses(&link, 1, Fault::BoardLength(500_000));
}

#[test]
fn a_link_with_no_rules_in_it_says_which_to_bring() {
    for link in [
        "https://sudokupad.app/a1b2c3d4e5".into(),
        "https://f-puzzles.com/?id=y6abcdef".into(),
        format!("https://sudokupad.app/scl{}", data()),
        format!("https://app.crackingthecryptic.com/?puzzleid=ctc{}", data()),
    ] {
        assert_refuses(&link, 1, Fault::ShortLink);
    }
}
