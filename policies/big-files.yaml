# Whole files, by Read or by cat.
version: 1

rules:
  - id: ranged-read
    tool: Read
    description: The agent asked for these lines, or for all of them with allow_large.
    when:
      or:
        - { '>=': [{ var: input.offset }, 0] }
        - { '>=': [{ var: input.limit }, 0] }
        - { var: input.allow_large }
    action: allow

  - id: not-text
    description: Images, PDFs, notebooks and binaries.
    when:
      or:
        - in: [{ var: file.extension }, [png, jpg, jpeg, gif, webp, pdf, ipynb]]
        - { var: file.binary }
    action: allow

  - id: small-file
    when:
      and:
        - { '<=': [{ var: file.lines }, { var: settings.read_max_lines }] }
        - { '<=': [{ var: file.bytes }, { var: settings.read_max_bytes }] }
        - { '!': { var: result.cut } }
    tool: Read
    action: allow

  - id: edited-file
    description: The agent is working on this file.
    tool: Read
    when: { var: history.edited }
    action: allow

  - id: named-file
    description: The user's prompt names this file. A long prompt, such as a plan, names files in passing, so a third of the size passes.
    tool: Read
    when:
      and:
        - { var: history.named }
        - { '!': { var: session.subagent } }
        - '<=':
            - { var: file.bytes }
            - '/': [{ var: settings.named_max_bytes }, { if: [{ '>': [{ var: session.promptChars }, 2000] }, 3, 1] }]
    action: allow

  - id: big-file
    description: A map of the file's symbols, with the bodies that the conversation points at. The worker maps what no parser does.
    tool: Read
    when: { and: [{ var: file.lines }, { var: cost.pays }] }
    action: digest
    steps: [map, worker]

  - id: cat-source
    description: The same for `cat` of a big source file.
    tool: Bash
    command: cat
    when:
      and:
        - { '!': { in: [{ var: file.extension }, ['', log, txt, out, err, diff, patch, jsonl, ndjson]] } }
        # JSON is printed for its values, which the general rule shows and a map does not. A lockfile has its own map.
        - { '!': { matches: [{ var: file.path }, '(?<!lock|shrinkwrap)\.json$'] } }
        - or:
            - { '>': [{ var: file.lines }, { var: settings.read_max_lines }] }
            - { '>': [{ var: file.bytes }, { var: settings.read_max_bytes }] }
        - or: [{ var: cost.pays }, { var: result.cut }]
    action: digest
    steps: [map, data, general]

tests:
  - name: a big file becomes a map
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
    expect: { rule: big-file, action: digest, keeps: [rate_1, rate_60], drops: [audit_trail] }
  - name: a symbol that the prompt names comes with its body
    call: { <<: *big, prompt: Why is rate_7 negative? }
    expect: { action: digest, keeps: ["42\t    return round(base - discount, 2)"] }
  - name: cat gets a map too
    call: { <<: *big, tool: Bash, command: cat src/rates.py }
    expect: { rule: cat-source, action: digest, keeps: [rate_60], drops: [audit_trail] }
  - name: cat of JSON gets its values, and the odd one
    call: { tool: Bash, command: cat orders.json, output: ./commands/fixtures/jq.orders.txt }
    settings: { min_chars: 1000 }
    expect: { rule: long-output, keeps: [card expired] }
  - name: a range
    call: { <<: *big, input: { offset: 0 } }
    expect: { rule: ranged-read }
  - name: allow_large
    call: { <<: *big, input: { allow_large: true } }
    expect: { rule: ranged-read }
  - name: a file of 300 lines
    call: { <<: *big, repeat: 50 }
    expect: { rule: small-file }
  - name: a notebook
    call: { <<: *big, path: study.ipynb }
    expect: { rule: not-text }
  - name: a file that the agent has edited
    call: { <<: *big, facts: { history.edited: true } }
    expect: { rule: edited-file }
  - name: a file that the prompt names
    call: { <<: *big, prompt: Tidy up @src/rates.py. }
    expect: { rule: named-file }
  - name: but not a very big one
    call: { <<: *big, prompt: Tidy up src/rates.py, repeat: 200 }
    expect: { rule: big-file }
  - name: nor one that a long plan mentions
    call: { <<: *big, prompt: Tidy up src/rates.py, facts: { session.promptChars: 5000 } }
    expect: { rule: big-file }
  - name: nor in a subagent
    call: { <<: *big, prompt: Tidy up src/rates.py, subagent: true }
    expect: { rule: big-file }
  - name: nor a file of the same name elsewhere
    call: { <<: *big, prompt: Tidy up lib/rates.py }
    expect: { rule: big-file }
