from whist_core.records.pbn.syntax import games_in


def test_a_run_of_words_stops_at_an_escape_line_a_remark_and_the_next_game():
    text = b'[Play "N"]\nSA\tS2 \nS3\n% passed over\nS4 5%;said\nHA\n\n[Board "2"]\n'
    first, second = games_in(text, {"board"})
    assert first.sections == {"play": ["SA", "S2", "S3", "S4", "5%", "said", "HA"]}
    assert second.tags == {"board": "2"}
