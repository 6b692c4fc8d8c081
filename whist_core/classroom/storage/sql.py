"""The statements that the rest of the class runs, through `ClassFile.rows` and `Classroom.write`.

An insert that selects from `pupils` or `entrants` adds nothing if the pupil has just been deleted.
"""

REPLACE_CARD = "UPDATE pupils SET code = ?, token = ?, aliases = ? WHERE id = ?"
RETIRE_TOKEN = "INSERT OR IGNORE INTO former_tokens VALUES (?, ?)"
SAVE_REMARK = "UPDATE pupils SET remark = ? WHERE id = ?"
HAS_TRIED = "SELECT 1 FROM attempts WHERE pupil = ? AND exercise = ? LIMIT 1"
LATEST_WORK = "SELECT (SELECT max(arrival) FROM attempts), (SELECT max(last_here) FROM pupils)"

# The question before the class.
QUESTION = "SELECT question FROM board"
SAVE_QUESTION = "UPDATE board SET question = ?"
PLAN_WEEK = "SELECT plan_week FROM board"
SAVE_PLAN_WEEK = "UPDATE board SET plan_week = ?"
VOTES = "SELECT pupil, round, answer FROM votes"
ADD_VOTE = "INSERT OR IGNORE INTO votes SELECT id, ?, ? FROM pupils WHERE id = ?"
DELETE_VOTES = "DELETE FROM votes"

# Work that the teacher sets.
PUZZLES = "SELECT id, title, file FROM puzzles ORDER BY rowid"
SAVE_PUZZLE = "REPLACE INTO puzzles VALUES (?, ?, ?)"
DELETE_PUZZLE = "DELETE FROM puzzles WHERE id = ?"
PINS = "SELECT task, pinned_at, since FROM pins ORDER BY rowid"
ADD_PIN = """INSERT OR IGNORE INTO pins (task, pinned_at, since)
    SELECT ?, ?, coalesce(max(arrival), 0) FROM attempts"""
DELETE_PIN = "DELETE FROM pins WHERE task = ?"

# Shared tables.
IDLE_SECONDS = "SELECT idle_seconds FROM board"
SAVE_IDLE_SECONDS = "UPDATE board SET idle_seconds = ?"
TABLES = "SELECT code, state FROM tables ORDER BY rowid"
SAVE_TABLE = "INSERT INTO tables VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET state = ?"
DELETE_TABLE = "DELETE FROM tables WHERE code = ?"
COUNT_SHARED_GAME = "UPDATE pupils SET shared_games = shared_games + 1 WHERE id = ?"
CHARACTERS = """SELECT id, value FROM pupils
    CROSS JOIN kept ON pupil = id AND name = 'character:chosen' AND length(value) < 100"""

# Tournaments.
TOURNAMENT_IDS = "SELECT id FROM tournaments ORDER BY id"
TOURNAMENT = "SELECT started, games, chosen, secret, is_closed FROM tournaments WHERE id = ?"
ADD_TOURNAMENT = "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, 0)"
CLOSE_TOURNAMENT = "UPDATE tournaments SET is_closed = 1 WHERE id = ?"
DELETE_TOURNAMENT = "DELETE FROM tournaments WHERE id = ?"
ENTRANTS = "SELECT pupil, number FROM entrants WHERE tournament = ?"
ADD_ENTRANT = "INSERT INTO entrants VALUES (?, ?, ?)"
SCORES = """SELECT pupil, is_finished, won, rounds, tricks FROM tournament_games
    WHERE tournament = ? ORDER BY number"""
GAME = "SELECT state FROM tournament_games WHERE (tournament, pupil, number) = (?, ?, ?)"
SAVE_GAME = """REPLACE INTO tournament_games
    SELECT tournament, pupil, ?, ?, ?, ?, ?, ? FROM entrants WHERE tournament = ? AND pupil = ?"""
GAMES_FINISHED = """SELECT count(*) FROM tournament_games
    WHERE tournament IN (SELECT id FROM tournaments) AND pupil = ? AND is_finished"""
DEVICES = """SELECT browser, pupil, latest_game, may_share FROM tournament_devices
    WHERE tournament = ?"""
SAVE_DEVICE = """REPLACE INTO tournament_devices
    SELECT tournament, pupil, ?, ?, ? FROM entrants WHERE tournament = ? AND pupil = ?"""
DELETE_DEVICES = "DELETE FROM tournament_devices"
