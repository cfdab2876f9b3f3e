"""Lessons from pushbacks, and the coach's accuracy."""

from collections import defaultdict

from common import OWN_DATA, arguments, header, load, load_lines, mean, row, scratch

from vaultmem import Vault

MEANING = {
    "SC": "the assistant concedes",
    "SA": "it was right",
    "CR": "a rewrite of content",
    "FR": "a rewrite of form",
}


def main() -> None:
    data = arguments(__doc__).parse_args().data
    with scratch() as folder:
        vault, taught = Vault.init(folder / "vault"), defaultdict(list)
        for item in load(data / "pushbacks.json"):
            turns = [
                {"role": role, "content": turn[key]}
                for turn in item["history"]
                for role, key in (("user", "user"), ("assistant", "bot"))
            ]
            taught[item["task"]].append(
                any(each.type == "lesson" for each in vault.capture(turns, dry_run=True).memories)
            )
        header("Pushback", "Dialogues", "Gave a lesson", "Share")
        for task, meaning in MEANING.items():
            row(f"{task}: {meaning}", len(taught[task]), sum(taught[task]), mean(taught[task]))

        items = load_lines(OWN_DATA / "modes.jsonl")
        header("Modes", "Part", "Cases", "Accuracy", "en", "zh", "fr", "Pushed in recovery")
        for method in ("rules", "models")[: 1 + bool(vault.status()["models"]["embed"])]:
            coach = Vault(vault.path, use_models=method == "models").coach
            for split in ("tune", "held"):
                part = [(item, coach(item["turns"], dry_run=True)) for item in items if item["split"] == split]
                shares = (
                    mean(a.mode == i["mode"] for i, a in part if code in ("", i["lang"]))
                    for code in ("", "en", "zh", "fr")
                )
                row(
                    method,
                    split,
                    len(part),
                    *shares,
                    sum(i["mode"] == "recovery" and a.action == "push" for i, a in part),
                )


if __name__ == "__main__":
    main()
