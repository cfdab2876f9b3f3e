#!/bin/sh
# Installs vaultmem outside the checkout, from a built wheel and from a git URL, and uses it.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$checkout/.venv/bin/pip" wheel --quiet --no-deps --wheel-dir wheel "$checkout"
for python in "$@"; do
    for source in "$(ls wheel/*.whl)" "git+file://$checkout"; do
        rm -rf env home && mkdir home
        "$python" -m venv env
        env/bin/pip install --quiet --disable-pip-version-check "$source"
        use() { env -i PATH="$PATH" HOME="$work/home" env/bin/vaultmem --vault home/vault "$@"; }
        use init >/dev/null 2>&1
        echo "User: I prefer metric units in recipes." | use capture >/dev/null 2>&1
        use checkpoint 2>/dev/null
        use recall "Which units for this recipe?" | grep -q "metric units"
        use connect openclaw --dry-run 2>/dev/null | grep -q "index.js"
        test -f home/vault/.obsidian/graph.json
        echo "ok: $("$python" --version), $source"
    done
done
