//! A building as a body that can be cut up and turned, and not only as a picture.
//!
//! Lengths are in *dots*: 24 to a tile's side, and one pixel of height. A [`Solid`] says which cubic
//! dots are filled. A [`Volume`] is a building's whole solid, with a colour for every face of it: its
//! sprite's on the outside, and floors and rooms within. Any part of that solid can become a
//! [`Cloud`] of points, which is drawn at any angle into a [`Relief`].

mod cloud;
mod cutting;
mod depths;
mod face;
mod holes;
mod relief;
mod rooms;
mod solid;
mod support;
#[cfg(test)]
mod tests;
mod whole;

pub(crate) use cloud::Cloud;
pub(crate) use cutting::{Bite, chunks, cut};
pub(crate) use depths::Depths;
pub(crate) use face::{DOTS, on_screen, turned};
pub(crate) use holes::{ground_floor, with_holes};
pub(crate) use relief::Relief;
pub(crate) use rooms::STOREY;
pub(crate) use solid::{Solid, span};
pub(crate) use support::supported;
pub(crate) use whole::{Finish, Volume};
