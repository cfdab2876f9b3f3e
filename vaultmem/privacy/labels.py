"""Secrets that only the words around them give away: "the wifi password is …"."""

import re
from collections.abc import Iterator

_START = r"(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))"
LABEL = re.compile(
    r"(?=[acjkmpst密秘私金口令權])(?:(?P<password>pass(?:words?|wd|phrase|code)|(?:mot|phrase) de passe|code secret"
    rf"|{_START}(?:pwd?|mdp)|(?<=[_-])pass|(?<![a-z] )\bpass(?=[\"']? ?[=:])|\bpass(?==)|密[码碼]|口令)"
    rf"|(?P<pin>{_START}pin(?:[ _]?(?:code|number)|[码碼])?|code de (?:ma )?carte(?: bleue| bancaire)?)"
    r"|(?P<token>secret(?:[ _-]?key)?|token|credentials?|jeton|[密秘私金][钥鑰]|令牌|權杖"
    r"|(?:api|access|auth|private|licen[cs]e|signing|account|master)[ _-]?key"
    r"|cl(?:[ée]|ef) (?:d['’])?(?:api|accès|secr[èe]te|priv[ée]e))"
    rf"|(?P<key>{_START}key))"
    r"(?P<suffix>(?:[_-][a-z0-9]{1,20}|(?-i:(?<=[a-z])[A-Z][a-z]{1,20})){0,4}+\d{0,2}+)(?:(?<![a-z])|(?![a-zà-ÿ]))",
    re.I,
)
# After a label, these name something about the secret: a password manager, TOKEN_LIMIT.
_TOPIC = re.compile(
    r" app\b|[ _-]?(?:(?:manager|policy|vault|field|column|length|len|format|generator|store|provider|rotation|limit"
    r"|count|budget|usage|size|window|cost|price|type|name|id|file|path|dir|ur[il]|endpoint|header|prefix|hash"
    r"|hashing|algorithm|expiry|expires|expiration|ttl|timeout|lifetime|min|max|version|prompt|label|rule|env"
    r"|requirement|strength|page|form|input|error|stdin|protected|auth|authentication|address)s?(?![a-z])"
    r"|的?(?:管理|[长長]度|策略|[规規][则則]|字段|欄位|上限|限制|[数數]量|有效期|格式|算法|[学學]))",
    re.I,
)
_OTHER_SENSE = re.compile(
    r"(?:gestionnaire de|longueur du|partition|primary|foreign|sort|cache|public|idempotency|object|row"
    r"|max|min|num|eos|bos|pad|gpio|led|proxy|fastcgi|uwsgi)[ _-]?\Z",
    re.I,
)
# What joins a label to its value. An assignment needs the least evidence from the value, a hint the most.
_ASSIGNMENT = re.compile(
    r"""["'`\]*]{0,3}(?:: ?(?:str|string))?[ \t]{0,20}(?::=|=>|=(?!=))[ \t]{0,20}"""
    r"""|(?: [\w:]{1,20}="[^"\n]{0,60}"){0,3}>\s{0,20}(?=[^<\n]{1,200}\s{0,20}</)"""
    r"""|["']?\r?\n {1,40}value: """
    r"""|["'](?: value=|: ?|, ?(?=["'][^"'\n]{0,60}\d))(?=["'])"""
)
_LINK = re.compile(
    r"(?:(?P<statement>[:：=|]|[-=]>|→|(?<![\w'’])(?:is|was|est|était|sera|c['’]est)\b|\bit['’]s\b|['’]s\b"
    r"|\bto\b|[是为為]|[改设設换換]成了?)|[(（]|(?<=\s)[-–—](?=\s)|\b(?:en|par)\b|\A)"
    r"(?:[ \t\xa0\u202f:：]|\*\*|__|\b(?:now|still|just|actually|maintenant|désormais)\b){0,20}+"
    r"(?P<below>(?:\r?\n(?:```\w{0,12})?[ \t]{0,20}){1,3}(?:[->] )?)?",
    re.I,
)
_CLAUSE_END = re.compile(r"[.!?;]\s|[。！？；\n]|\[redacted\]|\b(?:and|but|or|that|which|when|if|et|mais|qui|que)\b")
# What can stand between a label and a plain word: "password for the router is", "mot de passe wifi :".
_QUALIFIER = re.compile(r"""[\s"'`*_,\]]*(?:(?:for|to|of|on|du|de|pour) [^,]+,? ?|\([^()]*\)[ *]*|wi-?fi )?""", re.I)
_BARE = r"(?:(?!</|[&;][A-Za-z_ ]{2,20}=|[\"'`][,;)}\]])[!-~À-ÿ])++"
_VALUE = re.compile(
    r""""([^"\n]++)"|'([^'\n]++)'|`([^`\n]++)`|«\s?([^»\n]+?)\s?»|[“‘「『]([^”’」』\n]++)[”’」』]"""
    rf"|({_BARE})"
)
_SENTENCE_END = re.compile(r"[ \t*)]{0,40}(?:[.,;!|](?!\w)|[。，；！\r\n]|</|\Z)")
_LINE_END = re.compile(r"""["'`*. \t]{0,200}(?:[\r\n(（]|\Z)""")

# Stands for a secret, or says where it is.
REFERENCE = re.compile(
    r"\A(?:.*\[redacted.*|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|[({].*)|%\w+%|<[\w -]+>?|\{.*|[*xX.•_-]+|.*(?:\.\.\.|…)"
    r"|(?:~|\.{1,2})?/[a-z.][\w.-]*/[\w./-]*|(?:<?\w+:)?//.*|\[\[.*|\[[^\]]*\]\(.*|\[[A-Za-z]+(?:&nbsp)?"
    r"|(?i:(?:your|votre)[a-z_ -]+))"
)
_CODE = re.compile(
    r"\A(?:[&*!$]?[A-Za-z_][\w.]*(?:[(\[](?:[\"'].*|[\w.]*[)\]]*))"
    r"|[&*]?(?:os|process|self|this|config|cfg|settings|env|args|var|secrets)\.[\w.]+"
    r"|[\w.]+\.(?i:\w*(?:pass|pwd|secret|token|key|value))\w*)"
)
# Has digits, but is a version, a date, a quantity or a well-known name.
_TERM = re.compile(
    r"\A(?:[v^~=<>]{0,2}\d+(?:\.[\dx]+)+(?:-?[a-z]+\.?\d*)?|\d{4}-\d\d-\d\d\S*|\d{1,3}(?:[,_]\d{3})+|#\d+|\d\d?-\d\d"
    r"|(?:19|20)\d\d-(?:19|20)\d\d"
    r"|\d+\+?-?(?:[kmhds]|[km]b|ms|min|bit|byte|char|character|digit|hour|day)s?"
    r"|(?:sha|aes|rsa|[hre]s|utf|base|oauth|argon|pbkdf|md|u?int|ed|rfc|fido)-?\d+(?:id|-\w{1,6})?|1password"
    r"|[\w./-]+\.(?:md|txt|json|ya?ml|toml|env|pem|py|go|[jt]s|com|org)(?::\d+)?)",
    re.I,
)
_KEYWORD = re.compile(r"true|false|none|null|nil|undefined|str|string|text|bool|await|required|optional", re.I)
# What people say about a password, as against what they choose for one.
_REMARK = re.compile(
    r"\A(?:\w+(?:ed|ing|ly|[ai]ble|less|ée?s?)|wrong|weak|strong|(?:in)?(?:correct|valide?|secure)|long|short|empty"
    r"|(?:un)?(?:safe|known|set)|blank|fine|good|okay|same|different|secret|private|here|there|below|above|gone"
    r"|hidden|lost|stolen|broken|reset|right|simple|easy|hard|important|mandatory|necessary|unique|random|ready"
    r"|case-sensitive|sensitive|complex|enough|elsewhere|continue|login|what|this|that|mine|yours|better|again"
    r"|bitwarden|keepass\w*|lastpass|dashlane|keychain|faux|faible|fort|court|vide|obligatoire|requis|perdu"
    r"|mauvais|nécessaire|facile|quoi|ailleurs|an?|the|too|not?|in|on|at|to|for|of|my|your|very|so|still|now|and"
    r"|but|with|from|by|than|only|must|l[ea]s?|une?|trop|pas|plus|dans|sur|de|très|pour|chez|par)",
    re.I,
)
_PHRASE = re.compile(r"[^\W\d]{2,20}(?: [^\W\d]{2,20}){2,9}(?=[.!]? ?$)", re.M)
_NAME = re.compile(r"[A-Za-zÀ-ÿ]+(?:[_./'-]+(?:[A-Za-zÀ-ÿ]+|v?\d{1,2}))*")
_LABEL_WORD = re.compile(r"(?i:\b|_)(?i:pass|pwd|secret|token|key)|Pass|Secret|Token|Key")
_LABEL_LAST = re.compile(r"(?<![!-~])[!-~]++(?: (?:is|as|est) (?:my|the|our|mon|le) (?:[\w-]+ )?| 是我的)\Z")
_TABLE = re.compile(r"^(\|.*)\n\|[ :|-]*+\r?\n((?:\|.*\n?)+)", re.M)
_UNIT = re.compile(r" ?(?:char|bit|byte|token|second|caract|octet|[位个個])")
# "Changed my password to X" states a value; "need the password to continue" does not.
_CHANGE = re.compile(r"\b(?:(?:re)?set|changed?|updated?) (?:[\w-]+ ){0,2}\Z", re.I)
_FLAG_IN_PROSE = re.compile(r" (?:flag|option|argument|parameter|switch|instead|with|when|from)s?\b")
_COMMIT = re.compile(r"`?(?:[0-9a-f]{7,12}|[0-9a-f]{40})\b")
_MAX_VALUE_CHARS = 300

Span = tuple[int, int]


def _looks_made_up(value: str) -> bool:
    """Whether the value is neither a word, an identifier nor a number."""
    if " " in value or value.isdigit():
        return False
    if _NAME.fullmatch(value.rstrip("!:")):
        # camelCase changes case once a word; random letters do so all the time.
        return len(re.findall("[a-z][A-Z]", value)) * 5 > len(value) > 7
    return bool(re.search(r"[A-Za-z0-9]", value) and re.search(r"[\d@#$%^&*+=!?~]", value))


def _is_secret(label: re.Match[str], value: str, link: str) -> bool:
    """`link` says how firmly the text ties the value to the label: assigned, stated or hinted."""
    if len(value) < 4 or REFERENCE.fullmatch(value) or _TERM.fullmatch(value) or _KEYWORD.fullmatch(value):
        return False
    if label["pin"]:
        return value.isdigit() and len(value) <= 12
    if label["key"]:
        is_variable = label[0].isupper() and link == "assigned"
        has_long_run = re.search(r"[A-Za-z0-9+/]{16}", value)
        return _looks_made_up(value) and bool(has_long_run or (is_variable and len(value) >= 8))
    if _looks_made_up(value):
        return len(value) >= (6 if label["password"] else 8) or link == "assigned"
    if value.isdigit():
        return len(value) >= (4 if label["password"] else 8) and (link != "hinted" or len(value) >= 6)
    if link == "assigned":
        return bool(label["password"]) or (len(value) >= 6 and " " not in value)
    if link == "stated" and label["password"] and label[0].lower() != "passwords":
        # One word of a long passphrase may well be an ordinary one.
        spare = label[0].lower() == "passphrase" and len(value.split()) > 3
        return sum(bool(_REMARK.fullmatch(word)) for word in value.split()) <= spare
    is_letters = bool(re.fullmatch("[a-z]{12,}", value)) and not _REMARK.fullmatch(value)
    return link == "stated" and is_letters and label[0].lower() != "secret"


def _value_at(text: str, start: int, label: re.Match[str], link: str) -> Span | None:
    found = _VALUE.match(text, start, start + _MAX_VALUE_CHARS)
    if not found:
        return None
    start, end = found.span(found.lastindex or 0)
    value = text[start:end]
    if found[6]:
        value = value.removesuffix("**").rstrip(".,;?)]}|\"'`\\").removesuffix("**")
        is_variable = _NAME.fullmatch(value) and _LABEL_WORD.search(value) and not label[0].isupper()
        is_code = _CODE.fullmatch(value) and not re.search(r"\d[A-Za-z].*[(\[]", value)
        if is_variable or is_code or value.endswith(":"):
            return None
        if link == "stated" and not _SENTENCE_END.match(text, start + len(value)):
            phrase = _PHRASE.match(text, start)
            if phrase and _is_secret(label, phrase[0], link):
                return phrase.span()
            link = "stated" if value.isdigit() and not _UNIT.match(text, end) else "hinted"
    elif link == "stated" and label["password"] and found[0][0] != "`" and not _REMARK.fullmatch(value):
        link = "assigned"
    if not _is_secret(label, value, link):
        return None
    if found.end() - found.start() == _MAX_VALUE_CHARS and (whole := _VALUE.match(text, found.start())):
        return whole.span()
    return start, start + len(value)


def _value_after(text: str, label: re.Match[str]) -> Span | None:
    end = label.end()
    before = text[max(label.start() - 20, 0) : label.start()]
    suffixes = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", label["suffix"])
    if _OTHER_SENSE.search(before) or _TOPIC.match(text, end) or any(map(_TOPIC.fullmatch, suffixes)):
        return None
    if assignment := _ASSIGNMENT.match(text, end):
        return _value_at(text, assignment.end(), label, "assigned")
    if re.search(r"--[\w-]*\Z", before) and re.match(r" [^\s-]", text[end : end + 2]):
        is_command = re.search(r"\w \S*\Z", before) and not _FLAG_IN_PROSE.match(text, end)
        return _value_at(text, end + 1, label, "assigned" if is_command else "hinted")
    after = text[end : end + 100]
    for link in _LINK.finditer(after):
        gap = after[: link.start()]
        if len(gap) > 60 or _CLAUSE_END.search(gap):
            break
        is_direct = _QUALIFIER.fullmatch(gap)
        if not is_direct and (label["pin"] or label["key"] or len(gap.split()) > 5 or "|" in gap):
            break
        if not link[0] and not gap and label[0].isascii():
            continue
        if not is_direct and _COMMIT.match(after, link.end()):
            continue
        is_stated = is_direct and link["statement"] and link["statement"] != "to"
        is_change = link["statement"] == "to" and not gap.strip() and _CHANGE.search(before)
        span = _value_at(text, end + link.end(), label, "stated" if is_stated or is_change else "hinted")
        if span and (not link["below"] or _LINE_END.match(text, span[1])):
            return span
    return None


def _value_before(text: str, label: re.Match[str]) -> Iterator[Span]:
    found = _LABEL_LAST.search(text, max(label.start() - 100, 0), label.start())
    if found and not _TOPIC.match(text, label.end()) and (span := _value_at(text, found.start(), label, "hinted")):
        yield span


def _in_columns(text: str) -> Iterator[Span]:
    """Values in a table's column whose heading is a label."""
    for table in _TABLE.finditer(text):
        headings = [LABEL.search(cell) for cell in table[1].split("|")]
        start = table.start(2)
        for row in table[2].split("\n"):
            for label, cell in zip(headings, re.finditer(r"\A|\|[^|]*", row), strict=False):
                if label and not label.string[label.end() :].strip(" *`"):
                    value_start = start + cell.end() - len(cell[0].lstrip("| "))
                    if span := _value_at(text, value_start, label, "stated"):
                        yield span
            start += len(row) + 1


def labelled_values(text: str) -> Iterator[Span]:
    done = 0
    for label in LABEL.finditer(text):
        if label.start() >= done and (span := _value_after(text, label)):
            done = span[1]
            yield span
        elif label["password"] or label["token"]:
            yield from _value_before(text, label)
    if "|" in text:
        yield from _in_columns(text)


def is_secret_answer(question: str, answer: str) -> bool:
    """Whether a message is one made-up value, and the one before it ends by speaking of a password or a token."""
    if not re.fullmatch(r"[!-~]{8,200}", answer) or not _looks_made_up(answer) or _COMMIT.fullmatch(answer):
        return False
    labels = (label for label in LABEL.finditer(question[-200:]) if label["password"] or label["token"])
    return any(_is_secret(label, answer, "hinted") for label in labels)
