//! The links of a build without the feature `online`, of which none can be made.

use super::address::Relay;
use super::invitation::Invitation;
use crate::rules::netplay::{Letter, Peer};

const CAUSE: &str = "this Polterex was built without the feature `online`";

pub enum HostLink {}

pub enum GuestLink {}

impl HostLink {
    pub fn open(_: Relay) -> Result<Self, String> {
        Err(CAUSE.into())
    }

    pub fn invitation(&self) -> &Invitation {
        match *self {}
    }

    pub fn is_linked(&self) -> bool {
        match *self {}
    }

    pub fn trouble(&self) -> Option<&str> {
        match *self {}
    }

    pub fn tick(&mut self) -> Vec<(Peer, Vec<u8>)> {
        match *self {}
    }

    pub fn post(&mut self, _: Letter) {
        match *self {}
    }
}

impl GuestLink {
    pub fn open(_: Invitation) -> Result<Self, String> {
        Err(CAUSE.into())
    }

    pub fn is_linked(&self) -> bool {
        match *self {}
    }

    pub fn trouble(&self) -> Option<&str> {
        match *self {}
    }

    pub fn tick(&mut self) -> Vec<Vec<u8>> {
        match *self {}
    }

    pub fn post(&mut self, _: &[u8]) {
        match *self {}
    }
}
