#!/bin/sh
# Stands in for the program of its name, and puts tldrx's folder back on a PYTHONPATH that a script has replaced.
shims=${0%/*}
rest=":$PATH:"
while case $rest in *":$shims:"*) true ;; *) false ;; esac; do
  rest="${rest%%":$shims:"*}:${rest#*":$shims:"}"
done
rest=${rest#:}
PATH=${rest%:}
case $PYTHONPATH: in
  "${shims%/*}":*) ;;
  *) export PYTHONPATH="${shims%/*}${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
exec "${0##*/}" "$@"
