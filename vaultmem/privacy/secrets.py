"""Finds secrets and takes them out. Patterns are compiled on use, as most text has no cue for any."""

import re
from collections.abc import Iterable, Iterator

PLACEHOLDER = "[redacted]"
ALLOW_MARK = "vaultmem:allow-secret"

# Shapes that are never anything else. Only these stop a commit.
_UNMISTAKABLE = {
    "private key": r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n|>)*+"
    r"(?:[\w-]{4,20}: [^\n]{1,80}\s+){0,3}[A-Za-z0-9+/=]{16,}+(?:(?:\s|\\n|>)++[A-Za-z0-9+/=]{16,}+)*+"
    r"(?:[\sA-Za-z0-9+/=>\\]{0,80}-----END [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)?",
    "AWS key": r"(?<![A-Za-z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])",
    "GitHub token": r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}",
    "GitLab token": r"glpat-[A-Za-z0-9_-]{20,}",
    "Slack token": r"xox[abeprs]-[0-9]{6,}-[A-Za-z0-9-]{8,}|hooks\.slack\.com/services/T[A-Za-z0-9/]{20,}",
    "API key": r"(?<![A-Za-z0-9-])sk-(?=[A-Za-z0-9_-]{0,200}?[A-Za-z0-9]{20})[A-Za-z0-9_-]{24,}",
    "Stripe key": r"[sr]k_live_[A-Za-z0-9]{16,}",
    "Google key": r"AIza[A-Za-z0-9_-]{35}|GOCSPX-[A-Za-z0-9_-]{20,}",
    "access token": r"(?<![A-Za-z0-9])(?:hf|npm|gsk|jina)_[A-Za-z0-9]{30,}|pypi-AgE[A-Za-z0-9_-]{40,}"
    r"|SG\.[A-Za-z0-9_-]{20,30}\.[A-Za-z0-9_-]{30,}",
    "Telegram token": r"(?<!\d)\d{8,10}:AA[A-Za-z0-9_-]{32,}",
}
_ARGUMENTS = r"(?:[^\s;|&]{1,200} (?:\\\n *)?){0,12}?"
_ARGUMENT = r"""["']?(?P<secret>(?<=")[^"\n]{3,200}|(?<=')[^'\n]{3,200}|[^\s"'`=-][^\s"'`]{2,})"""
# Secrets that their position gives away, each after a cue: a part that every match has.
_PLACED = [
    ("://", r"://[^\s:/@]{0,100}:(?P<secret>[^\s/]{1,200})@"),
    ("sig", r"(?i)[?&;](?:[a-z-]{1,9}-)?sig(?:nature)?=(?P<secret>[\w%+/=~.-]{7,}[\w=-])"),
    ("key=", r"[?&]key=(?P<secret>(?=[\w-]{0,60}\d)(?=[\w-]{0,60}[A-Z])[\w-]{12,})"),
    ("bearer ", r"(?i:bearer) (?P<secret>(?=[A-Za-z_.-]{0,60}(?:\d|[a-z][A-Z]))[\w.~+/=-]{11,}[\w=])"),
    ("authorization", r"(?i:authorization\W{1,4}(?:basic|token)) (?P<secret>(?![a-z]+\b)[\w.~+/=-]{8,})"),
    ("eyj", r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,})"),
    ("sk-", r"(?<![\w-])(?P<secret>sk-(?=[\w-]{0,60}\d)[A-Za-z0-9_-]{12,})"),
    ("k_test_", r"(?P<secret>[sr]k_test_[A-Za-z0-9]{12,})"),
    ("xox", r"(?P<secret>xox[abeprs]-(?=[\w-]{0,60}\d)[A-Za-z0-9_-]{12,})"),
    ("_", r"(?P<secret>gh[pousr]_(?=\w{0,60}\d)[A-Za-z0-9_]{12,})"),
    ("curl ", rf"curl {_ARGUMENTS}(?:-u ?|--user[ =])[\"']?[^\s:]{{1,60}}:(?P<secret>[^\s\"'`]{{3,}})"),
    (" -p", rf"\b(?:mysql\w{{0,5}}|mariadb) {_ARGUMENTS}-p{_ARGUMENT}"),
    (" -p", rf"\b(?:login|sshpass|mongo\w{{0,7}}) {_ARGUMENTS}-p[ =]?{_ARGUMENT}"),
    ("sqlcmd ", rf"sqlcmd {_ARGUMENTS}-P ?{_ARGUMENT}"),
    ("redis-cli ", rf"redis-cli {_ARGUMENTS}-a {_ARGUMENT}"),
    ("cookie:", r"(?i:cookie:)[^\n]{0,200}?(?i:sess|sid|auth)\w{0,12}=(?P<secret>[\w%+/=.-]{12,})"),
    ("_pat", r"[A-Z]_PAT ?[=:] ?[\"']?(?P<secret>(?=[A-Za-z_]{0,60}\d)\w{8,})"),
    ("login", r"(?i:login(?: is|:)) [\w.@-]{2,60} ?/ ?(?P<secret>(?=\S{0,60}\d)(?=\S{0,60}[A-Z])[^\s/]{7,}\w)"),
    ("identified by ", rf"(?i:identified by) (?=['\"]){_ARGUMENT}"),
]
_CARD = re.compile(r"(?<![\w.-])(?:3[47]\d\d(?:[ -]?\d){11}|[3-6]\d{3}(?:[ -]?\d){12})(?![\w-])", re.A)
_PERSONAL = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+"
    r"|(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\w)"
    r"|(?<![\w-])(?:\d{17}[\dXx]|\d{3}-\d\d-\d{4}|1[3-9]\d{9}|0[1-9](?:[ .]?\d\d){4}"
    r"|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4})(?![\w-])"
    r"|\+\d{1,3}(?:[ .-]?\(?\d\)?){7,12}",
    re.A,
)

# Substring tests are far faster than patterns, and most text holds none of these.
_SHAPE_CUES = ("_", "-----", "AKIA", "ASIA", "glpat-", "xox", "hooks.", "sk-", "AIza", "GOCSPX", "pypi-", "SG.", ":AA")
_LABEL_CUES = ("pass", "pw", "mdp", "secr", "token", "credential", "key", "clé", "cle a", "cle d", "clef", "jeton")
_CHINESE_CUES = ("密", "令", "钥", "鑰", "權杖")
_FOUR_DIGITS = re.compile(r"[0-9][0-9]{3}")


def unmistakable_secrets(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, kind and text of each secret that its line does not allow."""
    for kind, pattern in _UNMISTAKABLE.items():
        for found in re.finditer(pattern, text):
            line = text.count("\n", 0, found.start())
            is_sample = "EXAMPLE" in found[0] or len(set(found[0][-16:])) < 3
            if not is_sample and ALLOW_MARK not in text.split("\n", line + 1)[line]:
                yield line + 1, kind, found[0]


def _is_card(number: str) -> bool:
    digits = [int(char) for char in reversed(number) if char.isdigit()]
    checksum = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return checksum % 10 == 0


def _spans(text: str, personal: bool) -> Iterator[tuple[int, int]]:
    lower = text.lower()
    if any(map(text.__contains__, _SHAPE_CUES)):
        for pattern in _UNMISTAKABLE.values():
            yield from (found.span() for found in re.finditer(pattern, text))
    for cue, pattern in _PLACED:
        for found in re.finditer(pattern, text) if cue in lower else ():
            from vaultmem.privacy.labels import REFERENCE

            if not REFERENCE.fullmatch(found["secret"]):
                yield found.span("secret")
    has_number = _FOUR_DIGITS.search(text)
    if any(map(lower.__contains__, _LABEL_CUES + _CHINESE_CUES)) or (
        has_number and ("pin" in lower or "carte" in lower)
    ):
        from vaultmem.privacy.labels import labelled_values

        yield from labelled_values(text)
    if has_number:
        yield from (found.span() for found in _CARD.finditer(text) if _is_card(found[0]))
    if personal:
        yield from (found.span() for found in _PERSONAL.finditer(text))


def _redacted(text: str, personal: bool) -> tuple[str, set[str]]:
    values = set()
    # Removing one secret can bring a label next to another, so go on until none is left.
    while spans := sorted(_spans(text, personal), key=lambda span: (span[0], -span[1])):
        parts, done = [], 0
        for start, end in spans:
            if start >= done:
                values.add(text[start:end])
                parts += [text[done:start], PLACEHOLDER]
            parts.append("\n" * text.count("\n", max(start, done), end))
            done = max(done, end)
        before, text = text, "".join(parts) + text[done:]
        if text == before:
            break
    return text, values


def redact(text: str, personal: bool = False) -> str:
    """The text with a placeholder for each secret, and as many lines as before."""
    return _redacted(text, personal)[0]


def secret_values(text: str) -> set[str]:
    """The values that `redact` removes from the text."""
    return _redacted(text, personal=False)[1]


def without_values(text: str, values: Iterable[str]) -> str:
    """Redacts known secrets where they recur without their label."""
    # A final "!" may have been the sentence's rather than the secret's.
    forms = {form for value in values for form in (value, value.rstrip("!")) if len(form) >= 3}
    for value in sorted(forms, key=len, reverse=True):
        if value in text:
            text = _without_value(text, value)
    return text


def _without_value(text: str, value: str) -> str:
    from vaultmem.privacy.labels import LABEL

    def hide(found: re.Match[str]) -> str:
        start, end = found.span()
        # A short word is also an ordinary one: it counts in quotes, or near a label.
        if value.isalpha() and (len(value) < 8 or LABEL.fullmatch(value)):
            is_quoted = text.endswith(tuple("\"'`*“«「"), 0, start)
            if not is_quoted and not LABEL.search(f"{text[max(start - 40, 0) : start]} {text[end : end + 40]}"):
                return value
        return PLACEHOLDER + "\n" * value.count("\n")

    before, after = r"(?<![A-Za-zÀ-ÿ0-9])", r"(?![A-Za-zÀ-ÿ0-9])"
    if value.isalpha() or value.isdigit():
        before += r"(?<![A-Za-z0-9][_.-])(?<!\[(?=redacted\]))"
        after += r"(?![_.-][A-Za-z0-9])"
    return re.sub(before + re.escape(value) + after, hide, text)
