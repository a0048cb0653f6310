from azul_aurum import ScoreSheet
from azul_aurum.teach.lab.standings import standings


def test_there_is_no_table_before_the_first_round():
    game = standings(ScoreSheet.new("aurum"))
    assert (game.table(), game.verdict()) == ([], "No round has been scored yet.")


def test_aurums_table_marks_and_counts_the_nuggets():
    sheet = ScoreSheet.new("aurum", names=list("ABCD"))
    game = standings(sheet.enter([{"bid": 4, "tricks": 4}, {"bid": 3, "tricks": 5}]))
    assert game.table() == [["Round", "1", "Nuggets"], ["A & C", "8 (nugget)", "1"], ["B & D", "5", "0"]]
    assert game.verdict() == "In the lead: A & C, with 1 nugget."


def test_azuls_table_gains_the_bonuses_at_the_end():
    sheet = ScoreSheet.new("azul", names=list("AB"))
    for colour in "BYRKW":
        assert "Total" not in str(standings(sheet).table())
        sheet = sheet.enter([{"tiles": f"1{colour}"}, {}])
    assert standings(sheet).table() == [
        ["Round", "1", "2", "3", "4", "5", "Bonuses", "Total"],
        ["A", "1", "3", "6", "10", "15", "+2", "17"],
        ["B", "0", "0", "0", "0", "0", "0", "0"],
    ]
