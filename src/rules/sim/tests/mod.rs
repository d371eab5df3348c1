//! Each test draws a few rows of city, runs some ticks, and asserts on what happened.

mod answers;
mod army;
mod bosses;
mod city;
mod coop;
mod crowds;
mod determinism;
mod difficulty;
mod errands;
mod fights;
mod fire;
mod goals;
mod growth;
mod hazards;
mod locomotion;
mod lots;
mod monster;
mod monuments;
mod mutations;
mod perks;
mod script;
mod seats;
mod sketch;
mod streets;
mod ties;
mod weapons;
