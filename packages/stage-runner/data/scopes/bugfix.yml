version: 1
name: bugfix
description: "Something behaves wrongly."
gates: {what: human, how: auto, plan: human, build: auto, watch: human}
budget_usd: 20
red_base: true
needs_proof: true
guidance: >-
  This is a bugfix. It starts from a failing test: one that reproduces the report on today's code and passes after the
  fix. tldrx runs it without the fix, where it has to load and fail. Find the cause rather than the symptom, look
  for the same mistake in sibling code, and change nothing else. The test and its fix belong in one story, since a
  story cannot merge while a test fails; if the suite is already red, the first story has to turn it green.
