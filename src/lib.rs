//! The Small Realms site. Each file in `bin/` starts one part of it as a wasm module of its own.
//!
//! Imports point one way: `games` → `teacher` → `review`, `report`, `rooms` → `play` → `ui`, `host`
//! → the rules.

pub mod games;
pub mod home;
mod host;
pub mod play;
pub mod report;
pub mod review;
pub mod rooms;
pub mod teacher;
mod ui;

/// Smaller and faster than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
