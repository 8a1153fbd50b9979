"""The Python examples of the docs. A comment that starts with a value is what its line gives."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(("page", "values"), [("README.md", 1), ("docs/python.md", 9)])
def test_the_examples_give_what_they_say(page, values, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)
    # One example needs a batch system.
    examples = "\n".join(block for block in blocks if "dask_jobqueue" not in block)
    stated = re.compile(r"^(\w+[.\[].*?) +# (\d+|'\d+'|True|Feedback.*)$", re.M)
    script, found = stated.subn(r'assert repr(\1) == "\2"', examples)
    assert found == values
    # The cluster's proof is cut down to the classic board.
    (tmp_path / "examples.py").write_text(script.replace("Rules(pegs=5)", "Rules(pegs=4)"))
    subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, check=True)
