//! How a frozen type is declared, and turned into the live one of the same name.

use crate::rules::content::{EnemyId, HexColor, StyleId};
use crate::rules::units::{Seconds, Ticks};

pub(crate) trait Thaw {
    type Live;

    fn thaw(self) -> Self::Live;
}

/// Declares structs, with each field's range, whose live twins are in the module `$live`.
///
/// A field that the live one has gained does not compile until it is listed after a `+`, with
/// the value that gives the old behaviour.
macro_rules! frozen_structs {
    ($live:ident: $(struct $name:ident {
        $($(#[$attribute:meta])* $field:ident: $type:ty $(= $least:literal to $most:literal)?,)*
    } $(+ { $($gained:ident: $value:expr),* })?)*) => {$(
        #[derive(serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct $name {
            $($(#[$attribute])* $(#[schemars(range(min = $least, max = $most))])? $field: $type,)*
        }

        impl Thaw for $name {
            type Live = $live::$name;

            fn thaw(self) -> Self::Live {
                $live::$name { $($field: self.$field.thaw(),)* $($($gained: $value,)*)? }
            }
        }
    )*};
}

/// Declares enums of plain words, whose live twins are in the module `$live`.
macro_rules! frozen_enums {
    ($live:ident: $(enum $name:ident { $($variant:ident),* })*) => {$(
        #[derive(serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub(crate) enum $name {
            $($variant),*
        }

        impl Thaw for $name {
            type Live = $live::$name;

            fn thaw(self) -> Self::Live {
                match self {
                    $(Self::$variant => $live::$name::$variant),*
                }
            }
        }
    )*};
}

pub(super) use {frozen_enums, frozen_structs};

/// For what is a plain number or string in every format.
macro_rules! unchanging {
    ($($type:ty),*) => {$(
        impl Thaw for $type {
            type Live = Self;

            fn thaw(self) -> Self {
                self
            }
        }
    )*};
}

unchanging!(bool, u8, u32, u64, f32, String, Seconds, Ticks, EnemyId, StyleId, HexColor);

impl<T: Thaw> Thaw for Option<T> {
    type Live = Option<T::Live>;

    fn thaw(self) -> Self::Live {
        self.map(T::thaw)
    }
}

impl<T: Thaw> Thaw for Vec<T> {
    type Live = Vec<T::Live>;

    fn thaw(self) -> Self::Live {
        self.into_iter().map(T::thaw).collect()
    }
}
