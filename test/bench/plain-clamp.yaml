# The baseline of replay.mjs: a command's output of over 250 lines keeps 60 and 30 of them, and nothing else changes.
version: 1
settings:
  min_saving: 0
  regret_limit: 1000000
rules:
  - id: plain-clamp
    tool: Bash
    when: { '!': { var: result.cut } }
    action: digest
    steps: [{ clamp: { over: 250, head: 60, tail: 30, errors: 0 } }]
  - id: all-else
    action: allow
