"""The notebook, whose cells assert the published totals."""

from pathlib import Path

import nbclient
import nbformat


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(Path(__file__).parents[1] / "strategies.ipynb", as_version=4)
    nbclient.execute(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert {"text/html", "image/png"} <= {
        kind for output in outputs for kind in output.get("data", {})
    }
