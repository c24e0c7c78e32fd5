#!/usr/bin/env bash
# Lints the browser page, and checks its JSDoc types. Needs Node 18 or later, and npm.
set -euo pipefail
lint=$(cd "$(dirname "$0")" && pwd)
[ "$lint/node_modules" -nt "$lint/package-lock.json" ] ||
    npm ci --prefix "$lint" --ignore-scripts --no-audit --no-fund --silent
cd "$lint/../../.."
"$lint/node_modules/.bin/eslint" --config "$lint/eslint.config.js" resources/web/js
"$lint/node_modules/.bin/tsc" --checkJs --project "$lint"
