#!/bin/sh
# Copies the manual into a folder, with the licences of Gridcast and of all that is linked into its programs.
#
#   scripts/copy-docs.sh FOLDER
set -eu

mkdir -p "$1"
cp -R ./*.md LICENSE docs "$1"
scripts/release.sh licenses "$1/licenses"
