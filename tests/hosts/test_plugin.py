import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_plugins_own_tests_pass():
    done = subprocess.run(
        ["node", "--test", Path(__file__).with_name("plugin.test.mjs")], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
