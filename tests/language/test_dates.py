from datetime import date

import pytest

from vaultmem.language.dates import periods

THURSDAY = date(2026, 3, 5)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("see you tomorrow", "2026-03-06"),
        ("the day before yesterday", "2026-03-03"),
        ("it was three days ago", "2026-03-02"),
        ("in two weeks", "2026-03-19"),
        ("it was last Thursday", "2026-02-26"),
        ("next Monday", "2026-03-09"),
        ("last week", "2026-02-23 – 2026-03-01"),
        ("last March", "2025-03"),
        ("on 8 May, 2023", "2023-05-08"),
        ("last year", "2025"),
        ("下周三开会", "2026-03-11"),
        ("上周", "2026-02-23 – 2026-03-01"),
        ("后天", "2026-03-07"),
        ("去年十二月", "2025-12"),
        ("两个月前", "2026-01"),
        ("je pars après-demain", "2026-03-07"),
        ("c'était mardi dernier", "2026-03-03"),
        ("le mois prochain", "2026-04"),
        ("il y a trois jours", "2026-03-02"),
    ],
)
def test_a_time_expression_is_resolved(text, label):
    assert [period.label for period in periods(text, THURSDAY)] == [label]


@pytest.mark.parametrize(
    "text", ["I may march on", "每周三开会", "je nage tous les lundi", "on February 30", "2026-13-45"]
)
def test_what_names_no_day_is_left(text):
    assert periods(text, THURSDAY) == []


def test_a_day_with_no_year_and_no_tense_is_the_nearest_one(vault):
    (kept,) = vault.capture([{"role": "user", "content": "Remember that my cousin's wedding is 12 April."}]).memories
    assert "2025" not in kept.text
