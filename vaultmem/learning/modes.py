"""Which mode of work the user's last words show."""

from statistics import fmean

from vaultmem.language import detect, languages
from vaultmem.language.dates import fold_in_place
from vaultmem.privacy import safe
from vaultmem.store.store import Store

MODES = ("recovery", "creative", "execution", "exploration")
# One sign of tiredness outweighs a sign of anything else: a wrong push costs more than a wrong wait.
_RECOVERY_WEIGHT = 2
_OLDER_TURN_WEIGHT = 0.7
_CLEAR_LEAD = 0.05


def _by_meaning(store: Store, text: str) -> str:
    """The mode whose two nearest examples are closest to the text, if it has a clear lead."""
    tables = [language.data.get("modes", {}) for language in languages().values()]
    examples = {line: mode for table in tables for mode, lines in table.items() for line in lines.splitlines()}
    embedded = store.vectors.of_texts([safe(each, store.settings) for each in (text, *examples)], is_urgent=True)
    if embedded is None:
        return "none"
    likeness = sorted(zip(store.vectors.calibrated(embedded[1:] @ embedded[0]), examples.values(), strict=True))
    scores = {mode: fmean([near for near, of in likeness if of == mode][-2:]) for mode in set(examples.values())}
    first, second = sorted(scores, key=lambda mode: -scores[mode])[:2]
    return first if scores[first] - scores[second] >= _CLEAR_LEAD else "none"


def mode_of(store: Store, turns: list[str]) -> tuple[str, list[str]]:
    """The mode and the words that showed it, from the last three turns."""
    turns = [turn[:2000] for turn in turns[-3:]]
    language, scores = detect(" ".join(turns)), dict.fromkeys(MODES, 0.0)
    signs: dict[str, list[str]] = {mode: [] for mode in MODES}
    for age, turn in enumerate(reversed(turns)):
        folded = fold_in_place(turn)
        for mode, found in ((name, each) for name in MODES for each in language.cue(name).finditer(folded)):
            if not language.says("denied", folded[max(found.start() - 12, 0) : found.start()]):
                scores[mode] += _OLDER_TURN_WEIGHT**age * (_RECOVERY_WEIGHT if mode == "recovery" else 1)
                signs[mode].append(turn[found.start() : found.end()].strip(" .,"))
    if scores[best := max(MODES, key=lambda mode: scores[mode])]:
        return best, list(dict.fromkeys(signs[best]))
    if not turns or not store.models.source("embed"):
        return "none", []
    best = _by_meaning(store, " ".join(turns))
    return best, turns[-1:] * (best != "none")
