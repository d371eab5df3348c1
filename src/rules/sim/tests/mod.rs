//! Each test draws a few rows of city, runs some ticks, and asserts on what happened.

mod army;
mod city;
mod coop;
mod crowds;
mod determinism;
mod difficulty;
mod goals;
mod lots;
mod monster;
mod perks;
mod seats;
mod sketch;
mod weapons;
