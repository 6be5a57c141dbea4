//! Plays many seeded games and prints how they went. `./run bench` runs it.

mod budget;
mod cabinet;
mod court;
mod depth;
mod frontier;
mod hamerabi;
mod santa;

use std::thread;

use realms_rules::Deal;
use realms_rules::cabinet::{Cabinet, Content};
use realms_rules::frontier::{Frontier, Standard};

const DEALS: usize = 1000;

/// With an argument, only the studies whose names are given are run.
fn main() {
    let studies: [(&str, fn()); 6] = [
        ("budget", budget::report),
        ("cabinet", || depth::report::<Cabinet>(&Content::default())),
        ("court", court::report),
        ("frontier", || depth::report::<Frontier>(&Standard)),
        ("hamerabi", hamerabi::report),
        ("santa", santa::report),
    ];
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let is_asked = |name: &str| asked.is_empty() || asked.iter().any(|it| it == name);
    studies.into_iter().filter(|(name, _)| is_asked(name)).for_each(|(_, report)| report());
}

fn for_each_deal<T: Send>(study: impl Fn(Deal) -> T + Sync) -> Vec<T> {
    for_deals(DEALS, |_, deal| study(deal))
}

/// Studies this many numbered deals, on every core.
fn for_deals<T: Send>(count: usize, study: impl Fn(usize, Deal) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let deal = |number| Deal::new(&format!("simulation {number}")).expect("a short text");
    // Each core takes a run of them, so that the results are in order on any machine.
    let first = |core: usize| count * core / cores;
    let share =
        |core| (first(core)..first(core + 1)).map(|it| study(it, deal(it))).collect::<Vec<_>>();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a study panicked")).collect()
    })
}

fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let values: Vec<f64> = values.into_iter().map(Into::into).collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn percent(truths: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(truths.into_iter().map(u8::from))
}

fn percentile(values: impl IntoIterator<Item = u32>, percent: usize) -> u32 {
    let mut values: Vec<u32> = values.into_iter().collect();
    values.sort_unstable();
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn line(label: &str, figure: &str) {
    println!("  {label:<60}{figure}");
}
