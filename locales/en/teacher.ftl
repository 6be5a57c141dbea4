### The teacher's page, and the spreadsheet that it exports.

teacher-page-title = Small Realms for teachers
teacher-heading = For teachers
# The name of the row of tabs.
teacher-tabs = Teacher's page
teacher-tab-lesson = Set a lesson
teacher-tab-packs = Packs
teacher-tab-results = Collect results
teacher-tab-room = Live room
teacher-tab-guide = Guide

## Choosing a lesson

teacher-choose = 1. Choose
teacher-game = Game
teacher-deal = Deal
teacher-deal-empty = Empty: each pupil gets their own
teacher-deal-detail = Any text, such as 3A Monday. One deal gives everyone the same luck.
teacher-pack = Pack
teacher-make-pack = Make a pack of your own
teacher-own-prompts = Ask your own reflection questions
teacher-own-prompts-detail = If you write any, they are asked in place of the game's own:
teacher-prompt = Question { $number }
teacher-advice = Advice
teacher-advice-allowed = Advice allowed
teacher-advice-allowed-detail = A game that takes it is marked as advised.
teacher-no-advice = No advice
teacher-no-advice-detail = No hint, vizier or elf until the review.
teacher-which-try = Which try counts
teacher-best-try = Best try
teacher-best-try-detail = Pupils can learn from the review, and play again.
teacher-first-try = First try
teacher-first-try-detail = The first game that they finish.
# SLS is Singapore's Student Learning Space.
teacher-maximum = Maximum marks in SLS

## Giving it to a class

teacher-share = 2. Give it to your class
teacher-lesson-invalid = Put the lesson's choices right, and its link will appear.
teacher-link = Link
teacher-link-is-local = Only this computer can open this link. For a class, use a download, or open this page at an address that they can reach.
teacher-link-too-long = This link has { $length } characters. Mail and most LMSs may cut one of more than { $most }, and a QR code may not hold it. Give your class one of the downloads below instead.
teacher-link-no-qr-code = This link is too long for a QR code. Post it, or give your class one of the downloads below.
teacher-link-long-for-lms = This link has { $length } characters, and some LMSs keep only { $most }. Try it once you have posted it, or use a download below.
teacher-try-link = Try it
teacher-project-link = Show on the projector
teacher-qr-code = QR code of the link
teacher-share-lms = Or put it in your LMS
teacher-share-embed = Or embed it in a page
teacher-iframe = Iframe snippet
teacher-download-sls = Download for SLS
teacher-download-sls-detail = Marks and reflections go to the Student Learning Space.
teacher-download-scorm = Download SCORM 1.2
teacher-download-scorm-detail = Marks go to Moodle, Canvas and the like. Moodle also shows reflections.
teacher-download-page = Download one file
teacher-download-page-detail = Plays anywhere, even with no internet. Pupils hand in a code.
teacher-download-preparing = Preparing { $file }…
teacher-download-not-fetched = The game's file could not be fetched. Downloads need a connection to this site.
teacher-download-refused = This browser would not save the file.
teacher-download-saved = Look for { $file } in your downloads.
teacher-download-saved-zip = Look for { $file } in your downloads. Upload it as it is, without unzipping.

## Collecting results

teacher-paste = Paste any text that holds pupils' codes, or drop files here: an LMS's export, a spreadsheet, saved games.
# How every code begins.
teacher-paste-placeholder = SR1-…
teacher-add-codes = Add codes
teacher-choose-files = Choose files…
teacher-replaying = Replaying…
teacher-collected =
    { $added ->
        [one] { $added } game added
       *[other] { $added } games added
    }, { $merged ->
        [one] { $merged } repeat merged
       *[other] { $merged } repeats merged
    }, { $broken } not read.
teacher-pack-taken = Took the pack { $pack }.
teacher-pack-wanted =
    { $count ->
        [one] { $count } game needs
       *[other] { $count } games need
    } the pack “{ $pack }”, which is not in this browser. Paste its lesson's link above, or choose its file.
teacher-what-codes-prove = Every code is replayed, so it proves a legal game and its score. It does not prove who played: names, try numbers and advice marks are the pupil's own word. Nothing here leaves this browser.
teacher-clear = Clear the table…
teacher-clear-question = Clear the table?
teacher-clear-loss = This lesson's games, points and comments will be deleted. The lesson is kept.
teacher-table-unreadable = The saved table could not be read, and is left as it is. Nothing new is saved until you clear it.
teacher-table-not-saved = Storage is blocked or full, so this table will not survive a reload. Export it or back it up to keep it.

## Why codes were not added

teacher-place = { $file }, line { $line }
teacher-place-row = { $file }, row { $row }
teacher-part-of-code = This is only part of a code. A code begins with SR1-.
teacher-too-much-writing = { $name }'s game holds more than { $limit } characters of writing.
teacher-headings = Taken as headings: { $rows }
# Stands in for a file's name.
teacher-saved-table = The saved table
teacher-no-code = No code was found. A code begins with SR1-.
teacher-table-full = The table holds at most { $limit } games.
teacher-too-many-codes = There are { $count } codes. The table holds at most { $limit } games.
# Stands in for a file's name.
teacher-pasted-text = Pasted text
# The name of the list of codes and files that could not be read.
teacher-broken = Not read
# Begins an item of that list. Its cause follows.
teacher-broken-place = { $place }:
teacher-broken-more = Show the other { $count }

## What a class played. $setup is a phrase from the game's own file.

teacher-task-deal = { $game }, deal { $deal }
teacher-task-deal-setup = { $game }, deal { $deal }, { $setup }
teacher-task-any-deal = { $game }, any deal
teacher-task-any-deal-setup = { $game }, any deal, { $setup }

## The class table

teacher-class = The class
teacher-class-played = The class played
# These two answer "Which try counts".
teacher-counts-best = The best
teacher-counts-first = The first
teacher-export = Export CSV
teacher-projector-view = Projector view
teacher-table = Class results
teacher-column-name = Name
teacher-column-mark = Mark
teacher-column-result = Result
teacher-column-try = Try
teacher-column-notes = Notes
teacher-column-reflections = Reflections
teacher-no-mark = –
teacher-show-more = Show more

## The notes beside a pupil's game, which are listed in one cell

teacher-note-other-game = another game
teacher-note-other-deal = another deal or setup
teacher-note-practice = practice
teacher-note-unfinished = unfinished
teacher-note-advised = advised
teacher-note-no-move = made no move
teacher-note-late = added by code after the round
teacher-note-two-names = the same game is here under another name
teacher-note-two-versions = handed in with different reflections
teacher-note-merged = handed in as { $name }
teacher-note-same-name = same name as another
teacher-note-other-try = another try counts

## One pupil's game

# For example: "Hamerabi, deal 3A, Classic", "try 2" and the score.
teacher-game-result = { $task }, { $attempt }: { $result }
teacher-no-answer = No answer.
teacher-code = Code
teacher-open-review = Open the review
teacher-remove-game = Remove from the table
teacher-reflections-from = These reflections were handed in with { $attempt }.
teacher-versions = This game was handed in with different answers, and nothing says which came last.
teacher-merge = This is the same pupil as
teacher-merge-nobody = Nobody else
teacher-merge-namesakes = Everyone else called { $name }

## Games that were removed

teacher-removed = Removed from the table
# $attempt is "try 2" or "practice".
teacher-removed-game = { $name }, { $attempt }: { $result }
teacher-put-back = Put back

## The class's summary

teacher-summary = How it went
teacher-no-marks = No finished game counts yet.
teacher-marks = Marks out of 100
teacher-marks-headline =
    { $pupils ->
        [one] { $pupils } pupil · median { $median } · from { $lowest } to { $highest }
       *[other] { $pupils } pupils · median { $median } · from { $lowest } to { $highest }
    }
# One bar of the chart of marks, as a screen reader says it and as it is labelled.

## The exported spreadsheet

teacher-csv-name = Name
teacher-csv-mark = Mark out of 100
teacher-csv-result = Result
# Whether this is the try that gives the pupil's mark.
teacher-csv-counts = Counts
teacher-csv-try = Try
teacher-csv-notes = Notes
teacher-csv-game = Game
teacher-csv-deal = Deal
teacher-csv-setup = Setup
teacher-csv-reflection = Reflection { $number }
teacher-csv-code = Code
teacher-csv-yes = yes
teacher-csv-no = no
teacher-csv-too-long = (too long for a cell)

## Opening a live room

teacher-no-server = Live rooms need a room server, and this site has none. See the guide.
teacher-room-new = Open a live room
teacher-room-pitch = The class plays one deal together, while you watch every board on the projector.
teacher-room-open = Open the room
teacher-room-privacy = The room is kept on { $server }, with its nicknames, moves, reflections and chat, for 24 hours after its last round starts. Nothing is sent until you open it.
teacher-round-deal-empty = Empty: a surprise
teacher-round-invalid = Put the choices above right first.
teacher-room-looking = Looking for your room…
teacher-room-reload = Reload

## Inviting the class

teacher-join = Join the room
# The room's code is shown in large letters beneath either of these.
teacher-join-by-code = Go to { $site }, choose Join a room, and type
teacher-join-by-link = Scan the picture, or follow the link
# Labels the room's code, on the button that shows the invitation.
teacher-room-code-label = Room
teacher-room-is-local = Only this computer can use this address. To let a class in, press Enter in the server's window if it offers that, or start it with --lan.

## Running a round

teacher-round = Round { $round }
teacher-round-heading = { $game }, round { $round }
teacher-round-waiting =
    { $players ->
        [one] { $players } player so far
       *[other] { $players } players so far
    }
teacher-round-playing =
    { $players ->
        [one] { $finished } of { $players } player finished · deal { $deal }
       *[other] { $finished } of { $players } players finished · deal { $deal }
    }
teacher-round-paused =
    { $players ->
        [one] Paused · { $finished } of { $players } player finished
       *[other] Paused · { $finished } of { $players } players finished
    }
teacher-round-ended =
    { $players ->
        [one] Ended · { $finished } of { $players } player finished · deal { $deal }
       *[other] Ended · { $finished } of { $players } players finished · deal { $deal }
    }
teacher-start = Start
teacher-pause = Pause
teacher-resume = Resume
teacher-end = End the round…
teacher-end-question = End the round?
teacher-end-loss = Later moves will not count. Pupils who have finished can still write their reflections.
teacher-another-round = Another round…
teacher-another-round-title = Another round
teacher-another-round-detail = It starts at once. Let the class finish their reflections first.
teacher-another-round-start = Start the round
teacher-mode-ignored = This room server is too old to play { $game }. Update the server, or play another mode.
teacher-server-lost = The server cannot be reached. Pupils can play on. Still trying…
teacher-server-cannot-save = The server cannot save, and its disk may be full. Pupils can play on. Export what this page holds, and ask them to keep their codes.
teacher-export-held = Export what this page holds
teacher-room-forget = Open another room
teacher-room-not-saved = Storage is blocked or full, so you will lose the room if you reload.

## The room's settings

teacher-lock = Lock the room
teacher-hide-names = Hide names
teacher-hide-ranks = Hide ranks
teacher-delete-room = Delete the room…
teacher-delete-room-question = Delete the room?
teacher-delete-room-loss = Its games, reflections and chat will be deleted from the server. Rounds that have ended stay in this browser, as lessons.
teacher-chat = Chat
# The label of a list whose choices are the next three.
teacher-chat-setting = Pupils can send
teacher-chat-off = Nothing
teacher-chat-phrases = Set phrases only
teacher-chat-free = Free text

## The room's players

teacher-players = Players
teacher-no-players = Players will appear here as they join.
# Stands in for a name while names are hidden.
teacher-hidden-name = Player { $seat }
teacher-player-away = away
teacher-player-muted = muted
teacher-mute = Mute
teacher-unmute = Unmute
teacher-mute-or-remove = A muted player can play, but not chat. A removed one can join again, unless you lock the room.
teacher-remove-player = Remove…
teacher-remove-player-question = Remove this player?
teacher-remove-player-loss = Their games and messages will be deleted from the room.

## After a round

teacher-standings = Standings
# The label of a list of rounds.
teacher-results-of = Results of
teacher-table-has-names = The class table has names and marks. Turn the projector off first.
teacher-show-table = Show the class table
teacher-late-code = Add a code from a pupil whose moves did not arrive
teacher-late-code-add = Add to this round
