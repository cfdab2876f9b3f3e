from collections import Counter
from pathlib import Path

import pytest
import yaml

import vaultmem.language
from vaultmem.language import languages


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("table", ["cues", "lists"])
def test_no_file_hides_the_entry_of_another(code, table):
    files = (Path(vaultmem.language.__file__).parent / "data" / code).glob("*.yaml")
    names = Counter(name for file in files for name in yaml.load(file.read_bytes(), yaml.BaseLoader).get(table, {}))
    assert [name for name, count in names.items() if count > 1] == []
