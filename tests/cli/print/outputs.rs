//! What `--out` replaces, and standard output.

use std::fs;
use std::process::Command;

use super::{inspect, pages};
use crate::support::{BINARY, REPOSITORY, Site};

fn with_a_puzzle() -> Site {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    site
}

#[test]
fn what_this_release_or_the_last_one_made_is_replaced() {
    let site = with_a_puzzle();
    for name in ["grid.pdf", "grid.svg"] {
        let earlier = fs::read(format!("{REPOSITORY}/tests/cli/print/48716d2/{name}")).unwrap();
        for first in [earlier, Vec::new()] {
            site.write(name, first);
            for options in ["--width 90mm", "--solution"] {
                let before = site.files("");
                site.run(&format!("print mine.txt --layout grid {options} --out {name}"));
                assert!(site.files("")[name] != before[name]);
            }
        }
    }
}

#[test]
fn anyone_elses_file_is_kept_and_so_is_ours_once_it_is_edited() {
    let site = with_a_puzzle();
    site.run("print mine.txt --out ours.pdf");
    site.run("print mine.txt --out ours.svg");
    inspect(&site, "pdftocairo -pdf ours.pdf other.pdf");
    inspect(&site, "pdftocairo -svg -l 1 ours.pdf other.svg");
    inspect(&site, "qpdf ours.pdf --rotate=90 turned.pdf");
    let ours = site.files("").remove("ours.pdf").unwrap();
    site.write("annotated.pdf", [&ours[..], b"\n99 0 obj\n<<>>\nendobj\nstartxref\n9\n%%EOF"].concat());
    let mut same_library = ours.clone();
    for (start, word) in ours.windows(9).enumerate() {
        if word == b"gridpress" {
            same_library[start..start + 9].copy_from_slice(b"elsewhere");
        }
    }
    site.write("same-library.pdf", same_library);
    site.write("captioned.svg", site.read("ours.svg").replace("</svg>", "<text>Sunday</text>\n</svg>"));
    site.write("week-key.pdf", &site.files("")["other.pdf"]);

    let before = site.files("");
    for name in ["other.pdf", "turned.pdf", "annotated.pdf", "same-library.pdf"] {
        let error = format!("{name}: exists and is not a PDF that gridpress made");
        site.refuses(&format!("print mine.txt --out {name}"), &error);
    }
    for name in ["other.svg", "captioned.svg"] {
        let error = format!("{name}: exists and is not an SVG that gridpress made");
        site.refuses(&format!("print mine.txt --out {name}"), &error);
    }
    site.refuses("print mine.txt --layout worksheet --out week.pdf", "week-key.pdf: exists");
    assert!(site.files("") == before);
}

#[test]
fn a_dash_is_standard_output_which_takes_one_file() {
    let site = with_a_puzzle();
    let output = site.command("print mine.txt --out -").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "Wrote 1 puzzle on 2 pages to standard output.\n");
    site.refuses("print mine.txt --layout worksheet --out -", "--out - takes one file");
    assert_eq!(site.files("").len(), 1);

    site.run("print mine.txt --out ./-");
    assert!(site.files("")["-"] == output.stdout);
    let piped = "print mine.txt --layout worksheet --solutions back --out - >week.pdf";
    assert!(site.in_shell(":", piped).output().unwrap().status.success());
    assert_eq!(pages(&site, "week.pdf").len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_is_not_sent_a_pdf_and_a_full_disk_is_an_error() {
    let site = with_a_puzzle();
    let mut in_terminal = Command::new("script");
    in_terminal.args(["-qec", &format!("'{BINARY}' print mine.txt --out -"), "/dev/null"]);
    let output = in_terminal.current_dir(site.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.starts_with(b"--out - would write a PDF to the terminal"));

    let output = site.in_shell(":", "print mine.txt --out - >/dev/full").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"standard output: No space left"));
}
