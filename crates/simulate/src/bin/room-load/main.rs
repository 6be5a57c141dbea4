//! Loads `realms serve` with classes until it misses its target. Usage: `room-load PROGRAM`.

mod class;
mod script;
mod server;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use futures::future::try_join_all;
use realms_protocol::limits;
use realms_rules::GameId;
use tokio::time::Instant;

use class::Class;
use server::Server;

const ACK_MS: f64 = 50.0;
const MEMORY_MB: f64 = 200.0;
const CLASS: usize = 40;

#[derive(Clone, Copy)]
struct Load {
    rooms: usize,
    moves_a_second: u32,
    seconds: u32,
}

/// The first is the target. A server takes no more rooms than 200, so then the moves come faster.
fn loads() -> impl Iterator<Item = Load> {
    let more = [(50, 1), (100, 1), (150, 1), (200, 1), (200, 2), (200, 4), (200, 8)];
    let more = more.map(|(rooms, moves_a_second)| Load { rooms, moves_a_second, seconds: 15 });
    [Load { rooms: 25, moves_a_second: 1, seconds: 60 }].into_iter().chain(more)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let program = PathBuf::from(std::env::args_os().nth(1).context("name the realms command")?);
    rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64)?;
    println!("\nRooms. Target at 1,000 players: {ACK_MS} ms, {MEMORY_MB} MB, no move lost");
    println!("  players  moves/s  median ms  99th ms  peak MB  acknowledged  lost");
    for load in loads() {
        match measure(&program, load).await {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => {
                println!("  {:>7} could not be served: {error:#}", load.rooms * CLASS);
                break;
            }
        }
    }
    Ok(())
}

/// Whether the target was met.
async fn measure(program: &Path, load: Load) -> Result<bool> {
    // Beside the program, since a system's temporary folder may be in memory.
    let data = tempfile::tempdir_in(program.parent().context("the command has no folder")?)?;
    let server = Server::start(program, data.path())?;
    let moves = load.moves_a_second * load.seconds;
    let scripts = GameId::ALL.map(|game| script::script(game, moves as usize));
    let mut classes = Vec::new();
    for room in 0..load.rooms {
        classes.push(Class::gather(&server.address, room, CLASS, &scripts[room % 3]).await?);
    }
    let seats: Vec<_> = classes.iter().flat_map(Class::seats).collect();

    let (start, every) = (Instant::now(), Duration::from_secs(1) / load.moves_a_second);
    let playing = classes.into_iter().enumerate().map(|(room, class)| {
        let offset = every / (load.rooms * CLASS) as u32 * room as u32;
        class.play(start + Duration::from_secs(2) + offset, every)
    });
    let mut waits = try_join_all(playing).await?.concat();
    waits.sort();
    let ms = |percent: usize| waits[(waits.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    let memory = server.peak_megabytes();

    // Dropping it kills it, with no warning.
    drop(server);
    let server = Server::start(program, data.path())?;
    let mut lost = 0;
    for hello in seats {
        lost += moves - class::operations_held(&server.address, hello).await?;
    }
    let is_met = ms(99) <= ACK_MS && memory.is_none_or(|mb| mb < MEMORY_MB) && lost == 0;
    println!(
        "  {:>7}  {:>7}  {:>9.1}  {:>7.1}  {:>7}  {:>12}  {lost:>4}  {}",
        load.rooms * CLASS,
        load.rooms * CLASS * load.moves_a_second as usize,
        ms(50),
        ms(99),
        memory.map_or("unknown".into(), |mb| format!("{mb:.0}")),
        waits.len(),
        if is_met { "met" } else { "MISSED" },
    );
    Ok(is_met)
}
