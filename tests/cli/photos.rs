//! Pictures get their width and height, and large photographs get smaller copies.

use jpeg_encoder::{ColorType, Encoder};
use serde_json::json;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::support::Site;

const RED: [u8; 3] = [200, 30, 30];
const BLUE: [u8; 3] = [30, 30, 200];
const PLACE: &[u8] = b"51.5N 0.1W";

/// Red on the left and blue on the right, with grain.
fn grainy(width: u16, height: u16) -> Vec<u8> {
    let mut state = 1_u32;
    let pixel = |x| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        if x < width / 2 { RED } else { BLUE }.map(|sample| sample + (state >> 28) as u8)
    };
    (0..height).flat_map(|_| 0..width).flat_map(pixel).collect()
}

fn jpeg_with(width: u16, height: u16, prepare: impl Fn(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 98);
    prepare(&mut encoder);
    encoder.encode(&grainy(width, height), width, height, ColorType::Rgb).unwrap();
    bytes
}

fn jpeg(width: u16, height: u16) -> Vec<u8> {
    jpeg_with(width, height, |_| ())
}

fn png(width: u16, height: u16, colours: png::ColorType, frames: u32, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(colours);
    encoder.set_compression(png::Compression::NoCompression);
    if frames > 1 {
        encoder.set_animated(frames, 0).unwrap();
    }
    let mut writer = encoder.write_header().unwrap();
    (0..frames).for_each(|_| writer.write_image_data(samples).unwrap());
    writer.finish().unwrap();
    bytes
}

/// For each picture of a page, these attributes' values, with `-` for one that it lacks.
fn tags(site: &Site, url: &str, names: &[&str]) -> Vec<String> {
    let page = site.page(url);
    let describe = |alt: &String| {
        let value =
            |name: &&str| page.attributes(&format!("img[alt={alt}]"), name).pop().unwrap_or("-".into());
        Vec::from_iter(names.iter().map(value)).join(" ")
    };
    page.attributes(".prose img", "alt").iter().map(describe).collect()
}

/// Those of the output whose paths start with the original's, narrowest first.
fn copies(site: &Site, original: &str) -> Vec<(String, Vec<u8>)> {
    let mut copies = Vec::from_iter(site.files("dist"));
    copies.retain(|(path, _)| path.starts_with(&format!("{original}.")));
    copies.sort_by_key(|(_, bytes)| decoded(bytes).0);
    copies
}

/// Its size, and its first and last pixels.
fn decoded(jpeg: &[u8]) -> ((usize, usize), [[u8; 3]; 2]) {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let samples = decoder.decode().unwrap();
    (decoder.dimensions().unwrap(), [*samples.first_chunk().unwrap(), *samples.last_chunk().unwrap()])
}

fn is_near(one: [u8; 3], other: [u8; 3]) -> bool {
    one.iter().zip(other).all(|(one, other)| one.abs_diff(other) < 25)
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_large_photograph_is_shown_by_its_copies_in_every_language_and_in_previews() {
    let site = Site::new();
    site.set("base_url = \"https://example.org/play/\"\nother_languages = [\"fr\"]");
    let original = jpeg(2600, 130);
    site.write("content/trip/Café, 1.JPG", &original);
    let page = "---\nimage: Café, 1.JPG\n---\n![a](<Café, 1.JPG#wide>)";
    site.write("content/trip/index.md", page);
    site.write("content/trip/index.fr.md", page);
    site.run("build");

    let made = copies(&site, "trip/Café, 1.JPG");
    let sizes = Vec::from_iter(made.iter().map(|(_, bytes)| decoded(bytes).0));
    assert_eq!(sizes, [(640, 32), (960, 48), (1280, 64)]);
    let [narrow, middle, wide] = [0, 1, 2].map(|index| made[index].0.replace("é, ", "%C3%A9%2C%20"));
    for (url, root) in [("trip/", "../"), ("fr/trip/", "../../")] {
        let expected = format!(
            "{root}{wide}#wide 1280 64 {root}{narrow} 640w, {root}{middle} 960w, {root}{wide} 1280w \
             (max-width: 640px) 100vw, 640px"
        );
        assert_eq!(tags(&site, url, &["src", "width", "height", "srcset", "sizes"]), [expected]);
        let preview = site.page(url).attributes("[property='og:image']", "content");
        assert_eq!(preview, [format!("https://example.org/play/{wide}")]);
    }
    let built = site.files("dist");
    assert_eq!(built["trip/Café, 1.JPG"], original);
    assert!(!site.messages("check").contains("Café"));
    site.run("build");
    assert!(site.files("dist") == built);

    site.write(&format!("static/{}", made[0].0.to_uppercase()), "the owner's");
    site.run("build");
    assert_eq!(site.read(&format!("dist/{}", made[0].0.to_uppercase())), "the owner's");
    assert!(tags(&site, "trip/", &["srcset"])[0].contains("-2.jpg 640w"));
}

#[test]
fn a_post_at_another_address_than_its_file_finds_its_photograph() {
    let site = Site::new();
    site.write("content/news/trip/a.jpg", jpeg(1600, 20));
    site.write("content/news/trip/index.md", "---\ndate: 2020-01-01\nslug: away\n---\n![a](a.jpg)");
    site.run("build");
    assert_eq!(tags(&site, "news/away/", &["width", "height"]), ["1280 16"]);
    site.run("check");
}

#[test]
fn copies_are_upright_and_keep_their_colours_but_not_their_place() {
    let site = Site::new();
    let profile = [&[0; 16][..], b"RGB a wide gamut"].concat();
    let turned = jpeg_with(64, 1100, |encoder| {
        let orientation_6 = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        encoder.add_exif_metadata(&[orientation_6, PLACE].concat()).unwrap();
        encoder.add_icc_profile(&profile).unwrap();
    });
    assert!(has(&turned, PLACE));
    site.write("static/turned.jpg", turned);
    let inks = Vec::from_iter(grainy(1600, 32).chunks(3).flat_map(|rgb| [!rgb[0], !rgb[1], !rgb[2], 0]));
    for (name, colours) in [("cmyk", ColorType::Cmyk), ("ycck", ColorType::CmykAsYcck)] {
        let mut bytes = Vec::new();
        Encoder::new(&mut bytes, 98).encode(&inks, 1600, 32, colours).unwrap();
        site.write(&format!("static/{name}.jpg"), bytes);
    }
    site.write("content/a.md", "![a](/turned.jpg) ![b](/cmyk.jpg) ![c](/ycck.jpg)");
    site.run("build");

    assert_eq!(tags(&site, "a/", &["width", "height"]), ["1100 64", "1280 26", "1280 26"]);
    for (original, count) in [("turned.jpg", 2), ("cmyk.jpg", 3), ("ycck.jpg", 3)] {
        let made = copies(&site, original);
        assert_eq!(made.len(), count, "{original}");
        for (path, bytes) in made {
            let (_, [first, last]) = decoded(&bytes);
            assert!(is_near(first, RED) && is_near(last, BLUE), "{path}: {first:?} {last:?}");
            assert!(!has(&bytes, b"Exif") && !has(&bytes, PLACE), "{path}");
            assert_eq!(has(&bytes, &profile), original == "turned.jpg", "{path}");
        }
    }
}

#[test]
fn only_still_opaque_photographs_get_copies_and_every_picture_gets_its_size() {
    use png::ColorType::{Rgb, Rgba};
    let site = Site::new();
    let grain = grainy(1600, 20);
    let with_opacity =
        |opacity| Vec::from_iter(grain.chunks(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], opacity]));
    let mut screenshot = grain.clone();
    screenshot[..grain.len() / 2].fill(255);
    let mut webp = Vec::new();
    image_webp::WebPEncoder::new(&mut webp).encode(&grain, 1600, 20, image_webp::ColorType::Rgb8).unwrap();
    let pictures = [
        ("photo.png", png(1600, 20, Rgba, 1, &with_opacity(255)), "1280 16 -", 3),
        ("photo.webp", webp, "1280 16 lazy", 3),
        ("veil.png", png(1600, 20, Rgba, 1, &with_opacity(128)), "1600 20 lazy", 0),
        ("screenshot.png", png(1600, 20, Rgb, 1, &screenshot), "1600 20 lazy", 0),
        ("moving.png", png(1600, 20, Rgb, 2, &grain), "1600 20 lazy", 0),
        ("moving.gif", b"GIF89a\x40\x06\x14\0\0\0\0;".into(), "1600 20 lazy", 0),
        ("small.jpg", jpeg(800, 20), "800 20 lazy", 0),
        ("plan.svg", br#"<svg width="1600" height="20"/>"#.into(), "1600 20 lazy", 0),
    ];
    let mut page = String::new();
    for (index, (name, bytes, ..)) in pictures.iter().enumerate() {
        site.write(&format!("static/assets/{name}"), bytes);
        page += &format!("![p{index}](/assets/{name})\n");
    }
    site.write("content/a.md", page);
    site.run("build");
    for ((name, _, expected, count), tag) in
        pictures.iter().zip(tags(&site, "a/", &["width", "height", "loading"]))
    {
        let made = copies(&site, &format!("{}{name}", site.assets()));
        assert_eq!((tag.as_str(), made.len()), (*expected, *count), "{name}");
    }
}

#[test]
fn what_an_owner_chose_is_kept() {
    let site = Site::new();
    site.write("content/a.jpg", jpeg(1600, 80));
    let page = r#"<img alt=a src="https://example.org/a.jpg">
<IMG alt=b SRC=a.jpg WIDTH=200 loading=eager>
<img alt=c src=a.jpg height="20px">
<img alt=d src=a.jpg width=100 height=100 sizes=50vw>
<img alt=e src=a.jpg width="50%">
<img alt=f src=a.jpg style="max-height: 1em">
<img alt=g src=a.jpg srcset="a.jpg 2x">
<picture><source srcset=a.jpg><img alt=h src=a.jpg></picture>"#;
    site.write("content/a.md", page);
    site.run("build");
    assert_eq!(
        tags(&site, "a/", &["width", "height", "loading", "sizes"]),
        [
            "- - - -",
            "200 10 eager (max-width: 200px) 100vw, 200px",
            "400 20px lazy (max-width: 400px) 100vw, 400px",
            "100 100 lazy 50vw",
            "50% - lazy (max-width: 640px) 100vw, 640px",
            "- - lazy (max-width: 640px) 100vw, 640px",
            "- - lazy -",
            "- - lazy -",
        ]
    );
    assert_eq!(tags(&site, "a/", &["src", "srcset"])[6..], ["../a.jpg ../a.jpg 2x", "../a.jpg -"]);
}

#[test]
fn a_drafts_photograph_has_no_copies_unless_a_published_page_shows_it_too() {
    let site = Site::new();
    for name in ["secret", "secret-until-then", "shared", "cover"] {
        site.write(&format!("content/{name}.jpg"), jpeg(1600, 16));
    }
    site.set("base_url = \"https://example.org/\"");
    site.write("content/soon.md", "---\ndraft: true\n---\n![](secret.jpg) ![](shared.jpg) ![](cover.jpg)");
    site.write("content/news/2999-01-01-later.md", "![](../secret-until-then.jpg) ![](/shared.jpg)");
    site.write("content/now.md", "---\nimage: cover.jpg\n---\n![](shared.jpg)");
    let messages = site.messages("build");
    let count = |name| site.files("dist").keys().filter(|path| path.contains(name)).count();
    assert_eq!(["secret", "shared", "cover"].map(count), [0, 4, 4]);
    assert_eq!(messages.matches(".jpg: left out").count(), 2, "{messages}");
    assert!(!site.read("dist/sw.js").contains("secret"));
}

#[test]
fn a_damaged_or_mislabelled_picture_is_published_as_it_is_and_check_says_why() {
    let site = Site::new();
    let half = |bytes: Vec<u8>| bytes[..bytes.len() / 2].to_vec();
    let photo = png(1600, 16, png::ColorType::Rgb, 1, &grainy(1600, 16));
    let pictures = [
        ("cut.jpg", half(jpeg(1600, 64)), "this JPEG cannot be read ("),
        ("cut-small.jpg", half(jpeg(200, 64)), "this JPEG cannot be read ("),
        ("cut.png", half(photo.clone()), "this PNG cannot be read ("),
        ("head.jpg", jpeg(16, 16)[..40].into(), "this JPEG cannot be read ("),
        ("other.jpg", photo, "its name says JPEG, but it is PNG; end the name in .png"),
        ("empty.png", Vec::new(), "its name says PNG, but it is empty; save it again"),
        (
            "page.jpeg",
            b"<html>Not found</html>".into(),
            "its name says JPEG, but it is not one; save it again",
        ),
    ];
    let mut page = String::new();
    for (name, bytes, _) in &pictures {
        site.write(&format!("content/{name}"), bytes);
        page += &format!("![]({name}) ![]({name})\n");
    }
    site.write("content/a.md", page);
    assert_eq!(site.messages("build").lines().count(), 1);
    assert!(site.page("a/").attributes("img", "srcset").is_empty());
    let (built, messages) = (site.files("dist"), site.messages("check"));
    for (name, bytes, cause) in pictures {
        assert_eq!(built[name], bytes);
        assert_eq!(messages.matches(&format!("content/{name}: {cause}")).count(), 1, "{name}: {messages}");
    }
}

#[test]
fn absurd_dimensions_are_refused_from_the_header() {
    let site = Site::new();
    let mut vast = jpeg(16, 16);
    let frame = vast.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[60_000_u16.to_be_bytes(); 2].concat());
    site.write("content/vast.jpg", vast);
    site.write("content/a.md", "![](vast.jpg) ![](vast.jpg)");
    assert_eq!(
        site.error("build"),
        "content/vast.jpg: 60000×60000 is past the limit of 250 megapixels; make it smaller"
    );
}

#[test]
fn the_offline_copy_has_one_size_of_a_photograph_to_show_for_all() {
    let site = Site::new();
    site.write("content/a.jpg", jpeg(1600, 16));
    site.write("content/a.md", "![](a.jpg)");
    site.run("build");
    let [narrow, middle, wide] = [0, 1, 2].map(|index| copies(&site, "a.jpg").remove(index).0);
    let release = site.release();
    let stored = release["others"].as_object().unwrap().keys().filter(|path| path.starts_with("a.jpg"));
    assert_eq!(Vec::from_iter(stored), [&narrow]);
    assert_eq!(release["fallbacks"], json!({ "a.jpg": narrow, middle: narrow, wide: narrow }));
}

#[test]
fn a_jpeg_is_published_without_its_location_and_with_every_pixel() {
    let site = Site::new();
    // Turned by a quarter, and with a list of GPS values at byte 38, whose one entry is a latitude.
    let lists =
        b"II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\x25\x88\x04\0\x01\0\0\0\x26\0\0\0\0\0\0\0\
                  \x01\0\x02\0\x05\0\x03\0\0\0\x38\0\0\0\0\0\0\0";
    let with_notes = |notes: Vec<u8>| {
        let add = |encoder: &mut Encoder<&mut Vec<u8>>| {
            encoder.add_app_segment(1, notes.clone()).unwrap();
            encoder.add_icc_profile(b"A profile").unwrap();
        };
        [&jpeg_with(40, 20, add), PLACE].concat()
    };
    let in_exif = with_notes([b"Exif\0\0", &lists[..], PLACE].concat());
    site.write("content/unshown.jpg", &in_exif);
    site.write("static/assets/b.JPEG", with_notes([b"<exif:GPSLatitude>", PLACE].concat()));
    assert!(
        site.messages("build")
            .contains("content/unshown.jpg: published without the place where it was taken")
    );

    let built = site.files("dist");
    let pixels = |jpeg: &[u8]| JpegDecoder::new(ZCursor::new(jpeg)).decode().unwrap();
    for path in ["unshown.jpg".into(), format!("{}b.JPEG", site.assets())] {
        assert!(!has(&built[&path], PLACE) && has(&built[&path], b"A profile"), "{path}");
        assert_eq!(pixels(&built[&path]), pixels(&in_exif));
    }
    site.write("content/again.jpg", &built["unshown.jpg"]);
    site.write("content/a.md", "![a](again.jpg)");
    assert!(!site.messages("build").contains("again.jpg"));
    assert_eq!(tags(&site, "a/", &["width", "height"]), ["20 40"]);
}
