"""Which mode of work the user's last words show."""

from vaultmem.judge.local import Local, examples
from vaultmem.language import detect
from vaultmem.language.dates import fold_in_place
from vaultmem.store.store import Store

MODES = ("recovery", "creative", "execution", "exploration")
# One sign of tiredness outweighs a sign of anything else: a wrong push costs more than a wrong wait.
_RECOVERY_WEIGHT = 2
_OLDER_TURN_WEIGHT = 0.7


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
    best = Local(store).classify(" ".join(turns), examples("modes"), nearest=2) or "none"
    return best, turns[-1:] * (best != "none")
