-- Tokens are kept as their SHA-256. No score is kept: games are replayed from their operations.
CREATE TABLE rooms (
  code TEXT PRIMARY KEY,
  host_token BLOB NOT NULL,
  locked INTEGER NOT NULL,
  chat TEXT NOT NULL,
  ranks INTEGER NOT NULL,
  seats_given INTEGER NOT NULL,
  lines_said INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  round INTEGER NOT NULL,
  phase TEXT NOT NULL,
  game TEXT NOT NULL,
  deal TEXT NOT NULL,
  setup TEXT NOT NULL,
  advice INTEGER NOT NULL,
  set_at INTEGER NOT NULL,
  PRIMARY KEY (room, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  token BLOB NOT NULL,
  muted INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE operations (
  room TEXT NOT NULL,
  seat INTEGER NOT NULL,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  operation TEXT NOT NULL,
  PRIMARY KEY (room, seat, round, number),
  FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
  room TEXT NOT NULL,
  seat INTEGER NOT NULL,
  round INTEGER NOT NULL,
  advised INTEGER NOT NULL,
  reflections TEXT NOT NULL, -- a JSON list
  PRIMARY KEY (room, seat, round),
  FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A past round's games, in place of its operations and notes.
CREATE TABLE results (
  room TEXT NOT NULL,
  seat INTEGER NOT NULL,
  round INTEGER NOT NULL,
  code TEXT NOT NULL,
  PRIMARY KEY (room, seat, round),
  FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE lines (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  line INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (room, line)
) STRICT, WITHOUT ROWID;
