#!/bin/sh
# npm's `prepare`: builds dist/ from the versions in deno.lock, which are the ones that were tested.
set -eu

# npm prepares a git dependency by running `npm install` in a temporary clone, and then this script again. Under
# --global that inner run is global too: it replaces the half-installed package, runtime and all, with a link to
# the clone, which is about to be deleted. So the first run builds nothing, and the second mends the damage.
installed=${npm_config_global_prefix:-}/lib/node_modules/readout
is_linked_clone() {
  case $(pwd -P) in */git-clone*) [ -L "$installed" ] && [ "$installed" -ef . ] ;; *) false ;; esac
}
if is_linked_clone && [ -n "${_PACOTE_NO_PREPARE_:-}" ]; then exit 0; fi

# These would reach npx.
unset npm_config_global npm_config_location npm_config_dry_run npm_config_omit
# Deno reads this setting in capitals only.
if [ -n "${npm_config_registry:-}" ]; then export NPM_CONFIG_REGISTRY="$npm_config_registry"; fi

# Standard output is left to npm, which prints the tarball's name there.
deno=$(npx --yes --package=deno@2.9.6 -- deno eval 'console.log(Deno.execPath())')
DENO_NO_UPDATE_CHECK=1 "$deno" task --quiet bundle >&2

if is_linked_clone; then
  rm "$installed"
  mkdir -p "$installed/dist"
  cp "$deno" "$installed/dist/deno"
fi
