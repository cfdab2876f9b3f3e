#!/bin/sh
# The memory loop on a new vault in a temporary folder. `make demo` runs it.
set -eu
examples=$(cd "$(dirname "$0")" && pwd)
home=$(mktemp -d "${TMPDIR:-/tmp}/vaultmem-demo.XXXXXX")
export VAULTMEM_VAULT="$home/vault" VAULTMEM_CACHE="$home/cache"
# A chat model that the user has set must not spend their quota on this.
export VAULTMEM_CHAT_MODEL=off

run() {
    printf '\n$'
    for word in "$@"; do
        case $word in *" "*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac
    done
    printf '\n'
    "$@"
}

cd "$examples"
export VAULTMEM_NOW=2026-03-05T09:12
run vaultmem init

printf '\n# An invented coding conversation. The rules keep only what is plain.\n'
run cat coding.jsonl
run vaultmem capture coding.jsonl --project ledger --session coding
printf '\n# Reflection. No model runs here: this replays a recorded answer, through the real check.\n'
run vaultmem reflect --apply answer.json
run cat "$VAULTMEM_VAULT/Projects/ledger/ledger.md"

export VAULTMEM_NOW=2026-03-12T15:40
printf '\n# A week later.\n'
run vaultmem recall "run the tests" --project ledger
run vaultmem recall "ok continue" --project ledger
run vaultmem why "Projects/ledger/Outbox for webhooks.md"

printf '\n# An everyday conversation in three languages, by rules alone.\n'
run vaultmem capture conversation.jsonl --session demo
run vaultmem checkpoint
run vaultmem recall "Which units should this recipe use?"
run vaultmem recall "What port is staging on?"
run vaultmem recall "推荐一个晚餐菜谱"
run vaultmem search "base de données du projet Atlas" -n 1
cd "$VAULTMEM_VAULT"
run cat MEMORY.md
run git --no-pager log --format='%h %an: %s'
printf '\nThe vault is at %s\nIn Obsidian, choose "Open folder as vault" to see it.\n' "$VAULTMEM_VAULT"
