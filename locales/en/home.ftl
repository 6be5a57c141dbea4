### The home page, and joining a room.

## The doors

home-tagline = Three short games about governing. Pick a door.
home-play = Play
home-for-teachers = For teachers
home-privacy = No accounts and no tracking. Your games stay on this device.
home-privacy-rooms = No accounts and no tracking. Your games stay on this device, unless you join a room.
# $credit is a whole sentence.
home-credit = { $title }: { $credit }

## Joining a room

home-join-code = Room code
home-join-nickname = Nickname
home-join = Join
home-join-continue = Continue as { $name } in { $room }
home-join-privacy = The class will see your nickname. You need no account.
home-joining = Joining…
home-join-retrying = The server is not answering. Still trying…
home-join-bad-code = A code is { $letters } letters, with no vowels.
home-join-no-server = This site has no rooms of its own. Use the link that your teacher gave you.
home-join-no-storage = This browser's storage is blocked or full. It cannot keep your seat. Open the room server's own address instead.
home-join-other-server = This room is on another server, { $server }. Your nickname, moves, reflections and chat will go there. Nothing is sent until you join.

## Beneath the doors

home-modes = Modes of { $title }
home-mode-original = The original
home-today = Today's deal
home-today-played = { $mode } ✓ played
home-ready-offline = Ready to play offline. These games now work here with no internet.
