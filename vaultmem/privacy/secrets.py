"""Secrets, found by shape or by the words around them, and parts that are marked private."""

import re
from collections.abc import Iterable, Iterator

PLACEHOLDER = "[redacted]"
ALLOW_MARK = "vaultmem:allow-secret"

# Shapes that are never anything else. Only these stop a commit.
_UNMISTAKABLE = {
    kind: re.compile(pattern)
    for kind, pattern in {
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
    }.items()
}
_NAME = (
    r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pin(?: code)?|mdp)|_pass|secret|token|credentials?"
    r"|(?:api|access|secret|private|auth|license|signing|encryption|account)[ _-]?key|_key"
    r"|(?<!gestionnaire de )mot de passe"
    r"|cl[ée] (?:d')?(?:api|secr[èe]te|priv[ée]e)|jeton|密码|密碼|口令|密钥|秘钥|令牌)"
)
_VALUE = (
    r"""(?P<secret>"[^"\n]{1,200}"|'[^'\n]{1,200}'|`[^`\n]{1,200}`|«[^»\n]{1,200}»|“[^”\n]{1,200}”"""
    r"|[!-~À-ÿ]++)"
)
# A "password manager" is no password.
_TOPIC = "(?:manager|policy|app|vault|field|reset|length|format|generator|store|provider|rotation)"
_GAP = r"[ \t\xa0]{0,9}"
_ASSIGNED = re.compile(rf"""(?P<name>{_NAME})["'*]{{0,2}}{_GAP}(?P<sign>=>|:=|[=:：]){_GAP}{_VALUE}""", re.I)
_TOLD = re.compile(
    rf"(?P<name>{_NAME})(?:(?: (?:for|to|of|on|du|de|pour) [^\n.,]{{1,40}}?| (?!{_TOPIC} )[\w-]{{1,20}})?,?"
    rf" (?:is now|is|was|est|c'est|to)[ :]{{1,3}}"
    rf"|[ ]?(?:就?是|为|改成了?|改为|设为|设成)[ :：]{{0,2}}| |(?<=[码钥令牌])){_VALUE}",
    re.I,
)
# Several plain words that end the sentence, none of them such as a remark about a password would have.
_PHRASE = re.compile(
    r"(?i)(?:pass(?:word|phrase)|mot de passe|phrase de passe)(?: is| est|:) (?P<secret>(?:(?!(?:"
    r"an?|the|too|not|no|in|on|at|to|for|of|my|very|so|still|now|and|but|\w+ly|being|l[ea]s?|une?|trop|pas|plus|dans|sur|de|très"
    r")\b)\w{2,20}[ -]?\b){3,10})(?=[.!]? ?$)",
    re.M,
)
_PLACED = [
    re.compile(pattern)
    for pattern in (
        r"://[^\s:/@]{0,100}:(?P<secret>[^\s/]{1,200})@",
        r"(?i:bearer|authorization: (?:basic|token)) (?P<secret>(?=[a-z]*[0-9A-Z._-])[A-Za-z0-9._~+/=-]{12,})",
        r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,})",
        r"(?<![A-Za-z0-9-])(?P<secret>(?:sk-|[sr]k_test_|xox[abeprs]-|gh[pousr]_)(?=[\w-]{0,60}\d)[A-Za-z0-9_-]{12,})",
        r"(?:curl [^\n]{0,200}?(?:-u|--user) [^\s:]{1,60}:|mysql [^\n]{0,200}? -p|sshpass -p ?)(?P<secret>\S{3,})",
    )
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
_NOT_A_VALUE = re.compile(
    r"\A(?:\[redacted\].*|\$\{?[A-Z_]+\}?|\$\(.*|<.*>|\{.*\}|[*x.]+|(?:~|\.{1,2})?/\S*/\S*|https?://.*|[\w.]+[(\[].*[)\]]"
    r"|(?i:true|false|none|null|str|string|int)|(?:os|process|self|config|settings)\.[\w.]+)"
)


def unmistakable_secrets(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, kind and text of each secret that its line does not allow."""
    for kind, pattern in _UNMISTAKABLE.items():
        for found in pattern.finditer(text):
            line = text.count("\n", 0, found.start())
            is_sample = "EXAMPLE" in found[0] or len(set(found[0][-16:])) < 3
            if not is_sample and ALLOW_MARK not in text.split("\n", line + 1)[line]:
                yield line + 1, kind, found[0]


def _hide(found: re.Match[str], value: str) -> str:
    start = found.start("secret") - found.start()
    return found[0][:start] + PLACEHOLDER + found[0][start + len(value) :]


def _named(found: re.Match[str]) -> str:
    value = found["secret"]
    is_quoted = value[0] in "\"'`«“" and len(value) > 2
    value = value if is_quoted else value.rstrip(".,;)") or value
    bare = value[1:-1].strip() if is_quoted else value
    is_password = bool(re.search("pass|pwd|pin|mdp|密码|密碼|口令", found["name"], re.I))
    sign = found.groupdict().get("sign")
    is_odd = bool(re.search(r"[\d_@#$%^&*+=]|[a-z][A-Z]|\w[!?]\w|\w-\w+-\w", bare))
    ends_line = not found.string[found.start("secret") + len(value) :][:2].strip(" .,;!\n。，")
    if _NOT_A_VALUE.fullmatch(bare) or len(bare) < 4 or (bare.isdigit() and not is_password and len(bare) < 8):
        return found[0]
    if sign == "=" or (is_quoted and (sign or is_password)) or (is_odd and (is_password or len(bare) >= 8)):
        return _hide(found, value)
    # In prose, a plain word is a password only where the sentence ends on it.
    is_stated = sign or found.start("secret") - found.end("name") > 1 or not found["name"].isascii()
    is_word = re.fullmatch(
        r"(?i)\w+(?:ed|ing|ée?)|wrong|weak|strong|incorrect|invalid|correct|long|short|empty|safe", bare
    )
    return _hide(found, value) if is_password and is_stated and ends_line and not is_word else found[0]


def secret_values(text: str) -> set[str]:
    """The values that `redact` removes from the text."""
    kept = redact(text).split(PLACEHOLDER)
    found = re.fullmatch("(.+?)".join(map(re.escape, kept)), text, re.S)
    return {value.strip("\"'`") for value in found.groups()} - {PLACEHOLDER} if found else set()


def without_values(text: str, values: Iterable[str]) -> str:
    """Redacts known secrets where they recur without their label."""
    for value in sorted(values, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9])", PLACEHOLDER, text)
    return text


def _card(found: re.Match[str]) -> str:
    digits = [int(char) for char in reversed(found[0]) if char.isdigit()]
    checksum = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return found[0] if checksum % 10 else PLACEHOLDER


def redact(text: str, personal: bool = False) -> str:
    for pattern in _UNMISTAKABLE.values():
        text = pattern.sub(PLACEHOLDER, text)
    for pattern in (*_PLACED, _PHRASE):
        text = pattern.sub(lambda found: _hide(found, found["secret"]), text)
    text = _CARD.sub(_card, _TOLD.sub(_named, _ASSIGNED.sub(_named, text)))
    return _PERSONAL.sub(PLACEHOLDER, text) if personal else text


def without_private(text: str) -> str:
    """An unclosed `<private>` hides the rest, and an inner pair does not end an outer one."""
    kept, depth = [], 0
    for part in re.split(r"(?i)(</?private\s*>)", text):
        if re.fullmatch(r"(?i)</?private\s*>", part):
            depth = max(depth + (-1 if part[1] == "/" else 1), 0)
        elif not depth:
            kept.append(part)
    return "".join(kept)
