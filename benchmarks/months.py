"""Invented months, a conversation at a time: what is kept, and what is then injected for later prompts."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from common import OWN_DATA, arguments, header, load, mean, row, scratch
from playing import Model, hook, repository, set_clock

from vaultmem import Vault

Scores = dict[str, list[float]]


def transcript(session: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for number, turn in enumerate(session["turns"]):
        time = datetime.fromisoformat(session["time"]) + timedelta(minutes=2 * number)
        about = {"uuid": f"{session['id']}-{number}", "timestamp": f"{time.isoformat()}Z"}
        yield {"type": "user", "message": {"content": turn["user"]}, **about}
        for place, tool in enumerate(turn.get("tools") or []):
            call = {"type": "tool_use", "id": f"{number}-{place}", "name": tool["name"], "input": tool["input"]}
            result = {"type": "tool_result", "tool_use_id": call["id"], "content": tool["result"]}
            yield {"type": "assistant", "message": {"content": [call]}}
            yield {"type": "user", "message": {"content": [result | {"is_error": tool.get("error", False)}]}}
        yield {"type": "assistant", "message": {"content": turn["assistant"]}}


def play(month: dict[str, Any], folder: Path, model: Model | None) -> Vault:
    set_clock(month["sessions"][0]["time"])
    vault = Vault.init(folder / "vault")
    for session in month["sessions"]:
        set_clock((datetime.fromisoformat(session["time"]) + timedelta(minutes=25)).isoformat())
        file = folder / f"{session['id']}.jsonl"
        file.write_text("".join(f"{json.dumps(line)}\n" for line in transcript(session)))
        hook(vault, "SessionEnd", session["id"], repository(folder, session["project"]), transcript_path=str(file))
        if model:
            model.reflect(vault)
    return vault


def has(text: str, *parts: str) -> bool:
    return all(part.casefold() in text.casefold() for part in parts)


def score_vault(month: dict[str, Any], vault: Vault, scores: Scores, shows: bool) -> None:
    """A task that is done is no longer stale."""
    texts = [each.text for each in vault.list() if each.type != "task" or each.is_open_task]
    found = {
        "kept": {str(each["has"]): any(has(text, *each["has"]) for text in texts) for each in month["keep"]},
        "junk": {each: any(has(text, each) for text in texts) for each in month["junk"]},
        "stale": {
            each["old"]: any(has(text, each["old"]) and not has(text, each["new"]) for text in texts)
            for each in month["stale"]
        },
    }
    for name, results in found.items():
        scores[name] += results.values()
        if shows:
            print(f"Wrong in {name}:", [key for key, value in results.items() if value != (name == "kept")])


def score_blocks(month: dict[str, Any], vault: Vault, scores: Scores, shows: bool) -> None:
    """Each prompt starts a conversation of its own, three days after the last."""
    set_clock((datetime.fromisoformat(month["sessions"][-1]["time"]) + timedelta(days=3)).isoformat())
    openings = set()
    for number, asked in enumerate(month["prompts"]):
        folder = repository(vault.path.parent, asked["project"])
        opening = hook(vault, "SessionStart", f"later-{number}", folder, source="startup")
        block = hook(vault, "UserPromptSubmit", f"later-{number}", folder, prompt=asked["prompt"])
        is_served = has(opening + block, *asked["want"]) if asked["want"] else not block
        is_misled = any(has(opening + block, each) for each in asked["never"])
        scores["served" if asked["want"] else "silent"].append(is_served)
        scores["misled"].append(is_misled)
        scores["block"] += [len(block)] if asked["want"] else []
        scores["opening"].append(len(opening))
        if shows:
            print("" if opening in openings else opening, end="")
            print(f"\n> {asked['prompt']} ({'right' if is_served and not is_misled else asked})\n{block}", end="")
            openings.add(opening)


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("months", nargs="*", help="their names; all by default")
    parser.add_argument("--judge", action="append", choices=["rules", "local", "reflection"])
    parser.add_argument(
        "--model", help="a command that answers the prompt on its input; else recorded answers are replayed"
    )
    parser.add_argument("--show", action="store_true", help="print the blocks and what was missed")
    parser.add_argument("--keep", type=Path, help="a folder for the vaults")
    given = parser.parse_args()
    names = given.months or sorted(file.stem for file in (OWN_DATA / "months").glob("*.json"))
    columns = ("kept", "junk", "stale", "served", "misled", "silent", "block", "opening")
    header(
        "Months", "Judge", "Kept", "Junk", "Stale left", "Served", "Misled", "Silent", "Block", "Opening", "Rejected"
    )
    for judge in given.judge or ("rules", "reflection"):
        parts: dict[str, Scores] = defaultdict(lambda: defaultdict(list))
        for name in names:
            month, scores = load(OWN_DATA / f"months/{name}.json"), parts["held" if "held" in name else "tuning"]
            model = Model(OWN_DATA / f"answers/{name}.jsonl", given.model) if judge == "reflection" else None
            with scratch(given.keep and given.keep / f"{name}-{judge}") as folder:
                os.environ["VAULTMEM_NO_MODEL"] = str(judge != "local")
                vault = play(month, folder, model)
                vault.checkpoint()
                score_vault(month, vault, scores, given.show)
                score_blocks(month, vault, scores, given.show)
            scores["rejected"] += [number < len(model.rejected) for number in range(model.proposed)] if model else [0]
            if given.show and model:
                print(*model.rejected, sep="\n")
        for part, scores in parts.items():
            means = [mean(scores[column]) for column in (*columns, "rejected")]
            row(part, judge, *(each if each <= 1 else round(each) for each in means))


if __name__ == "__main__":
    main()
