//! The kinds of file, and their limits.

use image::ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};

use super::studio::*;
use crate::drawing::Palette;
use crate::game::samples::EASY;
use crate::picture::raster::Raster;
use crate::picture::{PictureFault, PictureKind, decode};
use crate::sheet::{self, FileKind};

#[test]
fn every_kind_of_file_gives_the_same_puzzle() {
    let paper = printed(EASY).halved();
    for format in [Png, Jpeg, WebP, Gif, Bmp] {
        assert_eq!(
            positions_in(encoded(&paper, format)),
            Ok(vec![position(EASY)]),
            "{format:?}"
        );
    }
}

#[test]
fn what_is_transparent_counts_as_white() {
    let pixels = decode::opaque(2, &[[0, 0, 0, 0], [10, 20, 30, 255]]).unwrap();
    assert_eq!(pixels.pixels, [[255; 3], [10, 20, 30]]);
}

#[test]
fn ink_of_any_lightness_shows_on_transparency() {
    let paper = printed(EASY);
    for ink in [255, 235, 128, 0] {
        let inked = |&[level, ..]: &[u8; 3]| [ink, ink, ink, 255 - level];
        let pixels = Vec::from_iter(paper.pixels.iter().map(inked));
        let flat = decode::opaque(paper.width, &pixels).unwrap();
        assert_eq!(scan(flat).position, position(EASY), "{ink}");
    }
}

#[test]
fn white_lines_do_not_cost_black_digits_their_backdrop() {
    let (paper, lines) = (printed(EASY), printed(&".".repeat(81)));
    let inked = |(&[level, ..], &[line, ..]): (&[u8; 3], &[u8; 3])| match line {
        ..250 => [255, 255, 255, 255 - line],
        _ => [0, 0, 0, 255 - level],
    };
    let pixels = Vec::from_iter(paper.pixels.iter().zip(&lines.pixels).map(inked));
    let flat = decode::opaque(paper.width, &pixels).unwrap();
    assert_eq!(scan(flat).position, position(EASY));
}

fn pdf() -> Vec<u8> {
    sheet::picture(&scene(position(EASY)), &Palette::LIGHT, FileKind::Pdf)
}

#[test]
fn a_pdf_may_have_other_bytes_around_it() {
    let around: [(&[u8], &[u8]); 2] = [
        (b"\r\n", b""),
        (
            b"\xef\xbb\xbfContent-Type: application/pdf\n\n",
            b"\0\0</html>",
        ),
    ];
    for (before, after) in around {
        let file = [before, &pdf(), after].concat();
        assert_eq!(positions_in(file), Ok(vec![position(EASY)]));
    }
    assert_eq!(PictureKind::of(b"# From a %PDF-1.4 file\n"), None);
}

#[test]
fn heic_is_refused_by_name_with_what_to_do() {
    let refusal = positions_in(b"\0\0\0\x18ftypheic\0\0\0\0".to_vec())
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("HEIC") && refusal.contains("Save it as JPEG"));
}

#[test]
fn too_many_pixels_are_refused_by_the_header_alone() {
    let mut file = encoded(&Raster::from_fn(4, 4, |_, _| BLACK), Bmp);
    file[18..26].copy_from_slice(&[9000_u32, 8000].map(u32::to_le_bytes).concat());
    assert_eq!(positions_in(file), Err(PictureFault::TooLarge(9000, 8000)));
}

#[test]
fn a_file_that_is_cut_short_gives_no_puzzle() {
    let paper = printed(EASY).halved();
    let files = [Png, Jpeg, WebP, Gif, Bmp].map(|format| encoded(&paper, format));
    for file in files.into_iter().chain([pdf()]) {
        for length in [16, 60, file.len() / 2, file.len() * 9 / 10, file.len() - 40] {
            let refusal = positions_in(file[..length].to_vec()).unwrap_err();
            assert!(refusal.to_string().contains("cut short"), "{refusal}");
        }
    }
}

#[test]
fn the_end_of_a_thumbnail_or_a_revision_is_not_the_end_of_the_file() {
    let jpeg = encoded(&printed(EASY).halved(), Jpeg);
    let with_thumbnail = [&jpeg[..2], b"\xff\xe1\0\x06\xff\xd8\xff\xd9", &jpeg[2..]].concat();
    let cut = with_thumbnail[..jpeg.len() * 9 / 10].to_vec();
    assert_eq!(positions_in(cut), Err(PictureFault::CutShort));
    // Some phones put a film after the picture.
    let with_film = [&with_thumbnail[..], b"ftypmp42\xff\xe0\xff"].concat();
    assert_eq!(positions_in(with_film), Ok(vec![position(EASY)]));

    let revised = [&pdf()[..], b"\n90 0 obj\n<< /Length"].concat();
    assert_eq!(positions_in(revised), Err(PictureFault::CutShort));
}

#[test]
fn a_pdf_with_nothing_in_it_is_called_damaged() {
    assert_eq!(
        positions_in(b"%PDF-1.7\n%%EOF\n".to_vec()),
        Err(PictureFault::Unopenable)
    );
}
