//! `realms` as a teacher meets it, by a double click: it serves this computer, opens the teacher's
//! page, and lets the class in when Enter is pressed.

use std::io::{self, IsTerminal};
use std::{env, thread};

use anyhow::Result;
use realms_text::t;
use tokio::sync::oneshot;
use tracing_subscriber::filter::LevelFilter;

use crate::serve::{self, Options};

/// A script has no terminal, and gets the usual help.
pub fn is_wanted() -> bool {
    env::args_os().len() == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run() -> Result<()> {
    serve::log(LevelFilter::WARN);
    if serve_this_computer()? { serve_the_class() } else { Ok(()) }
}

/// A window that a double click opened would close with the error unread.
pub fn hold_window_open() {
    println!("\n{}", t!("command-welcome-failed"));
    enter_is_pressed();
}

/// Says whether it stopped in order to let the class in.
#[tokio::main]
async fn serve_this_computer() -> Result<bool> {
    let stop = serve::stop_signal()?;
    let (server, data) = Options::usual(false).open()?;
    let address = format!("{}#/teacher", serve::own_address(&server));
    println!("{}", t!("command-welcome", address = &address, folder = data.display().to_string()));
    // The address is on the screen, for a computer that has no browser to ask.
    let _ = open::that_detached(address);

    let (press, pressed) = oneshot::channel();
    thread::spawn(move || enter_is_pressed().then(|| press.send(())));
    let mut is_pressed = false;
    let until = async {
        tokio::select! {
            () = stop => {}
            Ok(()) = pressed => is_pressed = true,
        }
    };
    server.run(until).await?;
    Ok(is_pressed)
}

/// On the same port and database, so open pages reconnect and their rooms are still there.
#[tokio::main]
async fn serve_the_class() -> Result<()> {
    let stop = serve::stop_signal()?;
    let (server, _) = Options::usual(true).open()?;
    println!("{}\n{}", serve::reach(&server), t!("command-welcome-class-is-in"));
    server.run(stop).await
}

/// False if the input has ended.
fn enter_is_pressed() -> bool {
    io::stdin().read_line(&mut String::new()).is_ok_and(|bytes| bytes > 0)
}
