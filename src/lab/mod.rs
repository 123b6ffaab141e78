//! Games played in virtual time, on the live engine and the live bots, to answer questions about
//! the rules.

mod bot;
mod distribution;
mod estimate;
mod experiment;
mod frequency;
mod live;
mod no_slaps;
mod plot;
mod report;

pub use {
    bot::Bot,
    distribution::Summary,
    estimate::game_length,
    experiment::Experiment,
    frequency::one_in,
    no_slaps::{Fate, MOST_CARDS, decided_by_the_deal, play_out, read_deal},
    plot::plot,
    report::{Edge, Report},
};
