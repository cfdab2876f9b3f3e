import pytest
from helpers import texts

from vaultmem.judge.rules.statements import statements


@pytest.mark.parametrize(
    "text",
    [
        "I like Option B",
        "I prefer the second approach",
        "we decided on option 2",
        "2, but off by default",
        "we have a merge conflict now",
        "don't commit yet",
        "don't rename the module",
        "no, the other file",
        "let's go with a sidebar",
        "I'm working on the parser",
        "staging is down",
        "CI is red on main",
        "the API is returning 500",
        "the server is on port 8080 now",
        "we should use Redis at some point",
        "we use that in two places",
        "never do that again",
        "always returns an empty list",
        "we never call the cleanup function",
        "stop running the server",
        "in the future we may want a plugin system",
        "call me when the build ends",
        "always use this one",
        "remember to bump the version",
        "note that the fixture has two rows",
        "we still need to fix the linter",
        "Add a retry helper. Never retry on a 404.",
        "keep this.\n```py\nx = 1\n```",
        "here is my PR https://example.org/pull/1",
        "我喜欢方案二",
        "先不要提交",
        "数据库挂了",
        "以后再说",
        "这个别再改了",
        "我们用第二个吧",
        "je préfère l'option B",
        "ne commite pas encore",
        "la prod est en panne",
        "on utilise ça pour l'instant",
    ],
)
def test_talk_of_the_task_is_not_kept_in_a_project(text):
    assert statements(text, in_project=True) == []


@pytest.mark.parametrize(
    "text",
    [
        "we deploy from the release branch",
        "staging is on Fly",
        "the backend runs on kubernetes",
        "The backend is written in Go.",
        "We moved the database to Neon.",
        "We decided to drop Python 3.9.",
        "In this repo tests live beside the code.",
        "always run the formatter before committing",
        "make sure you never commit secrets",
        "we should always pin dependencies",
        "the default branch is develop",
        "stop using emoji in commit titles",
        "From now on, squash before merging.",
        "never use floats for money. integer cents everywhere",
        "Don't edit the files under gen/, they are generated.",
        "Remind me to rotate the certificate",
        "TODO: split the billing module",
        "我们从 release 分支部署",
        "测试环境部署在 Fly",
        "以后提交信息都用英文",
        "金额永远不要用浮点数。统一用整数分。",
        "On déploie depuis la branche release.",
        "la préprod est sur Scaleway",
        "N'utilise jamais de flottants pour les prix. Des centimes partout.",
    ],
)
def test_a_rule_or_plain_fact_is_kept_whole_for_its_project(text):
    assert [(each.text, each.is_general) for each in statements(text, in_project=True)] == [(text, False)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Never commit lock files. Add a health check.", "Never commit lock files."),
        ("Add a health check. Also, never log tokens.", "never log tokens."),
        ("Write a migration. We use Alembic.", "We use Alembic."),
        ("remember: releases are cut on Tuesdays", "releases are cut on Tuesdays"),
        ("Keep in mind that prod runs on ARM", "prod runs on ARM"),
    ],
)
def test_the_task_beside_a_rule_is_left_out(text, kept):
    assert texts(statements(text, in_project=True)) == [kept]


@pytest.mark.parametrize(
    "text",
    [
        "I'm allergic to sesame",
        "My name is Noor.",
        "my daughter is six",
        "I prefer small commits",
        "use tabs in all my projects",
        "Never force-push. That holds for every repo.",
        "我对芝麻过敏",
        "所有项目一律用空格缩进",
        "Je m'appelle Noor.",
        "Utilise des tabulations dans tous mes projets.",
    ],
)
def test_what_is_about_the_person_or_holds_everywhere_is_general(text):
    assert [(each.text, each.is_general) for each in statements(text, in_project=True)] == [(text, True)]
