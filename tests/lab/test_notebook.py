"""The example notebook runs from top to bottom in a real kernel, at a small size."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "examples/study.ipynb"


@pytest.mark.slow
def test_the_example_study_runs_and_shows_its_tables_and_pictures(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    (sizes,) = (cell for cell in notebook.cells if cell.metadata.get("tags") == ["parameters"])
    sizes.source += "\nSURVEY_DEALS, POLICY_DEALS = 5, 1"
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()

    def outputs(code):
        (cell,) = (cell for cell in notebook.cells if code in cell.source)
        return cell.outputs

    def shown(code, kind):
        return [each.data[kind] for each in outputs(code) if kind in each.get("data", {})]

    def printed(code):
        return "".join(each.get("text", "") for each in outputs(code))

    assert "FreeCell, deals 1 to 5" in shown("run_sweep", "text/html")[-1]
    assert shown('table["agrees"]', "text/plain")[0].count("True") == 5
    assert "Aimless play" in shown("lab.evaluate", "text/html")[-1]
    for code in ("sweep.plot()", "evaluation.plot()", 'load("klondike")'):
        assert len(shown(code, "image/png")) == 1
    first, best = map(int, re.findall(r"\d+", printed("shortest=True")))
    assert best < first
    assert "That is proved." in printed("shortest=True")
    assert len(set(shown("display(game)", "image/png"))) > 2
    assert printed("display(game)").endswith("The game is won\n")
    assert [
        out for c in notebook.cells for out in c.get("outputs", []) if "stderr" in out.values()
    ] == []
