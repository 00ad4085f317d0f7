#!/usr/bin/env bash
# Runs Atlas against a real model on this machine: one question end to end, then the golden cases.
#   scripts/local-model.sh MODEL.gguf [flags for atlas eval]
# It needs a build, and llama.cpp's llama-server on PATH. LLAMA_ARG_THREADS and the like pass through to that.
# Given a URL in place of the file, it uses the llama-server that is already there.
set -euo pipefail
model=${1:?Give a GGUF file, or the URL of a llama-server that is running.}
shift
atlas=(node "$(dirname "$0")/../dist/atlas.js")
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" 2>/dev/null; rm -rf "$scratch"' EXIT

url=$model
if [[ $model != http* ]]; then
  command -v llama-server >/dev/null || { echo "llama-server is not on PATH. Install llama.cpp." >&2; exit 2; }
  url="http://127.0.0.1:${LLAMA_ARG_PORT:=8080}"
  llama-server --model "$model" --port "$LLAMA_ARG_PORT" --ctx-size 12288 --parallel 1 >"$scratch/log" 2>&1 &
  server=$!
  until curl --silent --fail --output /dev/null "$url/health"; do
    kill -0 "$server" 2>/dev/null || { tail "$scratch/log" >&2; exit 1; }
    sleep 1
  done
fi

export ATLAS_MODEL_URL="$url/v1" ATLAS_MODEL=local ATLAS_PLANNER=model
export ATLAS_MODEL_SECONDS=${ATLAS_MODEL_SECONDS:-900}
"${atlas[@]}" ask --demo --data "$scratch/data" "how many matters for Acme Corp?"
"${atlas[@]}" eval --live --min 0 "$@"
