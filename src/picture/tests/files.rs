//! The kinds of file, and their limits.

use image::ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};

use super::studio::*;
use crate::game::samples::EASY;
use crate::picture::raster::Raster;
use crate::picture::{PictureFault, decode};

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
    let pixels = decode::on_white(2, &[[0, 0, 0, 0], [10, 20, 30, 255]]).unwrap();
    assert_eq!(pixels.pixels, [[255; 3], [10, 20, 30]]);
}

#[test]
fn heic_is_refused_by_name_with_what_to_do() {
    let refusal = positions_in(b"\0\0\0\x18ftypheic\0\0\0\0".to_vec())
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("HEIC") && refusal.contains("save it as JPEG"));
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
    for format in [Png, Jpeg, WebP, Gif, Bmp] {
        let file = encoded(&paper, format);
        for length in [16, 60, file.len() / 2] {
            assert!(
                positions_in(file[..length].to_vec()).is_err(),
                "{format:?}, {length}"
            );
        }
    }
    assert_eq!(
        positions_in(b"%PDF-1.7\n".to_vec()),
        Err(PictureFault::Unopenable)
    );
}
