### The `realms` command. The names of commands and options are never translated.

command-error = realms: { $error }

## Help

command-about = Replay, solve and serve Small Realms games
command-replay-about = Tell a game's story and its score
command-replay-long-about =
    { command-replay-about }

    With --json, print JSON Lines: the opening state, then the state after each move.
command-solve-about = Find the best result that can still be reached, and the moves that reach it
command-solve-long-about =
    { command-solve-about }

    The result is NWP for Budget Blueprint, and for classic Hamerabi the finishing year with nobody starved. With --json, print { "{" }"best": N, "moves": [...]{ "}" }; N is null if there is no way.
command-bot-about = Let a program play a game, a line at a time
command-bot-long-about =
    { command-bot-about }

    Print a line of JSON at the start, and one for each line of standard input. A line is a move, "advise" or "record".
command-bot-file-help = A file that holds a record or a code, usually with no moves yet
command-pack-about = Work with a pack: the content of a Cabinet or Court game
command-pack-check-about = Say what is wrong with a pack, and have the bots play it
command-pack-file-help = A pack's JSON file, or - for standard input
command-pack-help = The pack that the game is played with
command-serve-about = Serve the games, with live rooms
command-file-help = A file that holds a record or a code, or - for standard input
command-json-help = Print JSON instead of sentences
command-ruthless-help = In Hamerabi, allow people to starve
command-listen-help = An address and a port, or either alone. Port 0 takes any that is free
command-lan-help = Let the rest of the network in, and print the address to join
command-data-help = The folder for the room database [default: small-realms, in your data folder]
command-allow-origin-help = Let pages from another site, such as https://school.github.io, use these rooms
command-behind-proxy-help = Take each client's address from X-Forwarded-For
command-shard-help = Begin every room's code with this letter, so that a proxy can tell which server has it

## Why a bot's line, or its file, is refused

command-bot-unknown = "{ $line }" is not a move of this game, nor "advise" or "record"
command-bot-line-too-long = a line may have at most { $limit } bytes
command-bot-too-many-moves = a record may have at most { $limit } moves
command-bot-needs-file = A bot's moves come from standard input, so its record must be in a file.

## What stands for a value in the help, as in --data <DIR>

command-file-value = FILE
command-listen-value = ADDRESS
command-data-value = DIR
command-allow-origin-value = ORIGIN
command-shard-value = LETTER

## What is wrong with an option. Each is printed after a colon.

command-bad-address = an address looks like 127.0.0.1:8787
command-bad-origin = an origin looks like https://school.github.io. Give the option once for each
command-bad-shard = it must be one of { $letters }
command-no-data-folder = name a folder with --data

## Reading a game. The system's own reason follows each of these.

command-cannot-read-input = Cannot read standard input
command-cannot-read-file = Cannot read { $file }

## A game and its pack

command-needs-pack = This game needs the pack "{ $pack }". Give its file with --pack.
command-other-pack = This game needs the pack "{ $needed }", but that file holds { $given }.
command-pack-of-other-mode = That pack is for { $game }, and this is another game or mode.

## realms replay

command-story-heading = { $game }, deal "{ $deal }"
command-played-by = Played by { $name } (try { $number })
command-score = Score: { $score }
command-score-so-far = Not finished. Score so far: { $score }

## realms solve

command-no-way = There is no way to finish from here.
# $result has its unit, as in "87 NWP" or "year 15".
command-best-result = The best result from here is { $result }.

## realms serve

command-no-site = This command was built without the site, so it has no games to serve. In the checkout, use ./run rooms, ./run package or ./run install.
command-serving-at = Small Realms is at { $address } (Ctrl+C stops it)
command-host-at = Host a room at { $address }
command-only-this-computer = Only this computer can reach it. Add --lan to let a class in.
command-no-network = This computer is on no network, so nobody else can join yet.
command-join-at = Pupils join at { $addresses }
# Joins the addresses of a computer that is on several networks.
command-either-address = { $first } or { $next }
command-data-folder = Rooms are kept in { $folder }

## realms, with no arguments at a terminal

command-welcome =
    Small Realms is running. Keep this window open, and close it when you have finished.

    The teacher's page is opening in your browser: { $address }
    Rooms are kept in { $folder }

    So far, only this computer can reach it.
    Press Enter to let the class in. Anyone on this network can then open the games.
command-welcome-class-is-in = If this computer asks whether to allow connections, say yes.
command-welcome-failed =
    If Small Realms is already open in another window, use that one.
    Press Enter to close this window.

## The server's pages

server-no-such-page = There is no such page.

## Why the server cannot start or go on. Each is printed after a colon, and its cause may follow.

server-address-in-use = { $address } is in use. Choose another with --listen.
server-cannot-listen = cannot listen on { $address }: { $error }
server-cannot-make-folder = cannot make the data folder { $folder }
server-cannot-use-database = cannot use { $file }
# In these two, "it" is the database.
server-database-in-use = another server is using it. Give this one a folder of its own with --data.
server-database-too-new = a newer release wrote it (schema { $found }; this one reads { $supported }).
server-database-damaged = the room database is damaged
server-round-missing = a round is missing
# $why is a whole sentence.
server-game-does-not-replay = a stored game does not replay. { $why }
server-thread-failed = the rooms' thread failed
