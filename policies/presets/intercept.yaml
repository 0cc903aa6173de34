# Refuses a bulky call before it runs, with its digest or a better command as the reason.
# The built-in exemptions apply to results, so those that a call needs are stated here.
version: 1

rules:
  - id: intercept-exempt
    description: The agent insists, goes back for an original, uses skim itself, or names a credential file.
    phase: call
    when:
      or:
        - { var: history.repeated }
        - { var: credential }
        - { some: [{ var: command.programs }, { in: [{ var: '' }, [skim, slim]] }] }
        - matches:
            - merge: [{ var: paths }, { var: command.text }]
            - ['\bskim-\w+\.txt\b', '[/\\]tool-results[/\\]']
    action: allow

  - id: intercept-wanted-file
    description: A range, a file that is not text, one that the agent is editing, or one that the user's prompt names.
    phase: call
    tool: Read
    when:
      or:
        - { '>=': [{ var: input.offset }, 0] }
        - { '>=': [{ var: input.limit }, 0] }
        - { var: input.allow_large }
        - in: [{ var: file.extension }, [png, jpg, jpeg, gif, webp, pdf, ipynb]]
        - { var: history.edited }
        - and:
            - { var: history.named }
            - { '!': { var: session.subagent } }
            - { '<=': [{ var: file.bytes }, { var: settings.named_max_bytes }] }
    action: allow

  - id: intercept-read
    description: Refuses the Read of a big file, with its map.
    phase: call
    tool: Read
    when:
      and:
        - or:
            - { '>': [{ var: file.lines }, { var: settings.read_max_lines }] }
            - { '>': [{ var: file.bytes }, { var: settings.read_max_bytes }] }
        - { var: cost.pays }
    action: digest
    steps: [map, worker]

  - id: intercept-grep
    description: Refuses a Grep that would return many matching lines, with their clusters.
    phase: call
    tool: Grep
    when:
      and:
        - { '==': [{ var: input.output_mode }, content] }
        - { '>': [{ var: search.matches }, { var: settings.grep_max_matches }] }
    action: digest
    steps: [clusters]

  - id: intercept-noisy
    description: Refuses a noisy command, and gives the line that runs it under skim.
    tool: Bash
    when:
      and:
        - matches: [{ var: command.text }, { var: settings.bash_noisy_patterns }]
        - { '!': { var: input.run_in_background } }
    action: redirect
    run: '{wrapped}'

tests:
  - name: a big Read is refused with its map
    call: &big
      path: src/rates.py
      repeat: 60
      output: |
        def rate_{n}(amount, region):
            """The rate that applies to an amount in one region, after the discount."""
            base = lookup_table[region].base_rate_for_the_current_billing_period * amount
            discount = min(base * 0.1, lookup_table[region].largest_discount_allowed)
            audit_trail.append((region, amount, base, discount, "recorded for review"))
            return round(base - discount, 2)
    expect: { rule: intercept-read, action: digest, keeps: [rate_60, repeat this Read], drops: [audit_trail] }
  - name: a small file is read
    call: { <<: *big, repeat: 50 }
    expect: { rule: small-file }
  - name: a range is read
    call: { <<: *big, phase: call, input: { limit: 400 } }
    expect: { rule: intercept-wanted-file }
  - name: a file that the prompt names is read
    call: { <<: *big, prompt: Tidy up src/rates.py }
    settings: { named_max_bytes: 30000 }
    expect: { rule: named-file }
  - name: a repeated Read passes
    call: { <<: *big, facts: { history.repeated: true } }
    expect: { rule: repeated-call }
  - name: a credential file is not mapped
    call: { <<: *big, phase: call, path: secrets.yaml }
    expect: { rule: intercept-exempt }
  - name: a wide Grep is refused with its clusters
    call: &wide
      tool: Grep
      input: { pattern: formatPrice, output_mode: content }
      output: ../commands/fixtures/grep.wide.txt
    expect: { rule: intercept-grep, action: digest, keeps: [97 matches in 33 files, repeat this call] }
  - name: a Grep within grep_max_matches runs
    call: { <<: *wide, phase: call }
    settings: { grep_max_matches: 97 }
    expect: { rule: null, action: allow }
  - name: a Grep for names runs
    call: { <<: *wide, phase: call, input: { pattern: formatPrice } }
    expect: { rule: null, action: allow }
  - name: a noisy command is redirected
    call: { command: npm test }
    expect: { rule: intercept-noisy, action: redirect, keeps: [' run -- npm test'] }
  - name: a line with shell syntax stays one word
    call: { command: 'cd api && pytest -k "a or $(cat b)"' }
    expect: { action: redirect, keeps: [" run -- bash -c 'cd api && pytest -k \"a or $(cat b)\"'"] }
  - name: the suggested line runs, also from a path with spaces
    call: { phase: call, command: "'/opt/my tools/skim' run -- bash -c 'cd api && npm test'" }
    expect: { rule: intercept-exempt }
  - name: a command that opts out runs
    call: { phase: call, command: SKIM_DISABLED=1 npm test }
    expect: { rule: opted-out }
  - name: a quiet command runs
    call: { phase: call, command: git status }
    expect: { rule: null, action: allow }
  - name: a command in the background runs
    call: { phase: call, command: npm test, input: { run_in_background: true } }
    expect: { rule: null, action: allow }
