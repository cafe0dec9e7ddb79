//! The files that a style asks for.

use cssparser::{ParseError, Parser, ParserInput, Token};

/// The search recurses, and no real style nests so deeply.
const MAX_DEPTH: usize = 32;

/// Those of `url()`, `image-set()` and `@import`. Any text will do, since nothing is parsed but its tokens.
pub fn links(style: &str) -> Vec<String> {
    let mut links = Vec::new();
    add_links(&mut Parser::new(&mut ParserInput::new(style)), false, 0, &mut links);
    links
}

fn add_links(parser: &mut Parser, strings_are_links: bool, depth: usize, links: &mut Vec<String>) {
    let mut follows_import = false;
    while let Ok(token) = parser.next().cloned() {
        let is_named = |names: &[&str]| match &token {
            Token::AtKeyword(name) | Token::Function(name) => names.contains(&&*name.to_lowercase()),
            _ => false,
        };
        match &token {
            Token::UnquotedUrl(link) => links.push(link.to_string()),
            Token::QuotedString(link) if strings_are_links || follows_import => links.push(link.to_string()),
            // A namespace is never fetched, and nor is what `@supports` has in its brackets.
            Token::AtKeyword(_) if is_named(&["namespace"]) => {
                while !matches!(parser.next(), Ok(Token::Semicolon) | Err(_)) {}
            }
            Token::Function(_) | Token::CurlyBracketBlock => {
                add_nested(parser, is_named(&["url", "image-set", "-webkit-image-set"]), depth, links);
            }
            _ => {}
        }
        follows_import = matches!(token, Token::AtKeyword(_)) && is_named(&["import"]);
    }
}

/// The parser has just read the block's opening.
fn add_nested(parser: &mut Parser, strings_are_links: bool, depth: usize, links: &mut Vec<String>) {
    if depth < MAX_DEPTH {
        let read = |inner: &mut Parser| {
            add_links(inner, strings_are_links, depth + 1, links);
            Ok::<_, ParseError<()>>(())
        };
        parser.parse_nested_block(read).ok();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn links_are_found_in_every_form_and_not_in_comments_or_strings() {
        let style = r#"@import "a.css" screen; @IMPORT url(b.css); @namespace url(no);
            /* url(no) */ p::after { content: "url(no)"; background: URL( 'c d.png' ), url( e\).png ) }
            @media print { p { & b { mask: image-set("f.png" 1x type("image/png"), url(g.png) 2x) } } }
            @font-face { src: url("h.woff2") format("woff2") } @supports (mask: url(no)) { p { mask: url(i.svg) } }"#;
        assert_eq!(
            super::links(style),
            ["a.css", "b.css", "c d.png", "e).png", "f.png", "g.png", "h.woff2", "i.svg"]
        );
    }
}
