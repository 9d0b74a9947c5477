import csv

from decktop.core.spreadsheet import csv_file


def test_text_stays_text_in_a_spreadsheet():
    risky = ["=A1", "+1", "-1", "@A", "＝A1", "007", "1-2", "May 5", "TRUE", "#N/A", "'x"]
    plain = ["Make 24", "Maze", "Éclair; =A1", "蜘蛛"]
    file = csv_file([[*risky, *plain, "\t=A1", "a\r\n=A1", -52, None]]).decode("utf-8-sig")
    (row,) = csv.reader(file.splitlines())
    assert row == [*(f"'{text}" for text in risky), *plain, "'=A1", "a =A1", "-52", ""]
