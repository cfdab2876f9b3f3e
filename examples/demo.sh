#!/bin/sh
# The memory loop on a new vault in a temporary folder. `make demo` runs it.
set -eu
examples=$(cd "$(dirname "$0")" && pwd)
home=$(mktemp -d "${TMPDIR:-/tmp}/vaultmem-demo.XXXXXX")
export VAULTMEM_VAULT="$home/vault" VAULTMEM_CACHE="$home/cache"

run() {
    printf '\n$'
    for word in "$@"; do
        case $word in *" "*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac
    done
    printf '\n'
    "$@"
}

cd "$examples"
run vaultmem init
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
