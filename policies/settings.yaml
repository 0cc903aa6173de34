# The default of every setting. schema/policy.schema.json says what each one means.
version: 1

settings:
  disabled: false
  dry_run: false
  capture_failures: true
  presets: []

  min_chars: 2000
  min_saving: 0.15
  min_trips: 2.75
  min_trips_subagent: 1
  always_clean: false
  read_max_lines: 300
  read_max_bytes: 60000
  named_max_bytes: 60000
  grep_max_matches: 60
  narrowed_max_chars: 16000
  regret_limit: 3

  retire_after_turns: 5
  retire_editing_turns: 20
  retire_min_chars: 600
  retire_min_tokens: 2000
  retire_payback_turns: 20

  bash_noisy_patterns:
    - '\bcat\s'
    - '\bcurl\s'
    - '\btail\s+-n\s+\d{3,}'
    - 'npm\s+(run\s+)?test'
    - 'jest'
    - 'pytest'
    - 'go\s+test'
  passthrough_globs: ['**/*.md', '**/go.mod', '.claude/**']

  model: claude-haiku-4-5-20251001
  worker_timeout_sec: 45
  min_worker_margin: 2
